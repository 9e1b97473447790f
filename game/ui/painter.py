"""Drawing in layout units."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import pygame

from game.ui.icons import icon
from game.ui.layout import Box
from game.ui.shapes import lettering, panel
from game.ui.theme import CLEAR, Colour, Type

Anchor: TypeAlias = Literal["topleft", "midtop", "midleft", "center", "midright"]


@dataclass(frozen=True)
class Painter:
    surface: pygame.Surface
    scale: float

    def panel(
        self, box: Box, fill: Colour, edge: Colour = CLEAR, radius: float = 16, line: float = 1.2
    ) -> None:
        rect = box.pixels(self.scale)
        if rect.width > 0 and rect.height > 0:
            thickness = max(1.0, line * self.scale)
            shape = panel(rect.size, round(radius * self.scale), fill, edge, thickness)
            self.surface.blit(shape, rect)

    def text(self, box: Box, text: str, style: Type, colour: Colour, anchor: Anchor) -> None:
        letters = set_type(text, style, colour, box, self.scale, anchor in ("midtop", "center"))
        self.place(box, letters, anchor)

    def width_of(self, text: str, style: Type, colour: Colour) -> float:
        size = round(style.size * self.scale)
        return lettering(text, style.font, size, colour).width / self.scale

    def icon(self, box: Box, name: str, size: float, colour: Colour) -> None:
        self.place(box, icon(name, round(size * self.scale), colour))

    def place(self, box: Box, picture: pygame.Surface, anchor: Anchor = "center") -> None:
        point = getattr(box.pixels(self.scale), anchor)
        self.surface.blit(picture, picture.get_rect(**{anchor: point}))


def set_type(
    text: str, style: Type, colour: Colour, box: Box, scale: float, centred: bool = False
) -> pygame.Surface:
    """Text wrapped to the box, in smaller type if it would not fit otherwise."""
    rect = box.pixels(scale)
    size = round(style.size * scale)
    while True:
        letters = lettering(text, style.font, size, colour, rect.width, centred)
        if letters.height <= max(rect.height, 1.5 * size) or size <= 8:
            return letters
        size = int(size * 0.94)
