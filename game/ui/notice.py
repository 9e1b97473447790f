"""Something that the player is told over whichever screen, until it is dismissed."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.coach.advice import Tone
from game.text.translation import tr
from game.ui.controls import Cover, Offer
from game.ui.layout import Box
from game.ui.message import message
from game.ui.widgets import Widget


class Notice(NamedTuple):
    text: str
    settings: Mapping[str, str] | None = None
    """A look that was won, which the notice offers to put on."""

    def widgets(
        self, box: Box, dismiss: Callable[[], object], change: Callable[..., object]
    ) -> list[Widget]:
        def use() -> None:
            dismiss()
            change(**self.settings or {})

        tone, offers = Tone.PLAIN, [Offer("ok", tr("OK"), dismiss)]
        if self.settings:
            tone = Tone.REWARD
            offers = [Offer("use", tr("Use now"), use), Offer("ok", tr("Later"), dismiss)]
        cover = Cover(box, "notice", self.text, lambda: None)
        return [cover, *message(box, self.text, tone, *offers)]
