"""Writing a JSON table, to the same bytes on every system."""

import json
from pathlib import Path


def write_table(path: Path, table: object) -> None:
    path.write_text(json.dumps(table, indent=1) + "\n", encoding="utf-8", newline="\n")
