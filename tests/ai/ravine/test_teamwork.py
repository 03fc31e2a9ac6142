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
from game.rules.ravine.actions import Ready, Throw
from game.rules.ravine.content import Content
from game.rules.ravine.events import Asked
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import Options
from tests.rules.ravine.builder import CONTENT, RULES

AI_PARTIES = ["hard hard hard hard", "easy medium hard", "easy easy medium medium hard rest"]
PARTIES = [*AI_PARTIES, "random easy medium hard"]
SEEDS = range(2)
LONGEST_REMARK = 64
MOST_ACTIONS_A_SEAT = 12
"""In one Prepare."""


@cache
def played(party, seed, rules=RULES):
    """`Match.play` refuses any illegal action. The seed is large, as a fresh one is."""
    match = Match.start(rules, Options(), default_seats(party.split()), SEARCHABLE_SEEDS + seed)
    while waiting := match.to_act():
        match.play(waiting[0], *decide(match.seats[waiting[0]].kind, situation(match, waiting[0]))[:2])
    return match


def prepare_steps(match):
    """Each step of each Prepare, with the number of its day."""
    steps = zip(match.states, match.steps, strict=False)
    return [(state.night, step) for state, step in steps if state.phase == "prepare"]


@pytest.mark.parametrize("party", PARTIES)
def test_every_meaningful_choice_has_a_short_remark(party):
    for match in (played(party, seed) for seed in SEEDS):
        for step in match.steps:
            if match.seats[step.seat].kind != "random" and not isinstance(step.action, Ready | Throw):
                assert 0 < len(with_names(step.remark, match.seats)) <= LONGEST_REMARK, step


@pytest.mark.parametrize("party", AI_PARTIES)
def test_a_prepare_is_short_and_asks_nobody_twice(party):
    for seed in SEEDS:
        steps = prepare_steps(played(party, seed))
        actions = Counter((day, step.seat) for day, step in steps)
        requests = Counter(
            (day, e.holder) for day, step in steps for e in step.events if isinstance(e, Asked)
        )
        assert max(actions.values()) <= MOST_ACTIONS_A_SEAT
        assert max(requests.values(), default=0) <= 1


def test_play_follows_the_cards_effects_and_not_their_names():
    cards = msgspec.json.decode(msgspec.json.encode(CONTENT))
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
