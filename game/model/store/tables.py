"""The schema, and contents to and from its rows. A row that makes no sense is left, unread."""

import contextlib
import json
from collections.abc import Iterable
from datetime import datetime
from sqlite3 import Connection
from typing import Any, TypeAlias

from game.model.store.contents import Contents
from game.model.store.finish import Finish
from game.model.store.written import WrittenRound

Row: TypeAlias = tuple[Any, ...]

VERSION = 1

_ROUND = """id TEXT, board TEXT, position TEXT, target TEXT, jumps TEXT, cursor INTEGER,
    seconds REAL, hints INTEGER, went_back INTEGER"""
# Replacing a row gives it the next sequence number: an order that no clock can upset.
_SCHEMA = (
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT)",
    f"CREATE TABLE saves (sequence INTEGER PRIMARY KEY, slot TEXT UNIQUE, {_ROUND})",
    f"""CREATE TABLE finishes (sequence INTEGER PRIMARY KEY, slot TEXT, finished_at TEXT,
    on_target INTEGER, moves INTEGER, {_ROUND}, UNIQUE (id))""",
    f"PRAGMA user_version = {VERSION}",
)
COLUMNS = {
    "settings": ("key", "value"),
    "saves": ("slot", *WrittenRound._fields),
    "finishes": ("slot", "finished_at", "on_target", "moves", *WrittenRound._fields),
}


def create(connection: Connection) -> None:
    for statement in _SCHEMA:
        connection.execute(statement)


def select(connection: Connection, table: str, clauses: str, *values: object) -> Iterable[Row]:
    """Rows that begin with their rowid."""
    query = f"SELECT rowid, {', '.join(COLUMNS[table])} FROM {table} {clauses}"
    return connection.execute(query, values)


def read(
    settings: Iterable[Row] = (), saves: Iterable[Row] = (), finishes: Iterable[Row] = ()
) -> Contents:
    contents = Contents()
    for _, key, value in settings:
        with contextlib.suppress(TypeError, ValueError, RecursionError):
            contents.settings[key] = json.loads(value)
    for _, slot, *fields in saves:
        written = WrittenRound(*fields)
        if isinstance(slot, str) and written.round():
            contents.saves[slot] = written
    contents.finishes = {finish.id: finish for finish in map(_read_finish, finishes) if finish}
    return contents


def write(connection: Connection, changes: Contents) -> None:
    for key, value in changes.settings.items():
        _replace(connection, "settings", key, json.dumps(value))
    for slot, written in changes.saves.items():
        if written is None:
            connection.execute("DELETE FROM saves WHERE slot = ?", (slot,))
        else:
            _replace(connection, "saves", slot, *written)
    for finish in changes.finishes.values():
        # Another copy of the game may have finished the same round, and better.
        stored = read(finishes=select(connection, "finishes", "WHERE id = ?", finish.id))
        if finish.beats(stored.finishes.get(finish.id)):
            summary = finish.slot, finish.finished_at.isoformat(), finish.on_target, finish.moves
            _replace(connection, "finishes", *summary, *finish.written)


def _replace(connection: Connection, table: str, *values: object) -> None:
    columns, marks = ", ".join(COLUMNS[table]), ", ".join("?" * len(values))
    connection.execute(f"INSERT OR REPLACE INTO {table} ({columns}) VALUES ({marks})", values)


def _read_finish(row: Row) -> Finish | None:
    _, slot, time, on_target, moves, *fields = row
    written = WrittenRound(*fields)
    problem = written.problem()
    if not (problem and isinstance(slot, str) and isinstance(moves, int)):
        return None
    if not 0 <= moves <= written.cursor < problem.position.bit_count():
        return None
    try:
        finished_at = datetime.fromisoformat(time)
    except (TypeError, ValueError):
        return None
    return Finish(
        slot, finished_at, problem.position, problem.target, bool(on_target), moves, written
    )
