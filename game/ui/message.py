"""A sentence in a soft panel, with a sign for its tone and perhaps one thing to do about it."""

from collections.abc import Callable

from game.model.adviser import Tone
from game.ui import theme
from game.ui.controls import Button, Look
from game.ui.layout import Box
from game.ui.widgets import Icon, Panel, Text, Widget

_SIGNS = {
    Tone.GOOD: ("tick", theme.MINT),
    Tone.PLAIN: ("info", theme.MIST),
    Tone.WAITING: ("thinking", theme.MIST),
    Tone.REWARD: ("star", theme.GOLD),
}


def message(
    box: Box, text: str, tone: Tone, offer: tuple[str, Callable[[], object]] | None = None
) -> list[Widget]:
    buttons: list[Widget] = []
    if offer is None:
        box = line = box.centred(box.width, min(box.height, 92))
    elif box.width > 4 * box.height:
        width = min(380, 80 + 13 * len(offer[0]))
        line = box.strip(0, box.width - width - 10)
        place = box.strip(line.width, width).inset(8, box.height / 2 - 30)
        buttons.append(Button(place, *offer, Look.FILLED))
    else:
        line = box.band(4, box.height - 74)
        buttons.append(Button(box.band(box.height - 68, 54).inset(14), *offer, Look.FILLED))
    sign, colour = _SIGNS[tone]
    reward = tone is Tone.REWARD
    return [
        Panel(box, theme.veil(34, theme.GOLD), theme.GOLD) if reward else Panel(box),
        Icon(line.strip(18, 32), sign, colour),
        Text(line.strip(64, line.width - 74).inset(0, 4), text),
        *buttons,
    ]
