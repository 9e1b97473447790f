"""What a text says by name: `Start: d4` lines, a JSON object's keys, a table's columns."""

import csv
import json
import re
from contextlib import suppress
from typing import NamedTuple

from solver.notation import AmbiguousError, UnreadableError

_MOST_TITLE_LINES = 30
_NAMES = ("board", "start", "position", "target")
_FIELD = re.compile(
    rf"^\W{{0,3}}({'|'.join(_NAMES)})(?: ?[:=][ \t]*|[,;\t])(.*?)[,;\t]*$", re.MULTILINE
)
_FIELD_NAME = rf"(?:{'|'.join(_NAMES)}|jumps):"
_FIELDS_LINE = re.compile(rf"^{_FIELD_NAME}.*", re.MULTILINE)
_NEXT_FIELD = re.compile(rf"[,;]? (?={_FIELD_NAME})")
_TARGET_GRID = re.compile(r"^target:?\n((?:[^a-np-wyz2-9\n]+(?:\n|\Z))+)", re.MULTILINE)
_GAME_KEY = re.compile(r'"(?:board|position|jumps)" ?:')
# Spreadsheets and NumPy write 4 as 4.0.
_WHOLE_DECIMAL = re.compile(r"(?<![^\s,;\[])(-?\d\d?)\.0+(?![^\s,;\]])")
_COLUMN_ROLES = tuple(
    re.compile(rf"(?:{words})(?:[ _]?(?:[xy]|row|col|column|hole|peg))?")
    for words in ("from|source|src|start|origin", "to|destination|dest|dst|end|target")
)


class Fields(NamedTuple):
    named: dict[str, str]
    body: str
    """The rest, where the grids and jumps are."""


def split_fields(text: str) -> Fields:
    """From tidied text."""
    if not re.search(r"\d\.0*[1-9]", text):
        text = _WHOLE_DECIMAL.sub(r"\1", text)
    text = _from_table(_unwrapped(text))
    text = _TARGET_GRID.sub(lambda grid: f"target: {'/'.join(grid[1].splitlines())}\n", text)
    text = _FIELDS_LINE.sub(lambda line: _NEXT_FIELD.sub("\n", line[0]), text)
    named: dict[str, str] = {}

    def take(field: re.Match[str]) -> str:
        name, value = field[1], field[2].strip("\"' ")
        # The same words also head a grid, or name the ends of one jump.
        is_caption = name != "target" and not value
        if is_caption or (name == "board" and not re.match(r"[a-z]{4}[\w -]*$", value)):
            return value
        if name == "start" and re.search(r"\b(?:end|to|over) ?[:=]", value):
            return field[0]
        if name != "target" and value.startswith("[") and value.count("[") > value.count("]"):
            return value
        if named.setdefault(name, value) != value:
            raise AmbiguousError(f"The text gives more than one {name}. Give one game at a time.")
        return ""

    return Fields(named, _FIELD.sub(take, text))


def _unwrapped(text: str) -> str:
    if "{" in text and _GAME_KEY.search(text):
        try:
            return _from_json(json.loads(text[text.index("{") : text.rfind("}") + 1]))
        except (ValueError, RecursionError):
            raise UnreadableError(
                "The text looks like JSON, but is not one valid object."
            ) from None
    if text.startswith(("{", "[")):
        # Brackets also begin much that is not JSON.
        with suppress(ValueError, RecursionError):
            return _from_json(json.loads(text))
    return text


def _from_json(value: object) -> str:
    """One line for each thing, however the JSON was indented."""
    if not isinstance(value, dict) or "from" in value:
        return json.dumps(value, ensure_ascii=False)
    lists = [
        key for key in ("jumps", "moves", "solution") if isinstance(value.get(key), list | str)
    ]
    named = [key for key in _NAMES if value.get(key) is not None]
    lines = [f"{key}: {json.dumps(value[key], ensure_ascii=False)}" for key in named]
    lines += [json.dumps(value[key], ensure_ascii=False) for key in lists[:1] if value[key]]
    return "\n".join(lines) or json.dumps(value, ensure_ascii=False)


def _from_table(text: str) -> str:
    """A table with a game to a row, or a jump to a row, less the columns that do not matter."""
    lines = text.splitlines()
    for index, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for delimiter in (mark for mark in ",;\t| " if mark in line and not re.search(r"\d", line)):
            header = _cells(line, delimiter)
            ends = [
                [column for column, name in enumerate(header) if role.fullmatch(name)]
                for role in _COLUMN_ROLES
            ]
            is_games = "jumps" in header and delimiter != " " and {"start", "position"} & {*header}
            if not is_games and not (all(ends) and len(ends[0]) == len(ends[1])):
                continue
            rows = {n: _cells(lines[n], delimiter) for n in range(index + 1, len(lines))}
            rows = {n: row for n, row in rows.items() if len(row) == len(header) and any(row)}
            if is_games:
                return "\n".join([*lines[:index], *_one_game(header, list(rows.values()))])
            # Spaces also part the words of a title, so every line below must bear the header out.
            if delimiter == " " and len(rows) < len(lines) - index - 1:
                continue
            for number, row in rows.items():
                start, end = (",".join(row[column] for column in columns) for columns in ends)
                if re.search(r"\w", start + end):
                    lines[number] = f"{start} to {end or '?'}"
            return "\n".join(lines[:index] + lines[index + 1 :])
    return text


def _one_game(header: list[str], rows: list[list[str]]) -> list[str]:
    if not rows:
        raise UnreadableError("No row of the table has a cell for each of its headings.")
    if len(rows) > 1:
        raise AmbiguousError(f"The table has {len(rows):,} games. Give its header and one row.")
    cells = dict(zip(header, rows[0], strict=True))
    return [*(f"{name}: {cells[name]}" for name in _NAMES if cells.get(name)), cells["jumps"]]


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=delimiter != " "))
    return [cell.strip() for cell in cells]
