"""OUTLAST: what each choice is worth, counted in spaces, and which rival to pick on."""

from collections.abc import Callable, Iterable
from statistics import fmean
from typing import assert_never

from game.ai.policy import Choice
from game.ai.survivor import lines
from game.ai.survivor.feelings import regard
from game.ai.survivor.player import Player
from game.ai.survivor.temper import between
from game.rules.survivor import incidents as effect
from game.rules.survivor.actions import Act, Choose, Party
from game.rules.survivor.jury import FINALISTS
from game.rules.survivor.state import present

_ITEM_IN_USE = 2.0
"""The spaces that the right item gains at an incident."""
_SPACES_AN_INCIDENT = 12
"""How far the leader gets, rewards included, between one of a player's incidents and the next."""
_TEAM_ITEM = 1.5
"""A tribe plays for items. Its raft matters only for the theft at the merge."""
_WILD = 1.6
_SPARE = 0.6
_GOAL = 4.0
_DARING = 0.3
"""What a bold persona adds to a gamble, and a careful one takes off."""
_FRIENDSHIP = 0.5
_A_FULL_PACK = 0.5
"""In choosing a rival, the spaces of lead that a point of regard, and an item to steal, are worth."""
_CHATTY = 0.6


def meet_incident(me: Player) -> Choice:
    courses = present(present(me.view.challenge).incident).choices
    whims = [between(me.chance, -me.level.whim, me.level.whim) for _ in courses]

    def appeal(act: Act) -> float:
        held = len(me.view.items(me.view.party(me.seat))) - bool(act.item)
        return _worth(me, courses[act.choice].effects, held) - _price(me, act.item) + whims[act.choice]

    act = max((each for each in me.actions if isinstance(each, Act)), key=appeal)
    gambles = any(isinstance(each, effect.Gamble) for each in courses[act.choice].effects)
    words = lines.GAMBLING if gambles else lines.SPENDING if act.item else lines.MAKING_DO
    return Choice(act, me.say(words, often=_CHATTY))


def raid(me: Player) -> Choice:
    return _name(
        me, lines.RAIDING, lambda rival: _menace(me, rival) + _A_FULL_PACK * len(me.view.items(rival))
    )


def waylay(me: Player) -> Choice:
    return _name(me, lines.WAYLAYING, lambda rival: _menace(me, rival))


def pay_tribute(me: Player) -> Choice:
    return _name(me, lines.GIVING, lambda rival: -_menace(me, rival))


def _name(me: Player, words: lines.Lines, merit: Callable[[Party], float]) -> Choice:
    rivals = (each.rival for each in me.actions if isinstance(each, Choose))
    rival = max(rivals, key=lambda each: merit(each) + me.level.whim * me.chance.fraction())
    return Choice(Choose(rival), me.say(words, rival) if isinstance(rival, int) else "")


def _menace(me: Player, rival: Party) -> float:
    return me.view.space(rival) - (_FRIENDSHIP * regard(me)[rival] if isinstance(rival, int) else 0)


def _item_worth(me: Player) -> float:
    """An item is worth less the more there are to hand, and the fewer incidents are left to use it on."""
    view = me.view
    if view.phase == "team":
        return _TEAM_ITEM
    rounds_to_come = 0 if view.options.short else len(view.living()) - FINALISTS - 1
    road = view.island.inner.length * (1 + rounds_to_come) - max(map(view.space, view.living()))
    incidents = road / _SPACES_AN_INCIDENT
    return _ITEM_IN_USE * incidents / (incidents + 1 + len(view.items(me.seat)))


def _price(me: Player, item: str | None) -> float:
    if item is None:
        return 0.0
    spare = me.view.items(me.view.party(me.seat)).count(item) > 1
    return _item_worth(me) * (_WILD if me.view.island.item[item].wild else _SPARE if spare else 1)


def _worth(me: Player, effects: Iterable[effect.Certainty | effect.Gamble], held: int) -> float:
    return sum(_effect_worth(me, each, held) for each in effects)


def _effect_worth(me: Player, what: effect.Certainty | effect.Gamble, held: int) -> float:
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
