"""`Scoring`: what each game supplies to the records and the charts."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.core.match import Match
from game.core.messages import Event
from game.storage.results import Notes

RUNG_COLOURS = ("#6f9c5a", "#d08a34", "#a45fc0")


class Progress(NamedTuple):
    """What the chart on the results screen follows."""

    title: str
    period_name: str
    """What one period is called, before its number."""
    period: Callable[[Any], int]
    """From an onlooker's view. It never falls, and the chart has a point for the last view of each period."""
    measure: Callable[[Any], Sequence[int]]
    """For each seat, and then each automaton."""
    is_setting_up: Callable[[Any], bool] = lambda view: False
    """For a game that deals its starting scores after its first decision. The chart starts when that ends."""


class Luck(NamedTuple):
    title: str
    faces: Callable[[Any], Sequence[str]]
    """From the content. All are equally likely, and one may be listed more than once."""
    rolled: Callable[[Event], Iterable[str]]

    def tally(self, events: Iterable[Event]) -> dict[str, int]:
        return Counter(face for event in events for face in self.rolled(event))

    def expected(self, content: Any, tally: Mapping[str, int]) -> dict[str, float]:
        faces = self.faces(content)
        return {face: sum(tally.values()) * times / len(faces) for face, times in Counter(faces).items()}


class Ladder(NamedTuple):
    """The difficulties of an automaton, to be beaten in turn."""

    automaton: str
    option: str
    rungs: Sequence[str]
    art: str
    twist_option: str = ""
    """The option that says how many twists are added to the chosen difficulty."""
    twists: Callable[[Any], Sequence[tuple[str, str]]] = lambda content: ()
    """The name and the text of each, in the order that they are added."""


class Levels(NamedTuple):
    """For a game whose difficulty is an option, and not the AI at the table."""

    option: str
    values: Mapping[str, Any]
    """By name."""
    others: str


class MatchPlay(NamedTuple):
    """For a game that can be played several times over, for running points."""

    option: str
    """It holds the number of games."""
    progress: Progress


class Scoring(NamedTuple):
    best: str
    """The heading of the column of best scores."""
    progress: Progress
    luck: Luck | None = None
    ladder: Ladder | None = None
    levels: Levels | None = None
    race: bool = False
    """Every winner scores the same, so the best is the win that took the fewest periods."""
    unit: str = "Points"
    """What `progress` measures, in one word."""
    match_play: MatchPlay | None = None

    def is_match(self, options: Mapping[str, Any]) -> bool:
        return bool(self.match_play and options.get(self.match_play.option, 1) != 1)

    def under(self, options: Mapping[str, Any]) -> "Scoring":
        """As it applies with these options: a match follows its points, and not one game's progress."""
        if self.match_play and self.is_match(options):
            return self._replace(progress=self.match_play.progress, unit="Points")
        return self

    def progress_of(self, match: Match[Any, Any]) -> Progress:
        return self.under(asdict(match.options)).progress

    def notes(self, match: Match[Any, Any]) -> Notes:
        events = (event for step in match.steps for event in step.events)
        return Notes(
            self.luck.tally(events) if self.luck else {}, self.progress_of(match).period(match.view(None))
        )
