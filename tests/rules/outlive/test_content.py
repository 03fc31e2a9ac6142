"""The numbers on the cards, and a guard that every card's effect has a test."""

import ast
from pathlib import Path

import pytest

from tests.rules.outlive.builder import CONTENT

LETTERS = {"wood": "W", "metal": "M", "microchip": "C"}


def subjects(module: str) -> list[str]:
    """The name of each test in a module, and the first value of each row that it is given."""
    found = []
    for test in ast.parse((Path(__file__).parent / f"{module}.py").read_text(encoding="utf-8")).body:
        if isinstance(test, ast.FunctionDef) and test.name.startswith("test_"):
            found.append(test.name.replace("_", "-"))
            for mark in (each for each in test.decorator_list if len(each.args) > 1):
                rows = (getattr(row, "elts", [row])[0] for row in getattr(mark.args[1], "elts", ()))
                found += (str(row.value) for row in rows if isinstance(row, ast.Constant))
    return found


@pytest.mark.parametrize(
    ("cards", "modules"),
    [
        (CONTENT.room, "night/test_rooms"),
        (CONTENT.equipment, "night/test_equipment night/test_extra_equipment"),
        (CONTENT.leader, "test_leaders"),
        (CONTENT.event, "night/test_event_cards"),
        (CONTENT.prey, "day/test_hunting"),
        (CONTENT.search, "day/test_city"),
        (CONTENT.location, "day/test_locations day/test_city"),
        (CONTENT.horde.card, "horde/test_cards"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_card_has_a_test(cards, modules):
    tested = " ".join(f"-{subject}-" for module in modules.split() for subject in subjects(module))
    assert [key for key in cards if f"-{key}-" not in tested] == []


def test_rooms_have_their_slots_and_upkeep():
    sizes = {key: (room.slots, room.upkeep) for key, room in CONTENT.room.items()}
    large = ["council-room", "smokehouse", "pantry", "map-room", "guard-post", "war-room"]
    hungry = ["butchery", "dockers-den", "armoury", "laboratory"]
    unusual = dict.fromkeys(large, (4, 1)) | dict.fromkeys(hungry, (3, 3))
    assert {key: size for key, size in sizes.items() if size != (3, 2)} == unusual


def test_the_base_game_has_its_numbers_of_cards():
    def copies(cards):
        return [card.copies for card in cards.values() if card.expansion is None]

    assert copies(CONTENT.room) == [1] * 3 + [2] * 19
    assert copies(CONTENT.equipment) == [2] * 20
    assert copies(CONTENT.leader) == [1] * 10
    assert copies(CONTENT.event) == [1] * 12 + [0] * 2
    assert copies(CONTENT.prey) == [6] * 5


def test_a_city_has_ten_search_tiles():
    tiles = {key: tile.copies for key, tile in CONTENT.search.items() if not tile.character}
    singles = dict.fromkeys(["pills", "water", "can", "wood", "metal", "microchip"], 1)
    assert tiles == {"ammunition": 2, "empty-cupboard": 2, **singles}


def test_equipment_comes_in_pairs_with_these_costs():
    by_symbol = {}
    for key, tile in CONTENT.equipment.items():
        cost = "".join(LETTERS[material] for material in CONTENT.costs[key])
        by_symbol.setdefault(tile.symbol, []).append(f"{key} {cost}")
    assert by_symbol == {
        "tree": ["axe WMM", "bow WWM"],
        "water": ["jerrycan WMM", "access-card WMC"],
        "bullet": ["ammunitions-kit WWM", "crowbar MMM"],
        "house": ["flashlight MCC", "chainsaw MCC"],
        "ore": ["pickaxe WWM", "purifier MCC"],
        "cutlery": ["grappling-hook WMC", "hacksaw WMC"],
        "circuit": ["backpack WWW", "metal-detector WMC"],
        "drumstick": ["shotgun WWM", "bear-trap WMM"],
        "blast": ["baseball-bat WWW", "battle-gear WCC"],
        "atom": ["exoskeleton WMC", "thermal-sensor WMC"],
        "music": ["walkman MCC", "gramophone WWM"],
        "screen": ["console WCC", "cellphone CCC"],
        None: ["grenade MMC", "goty WWW", "link WMC", "darwin WWC", "khal WMM"],
    }


def test_the_base_leaders_have_their_ages():
    ages = [leader.age for leader in CONTENT.leader.values() if leader.expansion is None]
    assert ages == [66, 51, 44, 38, 32, 25, 23, 20, 19, 17]
