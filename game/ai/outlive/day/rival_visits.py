"""Predicts where the other tribes' inactive heroes will go today."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.rules.outlive.components.powers import ready
from game.rules.outlive.day.gathering import gather_yield
from game.rules.outlive.day.movement import action_count, destinations
from game.rules.outlive.effects import Menace
from game.rules.outlive.horde.turn import HordeTurn, PickHordeHero
from game.rules.outlive.previews.horde import cards_left
from game.rules.outlive.previews.trials import run_on, trial_state
from game.rules.outlive.state import PublicState, State
from game.rules.outlive.view import View


class Visit(NamedTuple):
    """One way in which a rival's hero could come to a location."""

    tribe: int
    location: str
    strength: int
    """For pressure."""
    taken: int
    """From the stock."""
    chance: float
    turns: range
    """It comes on one of these, counting its tribe's next turn as 0."""
    stores: dict[str, int]
    """The tribe's at nightfall, as far as they can be told."""

    def before(self, wait: int) -> float:
        """The chance that it comes while the seat takes that many other turns."""
        return self.chance * max(0.0, min(1.0, (wait - self.turns.start) / len(self.turns)))

    def after(self, wait: int) -> float:
        return self.chance - self.before(wait)


def possible_visits(public: PublicState, rival: int) -> Iterator[Visit]:
    """Each hero is as likely to go one way as another, but a tribe visits a location only once."""
    tribe = public.tribes[rival]
    reach = {hero: destinations(public, rival, hero) for hero in tribe.inactive}
    ways = [(hero, location, 1 / len(each)) for hero, each in reach.items() for location in each]
    crowd = dict.fromkeys(public.sites, 0.0)
    for _, location, chance in ways:
        crowd[location] += chance
    for hero, location, chance in ways:
        stores, taken = tribe.stores, 0
        if resource := public.content.location[location].resource:
            taken = gather_yield(public, rival, location, action_count(public, rival, hero))
            stores = stores | {resource: stores[resource] + taken}
        strength, chance = tribe.heroes[hero].strength, chance / max(1, crowd[location])
        yield Visit(rival, location, strength, taken, chance, range(len(reach)), stores)


def horde_visits(view: View, horde: int) -> list[Visit]:
    """Plays the rest of the Horde's Day by the rules, once for each card that it could draw next."""
    turns = len(view.tribes[horde].inactive)
    if not turns:
        return []
    start, cards = trial_state(view), cards_left(view)
    for seat in range(start.seats):
        start.tribes[seat].heroes = ()  # Pressure would stop the trial with a question.
    rotations = [(*cards[first:], *cards[:first])[:turns] for first in range(len(cards))]
    orders = dict.fromkeys(rotations or [()])
    return [visit for order in orders for visit in _horde_day(start, horde, order, turns, 1 / len(orders))]


def _horde_day(start: State, horde: int, cards: Sequence[str], turns: int, chance: float) -> Iterator[Visit]:
    """The visits share the Horde's stores, which so end as they are at nightfall."""
    state = start.copy()
    state.horde_deck, state.events = tuple(cards), []
    tribe = state.tribes[horde]
    menace = sum(each.pressure for _, each in ready(state, horde, Menace))
    for turn in range(turns):
        before, stocks = tribe.heroes, {location: site.stock for location, site in state.sites.items()}
        state.pending = (HordeTurn(),)
        run_on(state)
        if state.pending and isinstance(pick := state.pending[0], PickHordeHero):
            pick.resolve(state, pick.seat, next(iter(pick.legal(state, pick.seat))))
            run_on(state)
        for was, hero in zip(before, tribe.heroes, strict=True):
            if hero.at and hero.at != was.at:
                taken = stocks[hero.at] - state.sites[hero.at].stock
                turn_range = range(turn, turn + 1)
                yield Visit(horde, hero.at, hero.strength + menace, taken, chance, turn_range, tribe.stores)
