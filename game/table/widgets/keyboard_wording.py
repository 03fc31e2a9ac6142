"""Rewords instructions that were written for the mouse, for keyboard users."""

import re

_FOR_KEYS = {
    ", or shake it and let go": "",
    ", or grab it, shake it and let go": "",
    ", or click the one and then the other": ": select the one and then the other",
    ", or right-click it,": " and press I",
    "hover over": "move to",
    "hover": "move",
    "click": "select",
    "drag": "move",
}
_PHRASES = re.compile("|".join(rf"\b{re.escape(each)}(?!\w)" for each in _FOR_KEYS), re.IGNORECASE)


def for_keyboard(text: str) -> str:
    def retell(found: re.Match[str]) -> str:
        words = _FOR_KEYS[found[0].lower()]
        return words.capitalize() if found[0][0].isupper() else words

    return _PHRASES.sub(retell, text)
