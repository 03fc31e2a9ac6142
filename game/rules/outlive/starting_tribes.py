"""After the draft: the first player, the free room, what the leader brings and where the heroes start."""

from collections import Counter
from collections.abc import Iterable

from game.core.messages import Action
from game.core.piles import without
from game.core.task_stack import Question, Task, push
from game.rules.outlive.actions import Build, DiscardTile, Move
from game.rules.outlive.challenges.changes import YourRooms, YouStart
from game.rules.outlive.challenges.head_starts import hand_out, take_from_pile
from game.rules.outlive.challenges.in_force import all_in_force, in_force
from game.rules.outlive.components.shelter import ShelterStep, gain_survivors, move_survivors
from game.rules.outlive.components.stores import gain
from game.rules.outlive.components.tribe import AIRLOCK, Hero
from game.rules.outlive.content import LeaderCard
from game.rules.outlive.day.city import resolve_tile, turn_tile
from game.rules.outlive.events import FirstPlayerChosen, HeroMoved, TileDiscarded
from game.rules.outlive.horde.objectives import SOLO_SEAT
from game.rules.outlive.horde.upkeep import HordeGathers
from game.rules.outlive.night.confirming import confirm
from game.rules.outlive.night.rooms import build
from game.rules.outlive.state import PublicState, State


def leader_of(public: PublicState, seat: int) -> LeaderCard:
    """After the draft every seat has one."""
    leader = public.tribes[seat].leader
    assert leader is not None
    return public.content.leader[leader]


class Settling(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.begin("setup")
        if state.horde is None:
            state.first = max(range(state.seats), key=lambda seat: leader_of(state, seat).age)
        else:
            push(state, HordeGathers())
            _build_given_rooms(state)
        state.emit(FirstPlayerChosen(state.first))
        seats = state.seat_order()
        confirm(state, seats[-1])
        push(state, *(task(seat) for seat in seats for task in (FirstRoom, MoveIn, Outfit, PlaceHero)))


def _build_given_rooms(state: State) -> None:
    """At least one room is left for the player to build free."""
    if given := in_force(state, YourRooms):
        rooms = range(len(state.tribes[SOLO_SEAT].rooms))
        for index in rooms[-len(given.rooms) :][: min(given.built, len(rooms) - 1)]:
            build(state, SOLO_SEAT, index)


class FirstRoom(Question[State], frozen=True):
    expects = "Choose the room that you build for free."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return [Build(index) for index, room in enumerate(state.tribes[seat].rooms) if not room.built]

    def answer(self, state: State, action: Build) -> None:
        build(state, self.seat, action.room)
        move_survivors(state, self.seat, state.content.setup.survivors, None, AIRLOCK, "setup")


class MoveIn(ShelterStep, frozen=True):
    """The first survivors are split between the free room and the airlock."""


class Outfit(Task[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        tribe, leader = state.tribes[self.seat], leader_of(state, self.seat)
        for resource, amount in leader.resources.items():
            gain(state, self.seat, resource, amount, "setup", tribe.leader)
        if leader.equipment:
            take_from_pile(state, self.seat, leader.equipment)
        hand_out(state, self.seat, all_in_force(state, YouStart))
        if leader.searches:
            _draw_finds(state, self.seat, leader)
        gain_survivors(state, self.seat, leader.survivors, "setup", tribe.leader)


def _draw_finds(state: State, seat: int, leader: LeaderCard) -> None:
    cities = [*Counter(leader.searches).elements()]
    cities += cities[-1:] * leader.spare_searches
    tiles = tuple(turn_tile(state, seat, city) for city in cities if state.piles[city])
    push(state, SortFinds(seat, tiles, sum(leader.searches.values())))


class SortFinds(Question[State], frozen=True):
    """A leader's search tiles take effect once the spare ones have been discarded."""

    expects = "Choose a search tile to discard."
    tiles: tuple[str, ...]
    kept: int

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(DiscardTile, dict.fromkeys(self.tiles)) if len(self.tiles) > self.kept else ()

    def answer(self, state: State, action: DiscardTile) -> None:
        state.emit(TileDiscarded(self.seat, action.tile))
        push(state, SortFinds(self.seat, without(self.tiles, (action.tile,)), self.kept))

    def run(self, state: State) -> None:
        for tile in self.tiles:
            resolve_tile(state, self.seat, tile)


class PlaceHero(Question[State], frozen=True):
    """The strongest go first. Once only equal heroes are left, there is nothing to choose."""

    expects = "Place your strongest waiting hero on one of your leader's start locations."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        heroes = state.tribes[seat].heroes
        waiting = [hero.strength for hero in heroes if hero.at is None]
        strongest = heroes.index(Hero(max(waiting)))
        free = without(leader_of(state, seat).starts, [hero.at for hero in heroes if hero.at])
        return [Move(strongest, location) for location in (free[:1] if len(set(waiting)) == 1 else free)]

    def answer(self, state: State, action: Move) -> None:
        tribe = state.tribes[self.seat]
        tribe.set_hero(action.hero, Hero(tribe.heroes[action.hero].strength, action.to))
        state.emit(HeroMoved(self.seat, action.hero, None, action.to))
        if any(hero.at is None for hero in tribe.heroes):
            push(state, self)
