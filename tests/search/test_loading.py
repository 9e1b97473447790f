import doctest
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

RUN_A_KERNEL = """
import numpy as np
from solver.kernels.frontier import jump_into
assert jump_into(0b100, np.array([0b011]), np.array([0b111]), np.array([0b011])) == 0
print("loaded" if jump_into.stats.cache_hits else "compiled")
"""


def python(code, home, folder=ROOT):
    environment = os.environ | {"LAST_MARBLE_HOME": str(home)}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).strip()


def test_a_damaged_compile_cache_heals(tmp_path):
    assert python(RUN_A_KERNEL, tmp_path) == "compiled"
    for path in tmp_path.rglob("*.nb?"):
        path.write_bytes(path.read_bytes()[:40])
    assert python(RUN_A_KERNEL, tmp_path) == "compiled"
    assert python(RUN_A_KERNEL, tmp_path) == "loaded"


def test_the_compile_cache_serves_any_executable_at_any_path(tmp_path):
    answers = []
    for name in ("windowed", "console"):
        shutil.copytree(ROOT / "solver", tmp_path / name / "solver")
        (tmp_path / name / "assets").mkdir()
        shutil.copytree(ROOT / "assets" / "boards", tmp_path / name / "assets" / "boards")
        (tmp_path / name / "program").write_text(name)
        frozen = "import sys; sys.frozen, sys.executable = True, 'program'"
        answers.append(python(frozen + RUN_A_KERNEL, tmp_path, tmp_path / name))
    assert answers == ["compiled", "loaded"]


def test_kernels_run_with_nowhere_to_cache_them(tmp_path):
    # A file in the folder's place stops even the superuser.
    (tmp_path / "cache").touch()
    assert python(RUN_A_KERNEL, tmp_path) == "compiled"


def test_importing_the_package_and_reading_a_par_is_light(tmp_path):
    code = """
import sys, solver, solver.pars
board = solver.BOARDS["triangle"]
print(solver.pars.par_of(solver.Problem(board, board.full_but(0), 1)).moves)
assert not {"numba", "numpy", "pygame"} & sys.modules.keys()
"""
    assert python(code, tmp_path) == "10"


def test_the_documented_examples_run():
    results = doctest.testfile(str(ROOT / "docs" / "solver.md"), False, encoding="utf-8")
    assert results.attempted
    assert not results.failed
