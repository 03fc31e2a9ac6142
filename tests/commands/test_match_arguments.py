import pytest

from game.commands.arguments import command_line
from game.commands.autoplay import autoplay
from game.commands.code import code_report
from game.commands.match_arguments import read_lineup
from game.core.errors import BadInputError
from game.rules import GAMES
from game.setups.codes import code_of
from game.setups.match_setup import MatchSetup


def match_arguments(*arguments: str, for_a_player: bool = False) -> MatchSetup:
    return read_lineup(command_line().parse_args(["play", *arguments]), for_a_player=for_a_player)


@pytest.mark.parametrize("game", GAMES)
def test_a_player_gets_the_first_seat_and_a_fresh_deal(game):
    assert match_arguments(game, for_a_player=True).kinds == ("human",) + ("medium",) * (
        GAMES[game].usual_seats - 1
    )
    assert len({match_arguments(game, for_a_player=True).seed for _ in range(3)}) > 1


@pytest.mark.parametrize("game", GAMES)
def test_other_commands_get_medium_seats_and_seed_zero(game):
    assert (match_arguments(game).kinds, match_arguments(game).seed) == (
        ("medium",) * GAMES[game].usual_seats,
        0,
    )


def test_what_is_typed_wins_over_the_defaults():
    typed = match_arguments(
        "ravine", "--seats=easy,human,rest", "--seed=0", "--set=nights=8", for_a_player=True
    )
    assert (typed.kinds, typed.seed, typed.options.nights) == (("easy", "human", "rest"), 0, 8)


def test_medium_stands_in_for_a_human_who_keeps_the_seat():
    human, medium = (
        match_arguments("ravine", f"--seats={kind},easy,easy").start() for kind in ("human", "medium")
    )
    for match in (human, medium):
        autoplay(match, 12)
    assert len(human.steps) == 12
    assert [step.action for step in human.steps] == [step.action for step in medium.steps]
    assert human.seats[0].is_human


@pytest.mark.parametrize("game", GAMES)
def test_a_code_stands_in_for_the_game_and_its_report_gives_the_same_setup(game):
    setup = match_arguments(game, "--daily", "2031-03-01")
    code, typed = code_report(setup).splitlines()
    assert match_arguments(code.lower()) == match_arguments(*typed.split()) == setup


def test_other_players_can_take_the_seats_of_a_code():
    code = code_of(match_arguments("out-alive", "--seats=human,easy", "--seed=9"))
    assert match_arguments(code, "--seats=hard,hard") == match_arguments(
        "out-alive", "--seats=hard,hard", "--seed=9"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("CODE --seed=0", "--seed cannot go with a code"),
        ("CODE --set=nights=8", "--set cannot go with a code"),
        ("CODE --daily", "--daily cannot go with a code"),
        ("CODE --pack=long-winter", "made without packs"),
        ("CODE --seats=easy,easy,easy", "that deal is for 4 seats, not 3"),
        ("CODE2", "a wrong or missing letter"),
        ("ravine --daily --pack=long-winter", "--pack cannot go with --daily"),
        ("ravine --daily=2031-02-30", "expected a date"),
        ("ravin --daily", "did you mean 'ravine'"),
    ],
)
def test_what_would_change_a_fixed_deal_is_refused(arguments, cause):
    with pytest.raises(BadInputError, match=cause):
        match_arguments(*arguments.replace("CODE", code_of(match_arguments("ravine"))).split())
