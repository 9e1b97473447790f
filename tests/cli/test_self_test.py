"""`self-test` as a process, on the real game and on copies with something wrong."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from solver.places import ASSETS

ROOT = ASSETS.parent


def self_test(root, *arguments, **options):
    command = [sys.executable, root / "main.py", "self-test", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def test_a_sound_copy_passes_with_no_screen_and_saves_nothing(tmp_path, home):
    saved_before = {path.name for path in home.iterdir()}
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "PYGAME_"))}
    outcome = self_test(ROOT, "--json", cwd=tmp_path, env=environment)
    assert (outcome.returncode, outcome.stderr) == (0, "")
    assert json.loads(outcome.stdout) == {"ok": True, "failures": {}}
    assert {path.name for path in home.iterdir()} <= {*saved_before, "cache"}


def test_each_fault_is_named(tmp_path):
    for package in ("assets", "game", "solver"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "main.py", tmp_path)
    (tmp_path / "assets/sounds/perfect-1.wav").unlink()
    (tmp_path / "assets/fonts/Vollkorn-SemiBold.ttf").unlink()
    (tmp_path / "solver/search/fewest_moves.py").write_text("raise SystemExit")

    outcome = self_test(tmp_path, "--json")
    answer = json.loads(outcome.stdout)
    assert (outcome.returncode, answer["ok"]) == (1, False)
    assert "perfect-1.wav" in answer["failures"]["assets"]
    assert "Vollkorn" in answer["failures"]["frame"]
    assert "keeps stopping" in answer["failures"]["hint"]


@pytest.mark.skipif(os.name != "posix", reason="closes the streams between fork and exec")
def test_it_passes_with_no_standard_streams():
    """As in a windowed executable."""
    assert self_test(ROOT, preexec_fn=lambda: os.closerange(0, 3)).returncode == 0
