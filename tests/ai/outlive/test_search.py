from dataclasses import replace

import pytest

from game.ai.outlive.levels import HARD
from game.ai.outlive.policy import play
from game.ai.policy import Situation
from game.core.chance import Chance
from game.rules.outlive.actions import Move
from game.rules.outlive.components.tribe import Hero
from tests.ai.outlive.positions import LAST_ROUND, ME, RULES, Position

UNSEARCHED = replace(HARD, search=replace(HARD.search, plans=1))


def test_it_sees_that_a_rival_needs_the_same_metal_for_an_event_and_takes_it_first():
    position = Position(round=LAST_ROUND, water=1, crises=["sandstorm"]).strip(but=["mine", "cargo-ship"])
    position.state.sites["cargo-ship"].berths = (ME, None, ME, ME)
    position.state.sites["mine"].stock, position.rival.stores["wood"] = 5, 3
    position.day(Hero(4, "fairground"), rivals=(Hero(4, "military-base"),))
    view, actions = RULES.view(position.state, ME), RULES.actions(position.state, ME)
    assert play(UNSEARCHED, Situation(RULES, view, ME, actions, Chance.seeded(1))).action != Move(0, "mine")
    assert position.move("hard") == Move(0, "mine")


@pytest.mark.parametrize(("event", "source"), [("cold-snap", "forest"), ("drought", "fairground")])
def test_a_leader_with_foresight_gathers_for_tomorrows_event_and_no_other_does(event, source):
    def destination(leader, future):
        position = Position(round=2, rooms={"well": 0, "forge": 0}, water=1, wood=1, microchip=1).strip(
            but=["forest", "fairground"]
        )
        position.me.leader, position.state.future = leader, future
        return position.day(Hero(4, "blackwood")).move("hard").to

    assert destination("jeanne", (event,)) == source
    assert destination("erin", (event,)) == destination("erin", ())
