"""What a castaway says as it rolls to move: about the last vote, the last card or the race."""

from game.ai.policy import Choice
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.council.ballots import hindsight
from game.ai.survivor.feat_remarks import GLOATING, TEASING, about_feat, about_own_feat, on_the_last_card
from game.rules.survivor.actions import Roll

_REMARK_CHANCE = 0.55
_CLEAR_GAP = 5
"""In spaces."""


def roll_to_move(me: Agent) -> Choice:
    if me.view.councils and not me.view.space(me.seat):
        return Choice(Roll(), hindsight(me))
    feats = on_the_last_card(me)
    remark = about_own_feat(me, GLOATING, feats, _REMARK_CHANCE) or about_feat(
        me, TEASING, feats, _REMARK_CHANCE
    )
    return Choice(Roll(), remark or _about_the_race(me))


def _about_the_race(me: Agent) -> str:
    view = me.view
    if view.phase != "individual":
        return ""
    rival = max(view.others(me.seat), key=view.space)
    lead = view.space(me.seat) - view.space(rival)
    if lead > 0 and view.to_go(me.seat) <= _CLEAR_GAP:
        return me.say(remarks.LEADING, often=_REMARK_CHANCE, what=str(view.to_go(me.seat)))
    return me.say(remarks.TRAILING, rival, _REMARK_CHANCE, str(-lead)) if -lead >= _CLEAR_GAP else ""
