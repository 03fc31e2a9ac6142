import pytest

from game.commands.arguments import command_line
from game.commands.autoplay import autoplay
from game.commands.match_arguments import MatchArguments, read_lineup
from game.rules import GAMES


def match_arguments(*arguments: str, for_a_player: bool = False) -> MatchArguments:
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
