"""Crafting, alone or with pooled materials, and the bone circle."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.core.messages import Action
from game.core.piles import kinds, without
from game.core.task_stack import Question, push
from game.core.words import listed
from game.rules.ravine.actions import Agree, Choose, Craft, Decline
from game.rules.ravine.cards import discard
from game.rules.ravine.content import Fire, Ritual, Shelter
from game.rules.ravine.events import Answered, Asked, Crafted, Revived
from game.rules.ravine.health import heal
from game.rules.ravine.prepare.trading import deals_freely, has_offers_left, offer_refusal, passing_refusal
from game.rules.ravine.state import PublicState, Rebuff, State
from game.rules.ravine.talk import drop_plan, standing_plan
from game.rules.ravine.yes_or_no import YesOrNo


class CraftCost(NamedTuple):
    """Who would put in what. A holder of `None` is the camp pile."""

    shares: dict[int | None, tuple[str, ...]]
    missing: dict[str, int]

    def lenders(self, crafter: int) -> list[int]:
        """The other players whose consent is needed."""
        return [holder for holder in self.shares if holder is not None and holder != crafter]


def craft_cost(public: PublicState, seat: int, item: str, declined: Collection[int] = ()) -> CraftCost:
    """The crafter's own materials go in first, then the camp pile's, then the others' clockwise."""
    needed = dict(public.content.craft[item].recipe)
    willing = (other for other in _able_to_lend(public, seat) if other not in declined)
    shares = {}
    for holder in (seat, None, *willing):
        share = []
        for card in public.cards_of(holder):
            if needed.get(card):
                needed[card] -= 1
                share.append(card)
        if share:
            shares[holder] = tuple(share)
    return CraftCost(shares, {card: short for card, short in needed.items() if short})


def craft_refusal(public: PublicState, seat: int, item: str) -> str | None:
    if cause := public.suffers(seat, "no-crafting"):
        return f"{cause}: you cannot craft."
    if reason := _item_refusal(public, item):
        return reason
    cost = craft_cost(public, seat, item)
    if cost.missing:
        short = listed(f"{number} more {public.content.name(card)}" for card, number in cost.missing.items())
        return f"Needs {short} than you can gather."
    return offer_refusal(public, seat) if cost.lenders(seat) else None


def legal_crafts(public: PublicState, seat: int) -> list[Craft]:
    """What `craft_refusal` allows, found by counting the materials within reach and drawing up no bills."""
    if public.suffers(seat, "no-crafting"):
        return []
    supplies = public.players[seat].hand + public.pile
    if has_offers_left(public, seat):
        for lender in _able_to_lend(public, seat):
            supplies += public.players[lender].hand
    crafts = []
    for item, recipe in public.content.recipes:
        for material, needed in recipe:
            if supplies.count(material) < needed:
                break
        else:
            if not _item_refusal(public, item):
                crafts.append(Craft(item))
    return crafts


def _able_to_lend(public: PublicState, crafter: int) -> list[int]:
    others = public.others(crafter)
    return others if deals_freely(public) else [o for o in others if not passing_refusal(public, o, crafter)]


def _item_refusal(public: PublicState, item: str) -> str | None:
    card = public.content.craft[item]
    if isinstance(card.effect, Fire):
        if public.fire:
            return "The fire is already lit."
        return (
            f"After last night's {public.tonight.name}, no fire will light today."
            if public.fire_banned
            else None
        )
    if isinstance(card.effect, Ritual):
        if all(
            player.alive and not public.missing_hearts(seat) for seat, player in enumerate(public.players)
        ):
            return "Nobody is dead or hurt."
        return None
    return None if item in public.stock else f"All {card.copies} {card.name} cards are in play."


def craft(state: State, seat: int, item: str) -> None:
    if craft_cost(state, seat, item).lenders(seat):
        state.players[seat].offers += 1
    _gather(state, seat, item, (), ())


class Pledge(YesOrNo, frozen=True):
    """A player is asked to put materials in. Nothing is spent until every share is agreed."""

    expects = "Say first whether you will put your materials in."
    crafter: int
    item: str
    cards: tuple[str, ...]
    agreed: tuple[int, ...]
    declined: tuple[int, ...]

    def answer(self, state: State, action: Agree | Decline) -> None:
        state.emit(Answered(self.seat, isinstance(action, Agree)))
        if isinstance(action, Agree):
            _gather(state, self.crafter, self.item, (*self.agreed, self.seat), self.declined)
        else:
            state.rebuffs += tuple(Rebuff(self.crafter, self.seat, card) for card in kinds(self.cards))
            _gather(state, self.crafter, self.item, self.agreed, (*self.declined, self.seat))


def _gather(state: State, seat: int, item: str, agreed: tuple[int, ...], declined: tuple[int, ...]) -> None:
    # Lenders are asked in the order that the bill is filled, so a refusal never enlarges an agreed share.
    cost = craft_cost(state, seat, item, declined)
    if cost.missing:
        return
    for lender in cost.lenders(seat):
        if lender not in agreed:
            state.emit(Asked(seat, lender, cost.shares[lender], item=item))
            push(state, Pledge(lender, seat, item, cost.shares[lender], agreed, declined))
            return
    for holder, cards in cost.shares.items():
        discard(state, holder, *cards)
    _make(state, seat, item)


def _make(state: State, seat: int, item: str) -> None:
    effect = state.content.effects[item]
    if isinstance(effect, Fire):
        state.fire = True
    elif not isinstance(effect, Ritual):
        state.stock = without(state.stock, (item,))
        if isinstance(effect, Shelter):
            state.shelters += (item,)
        else:
            state.players[seat].hand += (item,)
    state.crafted += (item,)
    if (plan := standing_plan(state)) and plan.say.item == item:
        drop_plan(state)
    state.emit(Crafted(seat, item))
    if isinstance(effect, Ritual):
        for living in state.living():
            heal(state, living, effect.heal, item)
        push(state, Revive(seat, effect.revive))


class Revive(Question[State], frozen=True):
    expects = "Choose who comes back, if anyone."
    hearts: int

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return Decline(), *(Choose(dead) for dead, player in enumerate(state.players) if not player.alive)

    def answer(self, state: State, action: Choose | Decline) -> None:
        if isinstance(action, Decline):
            return
        player = state.players[action.seat]
        player.alive, player.hearts = True, min(self.hearts, state.options.heart_tokens)
        state.emit(Revived(action.seat, player.hearts))
