"""Opens a campaign as `arbitro` does, or with no argument a bare window. Once it is painted, prints the peak memory."""

import os
import sys

if sys.argv[1:]:
    from arbitro.cli import main  # before Qt, as in the program

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel


def peak_megabytes():
    if sys.platform == "linux":  # getrusage would count the parent's peak there
        with open("/proc/self/status") as status:  # noqa: PTH123 (the bare window must not import pathlib)
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return float("nan")


def report():
    print(peak_megabytes(), flush=True)
    os._exit(0)


class Bare(QLabel):
    pass


def watch(kind, loop=QApplication.exec):
    """Not with an event filter: that makes PySide load every class of Qt, and would flatter the ratio."""

    def painted(window, event):
        super(kind, window).paintEvent(event)
        QTimer.singleShot(0, report)  # after the rest of this frame

    kind.paintEvent = painted
    return loop()


def watch_ours(*_given):
    return watch(sys.modules["arbitro.views.window"].Window)


if __name__ == "__main__":
    if sys.argv[1:]:
        QApplication.exec = watch_ours
        sys.exit(main(sys.argv[1:]))
    app, label = QApplication([]), Bare("Árbitro")
    label.resize(1366, 768)
    label.show()
    watch(Bare)
