"""Dawn: the heroes become inactive, every card may work again, and the board is restocked."""

from collections import Counter

from msgspec.structs import replace

from game.core.piles import without
from game.core.task_stack import Task
from game.rules.outlive.challenges.horde_twists import raid
from game.rules.outlive.components import piles
from game.rules.outlive.components.decks import decks
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.events import HeroesRested, Restocked
from game.rules.outlive.state import State


class Dawn(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.round += 1
        state.begin("dawn")
        _rest(state)
        raid(state)
        cities = state.content.cities
        for city in cities:
            _clear(state, city)
        for location in state.content.location:
            top_up(state, location)
            if location in cities:
                _reopen(state, location, state.chance.shuffled(piles.characters(state))[:1])
            state.emit(Restocked(location))


def top_up(state: State, location: str) -> None:
    site, printed = state.sites[location], state.content.location[location]
    site.stock = state.scaled(printed.stock)
    site.seaweed = printed.seaweed
    site.berths = (None,) * len(printed.slots)


def deal_search_pile(state: State, city: str, character: tuple[str, ...]) -> None:
    """The character is added after the pile is cut to size."""
    size = state.scaled(state.content.setup.search_pile)
    tiles = state.chance.shuffled(decks(state).search)[:size]
    piles.set_pile(state, city, state.chance.shuffled((*tiles, *character)) if character else tiles)


def _rest(state: State) -> None:
    state.first_aboard = None
    for tribe in state.tribes:
        tribe.heroes = tuple([Hero(hero.strength, hero.at) for hero in tribe.heroes])
        tribe.rooms = tuple([replace(room, uses=0) if room.uses else room for room in tribe.rooms])
        tribe.used = ()
        tribe.looked = without(tribe.looked, state.content.cities)
    state.emit(HeroesRested())


def _clear(state: State, city: str) -> None:
    site = state.sites[city]
    state.box += (*state.piles[city], *site.drawn)
    state.discards += site.display
    site.drawn = site.display = ()
    piles.set_pile(state, city, ())


def _reopen(state: State, city: str, character: tuple[str, ...]) -> None:
    deal_search_pile(state, city, character)
    state.box = piles.remove_counted(state.box, Counter(state.piles[city]))
    for _ in range(state.content.setup.display):
        if item := piles.next_equipment(state):
            state.sites[city].display += (item,)
