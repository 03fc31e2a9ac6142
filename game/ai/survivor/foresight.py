"""Hard: its instinct names a move, and a search over sampled states may overrule it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.ai.policy import Choice, Situation
from game.ai.search import Budget, search
from game.ai.survivor.answers import by_instinct
from game.ai.survivor.ballots import cast_vote
from game.ai.survivor.hints import reason_for
from game.ai.survivor.incidents import name_rival, take_course
from game.ai.survivor.leanings import backing, record
from game.ai.survivor.levels import HARD
from game.ai.survivor.player import Player
from game.ai.survivor.scheming import is_fresh, reply, speaks_again, voiced
from game.ai.survivor.temper import NEUTRAL
from game.ai.survivor.trials import try_ballot, try_move, try_speech
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Pass, Plead, Promise, Propose, Speech
from game.rules.survivor.council import TieBreak, Voting
from game.rules.survivor.items import Raid
from game.rules.survivor.outlast import Dilemma, Tribute, Waylay
from game.rules.survivor.state import State
from game.rules.survivor.talk import Talk
from game.rules.survivor.view import View

_ADVISER = replace(HARD, insight=0.0)
"""With a neutral temper, it knows only what the player has been shown."""
_NAMES_TO_WHISPER = 2


class Plan(NamedTuple):
    """How one kind of decision is searched."""

    options: Callable[[Player], Sequence[Action]]
    trial: Callable[[Player, State, Any, Chance], float]
    budget: Budget
    announce: Callable[[Player, Any], Choice]


def play_hard(situation: Situation[View]) -> Choice:
    me = Player(_ADVISER, situation, NEUTRAL) if situation.for_human else Player(HARD, situation)
    choice = instinct = by_instinct(me)
    chance = None
    # A juror has nothing left to win, and so nothing to search for.
    if me.seat not in me.view.out and (plan := PLANS.get(type(me.view.pending[0]))):
        options = [*dict.fromkeys((choice.action, *plan.options(me)))]
        if len(options) > 1:
            imagining = replace(situation, chance=me.chance)  # so that its remarks owe nothing to the search
            best = search(imagining, options, partial(plan.trial, me), plan.budget)[0]
            choice, chance = plan.announce(me, best.option), best.value
    return choice._replace(reason=reason_for(me, choice.action, chance, choice.action != instinct.action))


def _legal(me: Player) -> Sequence[Action]:
    return me.actions


def _speeches(me: Player) -> Sequence[Action]:
    """A person who whispers to it is owed an answer, whatever else it might have said."""
    owed = None if me.situation.for_human else reply(me)
    if owed and not isinstance(owed, Plead) and owed.to in me.view.options.people:
        return ()
    return [Pass(), *(speech for speech in _worth_saying(me) if is_fresh(me, speech))]


def _worth_saying(me: Player) -> Iterator[Speech]:
    council, votes = me.view.council, backing(me)
    company = [seat for seat in council.voters if seat != me.seat]
    names = [seat for seat in council.nominees if seat != me.seat]
    yield Plead()
    yield from map(AcceptAlliance, company)
    yield from (OfferAlliance(seat) for seat in company if speaks_again(me, seat))
    yield from map(Propose, names)
    names.sort(key=lambda name: (votes[name], record(me.view, name)))
    if council.purpose == "expel":
        urged = names[-_NAMES_TO_WHISPER:]
    else:
        urged = names[:1]  # to draw votes away from those who could win
        yield from (Promise(seat, seat) for seat in company)
    yield from (Propose(name, seat) for name in urged for seat in company if seat != name)


_ON_THE_ISLAND = Budget(trials=40, batch=6, loyalty=1.0)
_A_RIVAL = Plan(_legal, try_move, _ON_THE_ISLAND, name_rival)

PLANS: dict[type, Plan] = {
    Dilemma: Plan(_legal, try_move, _ON_THE_ISLAND, take_course),
    Raid: _A_RIVAL,
    Waylay: _A_RIVAL,
    Tribute: _A_RIVAL,
    Talk: Plan(_speeches, try_speech, Budget(trials=160, batch=4, loyalty=0.5), voiced),
    Voting: Plan(_legal, try_ballot, Budget(trials=150, batch=30, loyalty=0.5), cast_vote),
    TieBreak: Plan(_legal, try_move, _ON_THE_ISLAND, cast_vote),
}
