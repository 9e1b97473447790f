"""What a scene wants pointed out on the board."""

from dataclasses import dataclass

from solver.board import Hole, Jump, Position


@dataclass(frozen=True)
class Marks:
    rings: Position = 0
    picked: Hole | None = None
    dragged_to: tuple[float, float] | None = None
    """The pixel that the picked peg follows."""
    landings: Position = 0
    hover: Hole | None = None
    focus: Hole | None = None
    """Where the keyboard is."""
    hint: Jump | None = None
    choices: Position = 0
    """Pegs that may be chosen."""
    labels: bool = False
