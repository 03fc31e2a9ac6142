"""Using gear against the Night card, and against an attack."""

from collections.abc import Callable

from game.ai.policy import Choice
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.talk.promises import looks_after
from game.ai.ravine.worth import A_LIFE, MADNESS, patience
from game.rules.ravine.actions import Choose, Decline, Use
from game.rules.ravine.content import Cover, Flare, Weapon
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.defence import WEAPON_DAMAGE, Attack, ShareCover
from game.rules.ravine.night.shelter import places
from game.rules.ravine.night.threat import threat

THEFT = 0.5
"""What losing a Forage card costs, in hearts."""
FLARE_BLOWS = 2
"""A flare is kept until it does the work of this many weapons, or of one for each survivor."""


Claim = Callable[[Agent, int], tuple[float, ...]]
"""How strong a claim a seat has to be protected from tonight's card."""


def _need(me: Agent, seat: int) -> tuple[float, ...]:
    first = me.level.self_first and (seat == me.seat or me.hearts(seat) <= IN_DANGER)
    return first, _at_stake(me, seat), -me.hearts(seat)


def defend(me: Agent, claim: Claim = _need) -> Choice:
    uses = me.options(Use)
    worthwhile = [
        use for use in uses if _saving(me, use) >= _price(me, use.card) or looks_after(me, use.target)
    ]
    if not worthwhile:
        return _hold_back(me, uses[0].card)
    # What lasts is used before what is spent, and a flare before the weapons that it makes needless.
    best = max(
        worthwhile,
        key=lambda use: (_lasts(me, use.card), _is_flare(me, use.card), *_standing(me, use.target, claim)),
    )
    if _is_flare(me, best.card):
        return me.say(best, remarks.on_firing_a_flare(me, best.card), reasons.to_fire_a_flare(me))
    why = _reason_to_protect(me, best.target, kept=_lasts(me, best.card))
    return me.say(best, remarks.on_protecting(me, best.card, best.target), why)


def share_cover(me: Agent, claim: Claim = _need) -> Choice:
    card = me.asked(ShareCover).card
    exposed = [action.seat for action in me.options(Choose)]
    guest = max(exposed, key=lambda seat: _standing(me, seat, claim))
    return me.say(Choose(guest), remarks.on_sharing_cover(me, card, guest), _reason_to_protect(me, guest))


def fight_back(me: Agent) -> Choice:
    attack = me.asked(Attack)
    use = min(me.options(Use), key=lambda use: _price(me, use.card))
    at_stake, attacker = _hurt(me, me.seat, attack.damage), attack.attacker
    spares_attacker = attacker is not None and not attack.mutual and attack.damage < me.hearts(me.seat)
    if attacker is not None and spares_attacker and at_stake <= _hurt(me, attacker, WEAPON_DAMAGE):
        return me.say(Decline(), remarks.on_taking_a_blow(attacker), reasons.to_take_a_blow(me, attacker))
    if at_stake < _price(me, use.card):
        return _hold_back(me, use.card)
    return me.say(use, remarks.on_fighting_back(me, use.card), reasons.to_fight_back(me, attack.damage))


def _standing(me: Agent, seat: int, claim: Claim) -> tuple[float, ...]:
    """A promise of help comes before any claim but that of a life."""
    if not any(looks_after(me, each) for each in me.view.living()):
        return claim(me, seat)
    fatal = threat(me.view, seat, me.view.tonight).damage >= me.hearts(seat)
    return fatal, looks_after(me, seat), *claim(me, seat)


def _hurt(me: Agent, seat: int, damage: int) -> float:
    """What `damage` to `seat` costs the party, in hearts."""
    left = me.hearts(seat) - damage
    if not damage or left > MAD_AT:
        return damage
    return damage + (MADNESS if left > 0 else A_LIFE)


def _at_stake(me: Agent, seat: int) -> float:
    night = me.view.tonight
    damage, robbed = threat(me.view, seat, night)
    return _hurt(me, seat, damage) + (THEFT if robbed and night.kind == "animal" else 0.0)


def _saving(me: Agent, use: Use) -> float:
    view = me.view
    match me.effect(use.card):
        case Flare():
            roofs = places(view) if view.tonight.wrecks and not view.cave else 0
            return sum(_at_stake(me, seat) for seat in view.living()) + roofs * patience(me)
        case Cover(people):
            others = sorted((_at_stake(me, seat) for seat in view.others(use.target)), reverse=True)
            return _at_stake(me, use.target) + sum(others[: people - 1])
    return _at_stake(me, use.target)


def _price(me: Agent, card: str) -> float:
    """The least that `card` must save to be used now, and not kept for a worse night."""
    if _lasts(me, card):
        return 0.0
    blows = min(FLARE_BLOWS, len(me.view.living())) if _is_flare(me, card) else 1
    return blows * me.level.min_damage_for_gear * patience(me)


def _lasts(me: Agent, card: str) -> bool:
    effect = me.effect(card)
    return isinstance(effect, Weapon | Cover) and effect.reusable


def _is_flare(me: Agent, card: str) -> bool:
    return isinstance(me.effect(card), Flare)


def _hold_back(me: Agent, card: str) -> Choice:
    return me.say(Decline(), remarks.on_holding_back(me, card), reasons.to_hold_back(me, card))


def _reason_to_protect(me: Agent, seat: int, *, kept: bool = False) -> str:
    worst_off = all(_at_stake(me, other) <= _at_stake(me, seat) for other in me.view.others(seat))
    return reasons.to_protect(me, seat, worst_off=worst_off, kept=kept)
