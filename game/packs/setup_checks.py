"""Trying content at every size of table, and with the options that draw on the box."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.core.chance import Chance
from game.core.playability import ContentProblem
from game.core.rules import AnyRules
from game.core.words import count, listed
from game.storage.saves.save_file import STEP_LIMIT

LONGEST_GAME = STEP_LIMIT // 2
"""In decisions. It leaves a slower game the room to be saved."""


class _Table(NamedTuple):
    variant: Mapping[str, object]
    seats: int
    options: Any
    refusal: str | None

    @property
    def settings(self) -> str:
        """As `--set` would take them."""
        values = (
            ",".join(each) if isinstance(each, tuple) else str(each).lower() for each in self.variant.values()
        )
        return listed(map("{}={}".format, self.variant, values)) if self.variant else "the usual options"


def restrictions(rules: AnyRules) -> Iterator[str]:
    """Where set-up will refuse this content. What the usual options already rule out is not repeated."""
    refused = defaultdict[str, list[_Table]](list)
    tables = _tables(rules)
    usual = {table.seats for table in tables if table.refusal and not table.variant}
    for table in tables:
        if table.refusal and not (table.variant and table.seats in usual):
            refused[table.settings].append(table)
    for settings, group in refused.items():
        seats = listed(str(table.seats) for table in group)
        at = "" if len(group) == len(rules.seat_counts) else f" at {seats} seat{'s' * (seats != '1')}"
        yield f"It cannot be played{at} with {settings}: {group[0].refusal}."


def random_play_problems(rules: AnyRules) -> Iterator[ContentProblem]:
    """Play at random at the smallest and the largest table. It catches what only shows in play."""
    tables = _tables(rules)
    if not (playable := [table for table in tables if not table.refusal]):
        yield ContentProblem("", f"no game can be set up: {tables[0].refusal}")
        return
    for table in (playable[0], playable[-1]):
        if trouble := _trouble(rules, table):
            yield ContentProblem(
                "", f"a trial game with {count(table.seats, 'seat')} and {table.settings} {trouble}"
            )
            return


def _tables(rules: AnyRules) -> list[_Table]:
    return [
        _Table(variant, seats, options, rules.setup_refusal(options, seats))
        for variant in ({}, *rules.playability.variants)
        for options in (rules.schema.options(**variant),)
        for seats in rules.seat_counts
    ]


def _trouble(rules: AnyRules, table: _Table) -> str | None:
    chance = Chance.seeded("trial")
    try:
        state = rules.setup(table.options, table.seats, 0)
        for _ in range(LONGEST_GAME):
            if not (waiting := rules.to_act(state)):
                return None
            action = chance.pick(rules.actions(state, waiting[0]))
            rules.apply(state, waiting[0], rules.improvise(action, chance))
    except Exception as error:  # A gap in the game's checks must cost a message, and not someone's evening.
        return f"came to a position that the rules cannot play ({error!r})"
    return f"had not ended after {LONGEST_GAME:,} decisions"
