"""What one seat knows, and states that fit it."""

from collections import Counter
from itertools import islice
from operator import attrgetter
from typing import Any

from game.core.chance import Chance
from game.core.piles import without
from game.rules.outlive.challenges.in_force import scripted_events
from game.rules.outlive.components import piles
from game.rules.outlive.components.decks import Deck, decks
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.powers import ready
from game.rules.outlive.effects import Foresight
from game.rules.outlive.state import Hand, PublicState, State

_FACE_UP = PublicState.__struct_fields__
_read_face_up = attrgetter(*_FACE_UP)


class View(PublicState, kw_only=True):
    equipment_left: int
    horde_left: int
    hand_sizes: tuple[tuple[int, int], ...]
    """The leaders and rooms that each seat holds, during the draft."""
    hand: tuple[int, Hand] | None
    """This seat's number and its own hand, during the draft."""
    foreseen: tuple[str, ...]
    """The coming events, as far as a leader sees them or a scenario names them."""
    known_piles: dict[str, tuple[str, ...]]
    """The piles that this seat has looked through and that still hide something, each from the top."""


def view_of(state: State, seat: int | None) -> View:
    looked, hands = () if seat is None else state.tribes[seat].looked, state.hands
    return View(
        **_face_up(state),
        equipment_left=len(state.equipment_deck),
        horde_left=len(state.horde_deck),
        hand_sizes=tuple([(len(hand.leaders), len(hand.rooms)) for hand in hands]),
        hand=(seat, hands[seat]) if seat is not None and hands and hands[seat].leaders else None,
        foreseen=state.future
        if seat is not None and ready(state, seat, Foresight)
        else scripted_events(state),
        known_piles={location: state.piles[location] for location in looked if _hidden(state, location)},
    )


def sample_state(view: View, chance: Chance) -> State:
    state = State(**_face_up(view), piles={}, chance=Chance.seeded(chance.below(2**32)))
    cards, shown = decks(view), Counter(piles.on_show(view))

    def unseen(deck: Deck) -> Deck:
        return chance.shuffled(piles.remove_counted(deck, shown))

    _sample_prey(state, view, chance)
    _sample_searches(state, view, chance)
    if view.hand_sizes:
        state.hands = _sample_hands(view, unseen(cards.leaders), unseen(cards.advanced_rooms))
    state.future, left = view.foreseen, view.rounds - len(view.revealed)
    if len(view.foreseen) < left:
        state.future = (*view.foreseen, *without(unseen(cards.events), view.foreseen))[:left]
    state.equipment_deck = unseen(cards.equipment)
    if view.horde_left:
        state.horde_deck = unseen(cards.horde)[: view.horde_left]
    state.box = piles.undealt(state)
    return state


def _hidden(public: PublicState, location: str) -> int:
    site = public.sites[location]
    return site.tiles - (site.prey is not None)


def _sample_hands(view: View, leaders: tuple[str, ...], rooms: tuple[str, ...]) -> tuple[Hand, ...]:
    seat, own = view.hand or (None, Hand((), ()))
    other_leaders, other_rooms = iter(without(leaders, own.leaders)), iter(without(rooms, own.rooms))
    return tuple(
        own if index == seat else Hand(tuple(islice(other_leaders, held)), tuple(islice(other_rooms, plans)))
        for index, (held, plans) in enumerate(view.hand_sizes)
    )


def _sample_prey(state: State, view: View, chance: Chance) -> None:
    """Every predator that has not been seen is somewhere in the piles."""
    known = {
        ground: view.known_piles.get(ground) or tuple(filter(None, (view.sites[ground].prey,)))
        for ground in view.content.grounds
    }
    seen = [prey for pile in (*known.values(), *(tribe.trophies for tribe in view.tribes)) for prey in pile]
    hidden = sum(view.sites[ground].tiles - len(pile) for ground, pile in known.items())
    game = chance.shuffled(without(decks(view).prey, seen))
    predators = without(decks(view).predators, seen)
    tiles = iter(chance.shuffled((*predators, *game)[:hidden]) if predators else game)
    for ground, pile in known.items():
        set_pile(state, ground, (*pile, *islice(tiles, view.sites[ground].tiles - len(pile))))


def _sample_searches(state: State, view: View, chance: Chance) -> None:
    """Each pile is dealt again, less what was drawn from it. Any excess is what was looted unseen."""
    content = view.content
    seen = {city: (*view.sites[city].drawn, *view.known_piles.get(city, ())) for city in content.cities}
    characters = piles.characters(view)
    for city, tiles in seen.items():
        if city in view.known_piles:
            set_pile(state, city, view.known_piles[city])
            continue
        ordinary = [tile for tile in tiles if not content.search[tile].character]
        rest = chance.shuffled(without(decks(view).search, ordinary))
        dealt = rest[: view.scaled(content.setup.search_pile) - len(ordinary)]
        if len(ordinary) == len(tiles) and characters:
            dealt = chance.shuffled((*dealt, chance.pick(characters)))
        set_pile(state, city, dealt[: view.sites[city].tiles])


def _face_up(public: PublicState) -> dict[str, Any]:
    return dict(zip(_FACE_UP, _read_face_up(public), strict=True), **public.mutable_parts())
