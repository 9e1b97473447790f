"""What a newcomer is told unasked, until it is learnt."""

from collections.abc import Iterable, Sequence

from game.model.game import Game
from game.model.goals import Backwards, Goal, Stranding
from game.model.slot import Mode, Slot
from game.text.translation import plural, tr
from solver.board import Jump

_WITH_A_PAR = {Mode.PUZZLE, Mode.DAILY, Mode.FEWEST_MOVES}


def first_tip(game: Game, saved_slots: Iterable[str]) -> str:
    """A saved game shows that the player has made such a jump before."""
    played = {Slot(slot).mode for slot in saved_slots} - {Mode.SETUP}
    match game.goal:
        case Stranding() if game.slot.mode not in played:
            return tr("Jump so that no jump is left, as early as you can.")
        case Backwards() if game.slot.mode not in played:
            return tr("Hop a marble two holes, over an empty one. A marble comes back to fill it.")
    if not played - {Mode.BACKWARDS}:
        return tr("Jump a marble over its neighbour into an empty hole. Click or drag.")
    if game.slot.mode in _WITH_A_PAR - played:
        return tr("Par is the fewest moves that win. Jumps in a row by one marble are one move.")
    return ""


def moves_explained(goal: Goal, jumps: Sequence[Jump]) -> str:
    if jumps and (chain := goal.chain(jumps)) > 1:
        return plural(
            "That was {spelt} jump by one marble, so it counts as one move. Fewer moves is better.",
            "That was {spelt} jumps by one marble, so it counts as one move. Fewer moves is "
            "better.",
            chain,
        )
    if 0 < len(jumps) == goal.moves(jumps) <= 3:
        return tr(
            "Each jump takes one marble. If the same marble jumps again, it is still the same move."
        )
    return ""
