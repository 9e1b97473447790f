"""The boards that the player has drawn and kept."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.model.game import Game, classic, custom
from game.model.slot import Mode
from game.model.store import Store
from game.text.phrases import board_title
from solver.catalogue import key_of
from solver.drawings import board_of
from solver.problem import Problem
from solver.reading.board_lines import clean_name

_KIND = "own-board"


class OwnBoard(NamedTuple):
    problem: Problem
    name: str = ""

    @property
    def title(self) -> str:
        return self.name or board_title(self.problem.board)

    @property
    def game(self) -> Game:
        problem = self.problem
        is_classic = problem.is_opening and problem.target and not problem.has_pattern
        game = classic(problem) if is_classic else custom(problem)
        if game.slot.mode == Mode.CUSTOM:
            # Records are kept by slot, so each position needs its own.
            game = replace(game, slot=Mode.CUSTOM.slot(_key(problem)), has_records=True)
        return replace(game, title=self.title)

    def keep(self, store: Store) -> None:
        """Keeping the same board, marbles and ring again only renames them."""
        store.note(_KIND, _key(self.problem), clean_name(self.name))

    def remove(self, store: Store) -> None:
        store.note(_KIND, _key(self.problem), None)


def own_boards(store: Store) -> list[OwnBoard]:
    """The newest first."""
    return [
        OwnBoard(problem, clean_name(name))
        for key, name in reversed(list(store.notes(_KIND).items()))
        if isinstance(name, str) and (problem := _problem(key))
    ]


def kept_as(store: Store, problem: Problem) -> OwnBoard | None:
    name = store.notes(_KIND).get(_key(problem))
    return OwnBoard(problem, clean_name(name)) if isinstance(name, str) else None


def _key(problem: Problem) -> str:
    return f"{key_of(problem.board)} {problem.position} {problem.target or 0}"


@lru_cache(maxsize=256)
def _problem(key: str) -> Problem | None:
    try:
        drawing, position, target = key.split(" ")
        problem = Problem(board_of(drawing), int(position), int(target) or None)
    except ValueError:
        return None
    return problem if _key(problem) == key else None
