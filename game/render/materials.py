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


WOOD = Wood(early=(176, 116, 66), late=(92, 50, 28))
GLASSES = (
    Glass((226, 30, 44), (255, 150, 96)),
    Glass((24, 96, 240), (120, 208, 255)),
    Glass((255, 168, 16), (255, 232, 130)),
    Glass((10, 182, 186), (160, 250, 236)),
    Glass((142, 58, 226), (238, 158, 255)),
    Glass((44, 168, 52), (196, 244, 110)),
)
CLOTH: Colour = (22, 48, 43)
GOLD: Colour = (244, 198, 98)
IVORY: Colour = (255, 248, 230)
MINT: Colour = (196, 250, 224)
INK: Colour = (26, 14, 6)
