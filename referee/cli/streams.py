"""Standard input and output, which differ from system to system."""

import codecs
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO

GIT_BASH = (
    "In Git Bash the referee cannot tell typing from a pipe: it asks nothing, and private lines are not "
    "masked. To type at it, use PowerShell or Command Prompt, or put winpty before the command."
)


def use_utf8() -> None:
    """Redirected output would be in the system's code page on Windows, which lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every console can print every name.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def at_a_terminal() -> bool:
    if sys.platform == "win32":  # where NUL passes for a terminal too
        return _is_console(sys.stdin) and _is_console(sys.stdout)
    return sys.stdin is not None and sys.stdin.isatty()


def _is_console(stream: TextIO | None) -> bool:
    if sys.platform == "win32" and stream and stream.isatty():
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return False


def _mode(stream: TextIO | None) -> int:
    with suppress(OSError, ValueError):
        return os.fstat(stream.fileno()).st_mode if stream else 0
    return 0


def may_be_git_bash() -> bool:
    return "MSYSTEM" in os.environ and stat.S_ISFIFO(_mode(sys.stdin))


def for_excel(csv: str, is_file: bool) -> str:
    """Excel takes a file for UTF-8 only by a mark at its start. A program at the end of a pipe wants none."""
    is_saved = (
        is_file or stat.S_ISREG(_mode(sys.stdout)) or (sys.platform == "win32" and not sys.stdout.isatty())
    )
    return codecs.BOM_UTF8.decode() * (is_saved and not csv.isascii()) + csv
