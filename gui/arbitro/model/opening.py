"""Opening a campaign while the program is still loading."""

import sqlite3
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Thread

from arbitro.model.campaign import Campaign
from arbitro.model.files import FileProblem
from arbitro.model.storage.database import twin_of
from arbitro.model.storage.store import Store


class Opening:
    """Copying the file is the one part of a start that grows with the years, and SQLite can do it on another core."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._twin: sqlite3.Connection | None = None
        self._copying = Thread(target=self._copy)
        self._copying.start()

    def _copy(self) -> None:
        with suppress(FileProblem):  # it is met again below
            self._twin = twin_of(self.path)

    @cached_property
    def campaign(self) -> Campaign:
        """Raises FileProblem, as `Campaign.open` does."""
        self._copying.join()
        twin, self._twin = self._twin, None
        return Campaign(Store.checked(twin or twin_of(self.path), self.path))
