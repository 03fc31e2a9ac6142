"""A pack that once worked goes on working. The files in `fixtures` are never edited."""

from pathlib import Path

import pytest

from game.packs import pack
from game.packs.checking import apply_packs
from game.packs.pack import read_pack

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
