"""One AI seat at one decision: its level, its persona, and what it can see."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from game.ai.policy import Situation
from game.ai.survivor.levels import Level
from game.ai.survivor.lines import Lines
from game.ai.survivor.temper import Temper, temper_of
from game.ai.survivor.voices import VOICES
from game.core.chance import Chance
from game.core.seats import mention
from game.rules.survivor.content import Content
from game.rules.survivor.view import View

T = TypeVar("T")

_VOICED = 3
"""How many of a persona's tastes can be heard in its speech."""


class Mind:
    """Enough of a castaway to have feelings and leanings."""

    def __init__(self, view: View, seat: int, temper: Temper, guile: float) -> None:
        self.view = view
        self.seat = seat
        self.temper = temper
        self.guile = guile
        self.thoughts: dict[object, Any] = {}


def once(think: Callable[[Mind], T]) -> Callable[[Mind], T]:
    """A mind lasts for one decision, so what it has worked out stays true. Do not change the result."""

    @wraps(think)
    def recalled(me: Mind) -> T:
        if think not in me.thoughts:
            me.thoughts[think] = think(me)
        thought: T = me.thoughts[think]
        return thought

    return recalled


class Player(Mind):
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

    def quirk(self, *about: int | str) -> Chance:
        """A stream that is this seat's own, and the same all game. It stands in for a memory."""
        return Chance.seeded(self.situation.salt, self.seat, *about)

    def say(self, lines: Lines, who: int | None = None, often: float = 1.0) -> str:
        """One of `lines` about `who`, or a line of the persona's own for the same occasion.

        It works through them in turn, by what all can count: so it seldom repeats, and betrays no secret.
        """
        if Chance.seeded(self.situation.chance.cursor, "remark").fraction() >= often:
            return ""
        own = [VOICES[taste][lines] for taste in self.persona.tastes[:_VOICED] if lines in VOICES[taste]]
        repertoire = self.quirk("lines", lines[0]).shuffled((*own, *lines))
        turn = len(self.view.seen) + sum(each.speaker == self.seat for each in self.view.talk)
        line = repertoire[turn % len(repertoire)]
        return line if who is None else line.format(who=mention(who))
