"""The one contract between a game and everything else: the AI, the screen, saves and the tests."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from msgspec import Struct

from game.core.chance import Chance
from game.core.content import load_content
from game.core.errors import unknown
from game.core.messages import Action, Event
from game.core.outcome import Outcome, Score
from game.core.playability import Playability
from game.core.scenarios import SCENARIO, Briefing, GoalProgress, chosen_scenario


class Copyable(Protocol):
    def copy(self) -> Self:
        """A state that stays as it is, whatever is later applied to this one, and the other way round."""


S = TypeVar("S", bound=Copyable)
V = TypeVar("V")


@dataclass(frozen=True)
class Schema:
    """The types that a game's saves and `--set` options are decoded into."""

    content: type[Struct]
    options: type[Struct]
    """Every field has a default."""
    position: type[Struct]
    action: Any
    """The union of the game's actions."""
    event: Any
    """The union of the game's events."""


class Rules(ABC, Generic[S, V]):
    """A game's rules over one set of content. `S` is its state and `V` what one seat knows of it.

    Seats are numbered from 0, clockwise. Only `apply` changes a state, and nothing here has a clock or
    any randomness besides the stream inside the state.
    """

    key: ClassVar[str]
    """The game's name on the command line, in saves and for its content file."""
    title: ClassVar[str]
    version: ClassVar[int]
    """Raised whenever the same seed and actions could play out differently."""
    schema: ClassVar[Schema]
    playability: ClassVar[Playability]
    seat_counts: ClassVar[range]
    usual_seats: ClassVar[int]
    ai_kinds: ClassVar[tuple[str, ...]] = ("random", "easy", "medium", "hard")
    """The kinds of AI seat that a save may name. `game.ai` has a policy for each."""

    def __init__(self, content: Any) -> None:
        self.content = content

    @classmethod
    def standard(cls) -> Self:
        """These rules over the content that ships with them."""
        return cls(load_content(cls.key, cls.schema.content))

    def seated(self, options: Any, humans: Sequence[int]) -> Any:
        """The options for a table with these humans, for rules that ask some things only of people."""
        return options

    def named(self, options: Any, names: Sequence[str]) -> Any:
        """The options for seats with these names, of which an AI's is empty."""
        return options

    def automata(self, seats: int) -> int:
        """How many opponents the rules run themselves. Events number them on from the last seat."""
        return 0

    def scenarios(self) -> Mapping[str, Briefing]:
        """The scenarios of this content by key, in the order that they are best played."""
        return {}

    def briefing(self, options: Any) -> Briefing | None:
        """The scenario that these options choose, if they choose one."""
        key = chosen_scenario(options)
        return self.scenarios().get(key) if key else None

    def text_choices(self, option: str) -> Sequence[str]:
        """The usual values of an option that holds text. A set-up's code is shorter for knowing them."""
        return [*self.scenarios()] if option == SCENARIO else ()

    def goal_progress(self, view: V) -> Sequence[GoalProgress]:
        """For each goal of the scenario that is being played, if one is."""
        return ()

    def setup_refusal(self, options: Any, seats: int) -> str | None:
        """Why a game cannot start with these options and this many seats, or `None` if it can."""
        if seats not in self.seat_counts:
            return f"{self.title} takes {self.seat_counts[0]} to {self.seat_counts[-1]} seats, not {seats}"
        if (key := chosen_scenario(options)) and key not in self.scenarios():
            return str(unknown(SCENARIO, key, self.scenarios()))
        return None

    @abstractmethod
    def setup(self, options: Any, seats: int, seed: int) -> S:
        """The state at the first decision. The same arguments always give the same state."""

    @abstractmethod
    def to_act(self, state: S) -> Sequence[int]:
        """The seats that owe a decision, any of which may go next. Empty only when the game is over."""

    @abstractmethod
    def actions(self, state: S, seat: int) -> list[Action]:
        """Exactly the actions that `refusal` allows, the most passive first. They give no secret away."""

    @abstractmethod
    def refusal(self, state: S, seat: int, action: Action) -> str | None:
        """Why `seat` may not take `action`, in a player's words and with the numbers, or `None`."""

    def improvise(self, action: Action, chance: Chance) -> Action:
        """Fill in a listed action's free payload, such as text or strokes, for random play."""
        return action

    @abstractmethod
    def apply(self, state: S, seat: int, action: Action, events: list[Event] | None = None) -> list[Event]:
        """Take a legal action, play on to the next real decision, and return what happened.

        Each event is appended to `events` just after the state has changed to match it, so a list that
        watches its appends sees every stage of a long effect.
        """

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What `seat` knows, or an onlooker for `None`. Seats that know the same get equal views."""

    def dealt(self, view: V) -> Sequence[str]:
        """What the deal showed to the seat whose first view this is. It varies the AI from game to game."""
        return ()

    @abstractmethod
    def sample(self, view: V, chance: Chance) -> S:
        """A full state that would give `view`, with everything unseen dealt at random."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """The winners and the itemised scores, or `None` until the game is over."""

    def concession(self, state: S, seats: int) -> Outcome:
        """How an unfinished game ends if its humans give up. Nobody wins, and no star is earned."""
        return Outcome((), (Score(()),) * seats)

    @abstractmethod
    def position(self, state: S) -> Struct:
        """The state in the schema that saves use, which stays stable while the state is tuned."""

    @abstractmethod
    def restore(self, position: Any, options: Any) -> S:
        """The state that `position` was taken from."""

    @abstractmethod
    def components(self, state: S) -> Counter[str]:
        """Every card and token, wherever it lies. No action changes this count."""


AnyRules = Rules[Any, Any]
