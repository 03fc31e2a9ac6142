"""Weapons and covers: against the Night card, and against an attack on one player."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.piles import kinds, without
from game.core.seats import mention
from game.core.task_stack import Question, push
from game.rules.ravine.actions import Choose, Decline, Use
from game.rules.ravine.cards import discard
from game.rules.ravine.content import Cover, Flare, Weapon
from game.rules.ravine.events import Attacked, Protected
from game.rules.ravine.health import heal, strike
from game.rules.ravine.night.shelter import has_cover, has_room_for_all
from game.rules.ravine.night.threat import SAFE, threat
from game.rules.ravine.state import PublicState, State

WEAPON_DAMAGE = 1


def is_armed(public: PublicState, seat: int) -> bool:
    """Whether `seat` holds something that stops an animal, and may use it."""
    effects = (public.content.effects[card] for card in public.cards_of(seat))
    return any(isinstance(effect, Weapon | Flare) for effect in effects) and not _disarmed(public, seat)


def has_sure_cover(public: PublicState, seat: int) -> bool:
    """Whether `seat` can stay out of the weather, whoever takes the Shelter places at dusk."""
    if has_cover(public, seat) or (has_room_for_all(public) and not public.suffers(seat, "no-shelter")):
        return True
    return any(isinstance(public.content.effects[card], Cover) for card in public.cards_of(seat))


def _disarmed(public: PublicState, seat: int) -> str | None:
    cause = public.suffers(seat, "no-weapons")
    return cause and f"{cause}: you cannot use a weapon."


def _needs_no_cover(public: PublicState, seat: int) -> str | None:
    if threat(public, seat, public.tonight).damage == 0:
        return f"{mention(seat)} will lose no hearts to {public.tonight.name}."
    return None


def _use_gear(state: State, seat: int, card: str, target: int | None, cause: str) -> bool:
    """Use a card, and return whether it is still in hand."""
    effect = state.content.effects[card]
    kept = isinstance(effect, Weapon | Cover) and effect.reusable
    if not kept:
        discard(state, seat, card)
    state.weapons_used += not isinstance(effect, Cover)
    state.emit(Protected(seat, card, target, cause))
    return kept


class Defend(Question[State], frozen=True):
    """With the Night card face up, a player uses gear until they have none left or hold back the rest."""

    expects = "Use your gear against the Night card, or hold it back."
    used: tuple[str, ...] = ()
    """Reusable cards that have already worked tonight."""

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        yield Decline()
        kind = state.tonight.kind
        for card in kinds(without(state.players[seat].hand, self.used)):
            effect = state.content.effects[card]
            if isinstance(effect, Flare) and kind == "animal":
                yield Use(card, seat)
            elif (type(effect), kind) in ((Weapon, "animal"), (Cover, "weather")):
                yield from (Use(card, target) for target in state.living(seat))

    def refusal(self, state: PublicState, seat: int, action: Use | Decline) -> str | None:
        if isinstance(action, Decline):
            return None
        effect, night = state.content.effects[action.card], state.tonight
        if isinstance(effect, Cover):
            return _needs_no_cover(state, action.target)
        if isinstance(effect, Flare):
            wrecking = night.wrecks and state.shelters and not state.driven_off
            if not wrecking and all(threat(state, each, night) == SAFE for each in state.living()):
                return f"Everyone is already safe from {night.name}."
        elif threat(state, action.target, night) == SAFE:
            return f"{mention(action.target)} is already safe from {night.name}."
        return _disarmed(state, seat)

    def answer(self, state: State, action: Use | Decline) -> None:
        if isinstance(action, Decline):
            return
        effect = state.content.effects[action.card]
        everyone = isinstance(effect, Flare)
        state.driven_off |= everyone
        for target in state.living() if everyone else (action.target,):
            state.players[target].protected = True
        kept = _use_gear(state, self.seat, action.card, None if everyone else action.target, state.nights[-1])
        push(state, Defend(self.seat, (*self.used, action.card) if kept else self.used))
        if isinstance(effect, Cover):
            push(state, *[ShareCover(self.seat, action.card)] * (effect.people - 1))


class ShareCover(Question[State], frozen=True):
    """A cover that is already spread has room for one more."""

    expects = "Choose who else gets under the cover."
    card: str

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(Choose, state.living(seat))

    def refusal(self, state: PublicState, seat: int, action: Choose) -> str | None:
        return _needs_no_cover(state, action.seat)

    def answer(self, state: State, action: Choose) -> None:
        state.players[action.seat].protected = True
        state.emit(Protected(self.seat, self.card, action.seat, state.nights[-1]))


class Attack(Question[State], frozen=True):
    """An animal or a mad player goes for `seat`, whose own weapons are the only help."""

    expects = "Fight back with a weapon, or take the blow."
    cause: str
    damage: int
    attacker: int | None = None
    """`None` for an animal."""
    drains: bool = False
    """The attacker gains the hearts that the victim loses."""
    mutual: bool = False
    """A blow that lands hurts the attacker as well."""

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        yield Decline()
        for card in kinds(state.players[seat].hand):
            if isinstance(state.content.effects[card], Weapon | Flare):
                yield Use(card, seat)

    def refusal(self, state: PublicState, seat: int, action: Use | Decline) -> str | None:
        if isinstance(action, Decline):
            return None
        if self.attacker is not None and isinstance(state.content.effects[action.card], Flare):
            return f"The {state.content.name(action.card)} stops only animals."
        return _disarmed(state, seat)

    def answer(self, state: State, action: Use | Decline) -> None:
        if isinstance(action, Use):
            _use_gear(state, self.seat, action.card, self.seat, self.cause)
            if self.attacker is not None:
                strike(state, self.attacker, WEAPON_DAMAGE, action.card)
            return
        taken = min(self.damage, state.players[self.seat].hearts)
        strike(state, self.seat, self.damage, self.cause)
        if self.drains and self.attacker is not None:
            heal(state, self.attacker, taken, self.cause)
        if self.mutual and self.attacker is not None:
            strike(state, self.attacker, self.damage, self.cause)


def assault(
    state: State, attacker: int, victim: int, cause: str, *, drains: bool = False, mutual: bool = False
) -> None:
    """One player attacks another for a heart."""
    state.emit(Attacked(attacker, victim))
    push(state, Attack(victim, cause, 1, attacker, drains, mutual))
