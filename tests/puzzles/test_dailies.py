import hashlib
import random
from datetime import date, timedelta
from itertools import permutations

import pytest

from assets.puzzles.looks import is_one_group, lone_pegs, looks_natural
from assets.puzzles.survey import survey
from game.content.dailies import DAILY_BOARDS, daily_problem, pool_file
from solver.board import holes_in
from solver.catalogue import BOARDS
from solver.notation import format_position, format_target
from solver.reading import parse_jumps, parse_position
from tests.puzzles.pool import FIRST_DAY, WEEKS, check_week, luck_for, problems
from tests.reference import Reference

each_board = pytest.mark.parametrize("board", [BOARDS[n] for n in DAILY_BOARDS], ids=DAILY_BOARDS)

# Players share these puzzles by date. If a pinned value fails, mend the change and not the test.
CHECKSUMS = {
    "triangle": "8ccb43823a1a3269",
    "english": "033811dea1af0a54",
    "european": "3e1fe1ef90384af4",
}
SAMPLES = [
    ("triangle", "0001-01-01", "x/.x/.../..xx/xx... 10"),
    ("triangle", "2027-01-01", "x/x./xx./xx../..x.. 4"),
    ("triangle", "2028-02-29", "x/.x/.x./x.xx/xx... 13"),
    ("triangle", "9999-12-31", "./xx/..x/..x./xxxxx 13"),
    ("english", "0001-01-01", "xx./.xx/...x.../....x../....x../.x./.x. d3"),
    ("english", "2027-01-01", ".../.x./.x.xx../.xx.x../..xx.../.../... b3"),
    ("english", "2028-02-29", ".../.../......./.xx..../.xx..../xx./.xx c5"),
    ("english", "9999-12-31", ".x./.x./.xx.x.x/....xx./...xx../.../... e1"),
    ("european", "0001-01-01", ".../...../......./xx.xx../xx.x.../.xx../... e7"),
    ("european", "2027-01-01", ".../...../.xx..../..xx.../...xx../...x./..x c4"),
    ("european", "2028-02-29", ".../...../......./...x.../..xxxxx/...x./.x. e7"),
    ("european", "9999-12-31", ".../...../......./..x..../.xx.xx./xxxxx/xx. d5"),
]


def written(problem):
    board = problem.board
    return f"{format_position(board, problem.position)} {format_target(board, problem.target)}"


def shape(board, position):
    if board.lattice == "square":
        return board.least_image(position)
    # A triangle's symmetries reorder each hole's distances from the three sides.
    cells = [board.cells[hole] for hole in holes_in(position)]
    places = [(column, row - column, 4 - row) for column, row in cells]
    orders = permutations(range(3))
    return frozenset(frozenset((p[a], p[b], p[c]) for p in places) for a, b, c in orders)


@pytest.mark.parametrize(("name", "day", "puzzle"), SAMPLES)
def test_a_date_keeps_its_puzzle(name, day, puzzle):
    assert written(daily_problem(BOARDS[name], date.fromisoformat(day))) == puzzle


@each_board
def test_the_whole_pool_is_frozen(board):
    text = "\n".join(map(written, problems(board)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == CHECKSUMS[board.name]
    assert text.splitlines() == pool_file(board).read_text("utf-8").splitlines()


@each_board
def test_the_pool_lasts_three_years_and_then_comes_round(board):
    pool = problems(board)
    assert len({problem.position for problem in pool}) == len(pool) > 3 * 366
    assert FIRST_DAY.weekday() == 0
    assert daily_problem(board, FIRST_DAY + timedelta(len(pool))) == pool[0]


@each_board
def test_no_shape_returns_within_a_year_even_turned_or_across_the_wrap(board):
    last_seen = {}
    for day, problem in enumerate(problems(board, weeks=WEEKS + 53)):
        key = shape(board, problem.position)
        assert day - last_seen.get(key, -366) > 365
        last_seen[key] = day


@each_board
def test_every_puzzle_is_a_handful_of_marbles_with_a_choice_of_jumps(board):
    on_triangle = board.name == "triangle"
    for problem in problems(board):
        position = problem.position
        assert position.bit_count() in (range(6, 10) if on_triangle else range(8, 15))
        assert on_triangle or is_one_group(board, position)
        assert lone_pegs(board, position).bit_count() <= 1
        assert len(board.legal_jumps(position)) >= 3
        assert problem.target.bit_count() == 1


@each_board
def test_sample_weeks_can_be_won_hold_traps_and_grow_harder(board):
    for week in random.Random(board.name).sample(range(WEEKS), 3):
        assert len(check_week(board, week)) == 7


@each_board
def test_the_survey_agrees_with_the_reference(board):
    luck = luck_for(Reference(board))
    for problem in problems(board, weeks=1)[:4]:
        position, games = problem.position, survey(board, problem.position)
        assert sum(games.luck.values()) == pytest.approx(float(luck(position)))
        assert games.traps == [
            j for j in board.legal_jumps(position) if not luck(position ^ j.mask)
        ]


@pytest.mark.parametrize(
    ("text", "jump", "natural"),
    [
        (".../.../......./..xx.xx/......./.../...", "c4-e4", True),
        (".../.../......./..xx.xx/......./.../...", "d4-b4", False),
        (".../.../..x..../..xx.xx/......./.../...", "c4-e4", False),
    ],
    ids=["joins the others", "lands alone", "leaves one behind"],
)
def test_what_looks_natural(text, jump, natural):
    board = BOARDS["english"]
    position = parse_position(board, text)
    assert looks_natural(board, position, *parse_jumps(board, position, jump)) == natural
