"""Busy tasks find their legal actions by a shorter way, which must agree with their refusals."""

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.outlive.components.tribe import Room
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.options import Options
from game.rules.outlive.rules import Outlive
from tests.rules.outlive.builder import CONTENT, RULES


def enrich(state, chance):
    """Random play seldom fills a room or fixes anything, so the tribes are handed all sorts."""
    for tribe in state.tribes[: state.seats]:
        tribe.stores = {resource: chance.pick((0, 0, 1, 2, 5)) for resource in tribe.stores}
        tribe.fixed = tuple(
            item for item in CONTENT.equipment if item not in tribe.broken and chance.below(2)
        )
        tribe.leader = chance.pick(("bob", "charles"))
        cards = chance.shuffled(CONTENT.room)[: len(tribe.rooms)]
        tribe.rooms = (
            Room(cards[0]),
            *(Room(card, True, CONTENT.room[card].slots - (not chance.below(4))) for card in cards[1:]),
        )


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_rich_tribes_are_offered_exactly_the_candidates_that_are_not_refused(seats):
    state, chance, enriched = RULES.setup(Options(expansions=("all",)), seats, 0), Chance.seeded(seats), 0
    while waiting := RULES.to_act(state):
        seat, task = waiting[0], state.pending[0]
        listed = RULES.actions(state, seat)
        allowed = {each for each in task.candidates(state, seat) if task.refusal(state, seat, each) is None}
        assert set(listed) == allowed
        RULES.apply(state, seat, chance.pick(listed))
        if enriched < state.round and isinstance(state.pending[0], Turn):
            enrich(state, chance)
            enriched = state.round
    assert enriched == state.rounds


def test_decks_follow_the_content_and_the_options_of_each_game():
    axes = {**CONTENT.equipment, "axe": replace(CONTENT.equipment["axe"], copies=5)}
    plain = RULES.components(RULES.setup(Options(), 2, 0))
    modded = RULES.components(Outlive(replace(CONTENT, equipment=axes)).setup(Options(), 2, 0))
    expanded = RULES.components(RULES.setup(Options(expansions=("relics",)), 2, 0))
    assert (plain["axe"], modded["axe"]) == (2, 5)
    assert (plain["gramophone"], expanded["gramophone"]) == (0, 1)
