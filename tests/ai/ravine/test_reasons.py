"""Hard as the adviser of a human, who may have played badly until now."""

import pytest

from game.ai.ravine.policy import ANSWERS
from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.host.games.ravine.offers import offer
from game.rules.ravine.actions import Ask, Craft, Eat, Say, Use
from game.rules.ravine.state import Options
from tests.ai.ravine.positions import choice
from tests.rules.ravine.builder import ANA, BO, RULES, Table

LONGEST_REASON = 90
SEATS = default_seats(["human"] * 6)


def at_the_crash(options=None, seats=3, seed=1):
    table = Table()
    table.state = RULES.setup(options or Options(), seats, seed)
    return table


def one_of_each_decision():
    return [
        at_the_crash(),
        Table(hands={ANA: "spear"}).night("cougar"),
        Table(hands={ANA: "newspaper"}).night("heavy-rain").play(ANA, Use("newspaper", BO)),
        Table(hands={ANA: "trout"}).night("raccoons"),
        Table(hands={ANA: "trout stone"}).night("weasels"),
        Table((1, 3, 6)).health_check("hunger"),
        Table((1, 3, 6)).health_check("showdown"),
        Table((1, 5, 4), hands={BO: "taser"}).health_check("night-terrors"),
        Table().day(),
        Table().day().play(BO, Say("rest", to=ANA)),
        Table((2, 4, 4)).forage({ANA: 2}, "grub trout"),
        Table(hands={ANA: "trout"}).prepare(),
        Table(hands={ANA: "trout"}).prepare().play(ANA, Eat("trout", BO, 1)),
        Table(hands={ANA: "trout"}).prepare().play(BO, Ask("trout", ANA)),
        Table(hands={BO: "wood"}).prepare().play(ANA, Craft("fire")),
        Table((4, 4, 0), hands={ANA: "bone-pile " * 4}).prepare().play(ANA, Craft("bone-circle")),
        Table((6, 4, 4, 1), shelters=1).dusk(),
    ]


def check_hint(table):
    seat = table.to_act[0]
    action, _, reason = choice(table, seat, "hard")
    assert action in table.actions(seat)
    assert action in [move.action for move in offer(RULES.view(table.state, seat), seat).moves]
    assert 0 < len(with_names(reason, SEATS)) <= LONGEST_REASON, reason


def test_every_kind_of_decision_gets_a_move_on_the_board_and_a_reason():
    tables = one_of_each_decision()
    assert {type(table.state.pending[0]) for table in tables} == set(ANSWERS)
    for table in tables:
        check_hint(table)


@pytest.mark.parametrize(
    ("seats", "options"),
    [(3, Options(nights=4)), (4, Options(nights=41)), (6, Options(five_hearts=True, no_lucky_nights=True))],
)
def test_a_party_that_plays_at_random_can_always_have_a_hint(seats, options):
    table, chance = at_the_crash(options, seats), Chance.seeded(seats)
    while waiting := table.to_act:
        check_hint(table)
        RULES.apply(table.state, waiting[0], chance.pick(table.actions(waiting[0])))
