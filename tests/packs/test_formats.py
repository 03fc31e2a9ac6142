"""A pack that once worked goes on working. The files in `fixtures` are never edited."""

import lzma
from pathlib import Path

import pytest

from game.packs import pack
from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.rules.outlive.effects import Hunger, Theft
from tests.packs.written import content

FIXTURES = Path(__file__).parent / "fixtures"
MEANINGS = {
    "ravine": lambda content: (
        (content.night["bear"].damage, content.night["wolves"].damage_with_fire) == (3, None)
        and content.forage["pine-nuts"].effect.hearts == 3
        and content.forage["fig"].art == "openmoji/1F350"
        and "berries" not in content.forage
    ),
    "outlive": lambda content: (
        [*content.location][:3] == ["forest", "military-base", "dam"]
        and content.event["wildfire"].cost == {"metal": 2}
    ),
    "survivor": lambda content: content.riddle["mine"].individual.answer == "hole",
    "out-alive": lambda content: content.survival["roast"].tools == ("knife", "branches"),
}


@pytest.mark.parametrize("game", MEANINGS)
def test_a_pack_of_format_1_means_what_it_did(game):
    assert MEANINGS[game](apply_packs(game, [read_pack(FIXTURES / f"{game}-format-1.toml")]).rules.content)


def test_an_older_format_is_still_read_once_there_is_a_newer_one(monkeypatch):
    monkeypatch.setattr(pack, "FORMAT", pack.FORMAT + 1)
    assert read_pack(FIXTURES / "ravine-format-1.toml").game == "ravine"


@pytest.mark.parametrize("key", ["drought", "cold-snap"])
def test_a_pack_that_changes_an_event_that_has_left_outlives_deck_puts_it_back(key, untried):
    assert content(f"[event.{key}]\npoints = 9", game="outlive").event[key].copies == 1
    assert content(f"[event.{key}]\ncopies = 0\npoints = 9", game="outlive").event[key].copies == 0
    assert key not in content(f"[event.{key}]\nremove = true", game="outlive").event


def test_a_whole_export_of_an_older_outlive_gives_every_value_that_it_states(tmp_path):
    path = tmp_path / "old.toml"
    path.write_bytes(lzma.decompress((FIXTURES / "outlive-export-85238ad.toml.xz").read_bytes()))
    old = apply_packs("outlive", [read_pack(path)]).rules.content
    assert (old.event["drought"].copies, old.event["epidemic"].name) == (1, "Epidemic")
    assert (old.event["cold-snap"].effect, old.event["raiders"].effect) == (Hunger(1), Theft("material"))
    assert [key for key, card in old.event.items() if not card.copies] == ["lean-times", "epizootic-disease"]
    assert (old.location["dam"].stock, sum(old.leader["mary"].searches.values())) == ((7, 9, 13), 3)


def test_an_older_pack_that_takes_a_city_off_marys_card_still_applies(untried):
    body = "location.silent-peak.city = false\nleader.mary.searches = { blackwood = 3 }\n"
    changed = content(body + 'horde.entry.city.locations = ["blackwood"]', game="outlive")
    assert changed.cities == ("blackwood",)
