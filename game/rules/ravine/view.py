"""What one seat knows, and states that fit it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import astuple, replace

from game.core.chance import Chance
from game.core.piles import without
from game.rules.ravine.content import Card
from game.rules.ravine.setup import RESCUE_WINDOW, ordinary_nights
from game.rules.ravine.state import PublicState, State


class View(PublicState, kw_only=True):
    forage_left: int
    madness_left: int
    vision: tuple[str, ...]
    """The coming nights that this seat has seen or been told of, the next one first."""

    @property
    def nights_left(self) -> int:
        """The cards in the Night pile. The Rescue is one of the last three."""
        return self.options.nights - self.night


def view_of(state: State, seat: int | None) -> View:
    known = max(state.foretold, 0 if seat is None else state.players[seat].foresight)
    return View(
        **_face_up(state),
        forage_left=len(state.forage_deck),
        madness_left=len(state.madness_deck),
        vision=state.night_deck[: max(0, known - state.night)],
    )


def face_up_cards(public: PublicState) -> list[str]:
    """Every face-up card."""
    cards = [*public.nights, *public.pile, *public.stock, *public.shelters]
    cards += (*public.forage_discards, *public.madness_discards, *public.spent_wreckage)
    for player in public.players:
        cards += (*player.hand, *(affliction.card for affliction in player.afflictions))
    return cards


def unseen_forage(public: PublicState) -> tuple[str, ...]:
    """The cards in the Forage deck, in content order, found by subtracting the face-up cards."""
    return _unseen(public.content.forage, Counter(face_up_cards(public)))


def unseen_nights(view: View) -> tuple[str, ...]:
    """The ordinary Night cards that may still be in the pile or the box, beyond any vision."""
    seen = (card for card in (*view.nights, *view.vision) if card != view.content.rescue)
    return without(ordinary_nights(view.content, view.options), seen)


def sample_state(view: View, chance: Chance) -> State:
    content, on_show = view.content, Counter(face_up_cards(view))
    night_deck = _sample_nights(view, chance)
    return State(
        **_face_up(view),
        forage_deck=chance.shuffled(_unseen(content.forage, on_show)),
        madness_deck=chance.shuffled(_unseen(content.madness, on_show)),
        night_deck=night_deck,
        box=without(_unseen(content.night, on_show), night_deck) + _unseen(content.wreckage, on_show),
        chance=Chance.seeded(chance.below(2**32)),
    )


def _unseen(cards: Mapping[str, Card], on_show: Mapping[str, int]) -> tuple[str, ...]:
    unseen: list[str] = []
    for key, card in cards.items():
        unseen += [key] * (card.copies - on_show.get(key, 0))
    return tuple(unseen)


def _sample_nights(view: View, chance: Chance) -> tuple[str, ...]:
    hidden = view.nights_left - len(view.vision)
    cards = list(chance.shuffled(unseen_nights(view)))
    if view.content.rescue not in (*view.nights, *view.vision):
        cards.insert(hidden - 1 - chance.below(min(RESCUE_WINDOW, hidden)), view.content.rescue)
    return (*view.vision, *cards[:hidden])


def _face_up(public: PublicState) -> dict[str, Any]:
    fields = dict(
        zip(PublicState.__struct_fields__, astuple(public), strict=False)
    )  # A camp's own come first.
    fields["players"] = [replace(player) for player in public.players]
    return fields
