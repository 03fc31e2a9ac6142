"""The buttons beside the list of a pack's changes."""

from collections.abc import Callable, Container
from typing import NamedTuple

from game.rules import GAMES
from game.trial.job import GAMES_IN_A_TRIAL
from scenes.editor.box.checklist import match_box
from scenes.editor.editor import Editor
from scenes.editor.new_entry import find_entry, new_entry
from scenes.editor.quick.dialog import open_quick_cards
from scenes.editor.trial.dialog import try_pack


class Tool(NamedTuple):
    label: str
    about: str
    art: str
    open: Callable[[Editor], None]
    """It may open an `EditorFrame` or any other `Popup`, and edit `Editor.draft`, which saves by itself."""
    games: Container[str] = GAMES


TOOLS = (
    Tool("New card", "Add a card, a tile or a scenario.", "openmoji/2728", new_entry),
    Tool("Every table", "Open any card or number by its kind.", "openmoji/1F5C2", find_entry),
    Tool(
        "Quick cards",
        "Type riddles, questions and words to draw.",
        "openmoji/26A1",
        open_quick_cards,
        ["survivor"],
    ),
    Tool("Match my box", "Check our guesses against your own cards.", "openmoji/1F4E6", match_box),
    Tool("Try it", f"See what your cards do in {GAMES_IN_A_TRIAL} games.", "openmoji/1F4CA", try_pack),
)
