"""A policy that goes wrong on demand. It has a module of its own because the worker must import it."""

import os
import sys
import threading

from game.ai.policy import Choice
from game.rules.ravine.actions import Give


def decide(kind, situation):
    """`kind` names the trouble. With none, the choice is the boldest, so it differs from a fallback.

    Of the levels, Hard hangs and Medium raises.
    """
    if kind in ("raise", "medium"):
        raise RuntimeError("lost in the woods")
    if kind == "cheat":
        return Choice(Give("the-moon", 0))
    if kind == "search":
        return Choice(situation.actions[-1], str(situation.out_of_time()))
    if kind in ("hang", "hard"):
        print("hanging", flush=True)
        threading.Event().wait()
    return Choice(situation.actions[-1], str("pygame" in sys.modules if kind == "pygame" else os.getpid()))
