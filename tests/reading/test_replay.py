import json
from pathlib import Path

import pytest

from game import cli
from solver import BOARDS, format_position
from solver.notation import draw, format_jump
from solver.problem import Problem
from solver.reading import read_game, read_game_from

TYPED = (Path(__file__).parent.parent / "cases" / "typed.jsonl").read_text("utf-8").splitlines()
WIN = "15-13 6-15 13-6 2-9 7-2 3-10 1-4 15-6 4-13 12-14 6-13 14-12 11-13"


@pytest.fixture
def replay(capsys):
    def replay(*arguments):
        status = cli.main(["replay", *map(str, arguments), "--json"])
        fields = json.loads(capsys.readouterr().out)
        assert status == (2 if "error" in fields else 0)
        return fields

    return replay


@pytest.mark.parametrize("case", list(map(json.loads, TYPED)), ids=lambda case: case["form"])
def test_typed_samples_as_arguments_and_as_files(case, replay, tmp_path):
    key = "jumps" if "jumps" in case else "position"
    problem = [case["board"], *(["--start", case["start"]] if "start" in case else [])]
    (tmp_path / "typed").write_bytes(case[key].encode("utf-8-sig"))
    assert replay(*problem, f"--{key}", case[key]).items() >= case["expected"].items()
    assert replay(*problem, f"--{key}-file", tmp_path / "typed").items() >= case["expected"].items()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["triangle"], {"result": "playing", "pegs_left": 14, "moves": 0}),
        (["triangle", "--jumps", WIN], {"result": "perfect"}),
        (["--jumps", WIN], {"board": "triangle", "result": "perfect"}),
        (["triangle", "--target", "1", "--jumps", WIN], {"result": "solved"}),
        (["triangle", "--position", "x/../.../..../....x"], {"result": "so-close"}),
        (["triangle", "--position", "-/--/-x-/----/-----"], {"pegs_left": 1}),
        (["triangle", "--position", "o/../.../..../.....", "--peg", "."], {"pegs_left": 14}),
        (["triangle", "--jumps", "10-12", "--notation", "from0"], {"jumps": ["11-13"]}),
        (["triangle", "--jumps", "10-12", "--notation", "from1"], {"error": "illegal"}),
        (["triangle", "--jumps", "x/xx/xxx/xxxx/..xxx"], {"jumps": ["11-13"]}),
        (["triangle", "--jumps", "Start: 1\nTarget: 7\n4-1"], {"target": "7", "moves": 1}),
        (["triangle", "--target", "any", "--jumps", "Target: 7\n4-13"], {"target": "any"}),
        (["triangle", "--start", "4", "--jumps", "Start: 1\n4-1"], {"error": "unreadable"}),
        (["english", "--jumps", "Board: triangle\n4-1"], {"error": "unreadable"}),
        (["english", "--start", "d4", "--jumps", "d1-d3"], {"error": "illegal", "jump": 1}),
        (["english", "--jumps", "d1-d3"], {"target": "d3", "jumps": ["d1-d3"]}),
        (["english", "--jumps", "d2-d4 d2-d4"], {"error": "illegal", "jump": 2}),
        (["english", "--start", "17", "--notation", "from1"], {"target": "d4"}),
        (["english", "--jumps", "a-c", "--notation", "letters"], {"error": "unreadable"}),
        (["english", "--jumps-file", "-", "--position-file", "-"], {"error": "unreadable"}),
    ],
)
def test_options(replay, arguments, expected):
    assert replay(*arguments).items() >= expected.items()


def test_people_get_the_last_board_and_the_result(capsys):
    assert cli.main(["replay", "triangle", "--jumps", WIN]) == 0
    printed = capsys.readouterr().out
    assert "(x)" in printed
    assert "the game ends with one marble on 13" in printed


@pytest.mark.parametrize("board", ["triangle", "english"])
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_what_solve_prints_replays(board, options, replay, capsys):
    cli.main(["solve", board, *options])
    assert replay("--jumps", capsys.readouterr().out)["result"] == "perfect"


@pytest.mark.parametrize("position", ["./../..x/...x/.....", "x/x./.x./..../....."])
def test_what_solve_prints_of_a_single_move_replays(position, replay, capsys):
    cli.main(["solve", "triangle", "--position", position])
    assert replay("--jumps", capsys.readouterr().out)["pegs_left"] == 1


def test_a_lone_jump_in_our_own_names_is_not_ambiguous(replay):
    # Counted from 0, this is 11-4, which is legal here too.
    position = "x/x./.xx/xxxx/xxxxx"
    assert replay("triangle", "--position", position, "--jumps", "10-3")["jumps"] == ["10-3"]
    assert replay("--jumps", f"{position}\n10-3")["jumps"] == ["10-3"]


@pytest.mark.parametrize("name", ["triangle10", "triangle", "triangle21"])
def test_every_jump_that_we_print_reads_back_from_a_known_start(name):
    board = BOARDS[name]
    for jump in board.jumps:
        # The second empty hole is where the jump would land if holes were counted from 0.
        position = board.full_but(jump.end) & ~(2 << jump.end) | jump.mask ^ 1 << jump.end
        text = format_jump(board, jump)
        assert read_game_from(text, Problem(board, position)).jumps == (jump,)
        for grid in (format_position(board, position), draw(board, position)):
            assert read_game(f"{grid}\n\n{text}", board).jumps == (jump,)


def test_boards_in_bands_with_captions_are_one_game(replay):
    game = """Game 1, leaving 11: 4-1 6-4 1-6
    Start  4-1    6-4
    .      x      x
    xx     .x     .x
    xxx    .xx    x..
    xxxx   xxxx   xxxx
    xxxxx  xxxxx  xxxxx

    1-6
    ./../x.x/xxxx/xxxxx
    """
    assert replay("--jumps", game)["jumps"] == ["4-1", "6-4", "1-6"]
    assert replay("--jumps", game * 2)["error"] == "ambiguous"
