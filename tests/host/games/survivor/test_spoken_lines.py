"""The stock lines that stand in for a seat's own words."""

from game.host.games.survivor.spoken_lines import voice
from game.rules.survivor.actions import Promise
from game.rules.survivor.events import Spoke
from tests.rules.survivor.builder import ANA, BO, CLEO, Table


def test_only_a_person_is_given_a_stock_line_at_council():
    view = Table(merged=True, people=(ANA,)).council().view(None)
    said = [voice(Spoke(seat, Promise(CLEO)), view, humans=[]) for seat in (ANA, BO)]
    assert said == [(ANA, "I will vote for {seat 2}."), None]
