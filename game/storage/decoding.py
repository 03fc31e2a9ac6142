"""Rebuilding a match from what its save recorded. No action is executed, so later rules can do it too."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from game.ai import policies
from game.core.match import Match, Step
from game.core.rules import Schema
from game.core.seats import COLOURS, HUMAN
from game.rules import rules_type
from game.storage.delta import patched
from game.storage.save_file import MIB, SavedStep, SaveFile

POSITIONS_LIMIT = 256 * MIB
"""For all positions together: a small file of deltas could otherwise unpack to fill the memory."""


class LoadedMatch(Match[Any, Any]):
    """A match that may have been begun under older rules."""

    rules_versions: tuple[int, ...]


def decode_match(file: SaveFile) -> LoadedMatch:
    """The match in `file`. Anything at all may be raised if the file is damaged."""
    schema = rules_type(file.game).schema
    rules = rules_type(file.game)(msgspec.json.decode(file.content, type=schema.content))
    options = msgspec.json.decode(file.options, type=schema.options)
    saved = [msgspec.json.decode(step, type=SavedStep) for step in file.steps]
    states = [rules.restore(position, options) for position in _positions(file, saved, schema)]
    match = LoadedMatch(rules, options, file.seats, file.seed, states, [_step(s, schema) for s in saved])
    match.rules_versions, match.practice = file.rules_versions, file.practice
    _check_seats(match)
    _check_components(match)
    _check_last_position(match, file.finished)
    return match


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


def _check_seats(match: LoadedMatch) -> None:
    kinds = {HUMAN, *policies(match.rules.key)}
    if any(seat.kind not in kinds or seat.colour not in COLOURS for seat in match.seats):
        raise ValueError("a seat has an unknown kind or colour")
    playing = {*match.to_act(), *(step.seat for step in match.steps)}
    if len(match.seats) not in match.rules.seat_counts or not playing.issubset(range(len(match.seats))):
        raise ValueError("its seats do not fit the game")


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
