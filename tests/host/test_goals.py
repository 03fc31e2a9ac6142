import pytest

from game.core.errors import BadInputError
from game.core.scenarios import STARS
from game.rules import GAMES, standard_rules
from game.storage.results import load_results
from tests.host.hosting import hosted, new_match
from tests.storage.matches import autosaved, play_on

WITH_SCENARIOS = [game for game in GAMES if standard_rules(game).scenarios()]


def first_scenario(game):
    key, briefing = next(iter(standard_rules(game).scenarios().items()))
    return new_match(game, "human" + " random" * (briefing.seats - 1), scenario=key), briefing


@pytest.mark.parametrize("game", WITH_SCENARIOS)
def test_every_connections_table_begins_with_the_goals_and_the_result_keeps_the_stars(game):
    match, briefing = first_scenario(game)
    _, connections = hosted(play_on(match))
    stars = match.outcome().stars
    for connection in connections.values():
        goals = connection.table()[0]
        assert goals.title == f"Goals of {briefing.name}"
        for entry, goal, star in zip(goals.entries, briefing.goals, stars, strict=True):
            assert entry.text.startswith(f"{goal.rstrip('.')}. {'Met so far' if star else 'Not met'}")
    autosaved(match)
    assert (load_results().readable[0].stars, len(stars)) == (stars, STARS)


@pytest.mark.parametrize("game", WITH_SCENARIOS)
def test_a_standard_game_has_no_goals_and_a_misspelt_scenario_is_corrected(game):
    seats, key = (
        "human" + " easy" * (GAMES[game].usual_seats - 1),
        next(iter(standard_rules(game).scenarios())),
    )
    assert not any(
        section.title.startswith("Goals") for section in hosted(new_match(game, seats))[1][0].table()
    )
    with pytest.raises(BadInputError, match=f"unknown scenario '{key}x'; did you mean '{key}'"):
        new_match(game, seats, scenario=f"{key}x")
