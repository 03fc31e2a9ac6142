from game.core.seats import default_seats
from game.host.games.ravine.dares import parts
from game.host.games.ravine.hosted import HostedRavine
from game.rules.ravine.events import MadnessDrawn
from tests.rules.ravine.builder import ANA, BO, CLEO, CONTENT, RULES, Table

SEATS = default_seats(["human", "medium", "easy"])
VIEW = RULES.view(Table().state, None)
HUNGER = CONTENT.madness["hunger"]


def test_ai_seats_play_their_parts_and_nobody_speaks_for_a_human():
    assert parts(VIEW, SEATS, ANA, "hunger") == [(BO, HUNGER.retort)]
    assert parts(VIEW, SEATS, CLEO, "hunger") == [(CLEO, HUNGER.lines[0]), (BO, HUNGER.retort)]


def test_the_log_gives_the_dare_and_an_ai_seats_performance():
    human, ai = (HostedRavine(CONTENT, SEATS).narrate(MadnessDrawn(s, "hunger"), VIEW) for s in (ANA, BO))
    assert human.text.endswith(HUNGER.dare)
    assert ai.text.endswith(f"“{HUNGER.lines[0]}”")
