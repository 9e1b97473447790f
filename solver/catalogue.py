"""The boards that ship with the game."""

from solver.board import Board

# fmt: off
_SHIPPED = (
    Board("triangle", ("o", "oo", "ooo", "oooo", "ooooo"), "triangular"),
    Board("english", (
        "  ooo",
        "  ooo",
        "ooooooo",
        "ooooooo",
        "ooooooo",
        "  ooo",
        "  ooo",
    )),
    Board("european", (
        "  ooo",
        " ooooo",
        "ooooooo",
        "ooooooo",
        "ooooooo",
        " ooooo",
        "  ooo",
    )),
    Board("triangle10", ("o", "oo", "ooo", "oooo"), "triangular"),
)
# fmt: on

BOARDS = {board.name: board for board in _SHIPPED}

RECOMMENDED_START = {"triangle": "13", "english": "d4", "european": "d3", "triangle10": "2"}
