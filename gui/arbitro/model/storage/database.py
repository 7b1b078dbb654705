"""Reaching a campaign's file through SQLite, when it could hold anything."""

import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from arbitro.model.files import FileProblem
from arbitro.model.storage import migrations

MOST_MEGABYTES = 2000
PATIENCE = 0.5  # seconds to wait for another program to let go of the file


@contextmanager
def distrusting(path: Path | None) -> Iterator[None]:
    """For work on what a file holds, which could be anything."""
    try:
        yield
    except sqlite3.Error as error:
        passing = ("SQLITE_BUSY", "SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_FULL")
        unreadable = getattr(error, "sqlite_errorname", "").startswith(passing)
        raise FileProblem("unreadable" if unreadable else "damaged", path, str(error)) from error
    except (
        msgspec.DecodeError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise FileProblem("damaged", path, str(error)) from error


@contextmanager
def transaction(db: sqlite3.Connection, path: Path | None) -> Iterator[None]:
    try:
        db.execute("BEGIN IMMEDIATE")
        yield
        db.execute("COMMIT")
    except sqlite3.Error as error:
        raise FileProblem("unwritable", path, str(error)) from None
    finally:
        with suppress(sqlite3.Error):
            db.rollback()


def memory() -> sqlite3.Connection:
    return _wary(sqlite3.connect(":memory:", isolation_level=None))


def twin_of(path: Path) -> sqlite3.Connection:
    """A private copy, which another thread may make.

    Past its first 250 kB it spills into a temporary file, or stays in memory if there is no room for one.
    """

    def copied(name: str) -> sqlite3.Connection:
        twin = _wary(sqlite3.connect(name, isolation_level=None, check_same_thread=False))
        try:
            twin.executescript("PRAGMA journal_mode = MEMORY; PRAGMA cache_size = -250")
            file.backup(twin)
            twin.execute("PRAGMA cache_spill = OFF")  # reading must never need room on a disk
        except BaseException:
            twin.close()
            raise
        return twin

    with distrusting(path), closing(connect(path)) as file:
        # Take the lock first, since a backup would wait for it for ever.
        file.execute("BEGIN")
        file.execute("PRAGMA cache_size = 1")  # no page is read twice
        layout(file)
        try:
            return copied("")
        except sqlite3.OperationalError:
            return copied(":memory:")


def connect(path: Path) -> sqlite3.Connection:
    """The rollback journal, and not WAL: referees copy the one file, and keep it in synced folders."""
    _read_header(path)
    return _wary(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", PATIENCE, isolation_level=None, uri=True))


def _wary(db: sqlite3.Connection) -> sqlite3.Connection:
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA cell_size_check = ON")
    return db


def _read_header(path: Path) -> None:
    """So that SQLite never touches a file that is not ours."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):  # reading a pipe would wait for ever
            raise FileProblem("foreign", path)
        with path.open("rb") as file:
            header = file.read(100)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise FileProblem("missing", path) from None
    except OSError as error:
        raise FileProblem("unreadable", path, error.strerror or "") from None
    if not header:
        raise FileProblem("empty", path)
    if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != migrations.APPLICATION_ID:
        raise FileProblem("foreign", path)
    if int.from_bytes(header[60:64]) > migrations.latest():
        raise FileProblem("newer", path)
    if facts.st_size > MOST_MEGABYTES * 2**20:
        raise FileProblem("too_large", path, f"{MOST_MEGABYTES} MB")


def layout(db: sqlite3.Connection) -> list[Any]:
    """A file is data only if its layout is exactly ours: no trigger, view or computed column is ever run."""
    return db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master ORDER BY name LIMIT 100").fetchall()
