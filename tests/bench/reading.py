"""How long the reader takes over ordinary games and over the worst junk that it accepts."""

import random
import time
from contextlib import suppress

from solver.catalogue import BOARDS
from solver.notation import MOST_BYTES, InputError
from solver.reading import read_game
from solver.reading.text import MOST_CHARACTERS, MOST_LINES

PIECES = [
    *("d2-d4 ", "1 ", "1. ", "x", "x/", "x./", "x.", "a ", "[", "-", "|-", '"', ",", "\t"),
    *("from,to\n", "to from,;|\ta\n", "x.x\n", "4-1\n", "a 1 2\n", "start:", "ab ", "9", "\ufdfa"),
    "x/xx/xxx/xxxx/xx.xx\n",
]


def milliseconds(text: str) -> float:
    began = time.process_time()
    with suppress(InputError):
        read_game(text, BOARDS["english"], 7)
    return (time.process_time() - began) * 1000


def main() -> None:
    junk = {"random": random.Random(1).randbytes(MOST_CHARACTERS).decode("latin-1")}
    for piece in PIECES:
        most = MOST_LINES if "\n" in piece else MOST_CHARACTERS
        count = min(most, MOST_CHARACTERS // len(piece.replace(" ", "")))
        junk[f"{piece!r} up to the limits"] = piece * count
        junk[f"{piece!r} up to 1 MB"] = piece * (MOST_BYTES // len(piece.encode()))
    junk["blank lines"] = "\n" * MOST_BYTES
    for text in ("xxx/xxx/xxxxxxx/xxx.xxx/xxxxxxx/xxx/xxx", "d2-d4 f3-d3 e1-e3 e4-e2"):
        print(f"{min(milliseconds(text) for _ in range(20)):7.2f} ms  {text}")
    times = sorted(((milliseconds(text), name) for name, text in junk.items()), reverse=True)
    for spent, name in times[:8]:
        print(f"{spent:7.0f} ms  {name}")


if __name__ == "__main__":
    main()
