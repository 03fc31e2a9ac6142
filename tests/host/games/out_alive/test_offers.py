import pytest

from game.core.seats import default_seats
from game.host.games.out_alive.hosted import HostedOutAlive
from game.host.games.out_alive.offers import offer
from game.rules.out_alive.actions import Discard, Ready, Signal
from tests.rules.out_alive.builder import ANA, BO, CLEO, CONTENT, FOUR_SETS, RULES, Table


@pytest.mark.parametrize(
    ("top", "ending"),
    [("matches", "gives you Fire or Food."), ("knife", "cures your Snakebite."), ("pot", "and draw one.")],
)
def test_the_draw_prompt_says_what_the_top_discard_would_do(top, ending):
    table = Table("match-fire", discards=top, injuries={ANA: "snakebite"}, drawn=False)
    assert offer(table.view(ANA), ANA).prompt.endswith(ending)


def test_once_camp_is_made_the_prompt_lists_what_a_rescue_still_needs():
    table = Table("signal pot", sets={ANA: FOUR_SETS}, injuries={ANA: "snakebite"})
    assert offer(table.view(ANA), ANA).prompt.endswith("To win, find: Knife and Mirror.")


@pytest.mark.parametrize(("hand", "by_enter"), [("stew pot", True), ("stew pot cut", False)])
def test_a_lone_spare_has_a_button_that_enter_presses_only_if_nothing_else_could_be_played(hand, by_enter):
    prompt, moves, *_ = offer(Table(hand, sets={ANA: "stew"}).view(ANA), ANA)
    assert prompt.startswith("Discard your spare Stew")
    assert [(move.action, move.primary) for move in moves if move.button] == [(Discard("stew"), by_enter)]


def test_one_human_asks_for_the_next_game_for_a_shared_screen_but_not_for_a_phone():
    game, table = (
        HostedOutAlive(CONTENT, default_seats(["human"] * 3)),
        Table("signal mirror", sets={ANA: FOUR_SETS}, games=2),
    )
    game.on_phones = frozenset([CLEO])
    table.play(Signal("signal"))
    assert (
        game.offer(table.view(BO), BO).prompt == "{seat 0} leads by 7 points. {seat 1} goes first in game 2."
    )
    assert game.automatic_move(table.view(BO), BO) is None
    RULES.apply(table.state, ANA, Ready())
    assert [game.automatic_move(table.view(seat), seat) for seat in (BO, CLEO)] == [Ready(), None]
