"""The base of our lists' models."""

from PySide6.QtCore import QStringListModel, Qt

from arbitro.views.kit.painting import Index


class Counted(QStringListModel):
    """Rows with nothing in them, which Qt counts by itself. A `rowCount` in Python is called for every index."""

    def count_again(self, rows: int) -> None:
        """The view starts afresh."""
        self.setStringList([""] * rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _SHOWN


_SHOWN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
