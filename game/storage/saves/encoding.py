"""Turning a match into the bytes of a save."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw

from game.core.match import Match, Step
from game.core.rules import AnyRules
from game.rules import standard_rules
from game.storage.saves.decoding import LoadedMatch
from game.storage.saves.delta import Json, difference
from game.storage.saves.pictures import embedded_pictures
from game.storage.saves.save_file import FORMAT, SavedStep, SaveFile


class SaveEncoder:
    """Encodes one match again and again as it goes on, working only on the steps that are new."""

    def __init__(self, match: Match[Any, Any]) -> None:
        self._rules = match.rules
        earlier = match.rules_versions if isinstance(match, LoadedMatch) else ()
        self._rules_versions = tuple(sorted({*earlier, match.rules.version}))
        self._seed = match.seed
        self._house_rules = has_house_rules(match)
        self._options = match.options
        self._encoded: list[tuple[Step, Raw]] = []

    def encode(self, match: Match[Any, Any], *, with_pictures: bool = True) -> bytes:
        """`match` is the encoder's own as it now stands, or a branch of it."""
        steps, states = match.steps, match.states
        self._forget_undone(steps)
        self._encode_new(steps, states)
        file = SaveFile(
            kind="firelight-save",
            format=FORMAT,
            game=self._rules.key,
            rules_versions=self._rules_versions,
            finished=match.outcome() is not None,
            seats=match.seats,
            seed=self._seed,
            options=_raw(self._options),
            content=_raw(self._rules.content),
            first_position=_raw(self._rules.position(states[0])),
            steps=[raw for _, raw in self._encoded],
            practice=match.practice,
            house_rules=self._house_rules,
            imported=match.imported,
            name=match.name,
            conceded=match.conceded,
            daily=match.daily,
            pictures=embedded_pictures(self._rules.content) if with_pictures else (),
        )
        return msgspec.json.encode(file.sealed())

    def _forget_undone(self, steps: Sequence[Step]) -> None:
        # Steps leave only from the end, so a step that is still in place vouches for all before it.
        del self._encoded[len(steps) :]
        while self._encoded and self._encoded[-1][0] is not steps[len(self._encoded) - 1]:
            self._encoded.pop()

    def _encode_new(self, steps: Sequence[Step], states: Sequence[Any]) -> None:
        done = len(self._encoded)
        before = self._position(states[done])
        for step, state in zip(steps[done:], states[done + 1 :], strict=True):
            after = self._position(state)
            delta = difference(before, after)
            saved = SavedStep(step.seat, step.action, step.events, delta, step.by_human, step.remark)
            self._encoded.append((step, _raw(saved)))
            before = after

    def _position(self, state: Any) -> Json:
        return msgspec.json.decode(_raw(self._rules.position(state)))


def has_house_rules(match: Match[Any, Any]) -> bool:
    """Whether a pack changed the content. A save remembers, since the standard content may change later."""
    if isinstance(match, LoadedMatch):
        return match.house_rules
    return not is_standard(match.rules)


def is_standard(rules: AnyRules) -> bool:
    """Whether the content is what ships with this version."""
    # As JSON, because equal dicts may differ in order, and the order of a board's places matters.
    return _raw(rules.content) == _raw(standard_rules(rules.key).content)


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))
