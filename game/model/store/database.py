"""The SQLite file: transactions, and telling a locked or newer file from a damaged one.

Each transaction has a connection of its own, so the file that another copy of the game has set
aside is never written to again. The journal is SQLite's default and not a write-ahead log, which
could not even be read on a full or read-only disk.
"""

import contextlib
import os
import secrets
import sqlite3
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from game.model.store import tables
from game.model.store.contents import Contents

FILE_NAME = "saved.sqlite3"
LOCK_WAIT_SECONDS = 0.2
FINISHES_PER_PAGE = 250

# Our statements are fixed, so a plain error means that the tables are not ours.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


class DamagedError(Exception):
    pass


class NewerError(Exception):
    pass


class LockedError(Exception):
    pass


class Database:
    """Methods raise one of the errors above, or OSError for trouble with the disk."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def read_current(self) -> Contents:
        """The settings and the games in progress."""
        with self._reading() as connection:
            settings = list(tables.select(connection, "settings", ""))
            saves = list(tables.select(connection, "saves", "ORDER BY rowid"))
        return tables.read(settings, saves)

    def read_finishes(self, after: int) -> tuple[Contents, int | None]:
        """A page of finished games, and where the next page starts if there may be one."""
        clauses = "WHERE rowid > ? ORDER BY rowid LIMIT ?"
        with self._reading() as connection:
            rows = list(tables.select(connection, "finishes", clauses, after, FINISHES_PER_PAGE))
        return tables.read(finishes=rows), rows[-1][0] if rows else None

    def check(self) -> None:
        """Look for missing columns, and for damage on any page."""
        with self._reading() as connection:
            for table in tables.COLUMNS:
                tables.select(connection, table, "LIMIT 0")
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise DamagedError

    def write(self, changes: Contents) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._connection() as connection:
            connection.execute("BEGIN IMMEDIATE")
            if _is_blank(connection):
                tables.create(connection)
            tables.write(connection, changes)
            connection.execute("COMMIT")

    def set_aside(self) -> tuple[Path, Contents] | None:
        """Rename a damaged file, giving its new name and what could still be read from it.

        None if another copy of the game got there first.
        """
        try:
            suspect = self.path.stat()
            if not self._is_damaged():
                return None
            salvaged = self._salvage()
            if not os.path.samestat(suspect, self.path.stat()):
                return None
            name = f"damaged-{date.today()}-{secrets.token_hex(3)}"
            return self.path.rename(self.path.with_stem(name)), salvaged
        except FileNotFoundError:
            return None

    def _is_damaged(self) -> bool:
        try:
            self.check()
        except DamagedError:
            return True
        return False

    def _salvage(self) -> Contents:
        """Read from each end of each table as far as the damage."""
        found: dict[str, dict[int, tables.Row]] = {table: {} for table in tables.COLUMNS}
        for table, rows in found.items():
            for order in ("ORDER BY rowid", "ORDER BY rowid DESC"):
                with contextlib.suppress(DamagedError), self._connection() as connection:
                    # This makes SQLite put up with a file that was cut short.
                    connection.execute("PRAGMA writable_schema = ON")
                    for row in tables.select(connection, table, order):
                        rows[row[0]] = row
        return tables.read(*([rows[n] for n in sorted(rows)] for rows in found.values()))

    @contextlib.contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if self.path.exists():
            with self._connection() as connection:
                connection.execute("BEGIN")
                if not _is_blank(connection):
                    yield connection
                    return
        # Nothing was saved yet, and reading must work where nothing can be written.
        with contextlib.closing(sqlite3.connect(":memory:")) as empty:
            tables.create(empty)
            yield empty

    @contextlib.contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            connection = sqlite3.connect(self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
            with contextlib.closing(connection):
                connection.text_factory = lambda text: text.decode(errors="replace")
                yield connection
        except UnicodeDecodeError as error:
            # SQLite's complaint quoted a garbled schema.
            raise DamagedError from error
        except sqlite3.Error as error:
            code = error.sqlite_errorcode & 0xFF
            if code in _DAMAGE:
                raise DamagedError from error
            if code == sqlite3.SQLITE_BUSY:
                raise LockedError from error
            raise OSError(None, str(error)) from error


def _is_blank(connection: sqlite3.Connection) -> bool:
    """Whether the tables are yet to be made. Raises unless the file is that or of our version."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > tables.VERSION:
        raise NewerError
    if version < tables.VERSION and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedError
    return bool(version < tables.VERSION)
