"""Each sentence is read as a player would read it, and checked against the slow reference."""

import random
import re
from collections import Counter
from functools import cache

import pytest

from solver import BOARDS, Problem, parse_position
from solver.reasons import Kind
from solver.search.reasons import short_proof
from tests.coach.games import problems_along, random_game, ways_by_reference
from tests.reference import reference_for
from tests.search.positions import UNTABLED, cases, opening, small_problem

SOME_BOARDS = [*(BOARDS[name] for name in ("triangle", "english", "european")), *UNTABLED]


def numbers_in(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("–", "-"))]


def check_no_jump(problem, reason):
    assert not reference_for(problem.board).children(problem.position)
    assert numbers_in(reason.sentence) in ([], [problem.position.bit_count()])


def check_too_few(problem, reason):
    needed, left = numbers_in(reason.sentence)
    assert problem.target.bit_count() == needed > left == problem.position.bit_count() - 1


def check_colouring(problem, reason):
    colours = [sum(1 << hole for hole, text in reason.badges if text == c) for c in "ABC"]

    def counts(position):
        return [(position & colour).bit_count() for colour in colours]

    assert all(counts(sum(jump)) == [1, 1, 1] for jump in reference_for(problem.board).jumps)
    now = counts(problem.position)
    assert numbers_in(reason.sentence)[:3] == now
    if problem.has_pattern:
        assert numbers_in(reason.sentence)[3:] == counts(problem.target)
    elif problem.target:
        assert reason.sentence.endswith(f"on {'ABC'[counts(problem.target).index(1)]}.")
    for goal in [problem.target] if problem.target else [colour & -colour for colour in colours]:
        assert len({(a - b) % 2 for a, b in zip(now, counts(goal), strict=True)}) == 2


def check_stranded(problem, reason):
    reference = reference_for(problem.board)

    @cache
    def most_cleared(position, untouched):
        after = [most_cleared(c, untouched & c) for *_, c in reference.children(position)]
        return max(after, default=(reason.blamed ^ untouched).bit_count())

    assert reason.blamed & problem.position == reason.blamed != 0
    assert not (problem.has_pattern and reason.blamed & problem.target)
    limit = reason.blamed.bit_count() if "at least one" in reason.sentence else 1
    assert most_cleared(problem.position, reason.blamed) < limit


def check_pagoda(problem, reason):
    board, reference = problem.board, reference_for(problem.board)
    weights = {hole: numbers_in(text)[0] for hole, text in reason.badges}

    def weight(position):
        marked = (position & reason.blamed).bit_count()
        return marked + sum(value for hole, value in weights.items() if position >> hole & 1)

    assert all(abs(value) <= 9 for value in weights.values())
    assert all(weight(start + over) >= weight(end) for start, over, end in reference.jumps)
    now, needed = numbers_in(reason.sentence)
    assert weight(problem.position) == now < needed
    shortage = reason.shortage
    assert (shortage.supply - shortage.needs, shortage.at_the_end) == (now, needed)
    if shortage.one_each:
        pegs = shortage.needy, shortage.sources & problem.position
        assert [each.bit_count() for each in pegs] == [shortage.needs, shortage.supply]
    goals = [problem.target] if problem.target else finishes_by_colour(board, problem.position)
    if "last jump" in reason.sentence:
        undone = (child for goal in goals for *_, child in reference.children(board.full ^ goal))
        goals = [board.full ^ child for child in undone]
    assert min(map(weight, goals)) >= needed


def finishes_by_colour(board, position):
    """The lone pegs that are a sum, modulo two, of the position and some jumps."""
    rests = [position ^ 1 << hole for hole in range(board.size)]
    masks = [sum(jump) for jump in reference_for(board).jumps]
    while pivot := max(masks):
        rests, masks = ([min(each, each ^ pivot) for each in some] for some in (rests, masks))
    return [1 << hole for hole, rest in enumerate(rests) if not rest]


CHECKS = {
    Kind.NO_JUMP: check_no_jump,
    Kind.TOO_FEW: check_too_few,
    Kind.COLOURING: check_colouring,
    Kind.STRANDED: check_stranded,
    Kind.PAGODA: check_pagoda,
}


def checked_kind(problem):
    if (reason := short_proof(problem)) is None:
        return None
    CHECKS[reason.kind](problem, reason)
    assert len(reason.sentence) <= 125
    assert ("marked" in reason.sentence) == bool(reason.blamed)
    return reason.kind


def test_every_kind_of_reason_is_true_and_is_given_only_for_a_loss():
    rng, kinds = random.Random(6), Counter()
    for board in SOME_BOARDS:
        for _ in range(120):
            problem = small_problem(board, rng, rng.randint(2, 8))
            if rng.random() < 0.2:
                problem = problem.at(problem.position | 1 << rng.randrange(board.size))
            if kind := checked_kind(problem):
                assert ways_by_reference(problem) == 0
                kinds[kind] += 1
    assert kinds.keys() == CHECKS.keys()


def test_reasons_are_true_all_through_triangle_games():
    rng, kinds = random.Random(7), Counter()
    for start in "1245" * 6:
        game = opening("triangle", start)
        for problem in problems_along(game, random_game(game, rng))[1:]:
            if kind := checked_kind(problem):
                assert reference_for(game.board).verdict(problem.position, None) == "lost"
                kinds[kind] += 1
    assert kinds[Kind.STRANDED] > 40


@pytest.mark.parametrize("name", ["english", "european"])
def test_reasons_agree_with_the_recorded_verdicts(name):
    explained = 0
    for problem, expected in list(cases(name))[::8]:
        if checked_kind(Problem(problem.board, problem.position)):
            assert expected == "lost"
            explained += 1
        if problem.target and checked_kind(problem):
            assert expected != "perfect"
    assert explained >= 3


def test_the_european_centre_is_explained_by_colouring():
    problem = opening("european", "d4")
    assert checked_kind(problem) is Kind.COLOURING
    assert numbers_in(short_proof(problem).sentence) == [12, 12, 12, 1, 0, 0]


def test_a_marble_left_in_a_corner_is_pointed_out():
    board = BOARDS["english"]
    position = parse_position(board, "x../.../......./......./...xx../.../...")
    reason = short_proof(Problem(board, position))
    assert reason.kind is Kind.STRANDED
    assert reason.blamed == 1
