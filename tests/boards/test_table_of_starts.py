import json

import pytest

from assets.tables.make_starts import row_for, rows_for
from solver import BOARDS
from solver import starts as starts_module
from solver.board import Board, image_of, position_of
from solver.classes import finishing_holes
from solver.exact import exact_jumps
from solver.starts import TABLE, starts_of
from tests.reference import reference_for
from tests.sample_boards import SAMPLE

every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
# On the other two, some refutations take minutes.
QUICK_BOARDS = [name for name in SAMPLE if name not in ("diamond41", "wiegleb45")]


SHIPPED = json.loads(TABLE.read_text())


def shipped_rows(board):
    return SHIPPED[board.name]


def replayed_endings(board):
    """The start and last position of every shipped game, and of its every image."""
    for name, row in shipped_rows(board).items():
        hole = board.hole_names.index(name)
        games = [*row.get("finishes", {}).values(), row.get("best_game", "")]
        for game in games:
            jumps = exact_jumps(board, board.full_but(hole), game)
            last = reference_for(board).play(board.full_but(hole), jumps)
            yield from ((turn[hole], image_of(last, turn)) for turn in board.symmetries)


@every_board
def test_every_claim_has_a_game_that_makes_it(board):
    endings = set(replayed_endings(board))
    for start in starts_of(board):
        reached = {last for hole, last in endings if hole == start.hole}
        lone_pegs = {last for last in reached if last.bit_count() == 1}
        assert lone_pegs == {1 << finish for finish in start.finishes}
        if start.fewest_pegs is not None:
            assert start.fewest_pegs == min(last.bit_count() for last in reached)


@pytest.mark.parametrize("name", QUICK_BOARDS)
def test_the_shipped_table_is_what_the_solver_derives(name):
    def claims(rows):
        return {
            start: (row["fewest_pegs"], list(row.get("finishes", ())), row.get("unsettled"))
            for start, row in rows.items()
        }

    assert claims(shipped_rows(BOARDS[name])) == claims(rows_for(BOARDS[name]))


def test_the_ten_hole_table_agrees_with_the_reference():
    board = BOARDS["triangle10"]
    for start in starts_of(board):
        endings = reference_for(board).endings(board.full_but(start.hole))
        assert {start.fewest_pegs} == {ending.bit_count() for ending in endings}
        if start.fewest_pegs == 1:
            assert sum(endings) == position_of(start.finishes)


def test_a_search_that_runs_out_claims_nothing(tmp_path, monkeypatch):
    board = Board("hurried", BOARDS["diamond41"].rows)
    rows = {name: row_for(board, hole, 0) for hole, name in enumerate(board.hole_names)}
    (tmp_path / "starts.json").write_text(json.dumps({"diamond41": rows}))
    monkeypatch.setattr(starts_module, "TABLE", tmp_path / "starts.json")

    start = starts_of(board)[board.hole_names.index("d2")]
    assert (start.undecided, start.fewest_pegs, start.ring) == (True, None, None)
    assert list(start.unsettled) == finishing_holes(board, start.problem.position)
    # The centre's class rules out one peg with no search at all.
    assert not starts_of(board)[board.hole_names.index("e5")].undecided
