from dataclasses import replace

import pytest

from game.ai.outlive.answers import play
from game.ai.outlive.levels import HARD
from game.ai.policy import Situation
from game.core.chance import Chance
from game.rules.outlive.actions import Move
from game.rules.outlive.tribe import Hero
from tests.ai.outlive.camp import LAST_ROUND, ME, RULES, Camp

UNSEARCHED = replace(HARD, lookahead=replace(HARD.lookahead, plans=1))


def test_it_sees_that_a_rival_needs_the_same_metal_for_an_event_and_takes_it_first():
    camp = Camp(round=LAST_ROUND, water=1, crises=["sandstorm"]).strip(but=["mine", "cargo-ship"])
    camp.state.sites["cargo-ship"].berths = (None, ME, ME, ME)
    camp.state.sites["mine"].stock, camp.rival.stores["wood"] = 5, 3
    camp.day(Hero(4, "fairground"), rivals=(Hero(4, "military-base"),))
    view, actions = RULES.view(camp.state, ME), RULES.actions(camp.state, ME)
    assert play(UNSEARCHED, Situation(RULES, view, ME, actions, Chance.seeded(1))).action != Move(0, "mine")
    assert camp.move("hard") == Move(0, "mine")


@pytest.mark.parametrize(("event", "source"), [("cold-snap", "forest"), ("drought", "fairground")])
def test_a_leader_with_foresight_gathers_for_tomorrows_event_and_no_other_does(event, source):
    def destination(leader, future):
        camp = Camp(water=1, wood=1, microchip=1).strip(but=["forest", "fairground"])
        camp.me.leader, camp.state.future = leader, future
        return camp.day(Hero(4, "blackwood")).move("hard").to

    assert destination("jeanne", (event,)) == source
    assert destination("erin", (event,)) == destination("erin", ())
