"""The reasons that hints give for a draw, a discard or an Injury."""

from game.ai.out_alive.agent import Agent
from game.ai.out_alive.card_worth import gain
from game.core.seats import mention
from game.core.words import count, listed, tally
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.content import lacking

_FEW = 2
"""Up to this many missing cards are named."""


def for_taking(me: Agent, card: str, better: float) -> str:
    """`better` is the share of the cards that it might draw instead which would help more."""
    rest = f"{better:.0%} of the deck would help more" if better else "nothing in the deck would help more"
    return f"{_use(me, card)}, and {'only ' if better else ''}{rest}."


def for_drawing(me: Agent, card: str, better: float) -> str:
    name = me.content.name(card)
    if gain(me, card) <= 0:
        return f"The {name} would bring your rescue no nearer."
    if not better:
        return f"The {name} would help only a little, and taking it shows what you are building."
    return f"A draw is the better bet: {better:.0%} of the deck would help more than the {name}."


def for_discarding(me: Agent, card: str) -> str:
    return f"{_why_spare(me, card)}. {_still_missing(me)}".strip()


def for_swapping(me: Agent, kept: str, demand: float, demand_for_kept: float) -> str:
    """It kept a card that it could spare. A demand is the chance that the next player wants a card."""
    name, next_seat = me.content.name(kept), mention(me.next_seat)
    return f"{next_seat} is less likely to want this ({demand:.0%}) than the {name} ({demand_for_kept:.0%})."


def for_injuring(me: Agent, action: Injure) -> str:
    content, view, victim = me.content, me.view, mention(action.victim)
    if lost := view.set_for(action.victim, content.injury[action.card].ruins):
        return f"{victim} loses their {content.name(lost)}, and cannot signal until cured."
    sets, cards = len(view.camps[action.victim].sets), view.hand_sizes[action.victim]
    cure = listed(map(content.name, content.tools[action.card]))
    has = f"{count(sets, 'set')} and {count(cards, 'card')}"
    return f"{victim} has {has}. To signal, they will need {cure} too."


def _use(me: Agent, card: str) -> str:
    content, held = me.content, me.rescue_odds.held
    if card in content.injury:
        return "It can slow a rival down"
    for injury in me.camp.injuries:
        if card in lacking(me.hand, content.tools[injury]):
            return f"It treats your {content.name(injury)}"
    if card in content.survival:
        return f"It is a way to {_needs(me, card)}"
    if card in content.rescue:
        return "No rescue comes without one"
    if users := _users(me, card):
        user = min(
            users, key=lambda each: (card not in (lacks := lacking(held, content.tools[each])), len(lacks))
        )
        return f"It goes with your {content.name(user)}"
    return "Cards that you have yet to find need it"


def _why_spare(me: Agent, card: str) -> str:
    content, copies = me.content, me.hand.count(card)
    if card in content.injury:
        return "You need your other cards more"
    if copies > 1 and card in me.rescue_odds.spare:
        return f"You hold {copies} of these"
    if me.view.is_spare(me.seat, card):
        return "You have no place for it"
    if card in content.survival and card not in me.rescue_odds.best.sets:
        return "Other cards are a likelier way out"
    if card in content.tool and not _users(me, card):
        return "No card in your hand needs it"
    return "You would miss it least"


def _needs(me: Agent, card: str) -> str:
    return listed(map(str.title, me.view.open_needs(me.seat, card)), "or")


def _users(me: Agent, tool: str) -> list[str]:
    """The cards in its hand, and the Injuries on it, that call for `tool`."""
    content = me.content
    playable = [card for card in me.hand if card in content.survival or card in content.rescue]
    return [card for card in (*playable, *me.camp.injuries) if tool in content.tools[card]]


def _still_missing(me: Agent) -> str:
    if not (missing := me.rescue_odds.missing):
        return "You hold all that you need to signal next turn."
    lacks = tally(map(me.content.name, missing)) if len(missing) <= _FEW else count(len(missing), "card")
    return f"Your best way out lacks {lacks}."
