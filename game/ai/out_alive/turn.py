"""A turn, one decision at a time: the draw, the plays and the discard."""

from game.ai.out_alive.camping import cure, make_camp
from game.ai.out_alive.hiker import Hiker
from game.ai.out_alive.levels import Level
from game.ai.out_alive.sabotage import injure
from game.ai.policy import Choice, Situation
from game.rules.out_alive.actions import Discard, Draw, Pass, PickUp, Signal, TakeDiscard
from game.rules.out_alive.content import NEEDS
from game.rules.out_alive.view import View

# On the scale of `Outlook.gain`, where a card that every route lacks is worth about 1.
_INJURY, _SPARE_SET, _SPARE_CURE, _SPARE_TOOL = 0.45, 0.3, 0.06, 0.01
_CARELESS_AMONG = 4
_SPARES_WEIGHED = 2


def play(level: Level, situation: Situation[View]) -> Choice:
    me = Hiker(level, situation)
    if Draw() in me.actions:
        return _draw(me)
    if signal := next((action for action in me.actions if isinstance(action, Signal)), None):
        return me.say(signal, 1, "Over here! Over here!", "That is my ride.", "See you all back home.")
    return make_camp(me) or cure(me) or injure(me) or _end_turn(me)


def _draw(me: Hiker) -> Choice:
    """The top discard is taken if it beats the average unseen card."""
    if TakeDiscard() not in me.actions or me.lapses():
        return Choice(Draw())

    def gain(card: str) -> float:
        if card in me.content.injury:
            return _INJURY
        return 0 if me.view.is_spare(me.seat, card) else me.outlook.gain(card)

    blind = sum(gain(card) * copies for card, copies in me.supply.items()) / max(1, me.supply.total())
    if gain(me.view.discards[-1]) > blind:
        return me.say(TakeDiscard(), 0.1, "Finders keepers.", "Waste not.", "I will have that.")
    return Choice(Draw())


def _end_turn(me: Hiker) -> Choice:
    if Pass() in me.actions:
        return Choice(Pass())
    discards = [action for action in me.actions if isinstance(action, Discard)]
    if not discards:
        return Choice(next(action for action in me.actions if isinstance(action, PickUp)))
    if me.view.deck_size + len(me.view.discards) < len(me.view.camps):
        return Choice(_loosen(me, discards))
    follower = (me.seat + 1) % len(me.view.camps)  # Nobody else can take the discard.
    wariness = me.level.wariness * me.progress(follower) / len(NEEDS)
    theirs = me.outlook_of(follower) if wariness else None

    def cost(action: Discard) -> float:
        return _worth(me, action.card) + (wariness * theirs.gain(action.card) if theirs else 0)

    ranked = sorted(discards, key=cost)
    return Choice(me.chance.pick(ranked[:_CARELESS_AMONG]) if me.lapses() else ranked[0])


def _loosen(me: Hiker, discards: list[Discard]) -> Discard:
    """With every card in somebody's hand, nobody gets out until the spare ones go round."""
    outlook = me.outlook
    spare = [each for each in discards if outlook.held[each.card] > outlook.best.cards[each.card]]
    return min(
        me.chance.shuffled(spare or discards)[:_SPARES_WEIGHED], key=lambda each: _worth(me, each.card)
    )


def _worth(me: Hiker, card: str) -> float:
    """What it would lose with a card, now or if an Injury strikes."""
    content, copies = me.content, me.hand.count(card)
    if card in content.injury:
        return _INJURY
    if card in content.tool:
        cures = sum(card in injury.tools for injury in me.dangers)
        return me.outlook.loss(card) + (_SPARE_CURE * cures + _SPARE_TOOL) / copies**2
    need = content.survival[card].need if card in content.survival else None
    if copies == 1 and not me.view.is_spare(me.seat, card):
        return me.outlook.loss(card)
    at_risk = need and any(injury.ruins == need for injury in me.dangers)
    return _SPARE_SET / len(me.view.camps) / copies if at_risk else 0
