"""Make the pool of daily puzzles: `python -m assets.puzzles.make_dailies`.

The shipped pool is frozen. This is the record of how it was made, and a test fails if it changes.
"""

import random
from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

from assets.puzzles.looks import is_one_group, lone_pegs, looks_natural, neighbouring_pairs
from assets.puzzles.survey import survey
from game.content.dailies import DAILY_BOARDS, pool_file
from solver.board import Board, Position, image_of
from solver.catalogue import BOARDS
from solver.notation import format_position, format_target
from solver.problem import Problem
from solver.search.budget import Budget
from solver.search.verdict import line_to_target

WEEKS = 159
_ROUNDS = {"triangle": 3, "english": 1, "european": 1}
"""The triangle has shapes enough for 53 weeks only. They then come round, turned another way."""
PEGS = {"triangle": range(6, 10), "english": range(8, 15), "european": range(8, 15)}
_FEWEST_CHOICES = 3
_MOST_LONE_PEGS = 1
_DIGITS = 12
"""Chances are rounded, so that the order of summing cannot break a tie."""


class Daily(NamedTuple):
    luck: float
    position: Position
    ring: Position


def looks_under_way(board: Board, position: Position) -> bool:
    alone = lone_pegs(board, position).bit_count()
    return alone <= _MOST_LONE_PEGS and len(board.legal_jumps(position)) >= _FEWEST_CHOICES


def arises_in_play(board: Board, position: Position) -> bool:
    """A game played backwards is a game of the empty holes, so those must come down to one."""
    return line_to_target(Problem(board, board.full ^ position), Budget()) is not None


def every_position(board: Board, chance: random.Random) -> list[Position]:
    """Every position of the right size, for a board so small that nearly all are needed."""
    positions = [pegs for pegs in range(board.full) if pegs.bit_count() in PEGS[board.name]]
    chance.shuffle(positions)
    return sorted(positions, key=partial(is_one_group, board), reverse=True)


def winnable_groups(board: Board, chance: random.Random) -> Iterator[Position]:
    """Endless single groups of the right size, made by taking random jumps back from one peg."""
    while True:
        pegs = chance.choice(PEGS[board.name])
        position = 1 << chance.randrange(board.size)
        while position.bit_count() < pegs and (back := board.legal_jumps(board.full ^ position)):
            # The snugger of two, since a player keeps the marbles together.
            earlier = (position ^ jump.mask for jump in chance.choices(back, k=2))
            position = max(earlier, key=partial(neighbouring_pairs, board))
        if position.bit_count() == pegs and is_one_group(board, position):
            yield position


def candidates(board: Board, chance: random.Random) -> Iterator[Daily]:
    """Puzzles that meet every rule, no two of the same shape."""
    seen: set[Position] = set()
    source = every_position if board.lattice == "triangular" else winnable_groups
    for position in source(board, chance):
        if not looks_under_way(board, position) or (shape := board.least_image(position)) in seen:
            continue
        seen.add(shape)
        if not arises_in_play(board, position):
            continue
        games = survey(board, position)
        if games.luck and any(looks_natural(board, position, jump) for jump in games.traps):
            # The ring is on the likeliest finish, so that one marble's luck speaks for it too.
            *_, ring = max(
                (round(luck, _DIGITS), -round(abs(complex(*board.points[hole])), 6), hole)
                for hole, luck in games.luck.items()
            )
            yield Daily(round(sum(games.luck.values()), _DIGITS), position, 1 << ring)


def in_weeks(dailies: list[Daily], chance: random.Random) -> list[Daily]:
    """The easiest seventh goes to the Mondays, and so on. Ties are shuffled apart."""
    ranked = sorted(dailies, reverse=True)
    share = len(ranked) // 7
    weekdays = [ranked[start : start + share] for start in range(0, len(ranked), share)]
    while True:
        for weekday in weekdays:
            chance.shuffle(weekday)
        weeks = list(zip(*weekdays, strict=True))
        if all(today.luck > after.luck for week in weeks for today, after in pairwise(week)):
            return [daily for week in weeks for daily in week]


def turned(board: Board, daily: Daily, ways: int, chance: random.Random) -> list[str]:
    """The puzzle's line of text, in this many different turns or reflections."""
    images = sorted(
        (image_of(daily.position, symmetry), image_of(daily.ring, symmetry))
        for symmetry in board.symmetries
    )
    return [
        f"{format_position(board, position)} {format_target(board, ring)}"
        for position, ring in chance.sample(list(dict(images).items()), ways)
    ]


def pool_lines(board: Board) -> list[str]:
    chance, rounds = random.Random(board.name), _ROUNDS[board.name]
    dailies = in_weeks(list(islice(candidates(board, chance), 7 * WEEKS // rounds)), chance)
    lines = [turned(board, daily, rounds, chance) for daily in dailies]
    return [line for one_round in zip(*lines, strict=True) for line in one_round]


def main() -> None:
    for name in DAILY_BOARDS:
        board = BOARDS[name]
        pool_file(board).write_text(
            "\n".join(pool_lines(board)) + "\n", encoding="utf-8", newline="\n"
        )
        print(name, flush=True)


if __name__ == "__main__":
    main()
