import pytest

from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.day.prepare_estimate import estimate_prepare
from game.ai.ravine.evaluation import EVALUATION, NAMES, evaluate, features
from game.ai.ravine.forecast import Forecast
from game.rules.ravine.actions import Ready
from tests.rules.ravine.builder import ANA, BO, CLEO, RULES, Table


def summary(table):
    view = RULES.view(table.state, ANA)
    return CampSummary.of(view, Forecast(view, counted=True))


def test_every_feature_has_a_name():
    assert len(features(Table().state, ANA)) == len(NAMES)


def test_hearts_lives_a_fire_and_cover_all_count():
    plain = evaluate(summary(Table((4, 4, 2, 2))))
    assert evaluate(summary(Table((4, 4, 2, 0)))) < plain < evaluate(summary(Table((4, 4, 3, 2))))
    assert plain < evaluate(summary(Table((4, 4, 2, 2), fire=True)))
    assert plain < evaluate(summary(Table((4, 4, 2, 2), shelters=1)))


@pytest.mark.parametrize("hearts", [3, 4, 6])
@pytest.mark.parametrize(
    "finds", ["wood trout stone", "wood fiber stone", "moose trout wood", "death-cap wasp-nest rabbit"]
)
def test_an_imagined_forage_ends_as_a_real_one_does(hearts, finds):
    imagined = summary(Table((hearts, 4, 4)))
    imagined.hearts[ANA] -= 3
    imagined.add_finds(ANA, finds.split())
    real = summary(Table((hearts, 4, 4)).forage({ANA: 3}, finds))
    assert (imagined.hearts, imagined.food, imagined.materials) == (real.hearts, real.food, real.materials)


def test_an_imagined_evening_crafts_and_feeds_the_weakest():
    camp = summary(Table((2, 5, 3), hands={ANA: "wood wood minnows", BO: "fiber fiber stone"}))
    estimate_prepare(camp)
    assert (camp.hearts, camp.baskets, camp.fire, camp.weapons) == ([4, 5, 3], [0, 1, 0], True, 0)


def test_only_the_moment_before_dusk_is_learned_from():
    table = Table().prepare().play(ANA, Ready())
    assert not EVALUATION.applies(table.state)
    assert EVALUATION.applies(table.play(BO, Ready()).state)
    hungry = Table((2, 4, 4), hands={CLEO: "grub"}).prepare().play(ANA, Ready()).play(BO, Ready())
    assert not EVALUATION.applies(hungry.state)
