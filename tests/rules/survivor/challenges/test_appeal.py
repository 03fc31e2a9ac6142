"""A near miss at a drawing is put to the people, as one at a riddle or a plank is."""

import pytest

from game.core.chance import Chance
from game.rules.survivor.actions import Abstain, Allow, DrawLive, Guess, Pass, Sketch, Wait
from game.rules.survivor.events import ChallengeDecided
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PAGONG, RULES, SOS, TAGI, Table


def missed(table, seat=CLEO, start=Sketch):
    return table.draw(SOS).roll(1).each(start()).play(seat, Guess("furry pet")).each(Wait())


@pytest.mark.parametrize(("ruling", "gains"), [(Allow(0), {PAGONG: 3}), (Pass(), {TAGI: 3})])
def test_an_allowed_guess_at_a_drawing_beats_a_later_right_one(ruling, gains):
    table = missed(Table(people=(CLEO,))).play(DEV, Guess("cat")).each(Wait())
    assert (table.to_act, table.view(None).challenge.answer, table.gains) == ([CLEO], "cat", {})
    assert table.play(CLEO, ruling).gains == gains


def test_an_allowed_guess_moves_the_artist_too():
    table = missed(Table(merged=True, people=(CLEO,))).each(Pass())
    assert table.play(CLEO, Allow(0)).moves == {ANA: 3, CLEO: 3}


def test_a_live_artist_may_rule_and_the_position_can_be_sampled():
    table = missed(Table(people=(ANA, CLEO)), start=DrawLive).play(CLEO, Pass()).play(DEV, Pass())
    view = table.view(ANA)
    assert RULES.view(RULES.sample(view, Chance.seeded(1)), ANA) == view
    assert table.play(CLEO, Abstain()).play(ANA, Allow(0)).gains == {PAGONG: 3}


def test_an_ai_seats_guess_at_a_drawing_is_not_put_to_the_people():
    table = missed(Table(merged=True, people=(BO,)), seat=DEV).each(Pass())
    assert table.happened(ChallengeDecided) == [ChallengeDecided(())]
