"""Some saved data. One shape serves for what was read, what is known and what is to be written."""

from dataclasses import dataclass, field
from typing import Any

from game.model.store.finish import Finish
from game.model.store.written import WrittenRound


@dataclass
class Contents:
    settings: dict[str, Any] = field(default_factory=dict)
    saves: dict[str, WrittenRound | None] = field(default_factory=dict)
    """By slot, oldest first. None is a discarded game, which must hide an older save."""
    finishes: dict[str, Finish] = field(default_factory=dict)
    """By the game's id, oldest first."""

    def __bool__(self) -> bool:
        return bool(self.settings or self.saves or self.finishes)

    def add(self, newer: "Contents") -> None:
        self.settings.update(newer.settings)
        for slot, written in newer.saves.items():
            self.saves.pop(slot, None)
            self.saves[slot] = written
        for finish in newer.finishes.values():
            if finish.beats(self.finishes.get(finish.id)):
                self.finishes.pop(finish.id, None)
                self.finishes[finish.id] = finish
