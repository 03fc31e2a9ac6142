"""The sensible ways to spend a hero's actions at a location, and what each brings home."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.outlive.agent import Agent
from game.core.messages import Action
from game.core.piles import without
from game.rules.outlive import effects as fx
from game.rules.outlive.actions import (
    Board,
    EndTurn,
    Gather,
    Hunt,
    Kill,
    Look,
    Search,
    TakeEquipment,
    TakeSeaweed,
    Use,
)
from game.rules.outlive.components.piles import search_tiles
from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import AMMUNITION, MEAT, SURVIVOR
from game.rules.outlive.components.tribe import Tribe
from game.rules.outlive.day.cargo import best_slot, slot_gains
from game.rules.outlive.day.gathering import gather_yield, unpaid_toll, useful_actions
from game.rules.outlive.day.hunting import FEWEST_ACTIONS, grounds_in_range, meat_yield, prey_strength
from game.rules.outlive.state import Outing, PublicState

MEDICINE = "seaweed"
Tokens = tuple[tuple[str, int], ...]


class Haul(NamedTuple):
    steps: tuple[Action, ...] = ()
    tokens: Tokens = ()
    """Resources, survivors and medicine. What is spent comes first, and is negative."""
    items: tuple[str, ...] = ()
    prey: tuple[str, ...] = ()
    extra: float = 0.0
    """Points for what is not counted in tokens: tiles still face down, less any equipment used up."""

    def taken(self, resource: str | None) -> int:
        return sum([amount for token, amount in self.tokens if token == resource and amount > 0])

    @property
    def first(self) -> Action:
        return self.steps[0] if self.steps else EndTurn()

    def then(self, rest: "Haul") -> "Haul":
        return Haul(
            self.steps + rest.steps,
            self.tokens + rest.tokens,
            self.items + rest.items,
            self.prey + rest.prey,
            self.extra + rest.extra,
        )


def with_haul(public: PublicState, tribe: Tribe, haul: Haul) -> Tribe | None:
    """The tribe with the haul, or `None` if it cannot pay what the haul takes."""
    after = tribe.copy()
    for token, amount in haul.tokens:
        if token == SURVIVOR:
            for _ in range(amount):
                _take_in(public, after)
        elif token == MEDICINE:
            after.gauge = max(-public.content.shelter.gauge_bonus, after.gauge - amount)
        elif after.stores[token] + amount < 0:
            return None
        else:
            after.stores[token] += amount
    if haul.items:
        after.broken += tuple(item for item in haul.items if not tribe.owns(item))
    after.trophies += haul.prey
    return after


def _take_in(public: PublicState, tribe: Tribe) -> None:
    """A room that is fed anyway is the cheapest place, then the airlock, then the room that eats least."""
    tiles = public.content.room
    vacant = [index for index, room in enumerate(tribe.rooms) if room.built and not public.is_full(room)]
    index = max(
        vacant,
        key=lambda index: (tribe.rooms[index].survivors, -tiles[tribe.rooms[index].card].upkeep),
        default=None,
    )
    has_space = tribe.airlock < public.content.shelter.airlock
    if index is not None and (tribe.rooms[index].survivors or not has_space):
        tribe.set_room(index, replace(tribe.rooms[index], survivors=tribe.rooms[index].survivors + 1))
    elif has_space:
        tribe.airlock += 1


class HaulLister:
    """Lists hauls as the board now stands."""

    def __init__(self, agent: Agent) -> None:
        self._agent, self._view, self._seat = agent, agent.view, agent.seat
        self._gains: dict[Haul, float] = {}
        self._unseen: dict[tuple[str, ...], float] = {}

    def hauls(self, outing: Outing) -> list[Haul]:
        """Some may cost more than the tribe has now, since an earlier hero could fetch it."""
        hauls = list(self._local(outing, outing.actions))
        for hunt, actions in () if outing.hunted else self._hunts(outing):
            aboard = self._view.content.location[outing.location].slots
            hauls += [hunt] if aboard else map(hunt.then, self._local(outing, outing.actions - actions))
        return hauls

    def _local(self, outing: Outing, actions: int) -> Iterator[Haul]:
        printed = self._view.content.location[outing.location]
        if not actions:
            yield Haul()
        elif printed.city:
            yield from self._city_hauls(outing, actions)
        elif printed.slots:
            yield self._boarding(outing)
        else:
            yield self._gathering(outing, actions)
            if self._view.sites[outing.location].seaweed:
                yield Haul((TakeSeaweed(),), ((MEDICINE, 1),)).then(self._gathering(outing, actions - 1))
            if printed.toll:
                yield Haul()

    def _gathering(self, outing: Outing, actions: int) -> Haul:
        view, location = self._view, outing.location
        resource = view.content.location[location].resource
        actions = min(actions, useful_actions(view, self._seat, location))
        if not (resource and actions):
            return Haul()
        taken, due = (resource, gather_yield(view, self._seat, location, actions)), unpaid_toll(view, outing)
        return Haul((Gather(actions),), ((due, -1), taken) if due else (taken,))

    def _boarding(self, outing: Outing) -> Haul:
        slot = best_slot(self._view, self._seat, outing.hero, outing.location)
        if slot is None or outing.hunted:
            return Haul()
        return Haul((Board(slot),), tuple(slot_gains(self._view, self._seat, outing.location, slot).items()))

    def _city_hauls(self, outing: Outing, actions: int) -> Iterator[Haul]:
        """Take none of the equipment on show, or the best one, or the best two, and search with the rest."""
        shown = dict.fromkeys(self._view.sites[outing.location].display)
        wanted = [item for item in shown if not self._agent.tribe.owns(item)]
        wanted.sort(key=lambda item: -self._worth_of(Haul(items=(item,))))
        yield self._searching(outing, actions)
        for taken in range(1, min(actions, len(wanted)) + 1):
            taking = Haul(tuple(map(TakeEquipment, wanted[:taken])), items=tuple(wanted[:taken]))
            yield taking.then(self._searching(outing, actions - taken))

    def _searching(self, outing: Outing, actions: int) -> Haul:
        view, site = self._view, self._view.sites[outing.location]
        if not (actions and site.tiles):
            return Haul()
        bonus = () if outing.searched else ready(view, self._seat, fx.ExtraSearch)
        draws = min(actions + sum(extra.tiles for _, extra in bonus), site.tiles)
        known = view.known_piles.get(outing.location)
        worth = self._average(known[:draws]) if known else self._unseen_worth(site.drawn)
        return Haul((Search(),) * min(actions, draws), extra=draws * worth)

    def _unseen_worth(self, drawn: tuple[str, ...]) -> float:
        if drawn not in self._unseen:
            self._unseen[drawn] = self._average(without(search_tiles(self._view, characters=False), drawn))
        return self._unseen[drawn]

    def _average(self, tiles: tuple[str, ...]) -> float:
        return sum(map(self.tile_worth, tiles)) / max(1, len(tiles))

    def tile_worth(self, tile: str) -> float:
        """What drawing that search tile would add to the tribe's worth."""
        return self._worth_of(Haul(tokens=self._find(tile)))

    def _find(self, tile: str) -> Tokens:
        match self._view.content.search[tile].effect:
            case fx.Loot(resource):
                return ((resource, 1),)
            case fx.Pills():
                return ((MEDICINE, 1),)
            case fx.Refugee():
                return ((SURVIVOR, 1),)
            case fx.Cupboard():
                return tuple(
                    gain
                    for _, each in ready(self._view, self._seat, fx.Cupboards)
                    for gain in each.gains.items()
                )
        return ()

    def _hunts(self, outing: Outing) -> Iterator[tuple[Haul, int]]:
        """Each kill that could be made, with the actions that it takes."""
        view, seat = self._view, self._seat
        for ground in grounds_in_range(view, seat, outing.location):
            if not (top := view.sites[ground].prey):
                continue
            tracking = ground == outing.tracked or ready(view, seat, fx.Tracker)
            for prey in dict.fromkeys(view.known_piles.get(ground, (top,)) if tracking else (top,)):
                yield from self._kills(outing, ground, prey) if outing.actions else ()
            for card, bomb in ready(view, seat, fx.Bomb) if ground == outing.location else ():
                meat = ((MEAT, max(0, meat_yield(view, seat, top) - bomb.meat)),)
                yield Haul((Use(card),), meat, prey=(top,), extra=-view.content.equipment[card].points), 0

    def _kills(self, outing: Outing, ground: str, prey: str) -> Iterator[tuple[Haul, int]]:
        """With or without the weapons that cost meat, and with as little or as much ammunition as can be."""
        weapons = dict(ready(self._view, self._seat, fx.Weapon))
        free = {card: weapon for card, weapon in weapons.items() if not weapon.meat}
        in_sight = prey == self._view.sites[ground].prey or ground == outing.tracked
        stalk = (Hunt(ground, prey),) if in_sight else (Look(ground), Hunt(ground, prey))
        needed = prey_strength(self._view, self._seat, prey)
        most_meat = meat_yield(self._view, self._seat, prey)
        for wielded in (free, weapons) if free != weapons else (free,):
            strength = max(FEWEST_ACTIONS, needed - sum(each.strength for each in wielded.values()))
            meat = max(0, most_meat - sum(each.meat for each in wielded.values()))
            least = max(0, strength - outing.actions)
            most = max(least, min(self._agent.tribe.stores[AMMUNITION], strength - FEWEST_ACTIONS))
            for shots in dict.fromkeys((least, most)):
                steps = (*stalk, *map(Use, wielded), Kill(shots))
                yield Haul(steps, ((AMMUNITION, -shots), (MEAT, meat)), prey=(prey,)), strength - shots

    def _worth_of(self, haul: Haul) -> float:
        if haul not in self._gains:
            before, worth = self._agent.tribe, self._agent.appraisal.worth
            self._gains[haul] = worth(with_haul(self._view, before, haul) or before) - worth(before)
        return self._gains[haul]
