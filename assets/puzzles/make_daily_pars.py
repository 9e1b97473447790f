"""Prove the par of every daily: `python -m assets.puzzles.make_daily_pars`."""

from datetime import date

from assets.tables.writing import write_table
from game.content.dailies import DAILY_BOARDS, PARS, daily_problem, pool_file
from solver import BOARDS, Problem, count_moves, shortest


def proven_par(problem: Problem) -> int:
    best = shortest(problem)
    if best is None or not best.proven:
        raise SystemExit(f"No par was proved for {problem}.")
    return count_moves(best.jumps)


def main() -> None:
    table = {}
    for board in (BOARDS[name] for name in DAILY_BOARDS):
        days = range(1, len(pool_file(board).read_bytes().splitlines()) + 1)
        pars = (proven_par(daily_problem(board, date.fromordinal(day))) for day in days)
        table[board.name] = " ".join(map(str, pars))
    write_table(PARS, table)


if __name__ == "__main__":
    main()
