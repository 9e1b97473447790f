"""Text made plain: the many ways to type one thing, brought down to one."""

import re
import unicodedata

from solver.notation import UnreadableError, check_size

# The longest game, with a ruled grid for every jump, is well under these.
MOST_CHARACTERS = 50_000
MOST_LINES = 3_000


def tidy(text: str) -> str:
    """Lower case, plain dashes and arrows, single spaces and no blank lines."""
    check_size(text)
    _check_length(text)
    text = text.translate({ord(character): _plain(character) for character in set(text)})
    _check_length(text)
    lines = list(filter(None, (line.strip(" ") for line in text.splitlines() if line.strip())))
    if len(lines) > MOST_LINES:
        raise UnreadableError(f"The text has over {MOST_LINES:,} lines. Give one game at a time.")
    # Tabs stay, since they part a spreadsheet's cells, even empty ones.
    return re.sub(" +", " ", "\n".join(lines))


def _check_length(text: str) -> None:
    if len("".join(text.split())) > MOST_CHARACTERS or text.count("\t") > MOST_CHARACTERS:
        raise UnreadableError(
            f"The text has over {MOST_CHARACTERS:,} characters. Give one game at a time."
        )


def _plain(character: str) -> str:
    name, category = unicodedata.name(character, ""), unicodedata.category(character)
    if category in ("Cf", "Mn"):
        return ""
    if category == "Pd" or name == "MINUS SIGN":
        return "-"
    if category in ("Pi", "Pf"):
        return '"' if "DOUBLE" in name else "'"
    if "ARROW" in name:
        return "<" if "LEFT" in name else ">"
    if name.startswith("BOX DRAWINGS"):
        return "|" if name.endswith("VERTICAL") else " "
    if name == "MULTIPLICATION SIGN":
        return "x"
    # NFKC undoes what editors do to plain text, such as turning three full stops into one mark.
    return unicodedata.normalize("NFKC", character).lower()
