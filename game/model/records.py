"""Bests among the finished games."""

from collections.abc import Sequence

from game.model.phrases import clock, counted
from game.model.round import Result, Round
from game.model.store import Finish


def new_best(finished: Sequence[Finish], slot: str, round_: Round) -> str | None:
    """What a round that has just ended does better than every earlier one, if anything.

    A round played without help need only beat the others played without it.
    """
    rivals = [old for old in finished if old.slot == slot and (round_.helped or not old.helped)]
    perfect_rivals = [old for old in rivals if old.on_target]
    if round_.result is not Result.PERFECT:
        # A first game beats nothing, and is no best unless it is a win.
        fewest = min((old.pegs_left for old in rivals), default=2)
        return f"{counted(round_.pegs_left, 'marble')} left" if round_.pegs_left < fewest else None
    if not perfect_rivals:
        helped_before = any(old.slot == slot and old.on_target for old in finished)
        return "perfect without help" if helped_before else "your first perfect finish"
    if round_.moves < min(old.moves for old in perfect_rivals):
        return f"perfect in {counted(round_.moves, 'move')}"
    if int(round_.seconds) < min(int(old.seconds) for old in perfect_rivals):
        return f"perfect in {clock(round_.seconds)}"
    return None
