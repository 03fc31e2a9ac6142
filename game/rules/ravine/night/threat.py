"""What a Night card would do to one player, as things stand."""

from typing import NamedTuple

from game.rules.ravine.content import NightCard
from game.rules.ravine.events import Defence
from game.rules.ravine.night.shelter import has_cover
from game.rules.ravine.state import PublicState


class Threat(NamedTuple):
    damage: int
    robbed: bool
    """Whether Forage cards would be taken."""


SAFE = Threat(0, robbed=False)


def is_warm(public: PublicState, seat: int) -> bool:
    return public.fire and not public.suffers(seat, "no-warmth")


def damage(card: NightCard, *, warm: bool, dry: bool) -> int:
    """The hearts that `card` takes from a player who uses no weapon."""
    if dry and card.kind == "weather":
        return 0
    return card.damage_with_fire if warm and card.damage_with_fire is not None else card.damage


def healing(card: NightCard, *, warm: bool) -> int:
    return card.heal_with_fire if warm and card.heal_with_fire is not None else card.heal


def net_damage(card: NightCard, *, warm: bool, dry: bool) -> int:
    """Negative for a night that heals."""
    return damage(card, warm=warm, dry=dry) - healing(card, warm=warm)


def threat(public: PublicState, seat: int, card: NightCard) -> Threat:
    if _is_passed_over(public, seat, card):
        return SAFE
    # Cover stops the damage, but not the wind or the water taking things.
    dry = public.players[seat].protected or has_cover(public, seat)
    robbed = card.takes != "none" and bool(public.forage_cards_of(seat))
    return Threat(damage(card, warm=is_warm(public, seat), dry=dry), robbed)


def hearts_spared(public: PublicState, seat: int, card: NightCard, defence: Defence) -> int:
    """What the camp's cover, or else its fire, saves a player whom no gear protects."""
    if public.players[seat].protected or _is_passed_over(public, seat, card):
        return 0
    covered = damage(card, warm=False, dry=has_cover(public, seat))
    return (
        card.damage - covered if defence == "cover" else max(0, covered - threat(public, seat, card).damage)
    )


def _is_passed_over(public: PublicState, seat: int, card: NightCard) -> bool:
    if card.kind == "weather":
        return False
    return public.players[seat].protected or (card.spares_empty_hands and not public.forage_cards_of(seat))
