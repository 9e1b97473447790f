"""Whole pieces of work: the sprites for a board in play, and still pictures."""

import math
from dataclasses import dataclass

import pygame

from game.render.coaching import GradeArt, shade_grade
from game.render.glass import SHADOW_OFFSET, Marble, assemble, looks_on, shade_marbles
from game.render.materials import WOOD
from game.render.pixels import Checkpoint, carry_on
from game.render.shape import PEG_RADIUS, shape_of
from game.render.signs import Sign, aim, shade_arrow, shade_sign, shade_sunburst
from game.render.wood import shade_wood
from solver.board import Board, Jump, Position, holes_in
from solver.problem import Verdict

LIFTED_SCALE = 1.24
"""How much larger a marble looks at the top of a jump. It is shaded at that size."""

_ROLLING_POSES = 24
_STILL_POSES = 5


@dataclass(frozen=True, eq=False)
class TableArt:
    wood: pygame.Surface
    marbles: tuple[Marble, ...]
    signs: dict[Sign, pygame.Surface]
    arrow: pygame.Surface
    sunburst: pygame.Surface
    grades: dict[Verdict, GradeArt]


def pitch_of(board: Board, side: int) -> float:
    """Pixels between neighbouring holes in a picture of this side."""
    return side / (2 * shape_of(board).reach)


def shade_table(board: Board, side: int, checkpoint: Checkpoint) -> TableArt:
    pitch = pitch_of(board, side)
    diameter = math.ceil(2 * PEG_RADIUS * pitch * LIFTED_SCALE)
    return TableArt(
        shade_wood(shape_of(board), WOOD, side, checkpoint),
        shade_marbles(diameter, _ROLLING_POSES, checkpoint),
        {sign: shade_sign(sign, pitch) for sign in Sign},
        shade_arrow(pitch),
        shade_sunburst(pitch),
        {verdict: shade_grade(verdict, pitch) for verdict in Verdict},
    )


def shade_picture(
    board: Board, position: Position, side: int, rings: Position = 0, arrows: tuple[Jump, ...] = ()
) -> pygame.Surface:
    shape, pitch, looks = shape_of(board), pitch_of(board, side), looks_on(board)
    picture = shade_wood(shape, WOOD, side, carry_on)
    marbles = shade_marbles(max(2, round(2 * PEG_RADIUS * pitch)), _STILL_POSES, carry_on)

    def stamp(image: pygame.Surface, place: complex) -> None:
        corner = place * pitch + complex(side - image.width, side - image.height) / 2
        picture.blit(image, (round(corner.real), round(corner.imag)))

    for hole in holes_in(position):
        stamp(marbles[looks[hole].glass].shadow, shape.holes[hole] + SHADOW_OFFSET * PEG_RADIUS)
    for hole in holes_in(rings):
        stamp(shade_sign(Sign.RING, pitch), shape.holes[hole])
    for hole in holes_in(position):
        look = looks[hole]
        marble = marbles[look.glass]
        swirl = marble.swirls[round(look.roll / math.pi * _STILL_POSES) % _STILL_POSES]
        stamp(assemble(marble.body, swirl, marble.gloss, look.heading), shape.holes[hole])
    for jump in arrows:
        direction = shape.holes[jump.end] - shape.holes[jump.start]
        stamp(aim(shade_arrow(pitch), direction), shape.holes[jump.over])
    return picture
