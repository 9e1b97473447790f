"""What the editor offers for the board as a whole: its name, and ways to use it."""

from collections.abc import Callable

from game.coach.advice import Advice
from game.model.draft import Draft
from game.progress.own_boards import OwnBoard, kept_as
from game.scenes.base.scene import Shell
from game.text.translation import tr
from game.ui.controls import Button, Look
from game.ui.layout import Box
from game.ui.message import message
from game.ui.text_field import TextField
from game.ui.widgets import Widget
from solver.reading.board_lines import board_line, clean_name


def own_board(draft: Draft) -> OwnBoard | None:
    """None while there is no jump to make."""
    problem = draft.setup.problem
    if problem is None or not problem.board.legal_jumps(problem.position):
        return None
    return OwnBoard(problem, clean_name(draft.name))


def copy_line(shell: Shell, draft: Draft) -> str | None:
    """Returns what to show beside the board."""
    if draft.setup.problem is None:
        return tr("Click the holes that have a marble on your board")
    if shell.copy(board_line(draft.setup.problem, draft.name)):
        return tr("Copied as one line. A friend can paste it anywhere in the game.")
    return None


def board_panel(
    shell: Shell,
    box: Box,
    draft: Draft,
    advice: Advice,
    *,
    writing: bool,
    rename: Callable[[str], object],
    say: Callable[[str | None], object],
) -> list[Widget]:
    own, store = own_board(draft), shell.store
    is_kept = own is not None and kept_as(store, own.problem) == own

    def play() -> None:
        if own:
            shell.resume(own.game)

    def keep_or_remove() -> None:
        if own and is_kept:
            own.remove(store)
            say(tr("Removed from your boards."))
        elif own:
            own.keep(store)
            say(tr("Kept. You will find it under More boards."))

    ready = own is not None
    keep, copy = box.band(box.height - 74).columns(2)
    name = tr("Name it, if you like")
    return [
        *message(box.band(0, 196), advice.text, advice.tone),
        TextField(
            box.band(214, 66), "name", name, lambda: None, draft.name, rename, selected=writing
        ),
        Button(
            box.band(box.height - 174, 84), "play", tr("Play"), play, Look.PRIMARY, enabled=ready
        ),
        Button(
            keep,
            "remove" if is_kept else "keep",
            tr("Remove") if is_kept else tr("Keep"),
            keep_or_remove,
            Look.QUIET if is_kept else Look.FILLED,
            enabled=ready,
        ),
        Button(
            copy,
            "copy",
            tr("Copy"),
            lambda: say(copy_line(shell, draft)),
            icon="copy",
            enabled=ready,
        ),
    ]
