import pytest

from game.ai import decide
from game.ai.policy import situation
from game.core.chance import Chance
from game.host.games.ravine.narration import narrate
from game.host.games.ravine.offers import offer
from game.rules.ravine.actions import Eat
from tests.host.hosting import new_match
from tests.rules.ravine.builder import CONTENT


@pytest.mark.parametrize("seed", range(8))
def test_every_legal_action_has_a_move_and_every_event_can_be_told(seed):
    match, chance = new_match("ravine", "easy random medium easy", seed, nights=16), Chance.seeded(seed)
    while waiting := match.to_act():
        seat = chance.pick(waiting)
        offered = {move.action for move in offer(match.view(seat), seat).moves}
        # A smaller share for oneself is reached by serving the teammate first.
        own_share = {each for each in match.actions(seat) if isinstance(each, Eat) and each.eater == seat}
        assert set(match.actions(seat)) - own_share <= offered
        assert bool(own_share) == bool(own_share & offered)
        for moment in match.play(seat, *decide(match.seats[seat].kind, situation(match, seat))[:2]):
            line = narrate(moment.event, CONTENT)
            assert line is None or line.text
