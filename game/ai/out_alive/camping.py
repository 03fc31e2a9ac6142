"""Which sets to have on the table, and when to cure."""

from itertools import product

from game.ai.out_alive.hiker import Hiker
from game.ai.policy import Choice
from game.rules.out_alive.actions import Cure, Lay, PickUp
from game.rules.out_alive.content import NEEDS, Cards, Need, lacking

_UNREMARKABLE_SETS = 2
_LAID: dict[Need, tuple[str, ...]] = {
    "water": ("Water at last.", "I could drink the whole stream."),
    "food": ("Dinner is served.", "I have eaten worse. Not often."),
    "shelter": ("Home, sweet home.", "Let it rain."),
    "fire": ("I can feel my fingers again.", "Now that is a fire."),
}


def make_camp(me: Hiker) -> Choice | None:
    """The next step toward the sets that it wants laid."""
    wanted = _wanted(me)
    for card in me.camp.sets:
        if card not in wanted and PickUp(card) in me.actions:
            return me.say(PickUp(card), 0.5, "Let me rethink this.", "A change of plan.")
    for card in wanted:
        if Lay(card) in me.actions and (me.outlook.complete or _safe_to_lay(me, card)):
            if len(me.camp.sets) == len(NEEDS) - 1:
                return me.say(Lay(card), 0.7, "That makes four.", "All four. Eyes on the sky.")
            return me.say(Lay(card), 0.3, *_LAID[me.content.survival[card].need])
    return None


def cure(me: Hiker) -> Choice | None:
    """An Injury only stops the Signal, and once cured it can be drawn and played again. So cures wait."""
    due = me.crowded or (me.level.cures_early and len(me.camp.sets) == len(NEEDS))
    for card in me.camp.injuries:
        leaves_a_discard = len(me.hand) > len(me.content.tools[card])
        if Cure(card) in me.actions and (me.outlook.complete or (due and leaves_a_discard)):
            return me.say(Cure(card), 0.4, "Good as new.", "It takes more than that.", "Patched up.")
    return None


def _wanted(me: Hiker) -> Cards:
    """The most sets that its cards can make, moving as few as possible."""
    if me.outlook.complete:
        return me.outlook.best.sets
    content, laid = me.content, me.camp.sets
    held = me.hand + content.with_tools(*laid)
    ready = [card for card in content.survival if card in held and not lacking(held, content.tools[card])]
    if all(me.view.is_spare(me.seat, card) for card in ready):
        return laid
    choices = [["", *(card for card in ready if content.survival[card].need == need)] for need in NEEDS]
    camps = [
        sets
        for sets in (tuple(filter(None, picks)) for picks in product(*choices))
        if (me.level.rearranges or set(laid) <= set(sets)) and not lacking(held, content.with_tools(*sets))
    ]
    most = max(map(len, camps))
    return max(
        (sets for sets in camps if len(sets) == most),
        key=lambda sets: (len(set(sets) & set(laid)), me.outlook.promise(sets)),
    )


def _safe_to_lay(me: Hiker, card: str) -> bool:
    survival = me.content.survival[card]
    if me.view.round > 1 and len(me.hand) <= 1 + len(survival.tools):
        return False  # The discard would have to come out of a set.
    if not me.level.secretive or me.view.options.hand_limit or len(me.camp.sets) < _UNREMARKABLE_SETS:
        return True
    return all(injury.ruins != survival.need for injury in me.dangers)
