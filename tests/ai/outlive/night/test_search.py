from game.rules.outlive.actions import Assign, Solve
from tests.ai.outlive.positions import LAST_ROUND, Position


def test_hard_fills_the_council_room_before_the_events_for_its_discount():
    def solved(level):
        position = Position(
            round=LAST_ROUND, airlock=4, rooms={"council-room": 0}, crises=["cave-in"], wood=2, water=2
        )
        return position.night().play_out(level), position.me.solved

    done, cards = solved("hard")
    assert (done[:4], cards) == ([Assign(0)] * 4, ("cave-in",))
    assert solved("medium")[1] == ()


def test_hard_first_solves_the_event_that_a_rival_could_take():
    position = Position(round=LAST_ROUND, crises=["cave-in", "power-surge"], wood=4, metal=4, water=1)
    position.rival.stores["metal"] = 4
    assert position.night().move("hard") == Solve("power-surge")
