"""The boards that ship with the game: the three classics, then the others by size."""

from solver.board import Board

# Each board, and the hole that is empty at its recommended start.
# fmt: off
_SHIPPED = (
    (Board("triangle", ("o", "oo", "ooo", "oooo", "ooooo"), "triangular"), "13"),
    (Board("english", (
        "  ooo",
        "  ooo",
        "ooooooo",
        "ooooooo",
        "ooooooo",
        "  ooo",
        "  ooo",
    )), "d4"),
    (Board("european", (
        "  ooo",
        " ooooo",
        "ooooooo",
        "ooooooo",
        "ooooooo",
        " ooooo",
        "  ooo",
    )), "d3"),
    (Board("triangle10", ("o", "oo", "ooo", "oooo"), "triangular"), "2"),
    (Board("triangle21", ("o", "oo", "ooo", "oooo", "ooooo", "oooooo"), "triangular"), "1"),
    (Board("square36", ("oooooo",) * 6), "c3"),
    (Board("asymmetric39", (
        "  ooo",
        "  ooo",
        "  ooo",
        "oooooooo",
        "oooooooo",
        "oooooooo",
        "  ooo",
        "  ooo",
    )), "d5"),
    (Board("diamond41", (
        "    o",
        "   ooo",
        "  ooooo",
        " ooooooo",
        "ooooooooo",
        " ooooooo",
        "  ooooo",
        "   ooo",
        "    o",
    )), "d2"),
    (Board("wiegleb45", (
        "   ooo",
        "   ooo",
        "   ooo",
        "ooooooooo",
        "ooooooooo",
        "ooooooooo",
        "   ooo",
        "   ooo",
        "   ooo",
    )), "e5"),
)
# fmt: on

BOARDS = {board.name: board for board, _ in _SHIPPED}

RECOMMENDED_START = {board.name: start for board, start in _SHIPPED}

CLASSICS = ("triangle", "english", "european")
