import pytest
from msgspec.structs import replace

from game.packs.problems import MOST_PROBLEMS
from game.rules import standard_rules
from game.rules.ravine.content import Food
from tests.packs.written import applied, content, problems, told

pytestmark = pytest.mark.usefixtures("untried")

RAVINE = standard_rules("ravine").content


def test_three_lines_change_one_number_and_nothing_else():
    bear = replace(RAVINE.night["bear"], damage=3, source="house")
    assert content("night.bear.damage = 3") == replace(RAVINE, night=RAVINE.night | {"bear": bear})


def test_a_changed_entry_stays_printed_only_if_the_pack_says_so():
    assert content("craft.spear.copies = 6").craft["spear"].source == "printed"
    assert content("craft.spear.copies = 5").craft["spear"].source == "house"
    assert content('[craft.spear]\ncopies = 5\nsource = "printed"').craft["spear"].source == "printed"


def test_a_change_to_a_horde_card_does_not_touch_the_source_of_the_horde():
    horde = content("horde.card.dam-first.copies = 2", game="outlive").horde
    assert (horde.source, horde.card["dam-first"].source) == ("printed", "house")


def test_an_effect_changes_by_field_unless_it_names_its_type():
    assert content("wreckage.chocolate.effect.hearts = 2").effects["chocolate"] == Food(2, divisible=False)
    assert content('wreckage.chocolate.effect = { type = "food", hearts = 2 }').effects["chocolate"] == Food(
        2
    )


def test_a_recipe_is_replaced_whole_and_none_clears_a_value():
    changed = content('craft.spear.recipe = { wood = 2 }\nnight.wolves.damage_with_fire = "none"')
    assert (changed.craft["spear"].recipe, changed.night["wolves"].damage_with_fire) == ({"wood": 2}, None)


def test_packs_apply_in_order_and_the_changes_are_told():
    fog = 'night.fog = { name = "Fog", copies = 1, kind = "calm", art = "🌫️" }'
    result = applied(
        f"{fog}\nnight.bear.damage = 3",
        "night.fog.copies = 2\nnight.bear.damage = 4\nnight.owl.remove = true",
    )
    assert (result.rules.content.night["fog"].copies, result.rules.content.night["fog"].art) == (
        2,
        "openmoji/1F32B",
    )
    assert result.changes == [
        "Changes night.bear: damage from 2 to 4, now marked house",
        "Adds night.fog",
        "Removes night.owl",
    ]


def test_listing_every_location_gives_the_ring_that_order():
    ring = [*reversed(standard_rules("outlive").content.location)]
    assert [*content("\n".join(f"[location.{key}]" for key in ring), game="outlive").location] == ring


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("nigth.bear.damage = 3", "line 3: nigth: there is no table called 'nigth'; did you mean 'night'?"),
        (
            "[night.bear]\n\ndamgae = 3",
            "line 5: night.bear.damgae: there is no field called 'damgae'; did you mean 'damage'?",
        ),
        ("night.baer.damage = 3", "needs name, copies, art and kind; or did you mean to change 'bear'?"),
        ("night.baer.remove = true", "did you mean 'bear'?"),
        ('night.bear.kind = "aminal"', "did you mean 'animal'?"),
        ('forage.grub.effect = "posion"', "did you mean 'poison'?"),
        ('forage.grub.effect = "food"', "it needs hearts"),
        ('night.bear.art = "wolves"', "did you mean 'ravine/wolves'?"),
        ("forage.grub.copies = -1", "expected a whole number from 0 to 200, not -1"),
        ("forage.grub.copies = 1.5", "not 1.5"),
        ("forage.grub.copies = true", "not true"),
        ("forage.grub.name = 2020-01-01", "expected text"),
        ('forage.grub.name = " "', "cannot be empty"),
        ('forage.grub.name = "a\\bc"', "control character"),
        ("[[forage]]", "expected a table of entries, not a list of 1"),
        ('[forage]\nname = "Nut"', "under a heading such as [forage.my-key]"),
        ('[forage."what?"]', "cannot be a key"),
    ],
)
def test_a_mistake_is_named_with_the_nearest_thing_that_would_do(body, message):
    assert message in told(body)


@pytest.mark.parametrize(
    "art", ["../icon", "/icon", "ravine/../icon", "openmoji/../svg/2753", "C:\\\\icon", ""]
)
def test_art_cannot_be_named_outside_the_collections(art):
    assert "there is no art called" in told(f'night.bear.art = "{art}"')


def test_problems_of_every_kind_are_reported_together_in_line_order():
    body = """night.the-rescue.copies = 0
        night.bear.damage = "lots"
        forage.grub.copis = 1
        night.wind.ruins = 'silk'"""
    assert [problem.line for problem in problems(body)] == [3, 4, 5, 6]
    assert len(problems("\n".join(f"night.bear.x{n} = 1" for n in range(99)))) == MOST_PROBLEMS


def test_a_flaw_is_blamed_on_the_pack_that_brought_it():
    [problem] = problems("night.the-rescue.copies = 0", "night.bear.damage = 3")
    assert "the-rescue" in problem.path.read_text()


def test_a_new_entry_with_one_mistake_brings_one_problem():
    vine = "[forage.vine]\nname = Vine\ncopies = 4\nart = '🌿'\neffect = 'material'"
    assert [each.line for each in problems(f"{vine}\n[craft.basket]\nrecipe = {{ vine = 2 }}")] == [4]
