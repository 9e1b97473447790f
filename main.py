"""Last Marble. With no arguments the game opens; `--help` lists the commands."""

import multiprocessing
import sys


def main() -> int:
    # In the frozen program, this is where the solver's process parts ways with the game.
    multiprocessing.freeze_support()

    # Imported late, because the solver's process imports this file again.
    from game.cli import main as run_command_line

    return run_command_line(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
