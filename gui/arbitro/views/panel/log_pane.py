"""The log on screen, newest first. Older entries are read only when they are scrolled to."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct, field
from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from arbitro.model.files import FileProblem
from arbitro.model.journal import AnyEntry, Moment, Numbered
from arbitro.text import log
from arbitro.text.document import Line
from arbitro.text.language import _
from arbitro.text.problems import explain
from arbitro.text.rich import join, plain, verbatim
from arbitro.views.kit.buttons import ENTER, Button
from arbitro.views.kit.counted import Counted
from arbitro.views.kit.fields import Combo, column, fill, row, search_entry
from arbitro.views.kit.icons import draw_icon
from arbitro.views.kit.painting import Index, Ink, Paragraph, draw_box, draw_line, line_height, width_of
from arbitro.views.kit.text import HEADING, LABEL, Text
from arbitro.views.kit.theme import brush, px
from arbitro.views.session import Session

PAGE = 16  # lines at a time
INDENT = 23


class Told(Struct, eq=False):
    """A line, with the entry that it came from and its layout at the latest width."""

    number: int
    moment: Moment
    line: Line
    width: int = 0
    paragraphs: list[Paragraph] = field(default_factory=list)
    result_beside: bool = True

    def lay_out(self, width: int) -> list[Paragraph]:
        if width != self.width:
            line, room = self.line, width - px(INDENT)
            strong = "text" if line.tone == "soft" else line.tone
            result = width_of(line.result, Ink(13))
            self.width, self.result_beside = width, result < room * 0.45
            # A typed number says nothing on a line of its own.
            bare = not line.roll and plain(line.damage).isdigit()
            first = join(" · ", [line.what, line.damage]) if bare else line.what
            dice = () if bare else join(" · ", [line.roll, line.damage])
            what = Paragraph(first, Ink(13, "text", strong, 550), room - (result + px(8)) * self.result_beside)
            below = [dice, () if self.result_beside else line.result, *line.details]
            self.paragraphs = [what, *(Paragraph(text, Ink(12, "muted", "soft"), room) for text in below if text)]
        return self.paragraphs


class LogModel(Counted):
    """Rows are lines, and the headings of their rounds."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.rows: list[Told | tuple[str, str]] = []
        self._told: list[list[Told]] = []  # of each entry that has been read, the newest first
        self._older: Iterator[Numbered] = iter(())
        self._position = self._seen = 0  # of the newest entry, and how many have been looked at
        self._filter: tuple[int | None, str] = (None, "")
        self._options: object = None

    def reload(self, person: int | None, search: str) -> None:
        """From the newest again. Most turns pass without a line, and then the view is left alone."""
        self._follow()
        self._seen, self._filter = 0, (person, search)
        if (rows := self._more(None)) != self.rows:
            self.rows = rows
            self.count_again(len(rows))

    def _follow(self) -> None:
        """One action more or less leaves the rest as it was told, unless it is a correction."""
        campaign, entry = self._session.campaign, None
        step, self._position = campaign.position - self._position, campaign.position
        if self._options == campaign.fight.options and self._told:
            if not step:
                return
            with suppress(FileProblem):  # it is met again below, and told
                entry = campaign.last_done if step == 1 else campaign.next_undone if step == -1 else None
        if not entry or entry.revision:
            self._told, self._older, self._options = [], campaign.backwards(), campaign.fight.options
        elif step == 1:
            self._told.insert(0, self._tell(campaign.position, entry))
        else:
            del self._told[0]

    def canFetchMore(self, parent: Index) -> bool:
        return self._seen < self._position

    def fetchMore(self, parent: Index) -> None:
        if rows := self._more(self.rows[-1] if self.rows else None):
            self.rows += rows
            self.insertRows(self.rowCount(), len(rows))

    def _more(self, after: Told | tuple[str, str] | None) -> list[Told | tuple[str, str]]:
        found: list[Told] = []
        while self._seen < self._position and len(found) < PAGE:
            found += [each for each in reversed(self._next_lines()) if log.matches(each.line, *self._filter)]
        rows: list[Told | tuple[str, str]] = []
        last = after.moment if isinstance(after, Told) else None
        oldest = found[-1].moment.combat if found else self._session.fight.combat
        titles = log.combats(self._session.campaign, oldest) if oldest != self._session.fight.combat else {}
        for each in found:
            moment = each.moment
            if not last or (last.combat, last.round) != (moment.combat, moment.round):
                combat = titles.get(moment.combat) if moment.combat != self._session.fight.combat else None
                rows.append((" · ".join(filter(None, [log.heading(moment).upper(), combat])), each.line.clock))
            rows.append(each)
            last = moment
        return rows

    def _next_lines(self) -> list[Told]:
        if self._seen == len(self._told):
            try:
                self._told.append(self._tell(*next(self._older)))
            except FileProblem as problem:
                self._seen, self._options = self._position, None
                return [Told(0, Moment(), Line("warning", verbatim(explain(problem)), tone="danger"))]
        self._seen += 1
        return self._told[self._seen - 1]

    def _tell(self, number: int, entry: AnyEntry) -> list[Told]:
        return [Told(number, *each) for each in log.lines_of(entry, self._session.wording)]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        item = self.rows[index.row()]
        return log.as_text(item.line) if isinstance(item, Told) else item[0]


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        item, width = self._view.lines.rows[index.row()], self._view.text_width
        height = sum(each.height for each in item.lay_out(width)) + px(7) if isinstance(item, Told) else px(24)
        return QSize(width, height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, width, top = self._view.lines.rows[index.row()], self._view.text_width, option.rect.top()
        if self._view.hasFocus() and index == self._view.currentIndex():
            draw_box(painter, QRectF(option.rect), 6, "card", "accent")
        if not isinstance(item, Told):
            middle = option.rect.center().y() + 0.5
            right = width - draw_line(painter, item[1], width, middle, LABEL._replace(tabular=True), right=True) - px(8)
            left = draw_line(painter, item[0], 0, middle, LABEL._replace(weight=650), right) + px(8)
            painter.fillRect(QRectF(left, middle, max(0, right - left), 1), brush("line"))
            return
        y = top + px(3)
        line, middle, paragraphs = item.line, y + line_height(Ink(13)) / 2, item.lay_out(width)
        draw_icon(painter, line.icon, 1, middle, "muted" if line.tone == "soft" else line.tone)
        if item.result_beside:
            draw_line(painter, line.result, width, middle, Ink(13), right=True)
        for paragraph in paragraphs:
            paragraph.draw(painter, px(INDENT), y)
            y += paragraph.height


class LogView(QListView):
    chosen = Signal(int)  # the number of an entry, to correct it
    choosing = Signal(bool)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.lines, self.text_width = LogModel(session, self), px(320)
        self.setAccessibleName(_("Log"))
        self.setModel(self.lines)
        self.setItemDelegate(_Delegate(self))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(px(20))
        self.setMinimumHeight(px(40))
        self.doubleClicked.connect(self._choose)
        self.clicked.connect(self._clicked)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid() and isinstance(item := self.lines.rows[index.row()], Told):
            self.chosen.emit(item.number)

    def _clicked(self, index: QModelIndex) -> None:
        if self.hasFocus():
            self._choose(index)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.currentIndex().row() < 1:
            self.setCurrentIndex(self.lines.index(1))  # past the round's heading
        self.choosing.emit(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.choosing.emit(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Letters are commands."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (width := self.width() - px(12)) != self.text_width:
            self.text_width = width
            self.scheduleDelayedItemsLayout()


class LogPane(QWidget):
    def __init__(self, session: Session, button: Callable[[str], Button], home: QWidget) -> None:
        """Esc clears the filter, and gives the keyboard back to `home`."""
        super().__init__()
        self._session, self._home = session, home
        self.view, self.person = LogView(session), Combo()
        self.search = search_entry(_("Search"), _("Search the log"))
        self.person.setAccessibleName(_("Show the log of"))
        self.nothing = Text(_("Nothing in the log matches."), LABEL)
        self.request = Text(
            _("Choose the entry to correct: arrows and Enter, or a click."), LABEL._replace(token="accent"), wrap=True
        )
        self.request.hide()
        correct = button("correct")
        correct.key, correct.kind = "", "flat"
        heading = row(Text(_("Log"), HEADING), None, correct, button("print"), gap=4)
        controls = column(heading, row((self.search, 1), (self.person, 1)), self.request, gap=4)
        controls.setContentsMargins(0, 0, px(12), 0)
        fill(self, column(controls, self.nothing, (self.view, 1), gap=4))
        self.view.choosing.connect(self.request.setVisible)
        self.search.textChanged.connect(self._filter)
        self.person.currentIndexChanged.connect(self._filter)
        self.person.activated.connect(self._home.setFocus)
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        """Not sooner: each layout that took the pane in would have its lines measured again."""
        if not event.spontaneous():
            self._refresh()

    def _refresh(self) -> None:
        names = {each.id: each.name for each in self._session.fight.roster}
        self.person.offer({None: _("Everyone")} | names, self.person.value)
        self._filter()

    def _filter(self) -> None:
        self.view.lines.reload(self.person.value, self.search.text())
        self.view.scrollToTop()
        self.view.executeDelayedItemsLayout()  # so that it is painted with the rest
        self.nothing.setVisible(not self.view.lines.rows and bool(self._session.campaign.position))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.person.choose(None)
            self._home.setFocus()
