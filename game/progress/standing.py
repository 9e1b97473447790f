"""Where the player stands in everything, for the menu and the records."""

from collections.abc import Sequence
from functools import partial

from game.content.dailies import DAILY_BOARDS
from game.content.lessons import lessons, lessons_learnt
from game.model import days
from game.model.goals import Goal
from game.model.slot import Mode, Slot
from game.model.store import Finish, Store
from game.progress.scores import best_score
from game.progress.stars import stars_by_slot, total_stars
from game.progress.streak import DailyHistory
from game.progress.summary import Summary


class Standing:
    def __init__(self, store: Store, finished: Sequence[Finish]) -> None:
        learnt = lessons_learnt(finished)
        self.learnt = len(learnt)
        self.next_lesson = next((each for each in lessons() if each.id not in learnt), None)
        # The ladder need not be read for a player who has finished nothing.
        self.stars = total_stars(stars_by_slot(finished)) if finished else 0
        self.best_rush = best_score(store)
        self.history = DailyHistory(finished)
        games_in: dict[str, list[Finish]] = {}
        for finish in finished:
            if Slot(finish.slot).mode in (Mode.CLASSIC, Mode.CUSTOM):
                games_in.setdefault(finish.slot, []).append(finish)
        self._bests = {slot: Goal().record(games) for slot, games in games_in.items()}

    @property
    def streak(self) -> int:
        return self.history.streak(days.today())

    @property
    def dailies_today(self) -> int:
        return sum(bool(self.history.win(Mode.DAILY, name, days.today())) for name in DAILY_BOARDS)

    def best_on(self, board: str) -> Finish | None:
        return self.best_in(Mode.CLASSIC.slot(board))

    def best_in(self, slot: Slot) -> Finish | None:
        return self._bests.get(slot)


def standing_in(store: Store) -> Summary[Standing]:
    return Summary(store, partial(Standing, store))
