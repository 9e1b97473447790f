"""What the player is told when the game meets an error that it did not expect."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime

import pygame

from game.ui.display import TITLE
from solver.places import data_folder


def apologise(error: Exception, saved: bool) -> None:
    """Add the error to the log, and say where that is."""
    details = "".join(traceback.format_exception(error))
    log = data_folder() / "errors.log"
    where = f"The details are in:\n{log}"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            system = f"{platform.platform()}, Python {platform.python_version()}"
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} on {system}\n{details}\n")
    except OSError as trouble:
        where = f"The log {log} could not be written: {trouble.strerror}."
    kept = " Your game has been saved." if saved else ""
    text = f"{TITLE} has to close.{kept}\n\n{type(error).__name__}: {error}\n\n{where}"
    # A double-clicked program has no terminal, and a terminal may have no screen.
    print(text, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, text, message_type="error")
