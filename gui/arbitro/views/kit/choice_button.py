"""A choice with its terms beneath."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from arbitro.text.display import Figure
from arbitro.views.kit.buttons import Pressable
from arbitro.views.kit.icons import draw_icon
from arbitro.views.kit.painting import Ink, draw_badge, draw_line
from arbitro.views.kit.text import DETAIL, HEADING, LABEL, tip
from arbitro.views.kit.theme import colour, px


class ChoiceButton(Pressable):
    considered = Signal()
    focused = Signal(bool)

    def __init__(
        self,
        key: str,
        title: str,
        terms: str,
        choose: Callable[[], None],
        aside: str = "",
        icon: str = "",
        large: str = "",
    ) -> None:
        super().__init__(choose)
        self.key, self.title, self.terms, self._aside, self._icon, self.large = key, title, terms, aside, icon, large
        self.current = False
        self.figure: Figure | None = None
        self.setAccessibleName(". ".join(filter(None, [title, large, terms, aside])))
        self.setToolTip(tip(title, terms, aside))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_figure(self, figure: Figure | None) -> None:
        """In a column of its own, at the far end."""
        self.figure = figure
        self.setAccessibleDescription(" ".join(figure or ()))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(58 if self.large else 48))

    def enterEvent(self, event: QEnterEvent) -> None:
        self.considered.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.considered.emit()
        self.focused.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focused.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, left, right = self.height() / 2, px(44 if self.key else 12), float(self.width() - px(12))
        with QPainter(self) as painter:
            if not self.large:
                painter.fillRect(QRectF(left, self.height() - 1, right - left, 1), colour("line"))
            fill, edge = ("accent_bg", "accent") if self.current else ("card", "line") if self.large else (None, None)
            self.draw_surface(painter, fill, edge)
            if self.key:
                draw_badge(painter, self.key, px(11), middle, "soft", None, "edge")
            if self.figure:
                draw_line(painter, self.figure.value, right, middle - px(10), HEADING, right=True)
                draw_line(painter, self.figure.caption, right, middle + px(10), LABEL, right=True)
                right -= px(62)
            right -= draw_line(painter, self.large, right, middle, Ink(26, "text", weight=600), right=True)
            aside = draw_line(painter, self._aside, right, middle - px(10), LABEL, (right - left) / 2, right=True)
            width = draw_line(painter, self.title, left, middle - px(10), HEADING, right - left - aside - px(24))
            if self._icon:
                draw_icon(
                    painter,
                    self._icon,
                    left + width + px(6),
                    middle - px(10),
                    "warn" if self._icon == "warning" else "accent",
                    14,
                )
            draw_line(painter, self.terms, left, middle + px(10), DETAIL._replace(size=13), right - left - px(4))
