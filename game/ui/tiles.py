"""A card that leads somewhere, and says where the player stands there."""

from typing import NamedTuple

from game.ui import theme
from game.ui.controls import Card, Offer
from game.ui.layout import Box
from game.ui.widgets import Icon, Text, Widget


class Tile(NamedTuple):
    offer: Offer
    icon: str
    line: str
    earned: bool = False
    """Whether the line tells of something that the player did."""

    def widgets(self, box: Box) -> list[Widget]:
        colour, face = theme.GOLD if self.earned else theme.MIST, box.centred(box.width - 20, 126)
        return [
            Card(box, *self.offer, 16),
            Icon(face.band(0, 46), self.icon, colour, 42),
            Text(face.band(50, 44), self.offer.label, theme.SUBHEADING, anchor="center"),
            Text(face.band(94), self.line, theme.SMALL, colour, "center"),
        ]
