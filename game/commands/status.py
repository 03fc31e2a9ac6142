"""Exit statuses, and what a check reports."""

from typing import NamedTuple

FINE = 0
CHECK_FAILED = 1
BAD_INPUT = 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
INTERRUPTED = 130
PIPE_CLOSED = 141


class CheckResult(NamedTuple):
    passed: bool
    text: str
