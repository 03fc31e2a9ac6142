"""`GameUi`: what each game supplies to the shared screens, such as its board, options and lessons."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core.card_text import CardText
from game.core.match import Match
from game.table.stage import Stage
from scenes.lessons.lesson import Lesson
from scenes.match.board import Board
from scenes.match.flow.soundtrack import Soundscape
from scenes.match.overlays.slide_show import Slides
from scenes.records.scoring import Scoring
from scenes.reference.guide import Guide
from scenes.replay.secrets import Secrets


@dataclass(frozen=True)
class Option:
    name: str
    """Its field in the game's options."""
    label: str
    seats: Container[int] | None = field(default=None, kw_only=True)
    """The seat counts that it is offered at, if not all."""
    preference: bool = field(default=False, kw_only=True)
    """It changes how the game is operated and not how hard it is, so the ladder and scenarios keep it."""


@dataclass(frozen=True)
class Switch(Option):
    tip: str
    values: tuple[Any, Any] = (False, True)
    """For off and on."""
    is_on: Callable[[Any], bool] | None = None
    """From the options, where the value alone does not say."""


@dataclass(frozen=True)
class StepperOption(Option):
    """A row of values, of which some have names and a button of their own."""

    values: Sequence[Any]
    show: Callable[[Any], str] = str
    presets: Mapping[str, Any] = field(default_factory=dict)
    inline: bool = False
    """On one row with its label, and without presets."""
    tip: Callable[[Any, Any], str] = field(default=lambda content, value: "")


@dataclass(frozen=True)
class Checklist(Option):
    """A tuple of the names of the items that are switched on."""

    items: Sequence[Switch]
    everything: Switch
    """Its name stands for all of the items."""

    def switched_on(self, value: Container[str]) -> list[Switch]:
        """`everything` is among them if all the items are."""
        on = [item for item in self.items if item.name in value or self.everything.name in value]
        return [self.everything, *on] if len(on) == len(self.items) else on

    def toggled(self, value: Container[str], switch: Switch) -> tuple[str, ...]:
        on = self.switched_on(value)
        if switch is self.everything:
            return () if switch in on else (switch.name,)
        return tuple(item.name for item in self.items if (item in on) != (item is switch))


@dataclass(frozen=True)
class Teams(Option):
    """A tuple with a team for each seat, chosen on the seats' rows. If it is empty, the seats alternate."""

    teams: tuple[str, str]


class Persona(NamedTuple):
    """A character for an AI seat to play."""

    key: str
    name: str
    art: str
    about: str


class PersonaOption(NamedTuple):
    option: str
    """The field of the game's options, and of its view, with a persona's key for each seat."""
    personas: Callable[[Any], Sequence[Persona]]
    """From the game's content, in the order that they are dealt."""


@dataclass(frozen=True)
class GameUi:
    cover: CardText
    options: Sequence[Option]
    board: Callable[[Any, Stage], Board[Any]]
    """Makes the board from the game's content."""
    guide: Guide
    soundscape: Soundscape
    scoring: Scoring
    secrets: Secrets
    lessons: Sequence[Lesson]
    persona_option: PersonaOption | None = None
    highlights: Callable[[Match[Any, Any]], Slides] | None = None
    """What is shown of a finished match before its results."""
    suggestion: Callable[[Any, int], str] = field(default=lambda options, humans: "")
    """Advice for set-up, from the options and the number of humans who will share the screen."""
    remember: Callable[[Any], None] = field(default=lambda view: None)
    """Notes an onlooker's view of a match that is being left. If it raises `OSError`, it is retried."""
    freshen: Callable[[Any], Any] = field(default=lambda options: options)
    """The options for a match without a seed, given what has been remembered."""
