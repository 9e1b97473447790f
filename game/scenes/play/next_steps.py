"""What each kind of win leads on to."""

from collections.abc import Callable
from datetime import date

from game.content.challenges import challenges, tour_leg
from game.content.dailies import DAILY_BOARDS, daily
from game.content.puzzles import all_puzzles
from game.model import days
from game.model.game import Game, classic
from game.model.goals import Backwards
from game.model.sitting import Sitting
from game.model.slot import Mode
from game.progress.stars import stars_by_slot
from game.progress.streak import DailyHistory
from game.progress.tour import legs_done
from game.scenes.base.scene import Shell
from game.scenes.play.day_done import DayDone
from game.scenes.play.watch import Watch
from game.text.phrases import board_title
from game.text.translation import tr
from game.ui.controls import Offer
from solver.catalogue import BOARDS, GROUP_OF, boards_in
from solver.pars import tour_of
from solver.starts import recommended_start


def next_step(shell: Shell, sitting: Sitting) -> Offer:
    game = sitting.game
    match game.slot.mode:
        case Mode.DAILY | Mode.PRACTICE:
            return _after_a_daily(shell, game)
        case Mode.BACKWARDS:
            problem, jumps = Backwards.forwards(sitting.round)
            titles = tr("Forwards"), tr("The game you made")
            return _offer(
                tr("Watch it forwards"),
                lambda: shell.open(Watch(shell, problem, jumps, *titles, playing=True)),
            )
        case Mode.FEWEST_MOVES | Mode.GO_FOR_BROKE:
            games = [each for row in challenges().values() for each in row]
            following = games[[each.slot for each in games].index(game.slot) + 1]
            return _play(shell, tr("Next challenge"), following)
        case Mode.CLASSIC | Mode.TOUR if offer := _after_a_full_game(shell, game):
            return offer
    return _next_puzzle(shell, game)


def _after_a_daily(shell: Shell, game: Game) -> Offer:
    history, mode = DailyHistory(shell.store.finished()), Mode(game.slot.mode)
    day = date.fromisoformat(game.slot.last_name)
    for board in (BOARDS[name] for name in DAILY_BOARDS):
        if not (history.win(mode, board.name, day) or history.win(Mode.DAILY, board.name, day)):
            label = tr("Next: {board}", board=board_title(board))
            return _offer(label, lambda: _swap(shell, daily(board, day, days.today())))  # noqa: B023
    return _offer(tr("See the day’s card"), lambda: shell.swap(DayDone(shell, mode, day)))


def _after_a_full_game(shell: Shell, game: Game) -> Offer | None:
    """The next of the classic boards, or of its group in the gallery, and then its grand tour."""
    done, board = legs_done(shell.store.finished()), game.problem.board
    won = {leg.board.name for leg in done}
    if game.slot.mode == Mode.CLASSIC and board.name in GROUP_OF:
        group = boards_in(GROUP_OF[board.name])
        for other in group[group.index(board) + 1 :]:
            if other.name not in won:
                label = tr("Next: {board}", board=board_title(other))
                return _play(shell, label, classic(recommended_start(other).problem))
    leg = next((leg for leg in tour_of(board) if leg not in done), None)
    return _play(shell, tr("Try another start"), tour_leg(leg)) if leg else None


def _next_puzzle(shell: Shell, game: Game) -> Offer:
    """The one that follows, or else the first with the fewest stars."""
    ladder, stars = all_puzzles(), stars_by_slot(shell.store.finished())
    slots = [puzzle.slot for puzzle in ladder]
    if game.slot in slots[:-1]:
        return _play(shell, tr("Next puzzle"), ladder[slots.index(game.slot) + 1].game)
    neediest = min(ladder, key=lambda puzzle: sum(stars[puzzle.slot]))
    return _play(shell, tr("Try a puzzle"), neediest.game)


def _play(shell: Shell, label: str, game: Game) -> Offer:
    return _offer(label, lambda: _swap(shell, game))


def _swap(shell: Shell, game: Game) -> None:
    shell.back()
    shell.resume(game)


def _offer(label: str, action: Callable[[], object]) -> Offer:
    return Offer("next", label, action)
