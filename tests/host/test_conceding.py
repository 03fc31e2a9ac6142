import pytest
from inline_worker import InlineWorker

from game.commands.verify import verify
from game.host.host import Host
from game.host.seat import connect_all
from game.rules import GAMES
from game.storage.results import load_results
from game.storage.saves.autosave import Autosave
from game.storage.saves.files import load
from game.storage.saves.library import latest_unfinished
from tests.host.hosting import hosted, new_match, run
from tests.storage.matches import play_on, played, record


@pytest.mark.parametrize("decisions", [0, 25])
@pytest.mark.parametrize("game", GAMES)
def test_conceding_records_a_loss_and_leaves_a_whole_save(game, decisions):
    match = played(decisions, game)
    host = Host(match, InlineWorker(), Autosave(match))
    seat = connect_all(host)[0]
    host.concede()
    run(host, seconds=5)
    host.close()
    assert (seat.decision(), len(match.steps)) == (None, decisions)
    assert seat.undo_refusal() == "The game has been conceded."
    [result] = load_results().readable
    assert result.conceded
    assert [player.won for player in result.players] == [False] * (len(match.seats) + (game == "outlive"))
    loaded = load(host.save_path)
    assert (record(loaded), loaded.outcome()) == (record(match), match.outcome())
    assert "conceded; every decision re-executes" in verify(host.save_path).text
    assert latest_unfinished() is None
    onward = play_on(loaded.practice_from(decisions), 3)
    assert (len(onward.steps), onward.practice) == (decisions + 3, True)


def test_conceding_stops_a_running_clock():
    match = new_match("survivor", "human random random random")
    host, connections = hosted(match)
    while not host.tick():
        play_on(match, 1)
    host.concede()
    assert (host.tick(), connections[0].decision(), host.advance()) == (None, None, False)


def test_only_humans_in_an_unfinished_game_can_concede():
    assert hosted(new_match("out-alive", "easy easy"))[0].concede_refusal() == "Only AI seats are playing."
    assert hosted(play_on(played(0, "out-alive")))[0].concede_refusal() == "The game is over."


@pytest.mark.parametrize("game", GAMES)
def test_the_same_deal_again_is_practice(game):
    host, _ = hosted(played(10, game))
    host.concede()
    again = host.same_deal()
    assert record(again)[-1] == record(played(0, game))[-1]
    assert (again.practice, again.outcome(), host.counts_in_records) == (True, None, True)
