"""`count` and `export`, and the files that are written."""

import csv
import json
import re
from collections import Counter

import pytest

from game import cli
from solver import BOARDS, count_moves, parse_jumps
from solver.board import holes_in
from tests.reference import reference_for

TRIANGLE = BOARDS["triangle"]


@pytest.fixture
def run(capsys):
    def run(line, *more):
        status = cli.main([*line.split(), *map(str, more), "--json"])
        fields = json.loads(capsys.readouterr().out)
        assert status == (2 if "error" in fields else 0)
        return fields

    return run


@pytest.fixture
def out(tmp_path):
    (tmp_path / "exports").mkdir()
    return tmp_path / "exports" / "games"


def rows_in(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def test_count_for_scripts(run):
    fields = run("count triangle --start 5 --distinct")
    assert (fields["games"], fields["by_finish"], fields["distinct"]) == (137846, {"13": 1550}, 2)
    assert fields["by_pegs_left"]["10"] == 2
    fields = run("count triangle --start 4 --wins")
    assert fields.keys() == {"solutions", "winning_positions", "ms"}
    assert fields["solutions"] == 51452


def test_count_for_people(capsys):
    assert cli.main(["count", "triangle", "--start", "1"]) == 0
    shown = capsys.readouterr().out
    assert all(text in shown for text in ("568,630", "29,760 (5.23% of games)", "1 in 145.7"))


def test_every_row_is_a_different_whole_game_that_no_spreadsheet_takes_for_a_date(run, out):
    assert run("export triangle10 --pegs-left all --format csv --out", out) == {"written": 93}
    rows, board = rows_in(out), BOARDS["triangle10"]
    assert list(rows[0]) == ["start", "pegs_left", "final_holes", "moves", "jumps"]
    assert len({row["jumps"] for row in rows}) == 93
    for row in rows:
        assert not re.search("[-/]", "".join(row.values()))
        start = board.full_but(int(row["start"]) - 1)
        jumps = parse_jumps(board, start, row["jumps"])
        end = reference_for(board).play(start, jumps)
        assert board.legal_jumps(end) == []
        assert row["final_holes"].split() == [str(hole + 1) for hole in holes_in(end)]
        assert (int(row["pegs_left"]), int(row["moves"])) == (end.bit_count(), count_moves(jumps))


@pytest.mark.parametrize(
    ("options", "endings"),
    [
        ("triangle --start 2", {1: 14880}),
        ("triangle --start 2 --target 2", {1: 720}),
        ("triangle --start 5 --pegs-left 6", {6: 374}),
        ("triangle --start 5 --pegs-left 9", {}),
        ("triangle10 --start 5 --pegs-left all", {9: 1}),
        ("english --limit 50", {1: 50}),
        ("english --pegs-left 26 --limit 3", {26: 3}),
    ],
)
def test_which_games_are_written(run, out, options, endings):
    assert run(f"export {options} --format csv --out", out)["written"] == sum(endings.values())
    assert Counter(int(row["pegs_left"]) for row in rows_in(out)) == endings


def test_text_draws_the_board_after_each_jump(run, out):
    run("export triangle10 --format text --out", out)
    games = out.read_text().split("\nGame ")[1:]
    assert [game.count("x") for game in games] == [sum(range(1, 10))] * 14


def test_the_sheet_shows_each_step_and_needs_no_other_file(run, out):
    assert run("export triangle --start 4 --format sheet --out", out) == {"written": 1}
    page = out.read_text(encoding="utf-8")
    assert page.count("<figure>") == 14
    assert "13 jumps in 9 moves" in page
    assert not re.search("src=|href=|url\\(", page)


@pytest.mark.parametrize(
    ("options", "kind", "words"),
    [
        (
            "english --position xxx/xxx/xxxxxxx/xxx.xxx/..xxx../.../... --pegs-left all",
            "too-large",
            "such games",
        ),
        ("triangle --target 1 --pegs-left 2", "unreadable", "does not fit"),
        ("triangle --limit 0", "unreadable", "whole number"),
        ("triangle10 --start 1 --format sheet", "unreadable", "No game"),
    ],
)
def test_a_refusal_leaves_the_old_file_alone(run, out, options, kind, words):
    out.write_text("old")
    fields = run(f"export --format csv {options} --out", out)
    assert (fields["error"], words in fields["message"]) == (kind, True)
    assert [path.read_text() for path in out.parent.iterdir()] == ["old"]


def test_a_place_that_cannot_be_written_is_named(run, out):
    for path in (out / "missing", out.parent):
        assert path.name in run("export triangle10 --format csv --out", path)["message"]
