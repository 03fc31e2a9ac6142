"""What a Night card would do to one player, as things stand."""

from typing import NamedTuple

from game.rules.ravine.content import NightCard
from game.rules.ravine.shelter import has_cover
from game.rules.ravine.state import Camp


class Threat(NamedTuple):
    damage: int
    robbed: bool
    """Whether Forage cards would be taken."""


SAFE = Threat(0, robbed=False)


def is_warm(camp: Camp, seat: int) -> bool:
    return camp.fire and not camp.suffers(seat, "no-warmth")


def threat(camp: Camp, seat: int, card: NightCard) -> Threat:
    protected = camp.players[seat].protected
    carrying = bool(camp.forage_cards_of(seat))
    if card.kind == "weather":  # Cover stops the damage, but not the wind or the water taking things.
        dry = protected or has_cover(camp, seat)
        return Threat(0 if dry else _damage(camp, seat, card), carrying and card.takes != "none")
    if protected or (card.spares_empty_hands and not carrying):
        return SAFE
    return Threat(_damage(camp, seat, card), carrying and card.takes != "none")


def healing(camp: Camp, seat: int, card: NightCard) -> int:
    return card.heal_with_fire if card.heal_with_fire is not None and is_warm(camp, seat) else card.heal


def _damage(camp: Camp, seat: int, card: NightCard) -> int:
    return card.damage_with_fire if card.damage_with_fire is not None and is_warm(camp, seat) else card.damage
