"""A match is played, and its secrets kept, through connections alone."""

import subprocess
import sys

import pytest

from game.core.chance import Chance
from game.host.seat import PASSED
from game.rules.ravine.actions import Throw
from game.rules.survivor.actions import Guess, Ink
from tests.host.hosting import given_out, hosted, new_match, play_some, run, show_all
from tests.secrecy.leaks import catches, secret_events_told_to_all
from tests.secrecy.twins import twin_match

TABLES = {
    "ravine": "human human easy",
    "outlive": "human human",
    "survivor": "human easy human easy",
    "out-alive": "human human easy",
}
each_game = pytest.mark.parametrize("game", TABLES)
MOST_ROUNDS = 20_000


def rounds(match):
    """Plays the match to its end, and yields before each round of moves."""
    (host, connections), chance = hosted(match), Chance.seeded(1)
    for _ in range(MOST_ROUNDS):
        run(host, seconds=5)
        if host.outcome():
            return
        yield host, connections
        for seat in host.humans:
            play_some(connections[seat], chance)
    pytest.fail("the game did not end")


@each_game
def test_a_game_is_played_to_its_end_through_connections_alone(game):
    match = new_match(game, TABLES[game])
    for _, connections in rounds(match):
        assert connections[None].decision() is None
    assert {step.seat for step in match.steps if step.by_human} == set(hosted(match)[0].humans)
    assert next(connections[None].log()).text


@catches(secret_events_told_to_all)
@pytest.mark.parametrize("game", ["out-alive"])
def test_what_a_connection_gives_out_does_not_change_with_another_seats_secret_events(game):
    compare_with_twins(game)


@each_game
def test_what_a_connection_gives_out_does_not_change_with_another_seats_secrets(game):
    compare_with_twins(game)


def compare_with_twins(game):
    match = new_match(game, TABLES[game])
    reached = [len(match.steps) for _ in rounds(match)]
    for decisions in reached[:: len(reached) // 8 + 1]:
        real = match.branch(decisions)
        for seat in (0, None):
            imagined = twin_match(real, seat, Chance.seeded(decisions))
            assert given_out(hosted(real)[1][seat]) == given_out(hosted(imagined)[1][seat])


def test_a_submission_for_a_decision_that_has_passed_is_refused():
    match = new_match("ravine", "human human human")
    host, connections = hosted(match)
    first = connections[0].decision()
    assert connections[0].submit(first.id, Throw()) is None
    run(host)
    assert connections[0].submit(first.id, Throw()) == PASSED
    assert len(match.steps) == 1


def test_a_decision_stays_open_while_other_seats_make_theirs():
    host, connections = hosted(new_match("ravine", "human human human"))
    first, second = (connections[seat].decision() for seat in (0, 1))
    connections[0].submit(first.id, Throw())
    assert host.playback.playing
    assert connections[1].submit(second.id, Throw()) is None


def test_a_new_decision_waits_for_the_screens_to_catch_up():
    host, connections = hosted(new_match("out-alive", "human human"))
    mover = connections[host.humans_to_act()[0]]
    before = mover.view()
    play_some(mover, Chance.seeded(1))
    assert (mover.view(), [connections[seat].decision() for seat in (0, 1)]) == (before, [None, None])
    show_all(host)
    assert connections[host.humans_to_act()[0]].decision()


def test_an_illegal_action_is_refused_with_its_reason_and_the_decision_stays_open():
    host, connections = hosted(new_match("out-alive", "human human"))
    mover = connections[host.humans_to_act()[0]]
    decision = mover.decision()
    refused = next(move for move in decision.moves if move.refusal)
    assert mover.submit(decision.id, refused.action) == refused.refusal
    assert mover.decision() == decision


def test_the_host_never_loads_pygame(pytestconfig):
    program = "import sys, game.host.seat; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=pytestconfig.rootpath).returncode == 0


def test_survivor_is_played_with_typed_guesses_and_ink():
    match = new_match("survivor", TABLES["survivor"])
    for _ in rounds(match):
        pass
    assert {Guess, Ink} <= {type(step.action) for step in match.steps if step.by_human}
