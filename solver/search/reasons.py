"""Short proofs that a target is out of reach, the plainest first. Each stands by itself."""

from itertools import combinations

import numpy as np

from solver.board import Board, Position, holes_in, position_of
from solver.problem import Problem
from solver.reasons import Kind, Reason, Shortage
from solver.search.budget import Budget, OutOfBudgetError
from solver.search.levels import whole_next_level
from solver.search.simple_pagoda import simple_pagoda
from solver.search.verdict import goals_of
from solver.wording import plural_sentence, sentence

_MOST_POSITIONS = 200_000
"""How far to look for a way to clear a peg, before giving up on calling it stranded."""
_MOST_GAMES_IN_PLAY = 5000
_LARGEST_GROUP = 3
"""More pegs than this that cannot all be cleared say little more than "lost" does."""
_COLOURS = "ABC"
_NOT_BOTH = sentence(
    "The marked marbles can never both be cleared: whatever you play, at least one is left "
    "stranded."
)
_NOT_ALL = sentence(
    "The marked marbles can never all be cleared: whatever you play, at least one is left stranded."
)


def short_proof(problem: Problem) -> Reason | None:
    """Why the problem's own target cannot be reached. None proves nothing either way."""
    position, target = problem.position, problem.target
    if position == target or (target is None and position.bit_count() == 1):
        return None
    proofs = (_no_jump, _too_few, _colouring, _stranded, _pagoda, _one_of_a_few)
    return next(filter(None, (proof(problem) for proof in proofs)), None)


def _no_jump(problem: Problem) -> Reason | None:
    if problem.board.legal_jumps(problem.position):
        return None
    if problem.has_pattern:
        wording = sentence("No jump is left, and the marbles do not make the pattern.")
    elif (pegs := problem.position.bit_count()) == 1:
        wording = sentence("No jump is left, and the last marble is not on the ring.")
    else:
        wording = plural_sentence(
            "No jump is left, and {count} marble remains.",
            "No jump is left, and {count} marbles remain.",
            pegs,
        )
    return Reason(Kind.NO_JUMP, wording)


def _too_few(problem: Problem) -> Reason | None:
    pegs, needed = problem.position.bit_count(), (problem.target or 1).bit_count()
    if pegs > needed:
        return None
    wording = plural_sentence(
        "The pattern needs {count} marble, and the next jump would leave only {left}.",
        "The pattern needs {count} marbles, and the next jump would leave only {left}.",
        needed,
        left=pegs - 1,
    )
    return Reason(Kind.TOO_FEW, wording)


def _colouring(problem: Problem) -> Reason | None:
    """A jump covers one hole of each colour, so it changes each colour's count by one."""
    board, target = problem.board, problem.target
    for slope in (1, -1):
        colours = [(column + slope * row) % 3 for column, row in board.cells]
        # Along a diagonal of one colour, a jump breaks the argument.
        if any(len({colours[hole] for hole in jump}) < 3 for jump in board.jumps):
            continue
        now = _by_colour(colours, problem.position)
        goals = [target] if target else [1 << hole for hole in range(board.size)]
        endings = [_by_colour(colours, goal) for goal in goals]
        if any(len(set((now - ending) % 2)) == 1 for ending in endings):
            continue
        held = dict(zip("abc", now.tolist(), strict=True))
        if target is None or problem.has_pattern:
            wording = sentence(
                "Holes A, B and C hold {a}, {b} and {c} marbles. "
                "A jump flips each count between odd and even, so {counts} is out of reach.",
                counts=", ".join(map(str, endings[0] if target else (1, 0, 0))),
                **held,
            )
        else:
            wording = sentence(
                "Holes A, B and C hold {a}, {b} and {c} marbles. "
                "A jump flips each count between odd and even, so no game can end on {letter}.",
                letter=_COLOURS[endings[0].argmax()],
                **held,
            )
        badges = tuple((hole, _COLOURS[colour]) for hole, colour in enumerate(colours))
        return Reason(Kind.COLOURING, wording, badges=badges)
    return None


def _by_colour(colours: list[int], position: Position) -> np.ndarray:
    return np.bincount([colours[hole] for hole in holes_in(position)], minlength=3)


def _stranded(problem: Problem) -> Reason | None:
    stranded = _never_emptied(problem.board, problem.position, _pegs_to_clear(problem))
    if not stranded:
        return None
    wording = plural_sentence(
        "The marked marble is stranded: whatever you play, it can never jump or be jumped.",
        "The marked marbles are stranded: whatever you play, they can never jump or be jumped.",
        stranded.bit_count(),
    )
    return Reason(Kind.STRANDED, wording, stranded, blames_each=True)


def _never_emptied(board: Board, position: Position, suspects: Position) -> Position:
    """Those of the suspects that stay put in every game. Nothing, if there are too many games."""
    level, budget = np.array([position], np.int64), Budget(most_positions=_MOST_POSITIONS)
    try:
        while suspects and len(level):
            level = whole_next_level(board, level, budget)
            suspects &= int(np.bitwise_and.reduce(level))
    except OutOfBudgetError:
        return 0
    return suspects


def _one_of_a_few(problem: Problem) -> Reason | None:
    """Two or three pegs, of which every game strands at least one."""
    leftovers = _leftovers(problem.board, problem.position, _pegs_to_clear(problem))
    if leftovers is None:
        return None
    for size in range(2, _LARGEST_GROUP + 1):
        for group in map(position_of, combinations(holes_in(_pegs_to_clear(problem)), size)):
            if all(group & leftover for leftover in leftovers):
                return Reason(Kind.STRANDED, _NOT_BOTH if size == 2 else _NOT_ALL, group)
    return None


def _leftovers(board: Board, position: Position, suspects: Position) -> set[Position] | None:
    """The suspects that each game leaves untouched. None if one leaves none, or games abound."""
    waiting = [(position, suspects)]
    seen = set(waiting)
    while waiting:
        pegs, untouched = waiting.pop()
        if not untouched or len(seen) > _MOST_GAMES_IN_PLAY:
            return None
        after = {
            (pegs ^ mask, untouched & ~mask)
            for _, mask, movers in board.jump_tests
            if pegs & mask == movers
        }
        waiting += after - seen
        seen |= after
    return {untouched for _, untouched in seen}


def _pegs_to_clear(problem: Problem) -> Position:
    """The pegs that must jump or be jumped. Even a last peg has to make the last jump."""
    pattern = problem.target if problem.target and problem.has_pattern else 0
    return problem.position & ~pattern


def _pagoda(problem: Problem) -> Reason | None:
    board, position, goals = problem.board, problem.position, goals_of(problem)
    # Every win passes through one of these, and they weigh at least as much as the goals.
    before_last = [before for goal in goals for before in board.positions_before(goal)]
    for needs in (goals, before_last):
        if needs and (weights := simple_pagoda(board, position, needs)):
            return _weighing(problem, weights, needs, at_the_end=needs is goals)
    return None


def _weighing(
    problem: Problem, weights: list[int], needs: list[Position], at_the_end: bool
) -> Reason:
    now, *needed = (
        sum(weights[hole] for hole in holes_in(pegs)) for pegs in (problem.position, *needs)
    )
    is_count, least = set(weights) <= {0, 1}, _signed(min(needed))
    if not at_the_end:
        exactly = sentence("a winning last jump needs {least}", least=least)
        or_more = sentence("a winning last jump needs at least {least}", least=least)
    elif problem.target is None:
        exactly = sentence("any possible finish needs {least}", least=least)
        or_more = sentence("any possible finish needs at least {least}", least=least)
    elif problem.has_pattern:
        exactly = sentence("the pattern needs {least}", least=least)
        or_more = sentence("the pattern needs at least {least}", least=least)
    else:
        exactly = sentence("the ring needs {least}", least=least)
        or_more = sentence("the ring needs at least {least}", least=least)
    shortage = _shortage(problem.position, weights, min(needed))
    if is_count:
        wording = sentence(
            "No jump adds to the marbles on the marked holes. They hold {now}, and {shortfall}.",
            now=now,
            shortfall=exactly,
        )
        marked = position_of(hole for hole, weight in enumerate(weights) if weight)
        return Reason(Kind.PAGODA, wording, marked, shortage=shortage)
    wording = sentence(
        "No jump can raise the total of the numbers on the marbles. It is {now}, and {shortfall}.",
        now=_signed(now),
        shortfall=or_more,
    )
    badges = tuple((hole, _signed(weight)) for hole, weight in enumerate(weights) if weight)
    return Reason(Kind.PAGODA, wording, badges=badges, shortage=shortage)


def _shortage(position: Position, weights: list[int], at_the_end: int) -> Shortage:
    needy = position_of(hole for hole in holes_in(position) if weights[hole] < 0)
    sources = position_of(hole for hole, weight in enumerate(weights) if weight > 0)
    return Shortage(
        needy,
        sources,
        needs=-sum(weights[hole] for hole in holes_in(needy)),
        supply=sum(weights[hole] for hole in holes_in(sources & position)),
        at_the_end=at_the_end,
        one_each=all(abs(weights[hole]) == 1 for hole in holes_in(needy | sources)),
    )


def _signed(number: int) -> str:
    # In the game's typeface, a hyphen and a true minus are both too short to notice.
    return str(number).replace("-", "\N{EN DASH}")
