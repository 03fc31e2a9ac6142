"""The games that one click can start: the rungs of a ladder, scenarios, and the challenge of the day."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

import msgspec

from game.ai import LEVELS
from game.commands.autoplay import USUAL_LEVEL
from game.core.chance import fresh_seed
from game.core.match import Match
from game.core.rules import AnyRules
from game.core.scenarios import SCENARIO, Briefing
from game.core.seats import HUMAN
from game.core.words import count
from game.rules import standard_rules
from game.setups.daily import daily
from game.setups.match_setup import MatchSetup
from game.storage.settings import Settings
from scenes.games.registry import GAME_UIS
from scenes.records.standings import level_name, rung_name


class Challenge(NamedTuple):
    name: str
    text: str
    setup: MatchSetup
    fixed_deal: bool = False
    """Otherwise the set-up's seed is not used, and every game is shuffled anew."""
    briefing: Briefing | None = None

    def start(self, name: str, settings: Settings) -> Match[Any, Any]:
        """For the person of this name."""
        setup, game_ui = self.setup, GAME_UIS[self.setup.game]
        if not self.fixed_deal:
            options = game_ui.freshen(_with_preferences(setup, settings))
            setup = replace(setup, options=options, seed=fresh_seed())
        return setup.start(name)


class Rung(NamedTuple):
    challenge: Challenge
    row: str
    """Where its games count in the records."""
    twists: int = 0


def ladder(game: str) -> list[Rung]:
    """The easiest first. A game with no difficulties of its own has the levels of its AI."""
    rules, scoring = standard_rules(game), GAME_UIS[game].scoring
    if scoring.ladder:
        return [*_automaton_rungs(rules)]
    others = rules.usual_seats - 1
    if levels := scoring.levels:
        party = f"with {count(others, 'companion')}"
        return [
            Rung(
                Challenge(name, f"{value} {levels.option}, {party}.", _setup(rules, {levels.option: value})),
                name,
            )
            for name, value in levels.values.items()
        ]
    return [
        Rung(
            Challenge(name, f"Against {others} {level.capitalize()} rivals.", _setup(rules, {}, level=level)),
            name,
        )
        for level, name in ((level, level_name(level)) for level in LEVELS)
    ]


def scenarios(game: str, with_packs: AnyRules | None = None) -> dict[str, Challenge]:
    """By key. Those that packs add come last, and only they are played with the packs."""
    found: dict[str, Challenge] = {}
    for rules in filter(None, (standard_rules(game), with_packs)):
        for key, briefing in rules.scenarios().items():
            setup = _setup(rules, {SCENARIO: key}, briefing.seats)
            found.setdefault(key, Challenge(briefing.name, briefing.story, setup, briefing=briefing))
    return found


def challenge_of_the_day(game: str, day: date) -> Challenge:
    theme, setup = daily(game, day)
    return Challenge(theme.name, theme.about, setup, fixed_deal=True)


def _automaton_rungs(rules: AnyRules) -> Iterator[Rung]:
    """Its printed difficulties, and then each twist in turn on top of the hardest."""
    steps = GAME_UIS[rules.key].scoring.ladder
    assert steps
    for rung in steps.rungs:
        name = rung_name(steps, rung)
        yield Rung(Challenge(name, "", _setup(rules, {steps.option: rung})), name)
    for number, (name, text) in enumerate(steps.twists(rules.content), 1):
        setup = _setup(rules, {steps.option: steps.rungs[-1], steps.twist_option: number})
        yield Rung(Challenge(name, text, setup), rung_name(steps, steps.rungs[-1], number), number)


def _setup(
    rules: AnyRules, options: Mapping[str, Any], seats: int = 0, level: str = USUAL_LEVEL
) -> MatchSetup:
    kinds = (HUMAN, *[level] * ((seats or rules.usual_seats) - 1))
    content = None if rules is standard_rules(rules.key) else rules.content
    return MatchSetup(rules.key, rules.schema.options(**options), kinds, 0, content)


def _with_preferences(setup: MatchSetup, settings: Settings) -> msgspec.Struct:
    """A stored value that its option no longer takes is passed over."""
    last, options = settings.last_options.get(setup.game, {}), setup.options
    for name in (option.name for option in GAME_UIS[setup.game].options if option.preference):
        with suppress(KeyError, msgspec.ValidationError):
            options = msgspec.convert(msgspec.to_builtins(options) | {name: last[name]}, type(options))
    return options
