"""The reason given with each hint, and the decisions that get no hint."""

from game.ai.survivor.agent import Agent
from game.ai.survivor.challenges.neighbor import offered
from game.ai.survivor.council.vote_preferences import backing, foremost_motive
from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count
from game.rules.survivor import actions as a
from game.rules.survivor.challenges.appeal import Appeal
from game.rules.survivor.challenges.incidents import Gamble
from game.rules.survivor.challenges.neighbor import SecretPicks
from game.rules.survivor.challenges.outlast import Tribute, Wager, Waylay
from game.rules.survivor.challenges.outwit import Puzzling
from game.rules.survivor.challenges.sos import Easel, Sketching
from game.rules.survivor.council.voting import TieBreak
from game.rules.survivor.state import mention_party, required
from game.rules.survivor.view import View

_NO_HINT: dict[type, str] = {
    Puzzling: "No hints for this one: working it out is the whole challenge.",
    Easel: "No hints for drawing. Big, simple shapes are the easiest to guess.",
    Sketching: "No hints for sketches: trust your own eyes.",
    Appeal: "Whether a guess was close enough is for you to judge.",
}
_YOUR_OWN_TASTE = "Only you know this one. Pick what is true of you."

_AGAINST = {
    "record": "{who} has a record to beat you with",
    "tribe": "{who} comes from the other tribe",
    "word": "{who}'s word is worth less than the others'",
    "dealings": "{who} has been less of a friend than the others",
    "talk": "The talk is running against {who}",
    "liking": "You owe {who} nothing",
}
_FOR = {
    "record": "{who} has a strong record",
    "tribe": "{who} is from your old tribe",
    "word": "{who}'s word has been worth more",
    "dealings": "{who} has treated you better",
    "talk": "The talk is running {who}'s way",
    "liking": "{who} is as deserving as any",
}
_LONG_ODDS = 0.01
"""A few trials cannot tell a chance this close to 0 or 1 from a certainty, so it goes unsaid."""


def hint_refusal(view: View, seat: int) -> str | None:
    task = next(iter(view.pending), None)
    if isinstance(task, SecretPicks) and seat == view.reader:
        return _YOUR_OWN_TASTE
    return _NO_HINT.get(type(task))


def reason_for(me: Agent, action: Action, chance: float | None, overruled: bool) -> str:
    """`chance` is the search's estimate of a win, and `overruled` that it replaced the heuristic's move."""
    if hint_refusal(me.view, me.seat):
        return ""
    match action:
        case a.Pick(option):
            why = _why_pick(me, option)
        case a.Act():
            why = _why_act(me, action)
        case a.PressOn(items):
            why = _why_press_on(me, items)
        case a.Choose(rival):
            why = _why_rival(me, rival)
        case a.Vote(target):
            why = _why_vote(me, target, overruled)
        case a.Roll():
            why = _why_roll(me)
        case _:
            why = _why_say(me, action)
    if chance is None or not _LONG_ODDS <= chance <= 1 - _LONG_ODDS:
        return f"{why}."
    return f"{why}. About {chance:.0%} to win."


def _why_roll(me: Agent) -> str:
    if isinstance(task := me.view.pending[0], Wager):
        return f"The gamble {_wins_on(me, task.gamble)}"
    return "There is nothing to weigh up: the die decides"


def _wins_on(me: Agent, gamble: Gamble) -> str:
    faces = me.view.island.die.faces
    return f"wins on {sum(map(gamble.wins, faces))} of the die's {len(faces)} faces"


def _why_pick(me: Agent, option: int) -> str:
    view, who, trait = me.view, mention(me.view.reader), offered(me)[option]
    answers = [each for each in view.disclosures if each.seat == view.reader]
    chances = [each.chosen == trait for each in answers if trait in each.offered]
    if chances == [True]:
        return f"{who} picked the {trait} answer the one time it came up"
    if any(chances):
        return f"{who} has picked the {trait} answer {sum(chances)} of {len(chances)} times"
    if any(pick.mark == option for pick in required(view.challenge).picks):
        return f"A teammate thinks so, and {who}'s past answers say no better"
    spurned = {other for each in answers for other in each.offered if other != each.chosen}
    if trait not in spurned and spurned.intersection(offered(me)):
        return f"{who} has passed over an answer like one of the others"
    return f"It is only a guess: {who} has shown too little so far"


def _why_act(me: Agent, act: a.Act) -> str:
    view = me.view
    if len(me.actions) == 1:
        return "You hold nothing that the other choices ask for"
    if act.item:
        if (held := view.items(view.party(me.seat)).count(act.item)) > 1:
            return f"It pays well, and you have {held} of that item"
        return f"Spending your {view.island.item[act.item].name} gains more than keeping it"
    for effect in required(required(view.challenge).incident).choices[act.choice].effects:
        if isinstance(effect, Gamble):
            return f"It {_wins_on(me, effect)}, and is worth the risk"
    if any(isinstance(each, a.Act) and each.item for each in me.actions):
        return "An item would buy too little here, so keep it"
    return "It is the better of the choices that take no item"


def _why_press_on(me: Agent, items: int) -> str:
    if not items:
        return "Your items should gain more at an incident, or in a later race"
    if items * me.view.island.pressing_on.spaces_an_item >= me.view.to_go(me.seat):
        return "That takes you all the way to Tribal Council"
    return f"You are unlikely to find a better use for {count(items, 'item')}"


def _why_rival(me: Agent, rival: a.Party) -> str:
    view, task, who = me.view, me.view.pending[0], mention_party(rival)
    place, items = f"is on space {view.space(rival)}", count(len(view.items(rival)), "item")
    if isinstance(task, Waylay):
        return f"{who} {place}, and the best one to slow down"
    if isinstance(task, Tribute):
        return f"{who} {place}, and can do you little harm with it"
    return f"{who} {place} with {items} to lose"


def _why_vote(me: Agent, target: int, overruled: bool) -> str:
    view, who = me.view, mention(target)
    if target == me.seat:
        return "You are tied for the win, and the Chief may take it"
    if not overruled:
        return _motive(me, target)
    if view.council.purpose != "expel":
        return f"A vote for {who} is the least likely to beat you"
    if not isinstance(view.pending[0], TieBreak) and backing(me).get(me.seat):
        return f"Your name is up, and {who} may go in your place"
    return f"Losing {who} leaves you best placed"


def _motive(me: Agent, target: int) -> str:
    motives = _AGAINST if me.view.council.purpose == "expel" else _FOR
    return motives[foremost_motive(me, target)].format(who=mention(target))


def _why_say(me: Agent, speech: Action) -> str:
    purpose = me.view.council.purpose
    match speech:
        case a.Plead():
            return f"A plea sways every voter a little {'to keep you' if purpose == 'expel' else 'your way'}"
        case a.OfferAlliance(to) | a.AcceptAlliance(to):
            return f"As an ally, {mention(to)} is likelier to {'spare' if purpose == 'expel' else 'back'} you"
        case a.BreakAlliance(to):
            return f"This alliance with {mention(to)} no longer serves you"
        case a.Promise(target, to) if purpose == "crown" and to == target:
            return f"Whisper it: {mention(target)} may repay you, and it is not binding"
        case a.Promise():
            return "A promise shows where you stand, and may bring others along"
        case a.Propose(target) if purpose == "jury":
            return _motive(me, target)
        case a.Propose(target, int(to)) if target == me.seat:
            return f"Asking {mention(to)} in private may win you that vote"
        case a.Propose(target) if purpose == "crown":
            return f"Talking up {mention(target)} can split the vote or earn thanks"
        case a.Propose(target, None):
            return f"Said aloud, it turns the whole camp towards {mention(target)}"
        case a.Propose(target):
            return f"Whisper it, so that {mention(target)} bears you no grudge"
    return "Nothing more that you could say is likely to help"
