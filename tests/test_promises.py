"""What the docs of version 1.0 offered to callers. Programs were written against all of it."""

import inspect
import json
from pkgutil import resolve_name

import pytest

import solver
from game import cli
from game.model.round import Round
from game.model.settings import Settings
from game.model.store import Finish, Store
from solver import notation, pars, reading, starts

PARAMETERS = {
    "solver:BestLine": "jumps proven",
    "solver:Board": "name rows lattice='square'",
    "solver:Jump": "start over end",
    "solver:Problem": "board position target=None",
    "solver:Solution": "verdict jumps=()",
    "solver:count": "problem",
    "solver:count_moves": "jumps",
    "solver:fewest_pegs": "problem seconds=60",
    "solver:shortest": "problem seconds=60",
    "solver:solve": "problem seconds=60",
    "solver:format_moves": "board jumps",
    "solver:format_position": "board position",
    "solver:parse_jumps": "board position text peg=None notation=None",
    "solver:parse_position": "board text peg=None",
    "solver:parse_target": "board text peg=None notation=None",
    "solver.reading:Reading": "problem jumps",
    "solver.reading:parse_board": "text",
    "solver.reading:parse_hole": "board text notation=None",
    "solver.reading:parse_jumps": "board position text peg=None notation=None",
    "solver.reading:parse_position": "board text peg=None",
    "solver.reading:parse_target": "board text peg=None notation=None",
    "solver.reading:read_file": "path",
    "solver.reading:read_game": "text board position=None peg=None notation=None",
    "solver.reading:read_game_from": "text problem may_move_start=False peg=None notation=None",
    "solver.notation:AmbiguousError": "message marks=() notations=()",
    "solver.notation:format_game": "problem jumps",
    "solver.starts:starts_of": "board",
    "solver.pars:par_of": "problem",
    "solver.pars:most_pegs_of": "board hole",
    "solver.pars:tour_of": "board",
    "game.model.store:Store": "folder",
    "game.model.store:Store.save": "self slot round",
    "game.model.store:Store.load": "self slot",
    "game.model.store:Store.discard": "self slot",
    "game.model.store:Store.finish": "self slot round",
    "game.model.round:Round": "problem jumps cursor=0 seconds=0.0 hints=0 went_back=False id",
}
BOARD = solver.BOARDS["triangle"]
SMALL = solver.Problem(BOARD, solver.parse_position(BOARD, "x/x./.../..../....."), 1 << 3)
JUMPS = (solver.Jump(0, 1, 3),)


@pytest.mark.parametrize("name", PARAMETERS)
def test_parameters_keep_their_names_places_and_defaults(name):
    actual = list(inspect.signature(resolve_name(name)).parameters.values())
    promised = PARAMETERS[name].split()
    for text, parameter in zip(promised, actual, strict=False):
        assert text in (parameter.name, f"{parameter.name}={parameter.default!r}")
    assert len(actual) >= len(promised)
    assert all(added.default is not added.empty for added in actual[len(promised) :])


def test_the_solver():
    names = {name.removeprefix("solver:") for name in PARAMETERS if name.startswith("solver:")}
    assert set(solver.__all__) >= names | {"BOARDS", "InputError", "Tally", "Verdict"}
    assert set(solver.Verdict) >= {"perfect", "solved", "lost", "unknown"}
    assert solver.solve(SMALL) == solver.Solution(solver.Verdict.PERFECT, JUMPS)
    assert solver.shortest(SMALL) == solver.fewest_pegs(SMALL) == solver.BestLine(JUMPS, True)
    tally = solver.count(SMALL)
    assert (tally.games, tally.solutions, tally.by_pegs_left) == (1, 1, {1: 1})
    assert (solver.format_moves(BOARD, JUMPS), solver.count_moves(JUMPS)) == (["1-4"], 1)


def test_the_first_nine_boards_keep_their_places(capsys):
    first = (
        "triangle english european triangle10 triangle21 square36 asymmetric39 diamond41 wiegleb45"
    )
    cli.main(["boards", "--json"])
    listed = [board["name"] for board in json.loads(capsys.readouterr().out)["boards"]]
    assert listed == list(solver.BOARDS)
    assert " ".join(listed[:9]) == first


def test_reading_and_writing(tmp_path):
    (tmp_path / "game").write_text(notation.format_game(SMALL, JUMPS))
    game = reading.read_game(reading.read_file(tmp_path / "game"), solver.BOARDS["english"])
    assert game == reading.read_game_from("1-4", SMALL) == reading.Reading(SMALL, JUMPS)
    assert reading.parse_hole(reading.parse_board("triangle"), "4") == 3
    assert reading.parse_target(BOARD, "4") == SMALL.target
    assert reading.parse_jumps(BOARD, SMALL.position, "1-4") == list(JUMPS)
    assert "names" in reading.NOTATIONS
    with pytest.raises(notation.AmbiguousError) as raised:
        reading.parse_position(BOARD, "q/qz/zzz/qqqq/qqqqq")
    assert isinstance(raised.value, solver.InputError)
    assert (set(raised.value.marks), raised.value.notations) == ({"q", "z"}, ())


def test_the_tables():
    corner = starts.starts_of(BOARD)[0]
    assert (corner.hole, set(corner.finishes), corner.fewest_pegs) == (0, {0, 6, 9, 12}, 1)
    assert pars.par_of(corner.problem) == (10, True)
    assert (pars.most_pegs_of(BOARD, 0), len(pars.tour_of(BOARD))) == (8, 12)


def test_the_store(tmp_path):
    store, round = Store(tmp_path), Round(SMALL)
    round.play(JUMPS[0])
    store.settings = Settings(volume=0.5, board="english")
    for slot in ("kept", "dropped"):
        store.save(slot, round)
    store.discard("dropped")
    store.finish("kept", round)
    store.close()

    store = Store(tmp_path)
    assert store.flush()
    assert (store.slots(), store.load("kept"), store.take_notice()) == (["kept"], round, None)
    assert (store.settings.volume, store.settings.board) == (0.5, "english")
    (finish,) = store.finished()
    assert isinstance(finish, Finish)
    assert (finish.slot, finish.pegs_left, finish.moves, finish.on_target) == ("kept", 1, 1, True)
    store.close()
