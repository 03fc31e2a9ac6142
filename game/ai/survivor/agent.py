"""One AI seat at one decision: its level, its persona and its view."""

import re
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

from game.ai.policy import Situation
from game.ai.survivor.levels import Level
from game.ai.survivor.persona_remarks import PERSONA_REMARKS
from game.ai.survivor.remarks import Lines
from game.ai.survivor.temper import Temper, temper_of
from game.core.chance import Chance
from game.core.seats import mention
from game.rules.survivor.content import Content
from game.rules.survivor.view import View

T = TypeVar("T")

_VOICED = 3
"""How many of a persona's tastes can be heard in its speech."""


class Voter:
    """The part of an agent that its opinions and vote preferences depend on."""

    def __init__(self, view: View, seat: int, temper: Temper, guile: float) -> None:
        self.view = view
        self.seat = seat
        self.temper = temper
        self.guile = guile
        self.cache: dict[object, Any] = {}


def cached(compute: Callable[[Voter], T]) -> Callable[[Voter], T]:
    """Caches a result on the voter, which lasts for one decision. Callers must not change the result."""

    @wraps(compute)
    def lookup(me: Voter) -> T:
        if compute not in me.cache:
            me.cache[compute] = compute(me)
        result: T = me.cache[compute]
        return result

    return lookup


class Agent(Voter):
    """It has its persona's temper, unless it is given another."""

    def __init__(self, level: Level, situation: Situation[View], temper: Temper | None = None) -> None:
        view, seat = situation.view, situation.seat
        self.situation = situation
        self.level = level
        self.actions = situation.actions
        self.content = cast(Content, situation.rules.content)
        self.chance = Chance(situation.chance.cursor)
        self.persona = self.content.castaway[view.castaways[seat]]
        if temper is None:
            councils = len(view.councils)
            temper = temper_of(self.persona, level.guile, situation.salt, seat, view.seats, councils)
        super().__init__(view, seat, temper, level.guile)

    def stable_chance(self, *about: int | str) -> Chance:
        """A random stream that is the same at each of this seat's decisions, so no memory is needed."""
        return Chance.seeded(self.situation.salt, self.seat, *about)

    def say(self, lines: Lines, who: int | None = None, often: float = 1.0, what: str = "") -> str:
        """A line for the occasion that nobody has used in this game: the persona's own, or one of `lines`.

        It says nothing once all are used. Which one it takes depends on nothing secret.
        """
        if Chance.seeded(self.situation.chance.cursor, "remark").fraction() >= often:
            return ""
        own = [
            PERSONA_REMARKS[taste][lines]
            for taste in self.persona.tastes[:_VOICED]
            if lines in PERSONA_REMARKS[taste]
        ]
        for line in self.stable_chance("lines", lines[0]).shuffled((*own, *lines)):
            if not any(map(_pattern(line).fullmatch, self.situation.remarks)):
                return line.format(who="" if who is None else mention(who), what=what)
        return ""


@cache
def _pattern(line: str) -> re.Pattern[str]:
    """Matches the line, whoever and whatever it was said about."""
    return re.compile(".+".join(map(re.escape, re.split(r"\{\w+\}", line))))
