"""Where shipped files are read from, and where the user's data and caches go."""

import json
import os
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

ASSETS = Path(__file__).parent.parent / "assets"
_APPLICATION = "last-marble"


@cache
def read_table(path: Path) -> Any:
    """A shipped JSON file. The value is shared: do not change it."""
    return json.loads(path.read_text(encoding="utf-8"))


def data_folder() -> Path:
    if home := os.environ.get("LAST_MARBLE_HOME"):
        return Path(home).absolute()
    return platformdirs.user_data_path(_APPLICATION, appauthor=False)


def export_folder() -> Path:
    if os.environ.get("LAST_MARBLE_HOME"):
        return data_folder()
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def unused_export_path(name: str, suffix: str) -> Path:
    folder = export_folder()
    paths = (folder / f"{name}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def cache_folder() -> Path:
    if os.environ.get("LAST_MARBLE_HOME"):
        return data_folder() / "cache"
    return platformdirs.user_cache_path(_APPLICATION, appauthor=False)
