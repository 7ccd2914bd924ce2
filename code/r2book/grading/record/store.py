"""An output folder's database: the students' code, and what each file earned.

With the code at hand, a changed exercise also regrades students who are not in today's input.
"""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from r2book.checking.sources import Source
from r2book.platforms.refusal import Refusal
from r2book.storage import digest


class Store:
    """Holds a lock from opening to closing, so that two runs cannot drop each other's students."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, timeout=0, check_same_thread=False)
        try:
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE;"
                "CREATE TABLE IF NOT EXISTS item (key TEXT PRIMARY KEY, value TEXT); COMMIT;"
            )
        except sqlite3.DatabaseError as error:
            self._db.close()
            raise database_refusal(error, path) from error

    def close(self) -> None:
        self._db.close()

    def get(self, key: str) -> Any:
        found = self._db.execute("SELECT value FROM item WHERE key = ?", [key]).fetchone()
        return json.loads(found[0]) if found else None

    def put(self, items: dict[str, Any]) -> None:
        with self._db:
            rows = [(key, json.dumps(value)) for key, value in items.items()]
            self._db.executemany("INSERT OR REPLACE INTO item VALUES (?, ?)", rows)

    def keys(self) -> set[str]:
        return {key for (key,) in self._db.execute("SELECT key FROM item")}

    def keep_only(self, keys: Iterable[str]) -> None:
        with self._db:
            unwanted = [(key,) for key in self.keys().difference(keys)]
            self._db.executemany("DELETE FROM item WHERE key = ?", unwanted)

    def put_code(self, sources: list[Source]) -> str:
        value = [vars(source) for source in sources]
        key = digest(json.dumps(value))
        self.put({key: value})
        return key

    def code(self, key: str) -> list[Source]:
        """Empty if it is not here. With results of format 1, a file is a list of its fields."""
        files = (Source(**f) if isinstance(f, dict) else Source(*f) for f in self.get(key) or [])
        return [replace(source, cells=tuple(source.cells)) for source in files]


def database_refusal(error: sqlite3.DatabaseError, path: Path) -> Refusal:
    if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
        return Refusal("busy", path=path.parent)
    if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Refusal("store_damaged", path=path)
    return Refusal("system", path=path, reason=error)
