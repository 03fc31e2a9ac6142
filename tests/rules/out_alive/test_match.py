import pytest

from game.rules.out_alive.actions import Discard, Draw, Ready, Signal
from game.rules.out_alive.events import GameBegan, SearchCalledOff
from game.rules.out_alive.standings import standings
from game.rules.out_alive.state import Camp, GameResult, Options
from tests.rules.out_alive.builder import ANA, BO, CLEO, FOUR_SETS, RULES, Table


def rescued(**more):
    table = Table("signal mirror", sets={ANA: FOUR_SETS, BO: "stew lean-to", CLEO: "snare"}, **more)
    table.play(Signal("signal"))
    return table


def everyone_ready(table):
    return [event for seat in (CLEO, ANA, BO) for event in RULES.apply(table.state, seat, Ready())]


def test_a_game_gives_a_point_for_each_need_and_three_for_the_rescue():
    assert standings(rescued(games=2).state) == [(7, 1), (2, 0), (1, 0)]


def test_a_game_in_play_gives_no_points_yet():
    assert standings(Table(sets={ANA: FOUR_SETS}, games=2).state) == [(0, 0)] * 3


def test_the_next_game_waits_until_every_seat_is_ready():
    table = rescued(games=2)
    assert (table.outcome(), RULES.to_act(table.state)) == (None, [ANA, BO, CLEO])
    assert "This game is over" in table.refusal(Draw())
    RULES.apply(table.state, BO, Ready())
    assert (table.state.game, RULES.to_act(table.state)) == (1, [ANA, CLEO])


def test_the_next_game_is_a_fresh_deal_that_the_last_player_begins():
    table = rescued(games=2, reshuffled=("rope",), has_injured=True)
    state, cards = table.state, RULES.components(table.state)
    assert everyone_ready(table) == [GameBegan(2, CLEO)]
    assert (state.round, state.last_drawn, state.turn, state.reshuffled) == (1, 1, CLEO, ())
    assert (state.camps, [*map(len, state.hands)], state.has_injured) == ((Camp(),) * 3, [7] * 3, False)
    assert (RULES.components(state), state.earlier) == (cards, (GameResult((4, 2, 1), ANA),))


@pytest.mark.parametrize(("first", "following"), [(ANA, BO), (BO, CLEO), (CLEO, BO)])
def test_among_those_who_are_last_the_start_passes_clockwise(first, following):
    table = Table("signal mirror", sets={ANA: FOUR_SETS}, games=2, first=first)
    table.play(Signal("signal"))
    assert everyone_ready(table) == [GameBegan(2, following)]


def test_a_search_that_is_called_off_scores_only_needs_and_the_match_goes_on():
    table = Table("rope", sets={BO: "stew"}, first=BO, round=100, games=2)
    assert table.play(Discard("rope"))[-1] == SearchCalledOff()
    assert (standings(table.state), table.actions()) == ([(0, 0), (1, 0), (0, 0)], [Ready()])


@pytest.mark.parametrize(
    ("earlier", "totals", "winners"),
    [
        ([GameResult((1, 4, 0), BO)], [8, 9, 1], (BO,)),
        ([GameResult((2, 4, 0), BO)], [9, 9, 1], (ANA, BO)),
        ([GameResult((0, 4, 0), None), GameResult((3, 4, 0), None)], [10, 10, 1], (ANA,)),
    ],
)
def test_most_points_and_then_most_rescues_win_the_match(earlier, totals, winners):
    outcome = rescued(games=len(earlier) + 1, earlier=tuple(earlier)).outcome()
    assert ([score.total for score in outcome.scores], outcome.winners) == (totals, winners)


def test_a_match_begins_with_the_deal_of_a_single_game():
    single, match = (RULES.setup(Options(games=games), 3, 5) for games in (1, 3))
    assert (single.hands, single.deck, single.first) == (match.hands, match.deck, match.first)


def test_a_position_between_games_is_restored():
    state = rescued(games=3, earlier=(GameResult((4, 0, 0), ANA),)).state
    RULES.apply(state, BO, Ready())
    restored = RULES.restore(RULES.position(state), state.options)
    assert RULES.view(restored, ANA) == RULES.view(state, ANA)
