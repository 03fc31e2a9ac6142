"""One AI seat at one decision: its level, its persona, and what it can see."""

from dataclasses import replace
from typing import cast

from game.ai.policy import Situation
from game.ai.survivor.levels import Level
from game.ai.survivor.lines import Lines
from game.ai.survivor.voices import VOICES
from game.core.chance import Chance
from game.core.seats import mention
from game.rules.survivor.content import Content
from game.rules.survivor.view import View

_FULL_TEMPER = 10
_VOICED = 3
"""How many of a persona's tastes can be heard in its speech."""


class Player:
    def __init__(self, level: Level, situation: Situation[View]) -> None:
        self._situation = situation
        self.level = level
        self.view = situation.view
        self.seat = situation.seat
        self.actions = situation.actions
        self.content = cast(Content, situation.rules.content)
        self.chance = Chance(situation.chance.cursor)
        self.persona = self.content.castaway[self.view.castaways[self.seat]]
        self.loyalty = self.persona.loyalty / _FULL_TEMPER
        self.grudge = self.persona.grudge / _FULL_TEMPER
        self.cunning = self.persona.cunning / _FULL_TEMPER

    def quirk(self, *about: int | str) -> Chance:
        """A stream that is this seat's own, and the same all game. It stands in for a memory."""
        return Chance.seeded(self.view.salt, self.seat, *about)

    def seeing(self, view: View) -> "Player":
        return Player(self.level, replace(self._situation, view=view))

    def say(self, lines: Lines, who: int | None = None, often: float = 1.0) -> str:
        """One of `lines` about `who`, or a line of the persona's own for the same occasion.

        It works through them in turn, by what all can count: so it seldom repeats, and betrays no secret.
        """
        if Chance.seeded(self._situation.chance.cursor, "remark").fraction() >= often:
            return ""
        own = [VOICES[taste][lines] for taste in self.persona.tastes[:_VOICED] if lines in VOICES[taste]]
        repertoire = self.quirk("lines", lines[0]).shuffled((*own, *lines))
        turn = len(self.view.seen) + sum(each.speaker == self.seat for each in self.view.talk)
        line = repertoire[turn % len(repertoire)]
        return line if who is None else line.format(who=mention(who))


def between(chance: Chance, least: float, most: float) -> float:
    return least + (most - least) * chance.fraction()
