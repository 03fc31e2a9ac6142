import pytest

from game.rules.ravine.actions import Agree, Choose, Craft, Decline, Ready
from game.rules.ravine.events import Asked, Crafted
from tests.rules.ravine.builder import ANA, BO, CLEO, DEV, Table


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("spear", "Needs 1 more Stone than you can gather."),
        ("shelter", "Needs 1 more Wood, 2 more Stone and 1 more Fiber than you can gather."),
        ("bone-circle", "Needs 4 more Bone Pile than you can gather."),
    ],
)
def test_a_refusal_counts_what_the_whole_camp_lacks(item, reason):
    assert Table(hands={ANA: "wood", BO: "fiber"}).prepare().refusal(ANA, Craft(item)) == reason


@pytest.mark.parametrize(
    ("item", "arrangement", "reason"),
    [
        ("spear", {"pile": "spear " * 6}, "All 6 Spear cards are in play."),
        ("basket", {"pile": "basket " * 6}, "All 6 Basket cards are in play."),
        ("shelter", {"shelters": 2}, "All 2 Shelter cards are in play."),
        ("fire", {"fire": True}, "The fire is already lit."),
        ("bone-circle", {"hearts": (6, 6, 6)}, "Nobody is dead or hurt."),
    ],
)
def test_an_item_that_is_out_of_stock_or_pointless_is_refused(item, arrangement, reason):
    table = Table(hands={ANA: "wood stone fiber " * 2 + "bone-pile " * 4}, **arrangement).prepare()
    assert table.refusal(ANA, Craft(item)) == reason


def test_own_materials_go_in_first_and_then_the_camp_piles_with_nobody_asked():
    table = (
        Table(hands={ANA: "wood", BO: "wood stone"}, pile="wood stone").prepare().play(ANA, Craft("spear"))
    )
    assert (table.hands, table.pile) == (["spear", "stone wood", ""], "wood")
    assert table.state.players[ANA].offers == 0


def test_the_others_are_asked_clockwise_from_the_crafter_who_keeps_the_item():
    table = Table((4,) * 4, hands={ANA: "fiber fiber", BO: "fiber", CLEO: "wood", DEV: "fiber"}).prepare()
    table.play(CLEO, Craft("basket")).play(DEV, Agree()).play(ANA, Agree())
    assert [(asked.holder, asked.cards) for asked in table.happened(Asked)] == [
        (DEV, ("fiber",)),
        (ANA, ("fiber",)),
    ]
    assert table.hands == ["fiber", "fiber", "basket", ""]


def test_a_refusal_passes_the_question_to_the_next_holder():
    table = Table(hands={BO: "wood", CLEO: "wood"}).prepare().play(ANA, Craft("fire"))
    assert table.refusal(BO, Ready()) == "Say first whether you will put your materials in."
    table.play(BO, Decline()).play(CLEO, Agree())
    assert (table.state.fire, table.hands) == (True, ["", "wood", ""])


def test_nothing_is_spent_unless_every_share_is_agreed():
    table = Table(hands={ANA: "wood", BO: "fiber", CLEO: "fiber"}).prepare().play(ANA, Craft("basket"))
    table.play(BO, Agree()).play(CLEO, Decline())
    assert (table.hands, table.happened(Crafted)) == (["wood", "fiber", "fiber"], [])
    assert table.to_act == [ANA, BO, CLEO]


@pytest.mark.parametrize("afflictions", [{BO: "hoarder"}, {ANA: "jitter-cap"}])
def test_materials_that_could_not_be_given_cannot_be_pooled(afflictions):
    table = Table(hands={BO: "wood"}, afflictions=afflictions).prepare()
    assert table.refusal(ANA, Craft("fire")) == "Needs 1 more Wood than you can gather."


def test_bone_piles_can_be_pooled():
    table = Table((2, 2, 0), hands={ANA: "bone-pile", BO: "bone-pile bone-pile"}, pile="bone-pile").prepare()
    table.play(ANA, Craft("bone-circle")).play(BO, Agree())
    assert table.play(ANA, Choose(CLEO)).hearts == [4, 4, 3]
