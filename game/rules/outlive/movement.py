"""Walking round the ring, and what arriving brings."""

from collections.abc import Iterator

from game.core.words import count
from game.rules.outlive.actions import Move
from game.rules.outlive.effects import Free, Storm, Stride
from game.rules.outlive.events import FirstPlayerChosen, HeroMoved, HeroStood, TurnEnded
from game.rules.outlive.powers import first_ready, ready, suffered, use
from game.rules.outlive.resources import SURVIVOR
from game.rules.outlive.shelter import welcome
from game.rules.outlive.state import Outing, State, Valley
from game.rules.outlive.stores import gain
from game.rules.outlive.tribe import Hero


def steps(valley: Valley, tribe: int, hero: int, location: str) -> int:
    return valley.content.distances[valley.tribes[tribe].heroes[hero].at][location]


def moves(valley: Valley, tribe: int, *, striding: bool) -> Iterator[Move]:
    """Each inactive hero may go to a location in reach that holds none of its tribe. Nearest first."""
    heroes, content = valley.tribes[tribe].heroes, valley.content
    reach, taken = content.distances if striding else content.walks, [hero.at for hero in heroes]
    for index, hero in enumerate(heroes):
        if not hero.active:
            for location in reach[hero.at]:
                if location not in taken:
                    yield Move(index, location)


def destinations(valley: Valley, tribe: int, hero: int) -> list[str]:
    """Where one hero's `moves` end."""
    heroes, content = valley.tribes[tribe].heroes, valley.content
    if heroes[hero].active:
        return []
    reach = content.distances if ready(valley, tribe, Stride) else content.walks
    taken = [each.at for each in heroes]
    return [location for location in reach[heroes[hero].at] if location not in taken]


def move_refusal(valley: Valley, seat: int, hero: int, location: str) -> str | None:
    """Puts into words why a location is not among the `destinations`."""
    if location in destinations(valley, seat, hero):
        return None
    heroes, name = valley.tribes[seat].heroes, valley.content.name(location)
    if heroes[hero].active:
        return "That hero has already been out today."
    if heroes[hero].at == location:
        return "A hero must move."
    if any(each.at == location for each in heroes):
        return f"{name} already holds one of your heroes."
    distance = count(steps(valley, seat, hero, location), "step")
    return f"{name} is {distance} away, and a hero walks at most {valley.content.setup.reach}."


def stride_needed(valley: Valley, tribe: int, hero: int, location: str) -> str | None:
    """The equipment that this move would use."""
    near = location in valley.content.walks[valley.tribes[tribe].heroes[hero].at]
    return None if near else first_ready(valley, tribe, Stride)


def allowance(valley: Valley, tribe: int, hero: int) -> int:
    """How many actions the hero gets."""
    actions = valley.tribes[tribe].heroes[hero].strength
    for storm in suffered(valley, tribe, Storm):
        actions = min(actions, storm.actions)
    return actions


def gifts(valley: Valley, tribe: int, location: str) -> list[tuple[str, Free]]:
    return [(card, free) for card, free in ready(valley, tribe, Free) if location in free.locations]


def receive(state: State, tribe: int, card: str, free: Free) -> None:
    use(state, tribe, card)
    if free.gain == SURVIVOR:
        welcome(state, tribe, free.amount, "bonus", card)
    else:
        gain(state, tribe, free.gain, free.amount, "bonus", card)


def walk(state: State, tribe: int, hero: int, location: str) -> None:
    """Activate a hero, and begin its outing."""
    if card := stride_needed(state, tribe, hero, location):
        use(state, tribe, card)
    before = state.tribes[tribe].heroes[hero]
    state.tribes[tribe].set_hero(hero, Hero(before.strength, location, active=True))
    state.outing = Outing(tribe, hero, location, allowance(state, tribe, hero))
    state.emit(HeroMoved(tribe, hero, before.at, location))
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
