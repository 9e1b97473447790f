"""One game being played: its round, kept saved, timed and recorded."""

from game.model.games import Game, game_in
from game.model.round import Round
from game.model.store import Store
from solver.board import Jump


class Sitting:
    """A fresh round takes over the slot only with its first jump.

    Until then, the round that it displaced can be had back.
    """

    def __init__(
        self, store: Store, game: Game, round_: Round, displaced: Round | None = None
    ) -> None:
        self._store = store
        self.game, self.round, self.displaced = game, round_, displaced
        self.best: str | None = None
        """What the finish on the board did better than any before."""

    @classmethod
    def begin(cls, store: Store, game: Game) -> "Sitting":
        return cls(store, game, Round(game.problem), store.load(game.slot))

    @classmethod
    def resume(cls, store: Store, game: Game) -> "Sitting":
        """Go on with the slot's unfinished round, or begin one."""
        saved = store.load(game.slot)
        if saved and saved.problem == game.problem and not saved.is_over:
            return cls(store, game, saved)
        return cls(store, game, Round(game.problem), None if saved and saved.is_over else saved)

    def reinstated(self, displaced: Round) -> "Sitting":
        game = self.game
        if displaced.problem != game.problem:
            game = game_in(game.slot, displaced.problem)
        sitting = Sitting(self._store, game, displaced)
        sitting.save()
        return sitting

    def restarted(self) -> "Sitting":
        displaced = self.round if self.round.jumps else self.displaced
        return Sitting(self._store, self.game, Round(self.game.problem), displaced)

    def play(self, jump: Jump) -> None:
        self.round.play(jump)
        self.displaced = None
        self._changed()

    def seek(self, cursor: int) -> None:
        self.round.seek(cursor)
        self._changed()

    def note_help(self) -> None:
        """The player has been shown a way to win, other than by a hint."""
        self.round.went_back = True
        self.save()

    def go_back(self, cursor: int) -> None:
        self.note_help()
        self.seek(cursor)

    def pass_time(self, seconds: float) -> None:
        """The clock runs from the first jump to the last."""
        if self.round.jumps and not self.round.is_over:
            self.round.seconds += seconds

    def save(self) -> None:
        if self.round.jumps:
            self._store.save(self.game.slot, self.round)

    def _changed(self) -> None:
        self.save()
        self.best = None
        if self.round.is_over:
            if self.game.has_records:
                rivals = [old for old in self._store.finished() if old.slot == self.game.slot]
                self.best = self.game.goal.new_best(rivals, self.round)
            self._store.finish(self.game.slot, self.round)
