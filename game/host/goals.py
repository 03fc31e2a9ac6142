"""A scenario's goals, as they stand in one view."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.core.rules import AnyRules
from game.core.scenarios import Briefing
from game.host.narration import Entry, Section


class Goal(NamedTuple):
    text: str
    met: bool
    """Whether its star would be earned if the game ended now."""
    standing: str

    @property
    def in_words(self) -> str:
        notes = ("Met so far" if self.met else "Not met", self.standing)
        return f"{self.text.rstrip('.')}. {': '.join(filter(None, notes))}."


def scenario_goals(rules: AnyRules, briefing: Briefing | None, view: Any) -> tuple[Goal, ...]:
    """None in a standard game."""
    both = zip(briefing.goals, rules.goal_progress(view), strict=True) if briefing else ()
    return tuple(Goal(text, *progress) for text, progress in both)


def goals_section(briefing: Briefing, standing: Iterable[Goal]) -> Section:
    return Section(f"Goals of {briefing.name}", [Entry(goal.in_words) for goal in standing])
