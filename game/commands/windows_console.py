"""Borrowing the console that a windowed program was started from. Only Windows can import this."""

import ctypes
import os
import sys

assert sys.platform == "win32"

_QUERY_LIMITED_INFORMATION = 0x1000
_BASIC_INFORMATION = 0
_BASIC_INFORMATION_WORDS = 6  # the last is the parent's id


def attach_to_launcher() -> bool:
    """The parent of a one-file binary is its own unpacker, so the console may be one level further up."""
    attach, parent = ctypes.windll.kernel32.AttachConsole, os.getppid()
    return bool(attach(parent) or attach(_parent_of(parent)))


def _parent_of(process: int) -> int:
    """The id of the process that started `process`, or 0 if Windows will not say."""
    handle = ctypes.c_void_p(ctypes.windll.kernel32.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
    words = (ctypes.c_size_t * _BASIC_INFORMATION_WORDS)()
    size = ctypes.sizeof(words)
    ctypes.windll.ntdll.NtQueryInformationProcess(handle, _BASIC_INFORMATION, words, size, None)
    ctypes.windll.kernel32.CloseHandle(handle)
    return int(words[-1])
