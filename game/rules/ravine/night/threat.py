"""What a Night card would do to one player, as things stand."""

from typing import NamedTuple

from game.rules.ravine.content import NightCard
from game.rules.ravine.night.shelter import has_cover
from game.rules.ravine.state import PublicState


class Threat(NamedTuple):
    damage: int
    robbed: bool
    """Whether Forage cards would be taken."""


SAFE = Threat(0, robbed=False)


def is_warm(public: PublicState, seat: int) -> bool:
    return public.fire and not public.suffers(seat, "no-warmth")


def threat(public: PublicState, seat: int, card: NightCard) -> Threat:
    protected = public.players[seat].protected
    carrying = bool(public.forage_cards_of(seat))
    if card.kind == "weather":  # Cover stops the damage, but not the wind or the water taking things.
        dry = protected or has_cover(public, seat)
        return Threat(0 if dry else _damage(public, seat, card), carrying and card.takes != "none")
    if protected or (card.spares_empty_hands and not carrying):
        return SAFE
    return Threat(_damage(public, seat, card), carrying and card.takes != "none")


def healing(public: PublicState, seat: int, card: NightCard) -> int:
    return card.heal_with_fire if card.heal_with_fire is not None and is_warm(public, seat) else card.heal


def _damage(public: PublicState, seat: int, card: NightCard) -> int:
    return (
        card.damage_with_fire if card.damage_with_fire is not None and is_warm(public, seat) else card.damage
    )
