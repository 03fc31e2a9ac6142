"""Taking places in the Shelters, before the Night card is seen."""

from game.core.task_stack import Task, push
from game.rules.ravine.actions import Agree, Decline
from game.rules.ravine.content import Shelter
from game.rules.ravine.events import PlaceChosen
from game.rules.ravine.state import PublicState, State
from game.rules.ravine.yes_or_no import YesOrNo


def places(public: PublicState) -> int:
    effects = (public.content.effects[card] for card in public.shelters)
    return sum(effect.places for effect in effects if isinstance(effect, Shelter))


def free_places(public: PublicState) -> int:
    return places(public) - sum(player.sheltered for player in public.players)


def has_room_for_all(public: PublicState) -> bool:
    return public.cave or places(public) >= len(public.living())


def has_cover(public: PublicState, seat: int) -> bool:
    """Whether `seat` is out of the weather without any Wreckage."""
    return public.players[seat].sheltered or (public.cave and not public.suffers(seat, "no-shelter"))


class Dusk(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.begin("dusk")
        if not state.cave:
            _offer_places(state, [seat for seat in state.living() if not state.suffers(seat, "no-shelter")])


class TakePlace(YesOrNo, frozen=True):
    """There is not room for all, so from the lead onward each player takes a place or leaves it."""

    expects = "Take a place in the Shelter, or leave it to someone else."
    after: tuple[int, ...]
    """The seats that have yet to choose."""

    def answer(self, state: State, action: Agree | Decline) -> None:
        _settle(state, self.seat, inside=isinstance(action, Agree))
        _offer_places(state, list(self.after))


def _offer_places(state: State, seats: list[int]) -> None:
    free = free_places(state)
    if free >= len(seats):
        for seat in seats:  # A place costs nothing and keeps nobody out, so there is nothing to ask.
            _settle(state, seat, inside=True)
    elif free:
        push(state, TakePlace(seats[0], tuple(seats[1:])))


def _settle(state: State, seat: int, *, inside: bool) -> None:
    state.players[seat].sheltered = inside
    state.emit(PlaceChosen(seat, inside))
