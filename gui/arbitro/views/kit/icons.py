"""Our line icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from arbitro.views.kit.theme import colour, px, snap
from arbitro_resources import FOLDER


@cache
def _pixmap(name: str, ink: str, side: int, ratio: float = 1) -> QPixmap:
    drawing = (FOLDER / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode())
    pixmap = QPixmap(QSize(side, side) * ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def icon(name: str, token: str = "soft", size: int = 32) -> QIcon:
    return QIcon(_pixmap(name, colour(token).name(), px(size)))


def draw_icon(painter: QPainter, name: str, x: float, middle: float, token: str, size: int = 15) -> None:
    side = px(size)
    pixmap = _pixmap(name, colour(token).name(), side, painter.device().devicePixelRatioF())
    painter.drawPixmap(snap(x), snap(middle - side / 2), pixmap)
