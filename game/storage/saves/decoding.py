"""Rebuilding a match from the positions that its save recorded, so that later rules can do it too."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from game.core.match import Match, Step
from game.core.playability import MOST_BYTES
from game.core.rules import AnyRules, Schema
from game.rules import rules_type
from game.storage.saves.delta import patched
from game.storage.saves.format_1 import add_horde_reasons
from game.storage.saves.pictures import add_pictures
from game.storage.saves.save_file import MIB, SavedStep, SaveFile
from game.storage.saves.seat_checks import check_seats

POSITIONS_LIMIT = 256 * MIB
"""For all positions together: a small file of deltas could otherwise unpack to fill the memory."""
DEEPEST = 32

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


class LoadedMatch(Match[Any, Any]):
    """A match that may have been begun under older rules."""

    rules_versions: tuple[int, ...]
    house_rules: bool


def decode_match(file: SaveFile) -> LoadedMatch:
    """The match in `file`. Anything at all may be raised if the file is damaged."""
    _check_depth(file)
    add_pictures(file.pictures)
    rules, schema = _rules(file), rules_type(file.game).schema
    options = msgspec.json.decode(file.options, type=schema.options)
    saved = [msgspec.json.decode(step, type=SavedStep) for step in file.steps]
    states = [rules.restore(position, options) for position in _positions(file, saved, schema)]
    match = LoadedMatch(rules, options, file.seats, file.seed, states, [_step(s, schema) for s in saved])
    match.rules_versions = file.rules_versions
    match.practice, match.house_rules = file.practice, file.house_rules
    match.imported, match.name = file.imported, file.name
    match.conceded, match.daily = file.conceded, file.daily
    check_seats(match)
    _check_components(match)
    _check_last_position(match, file.finished)
    if file.format == 1:
        add_horde_reasons(match)
    return match


def last_view(file: SaveFile) -> Any:
    """An onlooker's view of the last position, without the cost of the others. It may raise anything."""
    _check_depth(file)
    rules, schema = _rules(file), rules_type(file.game).schema
    position = msgspec.json.decode(file.first_position)
    for step in file.steps:
        position = patched(position, msgspec.json.decode(step, type=SavedStep).delta)
    alone = replace(file, first_position=msgspec.Raw(msgspec.json.encode(position)))
    [last] = _positions(alone, (), schema)
    return rules.view(rules.restore(last, msgspec.json.decode(file.options, type=schema.options)), None)


def _check_depth(file: SaveFile) -> None:
    text = b"".join((file.options, file.content, file.first_position, *file.steps))
    brackets = _STRING.sub(b"", text).translate(bytes.maketrans(b"{}", b"[]"), _ALL_BUT_BRACKETS)
    for _ in range(DEEPEST):
        brackets = brackets.replace(b"[]", b"")
    if brackets:
        raise RecursionError


def _rules(file: SaveFile) -> AnyRules:
    """The content is held to the checks of the rules that the match was begun under, and no later ones."""
    game = rules_type(file.game)
    if len(file.content) > MOST_BYTES:
        raise ValueError(f"its cards come to over {MOST_BYTES // MIB} MiB")
    content = msgspec.json.decode(file.content, type=game.schema.content)
    for flaw in game.playability.flaws(content):
        if flaw.since <= max(1, min(file.rules_versions)):
            raise ValueError(f"{flaw.where or 'its cards'}: {flaw.cause}")
    return game(content)


def _positions(file: SaveFile, steps: Sequence[SavedStep], schema: Schema) -> Iterator[msgspec.Struct]:
    decoder = msgspec.json.Decoder(schema.position)
    yield decoder.decode(file.first_position)
    position, unpacked = msgspec.json.decode(file.first_position), 0
    for step in steps:
        position = patched(position, step.delta)
        text = msgspec.json.encode(position)
        unpacked += len(text)
        if unpacked > POSITIONS_LIMIT:
            raise ValueError(f"its positions unpack to over {POSITIONS_LIMIT // MIB} MiB")
        yield decoder.decode(text)


def _step(saved: SavedStep, schema: Schema) -> Step:
    action = msgspec.convert(saved.action, schema.action, str_keys=True)
    events = tuple(msgspec.convert(event, schema.event, str_keys=True) for event in saved.events)
    return Step(saved.seat, action, events, saved.by_human, saved.remark)


def _check_components(match: LoadedMatch) -> None:
    boxed = match.rules.components(match.states[0])
    for number, state in enumerate(match.states):
        if match.rules.components(state) != boxed:
            raise ValueError(f"cards or tokens appear or vanish at decision {number}")


def _check_last_position(match: LoadedMatch, finished: bool) -> None:
    for seat in (None, *range(len(match.seats))):
        match.view(seat)
    if finished != (match.outcome() is not None):
        raise ValueError("its last position disagrees about whether the game is over")
    if not finished and not (match.to_act() and all(map(match.actions, match.to_act()))):
        raise ValueError("nobody can act in its last position")
