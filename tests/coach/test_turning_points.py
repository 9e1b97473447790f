import itertools

import pytest

from solver.problem import Verdict
from solver.review import TurningPoints, filled_in, next_to_ask, turning_points

LETTERS = {"P": Verdict.PERFECT, "S": Verdict.SOLVED, "L": Verdict.LOST, "?": Verdict.UNKNOWN}


def verdicts(text):
    return [LETTERS.get(letter) for letter in text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("PPSSL", (2, 4, True)),
        ("PPL", (2, 2, True)),
        ("SSL", (0, 2, True)),
        ("L", (0, 0, True)),
        ("...P", (None, None, True)),
        (".PS.S", (2, None, True)),
        ("PS..L", (1, None, False)),
        ("P?L", (None, None, False)),
        ("PP?", (None, None, False)),
        ("P?PL?", (3, 3, True)),
        ("...", (None, None, False)),
    ],
)
def test_only_what_is_proved_is_reported(text, expected):
    assert turning_points(verdicts(text)) == TurningPoints(*expected)


def test_with_no_target_there_is_no_perfect_finish_to_lose():
    assert turning_points(verdicts(".SL"), has_target=False) == TurningPoints(None, 2, True)


def test_a_position_that_could_not_be_decided_is_not_asked_again():
    assert next_to_ask(verdicts("P?.L")) == [2]


def test_following_the_order_settles_any_game_and_proves_at_most_one_dear_loss():
    for letters in itertools.combinations_with_replacement("PSL", 7):
        truth, known = verdicts(letters), [None] * 7
        while cursors := next_to_ask(known):
            assert not turning_points(known).settled
            known[cursors[0]] = truth[cursors[0]]
        assert filled_in(known) == truth
        assert turning_points(known) == turning_points(truth)
        assert known[:-1].count(Verdict.LOST) <= 1
