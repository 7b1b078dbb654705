"""Watching over the open campaign's file: its lock, its backups, and its being there at all."""

from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from arbitro.model.campaign import Campaign
from arbitro.model.files import FileProblem
from arbitro.model.storage import locks

LULL = 2000  # milliseconds without an action, so that a backup never comes between two keys
HASTE = 200  # the same when the file fails, and the action is only in memory


class Keeper(QObject):
    """Nothing here wakes an idle laptop: it all follows an action, or word from the system."""

    knocked = Signal()  # by a second start
    troubled = Signal()  # or mended
    backup_failed = Signal(object)
    damage_found = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._campaign: Campaign | None = None
        self._changed = False  # since the latest backup
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._look)
        self._watcher.directoryChanged.connect(self._answer)
        self._lull = QTimer(self, singleShot=True)
        self._lull.timeout.connect(self._back_up_if_due)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self._returned)

    def follow(self, campaign: Campaign) -> None:
        self._campaign = campaign
        with suppress(FileProblem):
            campaign.hold()
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if campaign.path:
            locks.answer(campaign.path)
            self._watcher.addPaths([str(campaign.path), str(locks.folder())])

    def played(self) -> None:
        self._changed = True
        self._lull.start(HASTE if self._campaign and self._campaign.trouble else LULL)
        self._watch()

    def back_up(self) -> None:
        """If there is anything new."""
        self._lull.stop()
        if self._campaign and self._changed:
            try:
                self._campaign.back_up()
            except FileProblem as problem:
                self.backup_failed.emit(problem)
            else:
                self._changed = False

    def _back_up_if_due(self) -> None:
        if self._campaign and self._campaign.backup_due:
            self.back_up()
            if self._campaign.damaged:
                self.damage_found.emit()

    def _returned(self, state: Qt.ApplicationState) -> None:
        """From moving a folder, say, or making room on the disk. The system tells of neither."""
        if state != Qt.ApplicationState.ApplicationActive or not self._campaign:
            return
        if not self._campaign.trouble:
            self._look()
            return
        self._campaign.save()
        if not self._campaign.trouble:
            self.played()
            self.troubled.emit()

    def _look(self) -> None:
        if self._campaign and not self._campaign.trouble:
            self._campaign.check()
            if self._campaign.trouble:
                self.played()
                self.troubled.emit()
        self._watch()

    def _watch(self) -> None:
        """Qt forgets a file that goes, even if it comes back."""
        if self._campaign and self._campaign.path and not self._watcher.files():
            self._watcher.addPath(str(self._campaign.path))

    def _answer(self) -> None:
        if self._campaign and self._campaign.path and locks.answer(self._campaign.path):
            self.knocked.emit()
