import pytest

from game.rules.ravine.actions import Eat, Spend
from game.rules.ravine.events import Died, HeartsChanged, Spared
from tests.rules.ravine.builder import ANA, BO, CLEO, Table


def test_a_card_touches_only_the_living():
    assert Table((2, 0, 3)).night("deer").hearts == [5, 0, 6]


def test_a_card_hits_everyone_before_anyone_dies():
    table = Table((1, 4, 2)).night("cougar")
    assert table.happened(HeartsChanged | Died) == [
        HeartsChanged(ANA, -1, "cougar"),
        HeartsChanged(BO, -2, "cougar"),
        HeartsChanged(CLEO, -2, "cougar"),
        Died(ANA, "cougar"),
        Died(CLEO, "cougar"),
    ]


def test_the_dying_lose_cards_to_the_night_before_leaving_the_rest():
    table = Table((1, 4, 4), hands={ANA: "wood stone"}).night("gale").play(ANA, Spend("wood"))
    assert (table.dead, table.pile) == ([ANA], "stone")


def test_food_cannot_be_eaten_at_night():
    table = Table((2, 4, 4), hands={ANA: "trout spear"}).night("cougar")
    assert (
        table.refusal(ANA, Eat("trout", ANA, 3)) == "Use your gear against the Night card, or hold it back."
    )


@pytest.mark.parametrize(
    ("card", "camp", "spared"),
    [
        ("terror", {"fire": True}, [Spared("fire", (ANA, BO, CLEO), 3, "terror")]),
        (
            "wolves",
            {"fire": True, "afflictions": {BO: "fear-of-flames"}},
            [Spared("fire", (ANA, CLEO), 2, "wolves")],
        ),
        ("heavy-rain", {"fire": True, "shelters": 1}, [Spared("cover", (ANA, BO, CLEO), 6, "heavy-rain")]),
        ("cougar", {"fire": True, "shelters": 1}, []),
        ("wolverine", {"fire": True}, []),
        ("terror", {}, []),
    ],
)
def test_a_fire_or_cover_is_reported_only_for_the_hearts_that_it_saves(card, camp, spared):
    assert Table(**camp).dusk().night(card).happened(Spared) == spared


def test_each_player_picks_which_forage_card_to_lose_and_gear_is_safe():
    table = Table(hands={ANA: "wood grub vodka", BO: "stone stone", CLEO: "basket"}, pile="fiber").night(
        "weasels"
    )
    assert table.actions(ANA) == [Spend("wood"), Spend("grub")]
    table.play(ANA, Spend("grub"))
    assert (table.hands, table.pile) == (["vodka wood", "stone", "basket"], "fiber")
