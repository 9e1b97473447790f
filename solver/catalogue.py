"""The boards that ship with the game, read from `assets/boards/gallery.json`."""

from typing import cast

from solver.board import Board, Lattice
from solver.places import ASSETS, read_table

_GALLERY = read_table(ASSETS / "boards" / "gallery.json")


def _board(entry: dict[str, str]) -> Board:
    lattice, marks = entry["drawing"].split(":")
    return Board(entry["name"], marks.replace("-", " ").split("/"), cast(Lattice, lattice))


_IN_GALLERY_ORDER = {entry["name"]: _board(entry) for entry in _GALLERY}

CLASSICS = ("triangle", "english", "european")

_FURTHER = ("triangle10", "triangle21", "square36", "asymmetric39", "diamond41", "wiegleb45")
BEST_KNOWN = {name: _IN_GALLERY_ORDER[name] for name in (*CLASSICS, *_FURTHER)}
"""Those that a text which names no board is tried on. More would make junk fit one of them."""

BOARDS: dict[str, Board] = BEST_KNOWN | _IN_GALLERY_ORDER
"""The best known come first, in an order that scripts may rely on."""

TITLES: dict[str, str] = {entry["name"]: entry["title"] for entry in _GALLERY}
"""In English."""

RECOMMENDED_START: dict[str, str] = {entry["name"]: entry["start"] for entry in _GALLERY}

GROUP_OF: dict[str, str] = {entry["name"]: entry["group"] for entry in _GALLERY}

_BY_DRAWING = {board.drawing: board for board in BOARDS.values()}


def shipped_as(board: Board) -> Board | None:
    """The shipped board with the same holes and jumps, whatever this one is called."""
    return _BY_DRAWING.get(board.drawing)


def boards_in(group: str) -> list[Board]:
    """In the gallery's order, which rises in size."""
    return [board for name, board in _IN_GALLERY_ORDER.items() if GROUP_OF[name] == group]


def key_of(board: Board) -> str:
    """What a board is saved and looked up under. `solver.drawings.board_of` reads it."""
    shipped = shipped_as(board)
    return shipped.name if shipped else board.drawing
