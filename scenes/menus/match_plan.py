"""The model of the set-up screen: the seats, options and seed of a match that has not started."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins
from msgspec.structs import replace

from game.core.chance import LARGEST_SEED, fresh_seed
from game.core.letters import first_letters
from game.core.match import Match
from game.core.rules import AnyRules
from game.core.seats import COLOURS, HUMAN, NAME_LIMIT, Seat, default_seats
from game.storage.results import Result
from game.table.input.text_box import TextBox
from scenes.game_ui import Option, Persona, PersonaOption
from scenes.match.controls.seat_kinds import KINDS, cycled

_USUAL_AI = "medium"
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
        self._options = options
        self.rules = rules
        self.options = rules.schema.options()
        self.seed = TextBox("", _SEED_DIGITS)
        self.seats: list[PlannedSeat] = []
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
        return {each.name: to_builtins(getattr(self.options, each.name)) for each in self._options}

    def set_as_before(self, settings: Mapping[str, Any]) -> None:
        """An option that no longer exists, or a value that it no longer takes, is passed over."""
        for name in self.settings.keys() & settings.keys():
            with suppress(ValidationError):
                self.set_option(name, getattr(convert({name: settings[name]}, type(self.options)), name))

    def _rename(self, seat: PlannedSeat, name: str) -> None:
        """Swapping with whoever has that name."""
        for other in self.seats:
            if other.name.text == name:
                other.name = seat.name
        seat.name = TextBox(name, NAME_LIMIT)

    def use(self, rules: AnyRules) -> None:
        """Go over to other content. A seat whose persona is not in it gets another."""
        self.rules = rules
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
        return [each for each in self._options if each.seats is None or len(self.seats) in each.seats]

    def _chosen(self) -> Struct:
        """The options, with any that this number of seats does not offer back at their defaults."""
        return self.rules.schema.options(
            **{each.name: getattr(self.options, each.name) for each in self.offered}
        )

    def add_seat(self) -> None:
        taken = {name for seat in self.seats for name in (seat.name.text, seat.other_name)}
        name = next(name for name in _STOCK_NAMES if name not in taken)
        colour = next(colour for colour in COLOURS if all(colour != seat.colour for seat in self.seats))
        persona = next(iter(self._spare_personas()), None)
        seat = PlannedSeat(TextBox(name, NAME_LIMIT), colour, HUMAN, persona, persona.name if persona else "")
        if self.seats:
            self._set_kind(seat, _USUAL_AI)
        self.seats.append(seat)

    def next_persona(self, seat: PlannedSeat) -> None:
        """Give an AI seat the next persona that nobody plays."""
        seat.persona = persona = cycled(self._spare_personas(but=seat), seat.persona, 1)
        seat.name = TextBox(persona.name if persona else seat.name.text, NAME_LIMIT)

    def _spare_personas(self, but: PlannedSeat | None = None) -> list[Persona | None]:
        taken = [seat.persona for seat in self.seats if seat is not but]
        return [persona for persona in self._personas if persona not in taken]

    def _set_kind(self, seat: PlannedSeat, kind: str) -> None:
        if seat.persona and (kind == HUMAN) != (seat.kind == HUMAN):
            if kind == HUMAN and seat.name.text != seat.persona.name and seat.other_name in _STOCK_NAMES:
                seat.other_name = seat.name.text  # It was typed for whoever is about to sit here.
            seat.name, seat.other_name = TextBox(seat.other_name, NAME_LIMIT), seat.name.text
        seat.kind = kind

    def recolour(self, seat: PlannedSeat, step: int) -> None:
        """Take the next colour, swapping with whoever has it."""
        wanted = cycled(COLOURS, seat.colour, step)
        for other in self.seats:
            if other.colour == wanted:
                other.colour = seat.colour
        seat.colour = wanted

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
        reason = self.rules.setup_refusal(self._chosen(), len(names))
        return reason and f"{reason[0].upper()}{reason[1:]}."

    def start(self) -> Match[Any, Any]:
        seats = [Seat(seat.name.text.strip(), seat.colour, seat.kind) for seat in self.seats]
        seed = int(self.seed.text) if self.seed.text.strip() else fresh_seed()
        options = self._chosen()
        if self._persona_option:
            persona_keys = tuple(seat.persona.key for seat in self.seats if seat.persona)
            options = replace(options, **{self._persona_option.option: persona_keys})
        if self._freshen and not self.seed.text.strip():
            options = self._freshen(options)
        return Match.start(self.rules, options, seats, seed)
