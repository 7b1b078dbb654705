"""Opening a campaign while the program is still loading."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from arbitro.model.campaign import Campaign
from arbitro.model.storage.database import twin_of
from arbitro.model.storage.store import Store


class Opening:
    """Copying the file is the one part of a start that grows with the years, and SQLite can do it on another core."""

    def __init__(self, path: Path) -> None:
        self.path = path
        worker = ThreadPoolExecutor(1)
        self._twin = worker.submit(twin_of, path)
        worker.shutdown(wait=False)

    @cached_property
    def campaign(self) -> Campaign:
        """Raises FileProblem, as `Campaign.open` does."""
        return Campaign(Store.checked(self._twin.result(), self.path))
