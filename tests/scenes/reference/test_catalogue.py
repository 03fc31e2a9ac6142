import re

import msgspec
import pytest
from msgspec.structs import replace

from game.rules import standard_rules
from game.rules.survivor.content import faces
from game.table.paint import art
from scenes.games.registry import GAME_UIS
from scenes.reference.catalogue import Catalogue

NOT_IN_THE_BOX = ("spelling", "word.")
"""Survivor's lookalikes are for judging answers, and its words are listed on their cards."""


def catalogue(game, content=None, **spoilers):
    return Catalogue(GAME_UIS[game].guide.entries(content or standard_rules(game).content), **spoilers)


def sourced(value, path=()):
    """Every table of the content that has a source, by its dotted name."""
    if isinstance(value, msgspec.Struct):
        if hasattr(value, "source"):
            yield ".".join(path), value
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        for key, part in value.items():
            yield from sourced(part, (*path, key))


def titles(entries):
    return [entry.card.title for entry in entries]


def survivor_with_riddle(key, **face):
    content = standard_rules("survivor").content
    card = content.riddle["r01"]
    return replace(content, riddle={**content.riddle, key: replace(card, team=replace(card.team, **face))})


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_entry_of_the_content_is_in_the_gallery_with_its_source_and_copies(game):
    shown = {entry.key: entry for entry in catalogue(game).search("")}
    tables = {
        key: t for key, t in sourced(standard_rules(game).content) if not key.startswith(NOT_IN_THE_BOX)
    }
    assert tables
    assert {key: shown[key].source for key in tables} == {key: table.source for key, table in tables.items()}
    for key, table in tables.items():
        assert shown[key].card.rules
        assert art.exists(shown[key].card.art)
        if getattr(table, "copies", 0):
            assert shown[key].copies == table.copies


def test_a_changed_card_and_an_added_one_are_shown_as_they_now_are():
    content = standard_rules("ravine").content
    trout = replace(content.forage["trout"], copies=9, source="printed")
    pack = replace(
        content, forage={**content.forage, "trout": trout, "eclair": replace(trout, name="Éclair")}
    )
    box = catalogue("ravine", pack)
    assert (box.entries["forage.trout"].copies, box.entries["forage.trout"].source) == (9, "printed")
    assert titles(box.search("ECLAIR")) == ["Éclair"]
    assert "Éclair" in titles(box.group("Food"))


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        ("outlive", "gaia", "Gaïa Hope"),
        ("outlive", "  AXÉ ", "Axe"),
        ("outlive", "builders’ yard", "Builders' Yard"),
        ("outlive", "any distance", "Exoskeleton"),
        ("ravine", "wreckage everyone", "Flare Gun"),
        ("ravine", "shelter", "Shelter"),
        ("survivor", "sos 12", "S.O.S. 12"),
    ],
)
def test_search_finds_names_kinds_and_rules_whatever_the_case_and_accents(game, query, first):
    assert titles(catalogue(game).search(query))[0] == first


def test_answers_are_neither_held_nor_found_even_with_spoilers():
    content = survivor_with_riddle("xylophone", answer="xylophone", synonyms=("xyloid",), decoys=("xylem",))
    box = catalogue("survivor", content, spoilers=True)
    assert not box.search("xyl")
    assert "xyl" not in repr(box.entries["riddle.xylophone"]._replace(key=""))


def test_riddles_hints_and_words_are_there_only_with_spoilers():
    content = standard_rules("survivor").content
    secrets = [
        clue for cards in (content.riddle, content.plank) for face in faces(cards) for clue in face.clues
    ]
    secrets += [content.names(word)[0] for face in faces(content.sos) for word in face]

    def lines(box):
        return {
            line for entry in box.entries.values() for passage in entry.passages for line in passage.lines
        }

    hidden, spoilt = catalogue("survivor"), catalogue("survivor", spoilers=True)
    assert lines(spoilt).issuperset(secrets)
    assert lines(hidden).isdisjoint(secrets)
    riddle = " ".join(re.findall(r"\w+", secrets[0]))
    assert (titles(hidden.search(riddle)), titles(spoilt.search(riddle))) == ([], ["Riddle 1"])
