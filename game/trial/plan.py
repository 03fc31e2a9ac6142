"""Who plays a trial, and with which options."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.core.rules import AnyRules
from game.core.scenarios import SCENARIO
from game.core.words import count
from game.editing.places import entries
from game.editing.plain_values import part_at
from game.rules import standard_rules
from game.setups.match_setup import MatchSetup
from game.trial.measures import MEASURES, Measures

SEED = 2027
"""Always the same, so that two trials differ only by their cards."""
_FOLLOWED, _RIVAL = "medium", "easy"


@dataclass(frozen=True)
class Plan:
    """The wins of the first seat are counted. Among rivals it is the best player, so they measure skill."""

    game: str
    name: str
    seats: int
    options: Any
    standard_options: Any
    """The same, unless they name a scenario that only the pack has."""

    @property
    def measures(self) -> Measures:
        return MEASURES[self.game]

    @property
    def has_rivals(self) -> bool:
        return self.seats > 1 and not self.measures.cooperative

    @property
    def description(self) -> str:
        if self.has_rivals:
            players = f"One Medium seat plays {count(self.seats - 1, 'Easy seat')}, from each place in turn."
        elif self.measures.cooperative:
            players = f"A party of {self.seats} Medium seats plays."
        else:
            players = "One Medium seat plays the Horde."
        if self.options == self.standard_options:
            return f"{players} Both sets of cards get the same seeds."
        return f"{players} The standard game has no such scenario, so it plays without one."

    def setup(self, content: Any = None) -> MatchSetup:
        """Of the standard game, unless it is given a pack's content."""
        kinds = (_FOLLOWED, *[_RIVAL if self.has_rivals else _FOLLOWED] * (self.seats - 1))
        options = self.standard_options if content is None else self.options
        return MatchSetup(self.game, options, kinds, SEED, content)


def plans_for(rules: AnyRules) -> list[Plan]:
    """Those that both `rules` and the standard game can be set up for."""
    standard = standard_rules(rules.key)
    return [
        plan
        for plan in _every_plan(rules, standard)
        if not rules.setup_refusal(plan.options, plan.seats)
        and not standard.setup_refusal(plan.standard_options, plan.seats)
    ]


def first_plan(rules: AnyRules, plans: list[Plan]) -> Plan:
    """The usual table, with the expansions or the scenario without which a change would never be met."""
    standard = standard_rules(rules.key).content
    changed = [(path, entry) for path, entry in entries(rules.content) if entry != part_at(standard, path)]
    expanded = any(getattr(entry, "expansion", None) for _, entry in changed)
    scenario = changed[0][0][-1] if changed and all(path[0] == SCENARIO for path, _ in changed) else ""
    return min(
        plans,
        key=lambda plan: (
            getattr(plan.options, SCENARIO, "") != scenario,
            abs(plan.seats - rules.usual_seats),
            bool(getattr(plan.options, "expansions", ())) != expanded,
        ),
    )


def _every_plan(rules: AnyRules, standard: AnyRules) -> Iterator[Plan]:
    for name, settings in MEASURES[rules.key].variants.items():
        options = rules.schema.options(**settings)
        for seats in rules.seat_counts:
            if bool(rules.automata(seats)) == ("horde" in settings):
                yield Plan(rules.key, name, seats, options, options)
    for key, briefing in rules.scenarios().items():
        options = rules.schema.options(**{SCENARIO: key})
        usual = options if key in standard.scenarios() else rules.schema.options()
        yield Plan(rules.key, briefing.name, briefing.seats, options, usual)
