"""The words for a finished round."""

from typing import NamedTuple

from game.model.games import Game
from game.model.phrases import RESULT_TITLES, counted, in_words
from game.model.round import Result, Round


class Outcome(NamedTuple):
    title: str
    detail: str
    triumph: bool
    """Whether nothing better could have been done."""


def outcome_of(game: Game, round_: Round) -> Outcome:
    result, left = round_.result, in_words(round_.pegs_left).capitalize()
    title = RESULT_TITLES[result]
    if result is Result.PERFECT:
        if game.par is None:
            return Outcome(title, "One marble, in the gold ring", True)
        name = "Par" if game.par.proven else "Best found"
        return Outcome(title, f"In the gold ring. {name}: {counted(game.par.moves, 'move')}", True)
    if result is Result.SOLVED:
        return Outcome(title, "One marble, but not in the ring", False)
    if round_.pegs_left == game.fewest_pegs:
        return Outcome("Best possible!", f"{left} marbles: this start allows no fewer", True)
    return Outcome(title, f"{left} marbles left, and no jump", False)
