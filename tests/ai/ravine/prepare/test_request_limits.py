import pytest

from game.ai import LEVELS
from game.rules.ravine.actions import Agree, Ask, Craft, Decline, Give, Ready
from game.rules.ravine.events import Asked
from tests.ai.ravine.positions import play_out
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def test_a_player_who_declined_is_not_asked_again_by_anyone():
    table = Table((1, 4, 4), hands={ANA: "wood", BO: "stone fiber", CLEO: "fiber grub"}).prepare()
    table.play(ANA, Craft("basket")).play(BO, Decline())
    play_out(table)
    assert [asked.holder for asked in table.happened(Asked)].count(BO) == 1


def test_a_card_that_a_human_has_just_traded_for_is_not_asked_back():
    table = Table(hands={ANA: "wood fiber fiber", BO: "stone"}, fire=True).prepare()
    table.play(BO, Ask("fiber", ANA, "stone")).play(ANA, Agree()).play(BO, Ready())
    play_out(table, humans=(BO,))
    assert len(table.happened(Asked)) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_human_who_has_been_dealing_is_still_asked_for_the_last_bone_pile(level):
    table = Table((4, 4, 0), hands={ANA: "bone-pile " * 3, BO: "bone-pile stone"}).prepare()
    table.play(BO, Give("stone", ANA), Ready())
    assert play_out(table, level, humans=(BO,)) == [Craft("bone-circle")]
