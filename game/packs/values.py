"""Reading one number, word or piece of text as its author meant it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from msgspec import inspect as types

from game.core.errors import advice
from game.core.letters import single_spaced
from game.core.playability import LONGEST_NAME
from game.packs.art import art_named, own_art
from game.packs.field_types import expected
from game.packs.problems import quoted
from game.packs.syntax import KEY_LETTERS, plain
from game.pictures.store import PREFIX

_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_CONTROLS = ("Cc", "Co")


class BadValueError(ValueError):
    """A value cannot be used. The message is the cause."""


def wrong_type(shape: types.Type, given: object) -> BadValueError:
    return BadValueError(f"expected {expected(shape)}, not {quoted(given)}")


def unknown_name(what: str, name: object, known: Iterable[str]) -> BadValueError:
    return BadValueError(
        f"there is no {what} called {quoted(name)}; {advice(str(name)[:LONGEST_NAME], known)}"
    )


def scalar(shape: types.Type, given: object) -> object:
    """A number, a truth, one of a fixed list of words, or the key of some entry."""
    word = str(given).strip().lower()
    match shape:
        case types.BoolType() if word in _TRUTHS:
            return _TRUTHS[word]
        case types.IntType(ge=least, le=most) if found := re.fullmatch(r"([+-]?\d{1,9})(\.0)?", word):
            number = int(found[1])
            if (least is None or least <= number) and (most is None or number <= most):
                return number
        case types.LiteralType(values=values) if isinstance(given, str):
            if plain(given) not in values:
                raise unknown_name("choice", given, map(str, values))
            return plain(given)
        case types.StrType() if isinstance(given, str):
            return key(given)
    raise wrong_type(shape, given)


def key(given: str) -> str:
    if not re.fullmatch(rf"[{KEY_LETTERS}-]{{1,{LONGEST_NAME}}}", name := plain(given)):
        raise BadValueError(
            f"{quoted(given)} cannot be a key: use 1 to {LONGEST_NAME} letters, digits and hyphens"
        )
    return name


def prose(given: object, old: object, *, needed: bool) -> str:
    """Text for people to read. The table breaks its own lines, so all spacing becomes single spaces."""
    if isinstance(given, bool) or not isinstance(given, str | int):
        raise wrong_type(types.StrType(), given)
    text = single_spaced(unicodedata.normalize("NFC", str(given)))
    if isinstance(old, str) and text == single_spaced(old):
        return old
    if needed and not text:
        raise BadValueError("this cannot be empty")
    if hidden := next((each for each in text if unicodedata.category(each) in _CONTROLS), None):
        raise BadValueError(f"this has the control character {hidden!r}; to write a backslash, double it")
    return text


def without_control_characters(text: str) -> str:
    return "".join(each for each in text if unicodedata.category(each) not in _CONTROLS)


def art(given: object, pictures: Mapping[str, str]) -> str:
    """`pictures` are the pack's own, which are the only ones that it can name."""
    if not isinstance(given, str):
        raise wrong_type(types.StrType(), given)
    if plain(given).startswith(PREFIX):
        if (own := plain(given).removeprefix(PREFIX)) not in pictures:
            raise BadValueError(f"this pack has no picture called {quoted(own)} under [pictures]")
        return pictures[own]
    if name := art_named(given):
        return name
    typed = given.lower()[:LONGEST_NAME]
    nearest = [each for each in own_art() if each.endswith(f"/{typed}")] or get_close_matches(
        typed, own_art()
    )
    hint = f"did you mean {nearest[0]!r}?" if nearest else "use another card's art, or one emoji"
    raise BadValueError(f"there is no art called {quoted(given)}; {hint}")


def or_did_you_mean(name: str, known: Iterable[str]) -> str:
    """The end of a message about a new entry, whose key may be a slip for an old one."""
    nearest = get_close_matches(name, list(known), n=1)
    return f"; or did you mean to change {nearest[0]!r}?" if nearest else ""
