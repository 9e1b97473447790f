# `pyinstaller build.spec` makes the folder dist/last-marble. See docs/building.md.

from pathlib import Path

ROOT = Path(SPECPATH)
NAME = "last-marble"

# Everything but the scripts that generate the assets.
assets = [
    (path, path.parent.relative_to(ROOT))
    for path in sorted((ROOT / "assets").rglob("*"))
    if path.is_file() and path.suffix not in (".py", ".pyc")
]

analysis = Analysis(
    [ROOT / "main.py"],
    datas=[*assets, (ROOT / "LICENSE", ".")],
    # numba and pygame import these if they happen to be installed. The game needs none of them.
    excludes=["scipy", "PIL", "psutil", "pytest", "setuptools", "pkg_resources", "tkinter", "yaml"],
    # As source files: their hash names the compile cache, and numba caches nothing properly
    # for a function whose file it cannot find.
    module_collection_mode={"solver.kernels": "py"},
)

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    icon=str(ROOT / "assets" / "icon" / "icon.png"),
)

# A folder, not one file, which would be unpacked at every launch and defeat numba's cache.
COLLECT(program, analysis.binaries, analysis.datas, name=NAME)
