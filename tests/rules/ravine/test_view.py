"""Hands are open. The order of the decks is secret, and so is a vision."""

import pytest

from game.core.chance import Chance
from game.rules.ravine.actions import Forage
from game.rules.ravine.events import Foresaw, VisionSeen
from game.rules.ravine.state import Options, State
from tests.core.fairness import is_uniform
from tests.rules.ravine.builder import ANA, BO, CLEO, RULES, Table
from tests.secrecy.leaks import catches, secret_events_told_to_all, state_in_views


def redealt(state: State, chance: Chance) -> State:
    """Every hidden pile in another order, with other Night cards in the pile and another stream."""
    other = state.copy()
    other.forage_deck = chance.shuffled(state.forage_deck)
    other.madness_deck = chance.shuffled(state.madness_deck)
    nights = [card for card in (*state.night_deck, *state.box) if card in state.content.night]
    shuffled, size = chance.shuffled(nights), len(state.night_deck)
    other.night_deck = shuffled[:size]
    other.box = (*shuffled[size:], *(card for card in state.box if card not in state.content.night))
    other.chance = Chance(chance.below(2**32))
    return other


def ana_foresees(nights: str, **arrangement) -> Table:
    return Table(**arrangement).stack_nights(nights).forage({ANA: 1}, "dream-cap")


def sampled_nights(table: Table, seat: int, number: int) -> list[tuple[str, ...]]:
    view, chance = RULES.view(table.state, seat), Chance.seeded(1)
    return [RULES.sample(view, chance).night_deck for _ in range(number)]


def test_hands_are_open_to_everyone():
    state = Table(hands={ANA: "wood taser"}).state
    assert [RULES.view(state, seat).cards_of(ANA) for seat in (BO, None)] == [("wood", "taser")] * 2


def test_a_view_gives_the_size_of_each_deck():
    view = RULES.view(Table((2, 4, 4)).forage({ANA: 1}, "wood").health_check("pacifist").state, ANA)
    assert (view.forage_left, view.madness_left, view.nights_left) == (102, 20, 11)


@catches(state_in_views)
@pytest.mark.parametrize("seed", range(2))
def test_the_hidden_piles_change_no_view_action_or_event_until_a_card_is_drawn(seed):
    state, chance = RULES.setup(Options(), 4, seed), Chance.seeded(seed)
    while seats := RULES.to_act(state):
        seat, other = chance.pick(seats), redealt(state, chance)
        for viewer in (None, *range(4)):
            if not RULES.view(state, viewer).vision:
                assert RULES.view(other, viewer) == RULES.view(state, viewer)
        actions = RULES.actions(state, seat)
        assert RULES.actions(other, seat) == actions
        action = chance.pick(actions)
        events, other_events = RULES.apply(state, seat, action), RULES.apply(other, seat, action)
        reveal = next((index for index, event in enumerate(events) if event.bars_undo), None)
        assert other_events[:reveal] == events[:reveal]


@catches(state_in_views, secret_events_told_to_all)
@pytest.mark.parametrize("viewer", [BO, CLEO, None])
def test_others_learn_that_there_was_a_vision_but_not_what_it_showed(viewer):
    tables = ana_foresees("bear storm"), ana_foresees("owl the-rescue")
    one, other = ([event for event in table.events if event.visible_to(viewer)] for table in tables)
    assert one == other
    assert Foresaw(ANA) in one
    assert RULES.view(tables[0].state, viewer) == RULES.view(tables[1].state, viewer)


def test_a_vision_is_remembered_until_its_nights_have_passed():
    table = ana_foresees("owl crickets")
    assert [seen.visible_to(ANA) for seen in table.happened(VisionSeen)] == [True]
    assert RULES.view(table.state, ANA).vision == ("owl", "crickets")
    assert RULES.view(table.night().state, ANA).vision == ("crickets",)
    assert RULES.view(table.night().state, ANA).vision == ()


def test_committing_hearts_can_be_undone_until_the_cards_are_drawn():
    table = Table().day("wood").play(ANA, Forage(1)).play(BO, Forage(0))
    assert not any(event.bars_undo for event in table.events)
    assert table.play(CLEO, Forage(0)).events[-1].bars_undo == "Forage cards were drawn"


def test_samples_keep_a_vision_only_for_the_one_who_had_it():
    table = ana_foresees("bear storm")
    assert {pile[:2] for pile in sampled_nights(table, ANA, 10)} == {("bear", "storm")}
    assert len({pile[:2] for pile in sampled_nights(table, BO, 10)}) > 5


def test_samples_put_the_rescue_evenly_in_the_last_three_places():
    piles = sampled_nights(Table(), ANA, 150)
    assert is_uniform((len(pile) - pile.index("the-rescue") for pile in piles), [1, 2, 3])


@pytest.mark.parametrize(("vision", "place"), [("owl bear", 2), ("owl the-rescue", 1), ("the-rescue owl", 0)])
def test_samples_put_the_rescue_where_a_vision_says_it_must_be(vision, place):
    piles = sampled_nights(ana_foresees(vision, options=Options(nights=4)), ANA, 10)
    assert {(len(pile), pile.index("the-rescue")) for pile in piles} == {(3, place)}


def test_samples_hold_no_lucky_nights_when_those_are_left_out():
    piles = sampled_nights(Table(options=Options(nights=30, no_lucky_nights=True)), ANA, 10)
    assert not {"cave", "deer", "score"} & {card for pile in piles for card in pile}
