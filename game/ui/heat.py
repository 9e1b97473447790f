"""A number on a hole, brighter the greater it is."""

from dataclasses import dataclass

from game.ui import theme
from game.ui.controls import Control
from game.ui.painter import Painter

_COLD, _HOT = (22, 62, 74), (255, 214, 110)


@dataclass(frozen=True)
class HeatSpot(Control):
    caption: str
    heat: float
    """From 0 to 1."""

    def paint(self, painter: Painter) -> None:
        # Middling shades are skipped: neither dark nor light lettering reads well on them.
        share = self.heat * 0.4 if self.heat < 0.5 else 0.2 + self.heat * 0.8
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(_COLD, _HOT, strict=True))
        edge = theme.CREAM if self.glow else theme.veil(130, theme.NIGHT)
        painter.panel(self.box, (red, green, blue, 255), edge, self.box.width / 2, 3)
        style = theme.LABEL._replace(size=self.box.width * 0.27)
        ink = theme.CREAM if self.heat < 0.5 else theme.INK
        painter.text(self.box, self.caption, style, ink, "center")
