"""What holds through whole games, whoever else is at the table."""

from collections import Counter
from functools import cache

import msgspec
import pytest

from game.ai import decide
from game.ai.policy import situation
from game.core.match import Match
from game.core.policy_seed import SEARCHABLE_SEEDS
from game.core.seats import default_seats, with_names
from game.rules.ravine.actions import Say
from game.rules.ravine.content import Content
from game.rules.ravine.events import Asked
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import Options
from game.rules.ravine.talk import Reply, standing_plan
from tests.rules.ravine.builder import CONTENT, RULES

AI_PARTIES = ["hard hard hard hard", "easy medium hard", "easy easy medium medium hard rest"]
WITH_HUMANS = ["human medium medium hard", "easy human human medium"]
PARTIES = [*AI_PARTIES, *WITH_HUMANS, "random easy medium hard"]
SEEDS = range(2)
LONGEST_REMARK = 64
MOST_MOVES_A_SEAT = 12
"""In one Prepare."""


@cache
def played(party, seed, rules=RULES):
    """`Match.play` refuses any illegal action. The seed is large, as a fresh one is.

    A human follows the hints, after trying out one thing from the Say menu in each phase.
    """
    match = Match.start(rules, Options(), default_seats(party.split()), SEARCHABLE_SEEDS + seed)
    while waiting := match.to_act():
        seat = min(waiting, key=lambda seat: match.seats[seat].is_human)
        now = situation(match, seat)
        calls = [action for action in now.actions if isinstance(action, Say)]
        if not now.for_human:
            match.play(seat, *decide(match.seats[seat].kind, now)[:2])
        elif calls and not now.view.players[seat].said:
            match.play(seat, now.chance.pick(calls))
        else:
            match.play(seat, decide("hard", now).action)
    return match


def prepare_steps(match):
    """Each step of each Prepare, with the number of its day."""
    steps = zip(match.states, match.steps, strict=False)
    return [(state.night, step) for state, step in steps if state.phase == "prepare"]


@pytest.mark.parametrize("party", PARTIES)
def test_remarks_are_short_and_none_is_repeated(party):
    for match in (played(party, seed) for seed in SEEDS):
        remarks = [with_names(step.remark, match.seats) for step in match.steps if step.remark]
        assert len(remarks) == len(set(remarks)) > 0
        assert len(max(remarks, key=len)) <= LONGEST_REMARK, max(remarks, key=len)


@pytest.mark.parametrize("party", WITH_HUMANS)
def test_every_call_of_a_human_is_answered_with_a_reason(party):
    for match in (played(party, seed) for seed in SEEDS):
        steps = zip(match.states, match.steps, strict=False)
        replies = [step for state, step in steps if isinstance(state.pending[0], Reply) and not step.by_human]
        assert replies
        assert all(step.remark for step in replies)


@pytest.mark.parametrize("party", AI_PARTIES)
def test_a_seats_own_moves_in_prepare_are_few(party):
    for seed in SEEDS:
        moves = Counter((day, step.seat) for day, step in prepare_steps(played(party, seed)))
        assert max(moves.values()) <= MOST_MOVES_A_SEAT


@pytest.mark.parametrize("party", WITH_HUMANS)
def test_no_human_is_asked_for_cards_before_they_have_prepared_unless_they_called_for_it(party):
    for match in (played(party, seed) for seed in SEEDS):
        for state, step in zip(match.states, match.steps, strict=False):
            asked = [event.holder for event in step.events if isinstance(event, Asked)]
            if asked and isinstance(state.pending[0], Prepare) and not step.by_human:
                human = state.players[asked[0]]
                assert not match.seats[asked[0]].is_human or human.ready or standing_plan(state)


def test_play_follows_the_cards_effects_and_not_their_names():
    cards = msgspec.json.decode(msgspec.json.encode(CONTENT))
    del cards["scenario"]
    for deck_name, deck in cards.items():
        cards[deck_name] = {f"my-{key}": {**card, "name": "Thing"} for key, card in deck.items()}
        for card in cards[deck_name].values():
            if "recipe" in card:
                card["recipe"] = {f"my-{key}": number for key, number in card["recipe"].items()}
            for holder, field in ((card, "ruins"), (card.get("effect", {}), "burns")):
                if field in holder:
                    holder[field] = [f"my-{key}" for key in holder[field]]

    def story(match):
        return [(step.seat, repr(step.action).replace("my-", "")) for step in match.steps]

    renamed = Ravine(msgspec.convert(cards, Content))
    assert story(played(PARTIES[0], 0, renamed)) == story(played(PARTIES[0], 0))
