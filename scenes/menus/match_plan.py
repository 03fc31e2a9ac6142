"""The model of the set-up screen: the seats, options and seed of a match that has not started."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from game.core.chance import LARGEST_SEED, fresh_seed
from game.core.letters import first_letters
from game.core.match import Match
from game.core.rules import AnyRules
from game.core.scenarios import SCENARIO, chosen_scenario
from game.core.seats import COLOURS, HUMAN, NAME_LIMIT, Seat, default_seats
from game.core.words import sentence
from game.setups.codes import code_of
from game.setups.match_setup import MatchSetup
from game.storage.results import Result
from game.table.input.text_box import TextBox
from scenes.game_ui import Option, Persona, PersonaOption, StepperOption, Switch, Teams
from scenes.match.controls.seat_kinds import KINDS, USUAL_AI, cycled

_SEED_DIGITS = len(str(LARGEST_SEED))
_STOCK_NAMES = tuple(seat.name for seat in default_seats([HUMAN] * len(COLOURS)))


@dataclass(eq=False)
class PlannedSeat:
    name: TextBox
    colour: str
    kind: str
    persona: Persona | None = None
    """Whom the seat plays while it is an AI's."""
    other_name: str = ""
    """Its name as a human while it is an AI's, and the other way round."""
    team: str | None = None
    """Set once teams have been chosen."""


class Plan:
    """It starts as a game that can begin at once: one human, and AI in the other usual seats."""

    def __init__(
        self,
        rules: AnyRules,
        options: Sequence[Option],
        persona_option: PersonaOption | None = None,
        freshen: Callable[[Any], Any] | None = None,
    ) -> None:
        self._persona_option, self._freshen = persona_option, freshen
        self._personas = persona_option.personas(rules.content) if persona_option else ()
        self._options = [each for each in options if not isinstance(each, Teams)]
        self.teams = next((each for each in options if isinstance(each, Teams)), None)
        self.rules = rules
        self.options = rules.schema.options()
        self.seed = TextBox("", _SEED_DIGITS)
        self.seats: list[PlannedSeat] = []
        self._dealt_cast: tuple[int, tuple[str, ...]] | None = None
        """The seed of a code that names no personas, and the personas that it deals."""
        self.on_phones = frozenset[int]()
        for _ in range(rules.usual_seats):
            self.add_seat()

    def seat_as_before(self, results: Sequence[Result]) -> None:
        """Bring back the players of the last such game, or else just the name of the last human at any."""
        played = [result for result in results if any(player.is_human for player in result.players)]
        if same := [result for result in played if result.game == self.rules.key]:
            players = [player for player in same[-1].players if player.kind in KINDS]
            if len(players) not in self.rules.seat_counts:
                return
            self.seats.clear()
        else:
            players = [player for result in played[-1:] for player in result.players if player.is_human][:1]
        while len(self.seats) < len(players):
            self.add_seat()
        for seat, player in zip(self.seats, players, strict=False):
            self._set_kind(seat, player.kind)
        for seat, player in zip(self.seats, players, strict=False):
            if player.is_human or not seat.persona:
                self._rename(seat, first_letters(player.name, NAME_LIMIT))

    @property
    def settings(self) -> dict[str, Any]:
        """The options that set-up has controls for, as JSON values."""
        names = [*(each.name for each in self._options), *([SCENARIO] if self.rules.scenarios() else ())]
        return {name: to_builtins(getattr(self.options, name)) for name in names}

    @property
    def first_human(self) -> str:
        return next((seat.name.text.strip() for seat in self.seats if seat.kind == HUMAN), "")

    def set_as_before(self, settings: Mapping[str, Any]) -> None:
        """An option that no longer exists, or a value that it no longer takes, is passed over."""
        for name in self.settings.keys() & settings.keys():
            with suppress(ValidationError):
                self.set_option(name, getattr(convert({name: settings[name]}, type(self.options)), name))
        self._drop_unknown_scenario()
        if (key := chosen_scenario(self.options)) and self.refusal():
            self.choose_scenario(key)  # The last game that was finished may have had other seats.

    def load(self, setup: MatchSetup) -> None:
        """Take the seats, options and seed of a code, whose rules are in use. Humans keep their names."""
        names = [seat.name.text for seat in self.seats if seat.kind == HUMAN]
        self.options, self.seed = setup.options, TextBox(str(setup.seed), _SEED_DIGITS)
        self._resize(len(setup.kinds))
        for seat, kind in zip(self.seats, setup.kinds, strict=True):
            self._set_kind(seat, kind)
        for seat, team in zip_longest(
            self.seats, getattr(setup.options, self.teams.name) if self.teams else ()
        ):
            seat.team = team
        if self._persona_option:
            cast = getattr(setup.start().view(None), self._persona_option.option)
            named = getattr(setup.options, self._persona_option.option)
            self._dealt_cast = None if named else (setup.seed, cast)
            for seat, key in zip(self.seats, cast, strict=True):
                self._set_persona(seat, next(each for each in self._personas if each.key == key))
        for seat, name in zip((seat for seat in self.seats if seat.kind == HUMAN), names, strict=False):
            self._rename(seat, name)

    def choose_scenario(self, key: str) -> None:
        """With the seats that it is meant for. An empty key chooses the standard game."""
        self.set_option(SCENARIO, key or getattr(self.rules.schema.options(), SCENARIO))
        if briefing := self.rules.briefing(self.options):
            self._resize(briefing.seats)

    def _drop_unknown_scenario(self) -> None:
        if chosen_scenario(self.options) and not self.rules.briefing(self.options):
            self.choose_scenario("")

    def _resize(self, seats: int) -> None:
        """AI seats leave before humans do."""
        while len(self.seats) > seats:
            self.seats.remove(min(reversed(self.seats), key=lambda seat: seat.kind == HUMAN))
        while len(self.seats) < seats:
            self.add_seat()

    def _rename(self, seat: PlannedSeat, name: str) -> None:
        """Swapping with whoever has that name."""
        for other in self.seats:
            if other.name.text == name:
                other.name = seat.name
        seat.name = TextBox(name, NAME_LIMIT)

    def use(self, rules: AnyRules) -> None:
        """Go over to other content. A seat whose persona is not in it gets another."""
        self.rules = rules
        self._drop_unknown_scenario()
        self._personas = self._persona_option.personas(rules.content) if self._persona_option else ()
        by_key, before = {each.key: each for each in self._personas}, [each.persona for each in self.seats]
        for seat in self.seats:
            seat.persona = by_key.get(seat.persona.key) if seat.persona else None
        for seat, old in zip(self.seats, before, strict=True):
            seat.persona = new = seat.persona or next(iter(self._spare_personas()), None)
            if new and seat.kind == HUMAN:
                seat.other_name = new.name
            elif new and (old is None or seat.name.text == old.name):
                seat.name = TextBox(new.name, NAME_LIMIT)

    @property
    def offered(self) -> list[Option]:
        for_these_seats = (
            each for each in self._options if each.seats is None or len(self.seats) in each.seats
        )
        return [each for each in for_these_seats if not self._set_by_scenario(each)]

    def _set_by_scenario(self, option: Option) -> bool:
        """Whether the rules would overrule any choice of it."""
        if not chosen_scenario(self.options) or not isinstance(option, Switch | StepperOption):
            return False
        ends = option.values[0], option.values[-1]
        first, last = (self.rules.seated(replace(self.options, **{option.name: end}), ()) for end in ends)
        return bool(first == last)

    def _chosen(self) -> Struct:
        """The options, with any that are not offered back at their defaults."""
        defaults, hidden = (
            self.rules.schema.options(),
            (each for each in self._options if each not in self.offered),
        )
        values = {each.name: getattr(defaults, each.name) for each in hidden}
        if self.teams:
            chosen = any(seat.team for seat in self.seats)
            values[self.teams.name] = tuple(map(self.team_of, range(len(self.seats)))) if chosen else ()
        return replace(self.options, **values)

    def add_seat(self) -> None:
        taken = {name for seat in self.seats for name in (seat.name.text, seat.other_name)}
        name = next(name for name in _STOCK_NAMES if name not in taken)
        colour = next(colour for colour in COLOURS if all(colour != seat.colour for seat in self.seats))
        persona = next(iter(self._spare_personas()), None)
        seat = PlannedSeat(TextBox(name, NAME_LIMIT), colour, HUMAN, persona, persona.name if persona else "")
        if self.seats:
            self._set_kind(seat, USUAL_AI)
        self.seats.append(seat)

    def next_persona(self, seat: PlannedSeat) -> None:
        """Give an AI seat the next persona that nobody plays."""
        seat.persona = persona = cycled(self._spare_personas(but=seat), seat.persona, 1)
        seat.name = TextBox(persona.name if persona else seat.name.text, NAME_LIMIT)

    def _set_persona(self, seat: PlannedSeat, persona: Persona) -> None:
        seat.persona = persona
        if seat.kind == HUMAN:
            seat.other_name = persona.name
        else:
            seat.name = TextBox(persona.name, NAME_LIMIT)

    def _spare_personas(self, but: PlannedSeat | None = None) -> list[Persona | None]:
        taken = [seat.persona for seat in self.seats if seat is not but]
        return [persona for persona in self._personas if persona not in taken]

    def _set_kind(self, seat: PlannedSeat, kind: str) -> None:
        if seat.persona and (kind == HUMAN) != (seat.kind == HUMAN):
            if kind == HUMAN and seat.name.text != seat.persona.name and seat.other_name in _STOCK_NAMES:
                seat.other_name = seat.name.text  # It was typed for whoever is about to sit here.
            seat.name, seat.other_name = TextBox(seat.other_name, NAME_LIMIT), seat.name.text
        seat.kind = kind

    def fill(self, seat: PlannedSeat, kind: str, name: str) -> None:
        self._set_kind(seat, kind)
        seat.name = TextBox(name, NAME_LIMIT)

    def recolour(self, seat: PlannedSeat, step: int) -> None:
        """Take the next colour, swapping with whoever has it."""
        wanted = cycled(COLOURS, seat.colour, step)
        for other in self.seats:
            if other.colour == wanted:
                other.colour = seat.colour
        seat.colour = wanted

    def team_of(self, number: int) -> str:
        assert self.teams
        return self.seats[number].team or self.teams.teams[number % len(self.teams.teams)]

    def change_team(self, number: int) -> None:
        assert self.teams
        self.seats[number].team = cycled(self.teams.teams, self.team_of(number), 1)

    def change_kind(self, seat: PlannedSeat, step: int) -> None:
        self._set_kind(seat, cycled(KINDS, seat.kind, step))

    def set_option(self, name: str, value: object) -> None:
        self.options = replace(self.options, **{name: value})

    def refusal(self) -> str | None:
        """Why the game cannot start as it stands."""
        names = [seat.name.text.strip() for seat in self.seats]
        if "" in names:
            return f"Seat {names.index('') + 1} needs a name."
        if twice := next((name for name in names if names.count(name) > 1), None):
            return f"Two seats are called {twice}."
        if (seed := self.seed.text.strip()) and not seed.isdecimal():
            return "The seed must be a whole number, or empty."
        if seed and int(seed) > LARGEST_SEED:
            return f"The largest seed is {LARGEST_SEED}."
        reason = self.rules.setup_refusal(self._for_seed(self._typed_seed), len(names))
        return reason and sentence(reason)

    def fix_seed(self) -> None:
        self.seed = TextBox(str(fresh_seed()), _SEED_DIGITS)

    def code(self) -> str | None:
        """`None` unless the game could start, with a seed that is known."""
        if self.refusal() or (seed := self._typed_seed) is None:
            return None
        kinds = tuple(seat.kind for seat in self.seats)
        return code_of(MatchSetup(self.rules.key, self._for_seed(seed), kinds, seed, self.rules.content))

    def start(self) -> Match[Any, Any]:
        seats = [Seat(seat.name.text.strip(), seat.colour, seat.kind) for seat in self.seats]
        if (seed := self._typed_seed) is not None:
            return Match.start(self.rules, self._for_seed(seed), seats, seed)
        options = self._for_seed(None)
        return Match.start(
            self.rules, self._freshen(options) if self._freshen else options, seats, fresh_seed()
        )

    @property
    def _typed_seed(self) -> int | None:
        return int(self.seed.text) if self.seed.text.strip() else None

    def _for_seed(self, seed: int | None) -> Struct:
        """The chosen options with the seats' personas, unless a code has left those to its seed."""
        if not self._persona_option:
            return self._chosen()
        cast = tuple(seat.persona.key for seat in self.seats if seat.persona)
        return replace(
            self._chosen(), **{self._persona_option.option: () if self._dealt_cast == (seed, cast) else cast}
        )
