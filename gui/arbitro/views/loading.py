"""Sparing the start the work that Python and PySide would do for nothing."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager

import PySide6.QtCore  # noqa: F401 (it installs the hook)


@contextmanager
def hurrying() -> Iterator[None]:
    hooked = builtins.__import__
    # PySide reads the source of every module that is imported, for `from __feature__`, which we never use.
    builtins.__import__ = getattr(builtins, "__orig_import__", hooked)
    gc.disable()  # loading makes no garbage to look for
    try:
        yield
    finally:
        builtins.__import__ = hooked
        gc.freeze()  # nor need what was loaded ever be looked through again
        gc.enable()
