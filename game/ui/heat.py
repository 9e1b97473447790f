"""A number on a hole, brighter the greater it is."""

from dataclasses import dataclass

from game.ui import theme
from game.ui.controls import Control
from game.ui.painter import Painter

# The step between the two ramps skips the shades on which no lettering reads well.
_COOL = (24, 34, 72), (168, 52, 76)
_WARM = (244, 146, 72), (255, 220, 116)


@dataclass(frozen=True)
class HeatSpot(Control):
    caption: str
    heat: float
    """From 0 to 1."""

    def paint(self, painter: Painter) -> None:
        warm = self.heat >= 0.5
        share, ramp = 2 * self.heat - warm, _WARM if warm else _COOL
        red, green, blue = (round(a + (b - a) * share) for a, b in zip(*ramp, strict=True))
        edge = theme.CREAM if self.glow else theme.veil(130, theme.NIGHT)
        painter.panel(self.box, (red, green, blue, 255), edge, self.box.width / 2, 3)
        style = theme.LABEL._replace(size=self.box.width * 0.23)
        ink = theme.INK if warm else theme.CREAM
        name, count = self.box.inset(0, self.box.height * 0.2).rows(2, 0)
        painter.text(name, self.label, theme.SMALL._replace(size=style.size * 0.8), ink, "center")
        painter.text(count.band(-4), self.caption, style, ink, "center")
