"""Moving round the ring, and the bonuses for arriving."""

from collections.abc import Iterator

from game.core.words import count
from game.rules.outlive.actions import Move
from game.rules.outlive.challenges.horde_twists import infect
from game.rules.outlive.components.powers import events_in_force, first_ready, ready, use
from game.rules.outlive.components.resources import SURVIVOR
from game.rules.outlive.components.shelter import gain_survivors
from game.rules.outlive.components.stores import gain
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.day.cargo import open_slots
from game.rules.outlive.effects import Free, Storm, Stride
from game.rules.outlive.events import FirstPlayerChosen, HeroMoved, HeroStood, TurnEnded
from game.rules.outlive.state import Outing, PublicState, State


def steps(public: PublicState, tribe: int, hero: int, location: str) -> int:
    return public.content.distances[public.tribes[tribe].heroes[hero].at][location]


def may_enter(public: PublicState, tribe: int, hero: int, location: str) -> bool:
    """A hero whose Cargo slot is taken may not enter the ship."""
    return location not in public.content.ships or bool(open_slots(public, tribe, hero, location))


def moves(public: PublicState, tribe: int, *, striding: bool) -> Iterator[Move]:
    """Those of the `moves_in_reach` that end where the hero may enter."""
    ships = public.content.ships
    for move in moves_in_reach(public, tribe, striding=striding):
        if move.to not in ships or open_slots(public, tribe, move.hero, move.to):
            yield move


def moves_in_reach(public: PublicState, tribe: int, *, striding: bool) -> Iterator[Move]:
    """From each inactive hero to each location in reach that holds none of its tribe, nearest first."""
    heroes, content = public.tribes[tribe].heroes, public.content
    reach, taken = content.distances if striding else content.walks, [hero.at for hero in heroes]
    for index, hero in enumerate(heroes):
        if not hero.active:
            for location in reach[hero.at]:
                if location not in taken:
                    yield Move(index, location)


def destinations(public: PublicState, tribe: int, hero: int) -> list[str]:
    """Where one hero's `moves` end."""
    heroes, content = public.tribes[tribe].heroes, public.content
    if heroes[hero].active:
        return []
    reach = content.distances if ready(public, tribe, Stride) else content.walks
    taken = [each.at for each in heroes]
    return [
        location
        for location in reach[heroes[hero].at]
        if location not in taken and may_enter(public, tribe, hero, location)
    ]


def move_refusal(public: PublicState, seat: int, hero: int, location: str) -> str | None:
    """Puts into words why a location is not among the `destinations`."""
    if location in destinations(public, seat, hero):
        return None
    heroes, name = public.tribes[seat].heroes, public.content.name(location)
    if heroes[hero].active:
        return "That hero has already been out today."
    if heroes[hero].at == location:
        return "A hero must move."
    if any(each.at == location for each in heroes):
        return f"{name} already holds one of your heroes."
    if not may_enter(public, seat, hero, location):
        return f"{name} has no free slot for a hero of strength {heroes[hero].strength}."
    distance = count(steps(public, seat, hero, location), "step")
    return f"{name} is {distance} away, and a hero walks at most {public.content.setup.reach}."


def stride_needed(public: PublicState, tribe: int, hero: int, location: str) -> str | None:
    """The equipment that this move would use."""
    near = location in public.content.walks[public.tribes[tribe].heroes[hero].at]
    return None if near else first_ready(public, tribe, Stride)


def action_count(public: PublicState, tribe: int, hero: int) -> int:
    """How many actions the hero gets."""
    actions = public.tribes[tribe].heroes[hero].strength
    for storm in events_in_force(public, tribe, Storm):
        actions = min(actions, storm.actions)
    return actions


def arrival_bonuses(public: PublicState, tribe: int, location: str) -> list[tuple[str, Free]]:
    return [(card, free) for card, free in ready(public, tribe, Free) if location in free.locations]


def receive(state: State, tribe: int, card: str, free: Free) -> None:
    use(state, tribe, card)
    if free.gain == SURVIVOR:
        gain_survivors(state, tribe, free.amount, "bonus", card)
    else:
        gain(state, tribe, free.gain, free.amount, "bonus", card)


def walk(state: State, tribe: int, hero: int, location: str) -> None:
    """Move a hero, make it active and give it its actions."""
    if card := stride_needed(state, tribe, hero, location):
        use(state, tribe, card)
    before = state.tribes[tribe].heroes[hero]
    state.tribes[tribe].set_hero(hero, Hero(before.strength, location, active=True))
    state.outing = Outing(tribe, hero, location, action_count(state, tribe, hero))
    state.emit(HeroMoved(tribe, hero, before.at, location))
    infect(state, tribe, location)
    if state.content.location[location].slots and state.first_aboard is None and state.horde is None:
        state.first_aboard = tribe
        state.emit(FirstPlayerChosen(tribe))
    for card, free in ready(state, tribe, Free):
        if location in free.locations:
            receive(state, tribe, card, free)


def stand(state: State, tribe: int, hero: int) -> None:
    before = state.tribes[tribe].heroes[hero]
    state.tribes[tribe].set_hero(hero, Hero(before.strength, before.at, active=True))
    state.emit(HeroStood(tribe, hero))
    end_turn(state, tribe)


def end_turn(state: State, tribe: int) -> None:
    state.outing = None
    state.emit(TurnEnded(tribe))
