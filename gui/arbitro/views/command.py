"""A command is declared once. Menus, buttons and shortcuts are all made from it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from PySide6.QtGui import QKeySequence


class Command(Struct, frozen=True):
    id: str
    text: str
    run: Callable[[], object]
    icon: str = ""
    keys: tuple[str, ...] = ()
    enabled: Callable[[], object] = lambda: True
    needs: Literal["", "actor", "target", "both"] = ""  # a missing target is asked for
    checked: Callable[[], bool] | None = None
    short: str = ""  # for a button, where the text is too long

    @property
    def key(self) -> str:
        return native(self.keys[0]) if self.keys else ""


def native(key: str) -> str:
    """As the keyboard has it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
