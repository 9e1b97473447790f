"""The outline of the wood and the course of its groove, derived from a board's holes.

Lengths are in hole spacings. Every edge lies at a constant distance from a core: a point for a
round board, a triangle for a triangular one.
"""

import cmath
import math
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from game.render.pixels import Field, length
from solver.board import Board

PEG_RADIUS = 0.375
GROOVE_HALF_WIDTH = 0.42
_RIM = 0.25
_SHADOW = 0.27
# From the outermost holes to the middle of the groove.
_CLEARANCE = 1.14
# How much of that a triangle's core takes, which sharpens its corners.
_SHARPENING = 0.16
_TRIANGLE_NORMALS = tuple(1j * cmath.rect(1, -math.tau * side / 3) for side in range(3))


@dataclass(frozen=True)
class Shape:
    holes: tuple[complex, ...]
    """Measured from the middle of the picture, like every place here; y points down."""
    centre: complex
    core: float
    """The radius of the circle inside the core: 0 for a round board."""
    groove: float
    """From the core to the middle of the groove."""

    @property
    def edge(self) -> float:
        return self.groove + GROOVE_HALF_WIDTH + _RIM

    @cached_property
    def _half_side(self) -> float:
        return self.core * math.sqrt(3)

    @cached_property
    def reach(self) -> float:
        """Half the side of the square that holds the wood and its shadow."""
        return self._half_side + self.edge + _SHADOW

    @cached_property
    def groove_length(self) -> float:
        return 6 * self._half_side + math.tau * self.groove

    @cached_property
    def spacing(self) -> float:
        """How far apart along the groove two pegs are when they touch in a bend."""
        return 2 * self.groove * math.asin(PEG_RADIUS / self.groove)

    def in_groove(self, along: float) -> complex:
        """The place this far along the groove from its lowest point, starting to the right."""
        side, along = divmod(along + self._half_side, self.groove_length / 3)
        straight = min(along, 2 * self._half_side)
        bend = cmath.rect(self.groove, (straight - along) / self.groove)
        place = self.core + bend - 1j * (straight - self._half_side)
        return self.centre + place * _TRIANGLE_NORMALS[int(side) % 3]

    def distance(self, x: Field, y: Field) -> Field:
        """How far each point lies outside the core."""
        x, y = np.abs(x - self.centre.real), y - self.centre.imag
        if not self.core:
            return length(x, y)
        # By symmetry only the base and the right side matter.
        normal = _TRIANGLE_NORMALS[1]
        slanted = x * normal.real + y * normal.imag
        outward = np.maximum(slanted, y) - self.core
        sideways = np.where(slanted > y, np.abs(x * normal.imag - y * normal.real), x)
        return length(np.maximum(outward, 0), np.maximum(sideways - self._half_side, 0))


@cache
def shape_of(board: Board) -> Shape:
    points = [complex(*point) for point in board.points]
    if board.lattice == "triangular":
        inner = max((point / normal).real for point in points for normal in _TRIANGLE_NORMALS)
        core, groove = inner + _SHARPENING, _CLEARANCE - _SHARPENING
    else:
        core, groove = 0.0, max(map(abs, points)) + _CLEARANCE
    # A triangle reaches twice as far above its centre as below.
    centre = 0.5j * core
    holes = tuple(point + centre for point in points)
    while (shape := Shape(holes, centre, core, groove)).groove_length < board.size * shape.spacing:
        groove += 0.02
    return shape
