from dataclasses import replace

import pytest

from game.ai.policy import Choice
from game.commands import simulated_game
from game.commands.arguments import command_line
from game.commands.simulate import simulate
from game.commands.verify import verify
from game.core.messages import Action
from game.rules import GAMES
from game.setups.codes import code_of
from game.setups.match_setup import MatchSetup
from game.storage.saves.files import load
from scenes.cli import main


def at_random(game: str = "ravine") -> MatchSetup:
    return MatchSetup(game, GAMES[game].schema.options(), ("random",) * GAMES[game].usual_seats, seed=0)


@pytest.mark.parametrize("game", GAMES)
def test_saving_changes_no_result_and_every_save_verifies(game, tmp_path):
    plain, saving = simulate(at_random(game), 2), simulate(at_random(game), 2, save_dir=tmp_path / "new")
    assert (saving.digest, saving.decisions, saving.seats) == (plain.digest, plain.decisions, plain.seats)
    assert [verify(path).passed for path in (tmp_path / "new").iterdir()] == [True, True]


def test_jobs_change_no_result():
    alone, shared = simulate(at_random(), 3), simulate(at_random(), 3, jobs=2)
    assert (shared.digest, shared.seats) == (alone.digest, alone.seats)


def test_neighbouring_seeds_share_no_game():
    lineups = [replace(at_random(), seed=seed) for seed in (0, 1)]
    assert (
        len({simulated_game.play_game(each, None, number).digest for each in lineups for number in (0, 1)})
        == 4
    )


def test_seats_turn_one_place_each_game(tmp_path, monkeypatch):
    monkeypatch.setattr(simulated_game, "DECISION_CAP", 1)
    simulate(replace(at_random(), kinds=("easy", "rest", "random")), 3, save_dir=tmp_path)
    assert [[seat.kind for seat in load(path).seats] for path in sorted(tmp_path.iterdir())] == [
        ["easy", "rest", "random"],
        ["rest", "random", "easy"],
        ["random", "easy", "rest"],
    ]


def test_an_illegal_choice_is_not_counted_as_play(monkeypatch):
    monkeypatch.setattr(simulated_game, "decide", lambda *_: Choice(Action()))
    with pytest.raises(RuntimeError, match="seat chose"):
        simulate(MatchSetup("out-alive", GAMES["out-alive"].schema.options(), ("easy", "medium"), 0), 1)


@pytest.mark.parametrize(("flags", "jobs"), [([], 1), (["--jobs", "3"], 3), (["--jobs"], 12)])
def test_a_bare_jobs_flag_asks_for_every_core(monkeypatch, flags, jobs):
    monkeypatch.setattr("os.cpu_count", lambda: 12)
    assert command_line().parse_args(["simulate", "ravine", "--games", "1", *flags]).jobs == jobs


def test_a_code_is_simulated_on_its_own_deal_first(tmp_path):
    setup = MatchSetup("out-alive", GAMES["out-alive"].schema.options(), ("human", "easy"), 77)
    assert main(["simulate", code_of(setup), "--games=2", f"--save-dir={tmp_path}"]) == 0
    first, second = map(load, sorted(tmp_path.glob("out-alive-*.json")))
    assert (first.seed, [seat.kind for seat in first.seats]) == (77, ["medium", "easy"])
    assert second.seed != 77
