import pytest

from game.ai import LEVELS, decide
from game.ai.policy import Situation
from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.core.match import Match
from game.core.seats import default_seats
from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Lay, PickUp, TakeDiscard
from game.rules.out_alive.state import Options
from tests.ai.out_alive.positions import THREE_SETS, choice, turn
from tests.rules.out_alive.builder import ANA, BO, CLEO, CONTENT, FOUR_SETS, RULES, Table

thoughtful = pytest.mark.parametrize("level", ["medium", "hard"])


@pytest.mark.parametrize("level", LEVELS)
def test_it_lays_cures_and_signals_when_that_wins(level):
    table = Table(
        "filtered-water filter knife signal mirror", sets={ANA: THREE_SETS}, injuries={ANA: "snakebite"}
    )
    turn(level, table)
    assert table.outcome().winners == (ANA,)


@pytest.mark.parametrize("level", LEVELS)
def test_it_cures_an_injury_as_soon_as_it_can_spare_the_cure(level):
    assert choice(level, Table("knife pot", injuries={ANA: "snakebite"})) == Cure("snakebite")


def test_it_keeps_a_cure_that_its_likeliest_set_needs():
    table = Table(
        "snare branches pot", sets={ANA: "rain-catch tarp-tent match-fire"}, injuries={ANA: "broken-leg"}
    )
    assert choice("medium", table) == Discard("pot")


@pytest.mark.parametrize("level", LEVELS)
def test_it_lays_a_card_for_the_need_that_its_other_cards_leave(level):
    table = Table("fresh-fish fishing-line stew knife pot", sets={ANA: "lean-to match-fire"})
    assert set(turn(level, table)[:2]) == {Lay("fresh-fish", second=True), Lay("stew")}


@thoughtful
@pytest.mark.parametrize(("top", "draw"), [("filter", TakeDiscard()), ("flint", Draw())])
def test_it_takes_the_discard_only_toward_a_set(level, top, draw):
    assert (
        choice(level, Table("filtered-water rope", sets={ANA: THREE_SETS}, discards=top, drawn=False)) == draw
    )


@thoughtful
def test_it_keeps_what_its_sets_and_its_signal_need(level):
    table = Table("boiled-water pot signal mirror flint", sets={ANA: THREE_SETS})
    assert turn(level, table)[-1] == Discard("flint")


@thoughtful
@pytest.mark.parametrize(("taken", "safe"), [("flint-fire", "filter"), ("filtered-water", "flint")])
def test_it_does_not_feed_the_card_that_the_next_player_was_seen_to_want(level, taken, safe):
    table = Table("filter filter flint flint", hands={BO: taken}, sets={ANA: FOUR_SETS, BO: "stew lean-to"})
    table.state.change_camp(BO, shown=(taken,))
    assert turn(level, table)[-1] == Discard(safe)


@thoughtful
def test_it_keeps_an_injury_until_a_rival_is_close_and_then_stops_the_leader(level):
    assert choice(level, Table("cut flint flint", sets={BO: "stew"})) == Discard("flint")
    assert choice(level, Table("cut flint", sets={BO: "stew", CLEO: THREE_SETS})) == Injure("cut", CLEO)


@thoughtful
def test_it_does_not_spare_the_leader_for_being_hurt_already(level):
    assert choice(level, Table("cut flint", sets={BO: THREE_SETS}, injuries={BO: "sprain"})) == Injure(
        "cut", BO
    )


@thoughtful
def test_it_aims_an_injury_at_a_set_that_it_ruins(level):
    table = Table("hypothermia flint", sets={BO: "rain-catch stew lean-to", CLEO: THREE_SETS})
    assert choice(level, table) == Injure("hypothermia", CLEO)


@thoughtful
def test_it_does_not_hand_an_injury_to_the_next_player(level):
    assert choice(level, Table("cut branches rope tarp")) != Discard("cut")


@pytest.mark.parametrize(("number", "gives"), [(10, False), (30, True)])
def test_it_stops_keeping_a_rivals_cure_once_the_race_is_stuck(number, gives):
    hand, sets = "signal mirror pot " + "first-aid-kit " * 5, {ANA: THREE_SETS, BO: FOUR_SETS}
    table = Table(hand, sets=sets, injuries={BO: "cut sprain"}, round=number)
    situations = (Situation(RULES, table.view(ANA), ANA, table.actions(), Chance.seeded(n)) for n in range(9))
    assert (Discard("first-aid-kit") in {decide("medium", each).action for each in situations}) == gives


def test_a_beginner_plays_an_injury_at_once():
    assert isinstance(choice("easy", Table("cut flint")), Injure)


@pytest.mark.parametrize("level", LEVELS)
def test_an_empty_hand_breaks_one_set_to_discard(level):
    assert [*map(type, turn(level, Table("flint-fire flint")))] == [Lay, PickUp, Discard]


@pytest.mark.parametrize("hand_limit", [False, True])
def test_a_game_is_played_out_with_remarks_that_name_no_card(hand_limit):
    match = Match.start(RULES, Options(hand_limit), default_seats(LEVELS), 1)
    autoplay(match, 3000)
    remarks = " ".join(step.remark for step in match.steps)
    assert match.outcome()
    assert remarks.strip()
    assert [card.name for card in CONTENT.cards.values() if card.name in remarks] == []
