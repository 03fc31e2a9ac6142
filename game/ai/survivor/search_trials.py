"""Trying one move in one sampled state, as far as a position that the evaluation can judge."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from statistics import fmean
from typing import cast

from game.ai.policy import Situation
from game.ai.survivor.agent import Agent
from game.ai.survivor.council.talk import chosen_speech, reply
from game.ai.survivor.council.talk_pace import round_ticks, turns_to_come
from game.ai.survivor.council.vote_forecast import ballot_odds
from game.ai.survivor.evaluation import EVALUATION
from game.ai.survivor.heuristics import heuristic_choice
from game.ai.survivor.levels import MEDIUM
from game.ai.survivor.temper import random_temper
from game.core.chance import Chance
from game.core.messages import Action
from game.core.task_stack import push
from game.rules.survivor.actions import Pass, Roll, Wait
from game.rules.survivor.challenges.incidents import CertainEffect
from game.rules.survivor.challenges.outlast import Befall, Provisions, Wager
from game.rules.survivor.council.talk import Talk, speakers
from game.rules.survivor.council.voting import TieBreak
from game.rules.survivor.island.dice import RollOff
from game.rules.survivor.island.items import NameRival
from game.rules.survivor.records import Slip
from game.rules.survivor.rules import Survivor
from game.rules.survivor.state import State


def try_move(me: Agent, state: State, action: Action, chance: Chance) -> float:
    me.situation.rules.apply(state, me.seat, action)
    return _play_on(me, state, chance)


def try_ballot(me: Agent, state: State, action: Action, chance: Chance) -> float:
    """The others write by the forecast, whether or not they have handed a ballot in."""
    others = (voter for voter in state.council.voters if voter != me.seat)
    state.slips = tuple(Slip(voter, _drawn(ballot_odds(state, voter), chance)) for voter in others)
    return try_move(me, state, action, chance)


def try_speech(me: Agent, state: State, speech: Action, chance: Chance) -> float:
    """The talk goes once round the table. The evaluation allows for the rest of it."""
    rules = me.situation.rules
    # A stream each, so that what one rival does leaves the next one's temper the same in every trial.
    streams = [Chance.seeded(chance.cursor, seat) for seat in range(state.seats)]
    talk, order = cast(Talk, state.pending[0]), speakers(state.council)
    then = state.pending[1:]
    # Nobody is ready or has waited, so that any seat can speak and the talk cannot end.
    state.pending = afresh = (Talk(talk.brief, talk.tick), *then)
    if not isinstance(speech, Pass | Wait):
        rules.apply(state, me.seat, speech)
    for seat in (order * 2)[order.index(me.seat) + 1 :][: len(order) - 1]:
        state.pending = afresh
        rival = _agent(me, state, seat, streams[seat])
        if said := chosen_speech(rival) if turns_to_come(state, talk, seat) else reply(rival):
            rules.apply(state, seat, said)
    state.pending = (Talk(talk.brief, talk.tick + round_ticks(state, talk)), *then)
    return _play_on(me, state, chance)


def _play_on(me: Agent, state: State, chance: Chance) -> float:
    rules = me.situation.rules
    if state.over or me.seat in state.out:
        return state.winner == me.seat
    match task := state.pending[0]:
        case Wager(gamble=gamble):
            ways = Counter(map(gamble.on, state.island.die.faces))
            return fmean([_after(me, state.copy(), effects, chance) for effects in ways], [*ways.values()])
        case RollOff():
            rules.apply(state, task.seat, Roll())
        case NameRival() | Provisions() | TieBreak():
            rules.apply(state, task.seat, heuristic_choice(_agent(me, state, task.seat, chance)).action)
        case _:
            return EVALUATION(state, me.seat)
    return _play_on(me, state, chance)


def _after(me: Agent, state: State, effects: tuple[CertainEffect, ...], chance: Chance) -> float:
    """One way for a gamble to go. Weighing both by the die takes the luck out of a trial."""
    state.pending = state.pending[1:]
    push(state, *map(Befall, effects))
    cast(Survivor, me.situation.rules).advance(state)
    return _play_on(me, state, chance)


def _agent(me: Agent, state: State, seat: int, chance: Chance) -> Agent:
    """Whoever decides inside a trial has their own view of it, and a rival a temper that is made up."""
    rules = me.situation.rules
    view, actions = rules.view(state, seat), rules.actions(state, seat)
    situation = Situation(rules, view, seat, actions, chance, salt=me.situation.salt)
    if seat == me.seat:
        return Agent(me.level, situation, me.temper)
    return Agent(MEDIUM, situation, random_temper(state.seats, chance))


def _drawn(odds: dict[int, float], chance: Chance) -> int:
    return [*odds][bisect([*accumulate(odds.values())][:-1], chance.fraction())]
