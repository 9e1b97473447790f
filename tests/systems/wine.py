"""A Windows in a folder: Wine, with conda-forge's Python for Windows."""

import getpass
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Wine:
    def __init__(self, folder, environment):
        self.python_folder, self.prefix = folder / "python", folder / "prefix"
        self.python = self.python_folder / "python.exe"
        self.environment = environment | {
            "WINEPREFIX": str(self.prefix),
            "WINEPATH": "{0};{0}/Library/bin".format(self.path(self.python_folder)),
            "WINEDEBUG": "-all",
            # No prompts to install add-ons, no entries in this desktop's menu, and no debugger.
            # NumPy calls functions that Wine 8's C runtime lacks, so Microsoft's is preferred.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
            "LANG": "C.UTF-8",
        }
        self.environment.pop("SDL_VIDEODRIVER", None)

    @staticmethod
    def path(path):
        return f"Z:{path}"

    def start(self, *command, **variables):
        """Windows Python wants pipes for its streams."""
        return subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=ROOT,
            env=self.environment | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command, **variables):
        self.boot()
        with self.start(*command, **variables) as process:
            output = process.communicate()[0]
        assert process.returncode == 0, f"{command} gave {process.returncode}:\n{output}"
        return output

    def boot(self):
        """Wine's services outlive the first program, and must not hold that one's pipes."""
        self._quietly("wine", "cmd", "/c", "exit")

    def rest(self):
        """Wait until every Windows process has ended."""
        self._quietly("wineserver", "--wait")

    def _quietly(self, *command):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.environment, check=True, **streams)

    def set_up(self):
        if not self.python.exists():
            create = ("micromamba", "create", "--quiet", "--yes", "--prefix", self.python_folder)
            wanted = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
            subprocess.run([*create, *wanted, "python=3.11"], check=True)
            # These are laid out for the host, and Wine could take `lib` for `Lib`.
            for name in ("lib", "bin"):
                shutil.rmtree(self.python_folder / name, ignore_errors=True)
            self._quietly("wine", "winecfg", "-v", "win10")
            self.run(self.python, "-m", "ensurepip")
        self.run(self.python, "-m", "pip", "install", "--quiet", "--editable", ".[dev]")

    def lend_runtime(self, folder):
        """A real Windows has this library."""
        shutil.copy(self.python_folder / "ucrtbase.dll", folder)

    def scale(self, percent):
        desktop, dots = r"HKCU\Control Panel\Desktop", 96 * percent // 100
        self.run("reg", "add", desktop, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        self.rest()

    @property
    def user_folder(self):
        return self.prefix / "drive_c" / "users" / getpass.getuser()
