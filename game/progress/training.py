"""Training's memory: a rating that follows the player, and the positions that are to come again."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from game.model import days
from game.model.store import Store
from solver.board import Jump
from solver.dealing import LEVELS, Deal
from solver.dealing.sensible import SensiblePlayer
from solver.drawings import board_of
from solver.exact import exact_jumps, exact_position
from solver.notation import format_jumps, format_position
from solver.problem import Problem

FIRST_RATING = 1000
DAYS_TO_RETURN = 3
_RATINGS, _RETURNS = "training-ratings", "training-returns"
_STAKE = 40
"""Elo's K: the most that one answer moves the rating."""
_KEPT_A_DAY = 50
_EASIEST, _A_LEVEL = 750, 90


class Exercise(NamedTuple):
    problem: Problem
    safe: frozenset[Jump]
    rating: int | None
    """None for one whose answer was shown before, which leaves the player's rating alone."""
    is_own: bool = False


def rating_history(store: Store) -> list[tuple[date, int]]:
    history = []
    for day, ratings in sorted(store.notes(_RATINGS).items()):
        with suppress(ValueError, TypeError):
            sound = (each for each in ratings if type(each) is int and 0 < each < 10_000)
            history += [(date.fromisoformat(day), rating) for rating in sound]
    return history


def rating_of(store: Store) -> int | None:
    return next((rating for _, rating in reversed(rating_history(store))), None)


def level_for(rating: int) -> int:
    """A little below the player, who is then right more often than not."""
    return min(max((rating - _EASIEST) // _A_LEVEL, 3), LEVELS[-1])


def exercise_from(deal: Deal) -> Exercise:
    """The point on its line at which the sensible player is likeliest to go wrong."""
    board, position, exercises = deal.problem.board, deal.problem.position, []
    player = SensiblePlayer(board)
    for jump in deal.line:
        safe = (
            each for each in board.legal_jumps(position) if position ^ each.mask in deal.winning
        )
        risk = sum(p for child, p in player.choices(position).items() if child not in deal.winning)
        rating = round(_EASIEST + _A_LEVEL * deal.level + 300 * (risk - 0.5))
        exercises.append((risk, Exercise(Problem(board, position), frozenset(safe), rating)))
        position ^= jump.mask
    return max(exercises, key=lambda each: each[0])[1]


def answer(store: Store, exercise: Exercise, right: bool) -> int:
    """Gives the change in the rating."""
    if right:
        store.note(_RETURNS, _key(exercise.problem), None)
    else:
        set_aside(store, exercise._replace(rating=None), days.today() + timedelta(DAYS_TO_RETURN))
    if exercise.rating is None:
        return 0
    before, today = rating_of(store) or FIRST_RATING, days.today()
    expected = 1 / (1 + 10 ** ((exercise.rating - before) / 400))
    after = max(before + (round(_STAKE * (right - expected)) or (1 if right else -1)), 100)
    earlier = [rating for day, rating in rating_history(store) if day == today]
    store.note(_RATINGS, str(today), [*earlier, after][-_KEPT_A_DAY:])
    return after - before


def set_aside(store: Store, exercise: Exercise, until: date) -> None:
    board = exercise.problem.board
    safe = format_jumps(board, sorted(exercise.safe))
    store.note(
        _RETURNS, _key(exercise.problem), [str(until), safe, exercise.rating, exercise.is_own]
    )


def due(store: Store) -> Iterator[Exercise]:
    for key, value in store.notes(_RETURNS).items():
        match key.split(), value:
            case [name, pegs], [str(day), [*jumps], int() | None as rating, bool(is_own)]:
                with suppress(ValueError, TypeError, AttributeError):
                    if date.fromisoformat(day) <= days.today():
                        board = board_of(name)
                        position = exact_position(board, pegs)
                        safe = frozenset(exact_jumps(board, position, each)[0] for each in jumps)
                        if safe and 0 < (rating or 1) < 10_000:
                            yield Exercise(Problem(board, position), safe, rating, is_own)


def _key(problem: Problem) -> str:
    return f"{problem.board.name} {format_position(problem.board, problem.position)}"
