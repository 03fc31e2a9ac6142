"""OUTLAST: what each choice is worth, counted in spaces, and which rival to pick on."""

from collections.abc import Iterable
from statistics import fmean
from typing import assert_never

from game.ai.policy import Choice
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.council.opinions import regard
from game.ai.survivor.feat_remarks import AVENGING, about_feat, done_to_me
from game.ai.survivor.temper import between
from game.rules.survivor.actions import Act, Choose, Party, PressOn
from game.rules.survivor.challenges import incidents as effect
from game.rules.survivor.challenges.outlast import Tribute, Waylay
from game.rules.survivor.council.jury import FINALISTS
from game.rules.survivor.island.items import Raid
from game.rules.survivor.state import required

_ITEM_IN_USE = 2.0
"""The spaces that the right item gains at an incident."""
_SPACES_AN_INCIDENT = 12
"""How far the leader gets, rewards included, between one of a player's incidents and the next."""
_TEAM_ITEM = 1.5
"""A tribe plays for items. Its raft matters only for the theft at the merge."""
_KEPT_FOR_LATER_RACES = 3
_WILD = 1.6
_SPARE = 0.6
_GOAL = 4.0
_DARING = 0.3
"""What a bold persona adds to a gamble, and a careful one takes off."""
_FRIENDSHIP = 0.5
_AN_ITEM_TO_STEAL = 0.5
"""In choosing a rival, the spaces of lead that a point of regard, and an item to steal, are worth."""
_REMARK_CHANCE = 0.6
_TO_A_RIVAL: dict[type, remarks.Lines] = {
    Raid: remarks.RAIDING,
    Waylay: remarks.WAYLAYING,
    Tribute: remarks.GIVING,
}


def meet_incident(me: Agent) -> Choice:
    courses = required(required(me.view.challenge).incident).choices
    errors = [between(me.chance, -me.level.noise, me.level.noise) for _ in courses]

    def appeal(act: Act) -> float:
        held = len(me.view.items(me.view.party(me.seat))) - bool(act.item)
        return _worth(me, courses[act.choice].effects, held) - _price(me, act.item) + errors[act.choice]

    return take_course(me, max((each for each in me.actions if isinstance(each, Act)), key=appeal))


def take_course(me: Agent, act: Act) -> Choice:
    course = required(required(me.view.challenge).incident).choices[act.choice]
    gambles = any(isinstance(each, effect.Gamble) for each in course.effects)
    words = remarks.GAMBLING if gambles else remarks.SPENDING if act.item else remarks.MAKING_DO
    item = me.view.island.item[act.item].name.lower() if act.item else ""
    return Choice(act, me.say(words, often=_REMARK_CHANCE, what=item))


def press_on(me: Agent) -> Choice:
    """It spends what reaches the goal, or else whatever it is unlikely to put to better use."""
    view, ways = me.view, [each for each in me.actions if isinstance(each, PressOn)]
    pace, held = view.island.pressing_on.spaces_an_item, len(view.items(me.seat))
    if ways[-1].items * pace >= view.to_go(me.seat):
        way = ways[-1]
    elif _races_to_come(me):
        way = ways[max(0, held - _KEPT_FOR_LATER_RACES)]
    else:
        way = next((each for each in ways if _use_at_incidents(me, held - each.items - 1) > pace), ways[-1])
    return Choice(way, me.say(remarks.PRESSING_ON, often=_REMARK_CHANCE) if way.items else "")


def pick_on_rival(me: Agent) -> Choice:
    """It robs and hinders whoever is most of a menace, and gives to whoever is least."""
    task = me.view.pending[0]

    def merit(rival: Party) -> float:
        threat = -_threat(me, rival) if isinstance(task, Tribute) else _threat(me, rival)
        loot = _AN_ITEM_TO_STEAL * len(me.view.items(rival)) if isinstance(task, Raid) else 0
        return threat + loot + me.level.noise * me.chance.fraction()

    rivals = (each.rival for each in me.actions if isinstance(each, Choose))
    return name_rival(me, Choose(max(rivals, key=merit)))


def name_rival(me: Agent, choose: Choose) -> Choice:
    words = _TO_A_RIVAL[type(me.view.pending[0])]
    if not isinstance(choose.rival, int):
        return Choice(choose)
    wrongs = [] if isinstance(me.view.pending[0], Tribute) else done_to_me(me, choose.rival)
    return Choice(choose, about_feat(me, AVENGING, wrongs) or me.say(words, choose.rival))


def _threat(me: Agent, rival: Party) -> float:
    return me.view.space(rival) - (_FRIENDSHIP * regard(me)[rival] if isinstance(rival, int) else 0)


def _races_to_come(me: Agent) -> int:
    return 0 if me.view.options.short else len(me.view.living()) - FINALISTS - 1


def _use_at_incidents(me: Agent, others_held: int) -> float:
    """An item is worth less the more there are to hand, and the fewer incidents are left to use it on."""
    view = me.view
    road = view.island.inner.length * (1 + _races_to_come(me)) - max(map(view.space, view.living()))
    incidents = road / _SPACES_AN_INCIDENT
    return _ITEM_IN_USE * incidents / (incidents + 1 + max(0, others_held))


def _item_worth(me: Agent) -> float:
    """On the inner ring it is worth at least the spaces that it gives in pressing on."""
    if me.view.phase == "team":
        return _TEAM_ITEM
    return max(_use_at_incidents(me, len(me.view.items(me.seat))), me.view.island.pressing_on.spaces_an_item)


def _price(me: Agent, item: str | None) -> float:
    if item is None:
        return 0.0
    spare = me.view.items(me.view.party(me.seat)).count(item) > 1
    return _item_worth(me) * (_WILD if me.view.island.item[item].wild else _SPARE if spare else 1)


def _worth(me: Agent, effects: Iterable[effect.CertainEffect | effect.Gamble], held: int) -> float:
    return sum(_effect_worth(me, each, held) for each in effects)


def _effect_worth(me: Agent, what: effect.CertainEffect | effect.Gamble, held: int) -> float:
    """Only what can really happen counts: nobody falls behind the start, or loses what they do not have."""
    view, party, rivals = me.view, me.view.party(me.seat), me.view.rivals(me.seat)
    goal, lead = view.ring(party).length, max(map(view.space, rivals))
    # Harming one rival of many does little for oneself.
    spite = 1 / len(rivals)
    match what:
        case effect.Advance(spaces):
            return min(spaces, to_go := goal - view.space(party)) + _GOAL * (spaces >= to_go)
        case effect.Retreat(spaces):
            return -min(spaces, view.space(party))
        case effect.Hinder(spaces):
            return min(spaces, lead) * max(spite, lead / goal)
        case effect.Gain(items):
            return items * _item_worth(me)
        case effect.Lose(items):
            return -min(items, held) * _item_worth(me)
        case effect.Steal(items):
            return min(items, sum(len(view.items(each)) for each in rivals)) * _item_worth(me) * (1 + spite)
        case effect.Give(items):
            return -min(items, held) * _item_worth(me) * (1 + spite)
        case effect.Gamble():
            outcomes = (_worth(me, what.on(face), held) for face in view.island.die.faces)
            return fmean(outcomes) + _DARING * me.temper.daring
        case _:
            assert_never(what)
