"""What the table is made of."""

from typing import NamedTuple

from game.render.pixels import Colour


class Wood(NamedTuple):
    early: Colour
    """The pale growth of spring."""
    late: Colour
    """The dark line that ends each year's ring."""


class Glass(NamedTuple):
    tint: Colour
    ribbon: Colour
    """The twist of opaque glass inside."""


WOOD = Wood(early=(188, 122, 64), late=(84, 42, 22))
GLASSES = (
    Glass((226, 30, 44), (255, 146, 84)),
    Glass((24, 96, 240), (96, 200, 255)),
    Glass((255, 172, 14), (255, 226, 96)),
    Glass((10, 182, 186), (130, 250, 226)),
    Glass((142, 58, 226), (240, 140, 255)),
    Glass((44, 168, 52), (186, 244, 84)),
)
CLOTH: Colour = (22, 48, 43)
GOLD: Colour = (244, 198, 98)
IVORY: Colour = (255, 248, 230)
MINT: Colour = (196, 250, 224)
INK: Colour = (26, 14, 6)
