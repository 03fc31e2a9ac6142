"""Which sets to have on the table, and when to cure."""

from itertools import product

from game.ai.out_alive import remarks
from game.ai.out_alive.agent import Agent
from game.ai.policy import Choice
from game.rules.out_alive.actions import Cure, Lay, PickUp
from game.rules.out_alive.content import NEEDS, Cards, lacking
from game.rules.out_alive.rounds import final_round
from game.rules.out_alive.state import HAND_LIMIT

_LAST_ROUND_REASON = "The search ends with this round, and then"


def make_camp(me: Agent) -> Choice | None:
    """The next step toward the sets that it wants laid."""
    wanted = _wanted(me)
    for card in me.camp.sets:
        if PickUp(card) in me.actions and (reason := _why_pick_up(me, card, wanted)):
            return Choice(PickUp(card), remarks.on_picking_up(me), reason)
    for card in wanted:
        if Lay(card) in me.actions and (reason := _why_lay(me, card)):
            return Choice(Lay(card), remarks.on_laying(me, card), reason)
    return None


def cure(me: Agent) -> Choice | None:
    for card in me.camp.injuries:
        if Cure(card) in me.actions and (reason := _why_cure(me, card)):
            return Choice(Cure(card), remarks.on_curing(me), reason)
    return None


def held_back(me: Agent) -> list[tuple[str, str]]:
    """The sets that it could lay and does not, each with the Injury that it fears."""
    ready = [action.card for action in me.actions if isinstance(action, Lay)]
    return [(card, injury) for card in ready if (injury := _feared(me, card))]


def _wanted(me: Agent) -> Cards:
    """The most sets that its cards can make, moving as few as possible."""
    if me.way_out:
        return me.way_out.sets
    content, laid, held = me.content, me.camp.sets, me.rescue_odds.held
    ready = [card for card in content.survival if card in held and not lacking(held, content.tools[card])]
    if all(me.view.is_spare(me.seat, card) for card in ready):
        return laid
    fixed = {card for card in laid if not me.level.rearranges or PickUp(card) not in me.actions}
    choices = [["", *(card for card in ready if content.survival[card].need == need)] for need in NEEDS]
    camps = [
        sets
        for sets in (tuple(filter(None, picks)) for picks in product(*choices))
        if fixed.issubset(sets) and not lacking(held, content.with_tools(*sets))
    ]
    most = max(map(len, camps))
    return max(
        (sets for sets in camps if len(sets) == most),
        key=lambda sets: (len(set(sets) & set(laid)), me.rescue_odds.promise(sets)),
    )


def _why_pick_up(me: Agent, card: str, wanted: Cards) -> str | None:
    if card not in wanted:
        if me.way_out:
            return "Its Tools are needed elsewhere, and then you can signal this turn."
        return f"Put together another way, your cards make {len(wanted)} sets."
    if (injury := _feared(me, card)) and me.has_room(len(me.content.with_tools(card))):
        return f"{me.content.name(injury)} could ruin it. In your hand it is safe until you can signal."
    return None


def _why_lay(me: Agent, card: str) -> str | None:
    survival = me.content.survival[card]
    if me.way_out:
        return "You hold all that you need: lay your sets, and you can signal this turn."
    if me.view.round > 1 and len(me.hand) <= 1 + len(survival.tools):
        return None  # The discard would have to come out of a set.
    if _last_turn(me):
        return f"{_LAST_ROUND_REASON} the most sets wins."
    if not me.has_room() and not (_feared(me, card) and _can_afford_to_hide(me)):
        return "Cards on the table do not count toward the hand limit."
    if not me.threat_to(card):
        return f"It gives you {survival.need.title()}, and no Injury that is still at large can ruin it."
    return None if _feared(me, card) else f"It gives you {survival.need.title()}."


def _why_cure(me: Agent, card: str) -> str | None:
    """An Injury only stops the Signal, and once cured it can be drawn and played again. So cures wait."""
    if me.way_out:
        return "You hold all that you need: once you are well, you can signal this turn."
    if len(me.hand) <= len(me.content.tools[card]):
        return None  # The discard would have to come out of a set.
    if _last_turn(me):
        return f"{_LAST_ROUND_REASON} fewer Injuries breaks a tie."
    if not me.has_room():
        return "It has to be cured before you signal, and curing it now makes room in your hand."
    if me.level.cures_early and len(me.camp.sets) == len(NEEDS):
        return "It has to be cured before you signal."
    return None


def _feared(me: Agent, card: str) -> str | None:
    """The Injury for which it would rather have this set in its hand than on the table."""
    return me.threat_to(card) if me.level.secretive and not (me.way_out or _last_turn(me)) else None


def _can_afford_to_hide(me: Agent) -> bool:
    """Whether the hand limit would take only spare cards."""
    return len(me.hand) - len(me.rescue_odds.spare) < HAND_LIMIT


def _last_turn(me: Agent) -> bool:
    return me.view.round >= final_round(me.view)
