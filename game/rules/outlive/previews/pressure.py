"""The pressure that a seat's heroes could still suffer today."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.tribe import Hero
from game.rules.outlive.day.movement import destinations
from game.rules.outlive.day.pressure import threats
from game.rules.outlive.effects import Menace
from game.rules.outlive.previews.horde import CardPreview, card_previews, draws_again_today
from game.rules.outlive.state import PublicState, State


class Risk(NamedTuple):
    owed: int
    """The most, before any defence. If some `cards` would pressure the hero, the most by those."""
    attackers: tuple[int, ...]
    cards: int = 0
    """How many of the Horde's remaining cards would bring it about if drawn next."""
    cards_left: int = 0


def risk(public: PublicState, seat: int, hero: int, previews: Sequence[CardPreview] = ()) -> Risk | None:
    """From the rivals' inactive heroes that can reach this one now. `previews` are the Horde's cards."""
    location = public.tribes[seat].heroes[hero].at
    if location is None or public.phase != "day":
        return None
    owed = {
        rival: most
        for rival in range(len(public.tribes))
        if (most := _most_pressure(public, rival, seat, location))
    }
    # Where the player picks between the Horde's heroes, they can pick the one that costs least.
    by_card = (
        min((move.pressure * (move.location == location) for move in preview.moves), default=0)
        for preview in previews
    )
    next_draw = [pressure for pressure in by_card if pressure]
    last_draw = bool(previews) and all(len(public.tribes[rival].inactive) == 1 for rival in owed)
    if not owed or (last_draw and not next_draw):
        return None
    return Risk(max(next_draw or owed.values()), tuple(owed), len(next_draw), len(previews))


def risk_of_move(state: State, seat: int, hero: int, location: str) -> Risk | None:
    """If the hero stood there, with the board otherwise as it is. `state` is a `trial_state`."""
    state, tribe = state.copy(), state.tribes[seat]
    state.tribes[seat].set_hero(hero, Hero(tribe.heroes[hero].strength, location, active=True))
    found = risk(state, seat, hero)
    return risk(state, seat, hero, card_previews(state)) if found and draws_again_today(state) else found


def _most_pressure(public: PublicState, rival: int, seat: int, location: str) -> int:
    owed = [
        threat.owed
        for hero in public.tribes[rival].inactive
        for threat in threats(public, rival, hero, location)
        if threat.victim == seat and location in destinations(public, rival, hero)
    ]
    return max(owed) + sum(each.pressure for _, each in ready(public, rival, Menace)) if owed else 0
