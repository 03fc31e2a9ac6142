"""Hard's search: it starts from the heuristic's move, and compares others over sampled states."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.ai.policy import Choice, Situation
from game.ai.search import Budget, search
from game.ai.survivor.agent import Agent
from game.ai.survivor.challenges.incidents import name_rival, take_course
from game.ai.survivor.council.ballots import cast_vote
from game.ai.survivor.council.talk import has_the_floor, is_new, owed_to_a_person, reply, silence, with_remark
from game.ai.survivor.council.vote_preferences import backing, track_record
from game.ai.survivor.heuristics import heuristic_choice
from game.ai.survivor.levels import HARD
from game.ai.survivor.reasons import reason_for
from game.ai.survivor.search_trials import try_ballot, try_move, try_speech
from game.ai.survivor.temper import NEUTRAL
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Plead, Promise, Propose, Speech
from game.rules.survivor.challenges.outlast import Dilemma, Tribute, Waylay
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.council.voting import TieBreak, Voting
from game.rules.survivor.island.items import Raid
from game.rules.survivor.state import State
from game.rules.survivor.view import View

_ADVISER = replace(HARD, insight=0.0)
"""With a neutral temper, it knows only what the player has been shown."""
_NAMES_TO_WHISPER = 2


class SearchPlan(NamedTuple):
    """How one kind of decision is searched."""

    options: Callable[[Agent], Sequence[Action]]
    trial: Callable[[Agent, State, Any, Chance], float]
    budget: Budget
    announce: Callable[[Agent, Any], Choice]


def play_hard(situation: Situation[View]) -> Choice:
    me = Agent(_ADVISER, situation, NEUTRAL) if situation.for_human else Agent(HARD, situation)
    choice = heuristic = heuristic_choice(me)
    chance = None
    # A juror has nothing left to win, and so nothing to search for.
    if me.seat not in me.view.out and (plan := PLANS.get(type(me.view.pending[0]))):
        options = [*dict.fromkeys((choice.action, *plan.options(me)))]
        if len(options) > 1:
            imagining = replace(situation, chance=me.chance)  # so that its remarks owe nothing to the search
            best = search(imagining, options, partial(plan.trial, me), plan.budget)[0]
            choice, chance = plan.announce(me, best.option), best.value
    return choice._replace(reason=reason_for(me, choice.action, chance, choice.action != heuristic.action))


def _legal(me: Agent) -> Sequence[Action]:
    return me.actions


def _speeches(me: Agent) -> Sequence[Action]:
    """A person who whispers to it is owed an answer, whatever else it might have said."""
    owed = None if me.situation.for_human else reply(me)
    if not has_the_floor(me) or (owed and owed_to_a_person(me, owed)):
        return ()
    return [silence(me), *(speech for speech in _worth_saying(me) if is_new(me, speech))]


def _worth_saying(me: Agent) -> Iterator[Speech]:
    council, votes = me.view.council, backing(me)
    others = [seat for seat in council.voters if seat != me.seat]
    names = [seat for seat in council.nominees if seat != me.seat]
    yield Plead()
    yield from map(AcceptAlliance, others)
    yield from map(OfferAlliance, others)
    yield from map(Propose, names)
    names.sort(key=lambda name: (votes[name], track_record(me.view, name)))
    if council.purpose == "expel":
        urged = names[-_NAMES_TO_WHISPER:]
    else:
        urged = names[:1]  # to draw votes away from those who could win
        yield from (Promise(seat, seat) for seat in others)
        yield from (Propose(me.seat, seat) for seat in others)
    yield from (Propose(name, seat) for name in urged for seat in others if seat != name)


_ON_THE_ISLAND = Budget(trials=40, batch=6, loyalty=1.0)
_A_RIVAL = SearchPlan(_legal, try_move, _ON_THE_ISLAND, name_rival)

PLANS: dict[type, SearchPlan] = {
    Dilemma: SearchPlan(_legal, try_move, _ON_THE_ISLAND, take_course),
    Raid: _A_RIVAL,
    Waylay: _A_RIVAL,
    Tribute: _A_RIVAL,
    Talk: SearchPlan(_speeches, try_speech, Budget(trials=160, batch=4, loyalty=0.5), with_remark),
    Voting: SearchPlan(_legal, try_ballot, Budget(trials=150, batch=30, loyalty=0.5), cast_vote),
    TieBreak: SearchPlan(_legal, try_move, _ON_THE_ISLAND, cast_vote),
}
