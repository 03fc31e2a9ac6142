import pytest
from msgspec.structs import replace
from pygame import FRect

from game.core.chance import Chance
from game.rules import standard_rules
from game.table.paint import art, lettering
from game.table.theme import BASE_SIZE
from scenes.games.registry import GAME_UIS
from scenes.reference.book_layout import BookLayout
from scenes.reference.book_state import BookState
from scenes.reference.chapters import Chapter, Span, chapters
from scenes.reference.pages import pages
from scenes.reference.pagination import height_of, printed


def book_state(game, content=None):
    return BookState(game, content or standard_rules(game).content)


def prose(book, chapter):
    book.open_chapter(chapter)
    return " ".join(" ".join(block.text for block in book.blocks()).split())


@pytest.mark.parametrize("game", GAME_UIS)
def test_chapters_name_only_facts_cards_groups_and_art_that_exist(game):
    book = book_state(game)
    for key, chapter in book.chapters.items():
        book.open_chapter(key)
        drawings = [chapter.art]
        for block in book.blocks():
            if block.form == "cards":
                assert set(block.text.split()) <= book.catalogue.entries.keys()
            elif block.form == "legend":
                assert block.text in book.catalogue.groups
            elif block.form in ("icons", "picture"):
                drawings += [each.split("=")[0] for each in block.text.split("; ")]
        assert all(map(art.exists, drawings)), key


@pytest.mark.parametrize("game", GAME_UIS)
def test_every_page_fits_the_smallest_window_at_the_largest_text(game):
    book = book_state(game)
    with lettering.growing_by(1.5):
        box = BookLayout(FRect((0, 0), BASE_SIZE)).pages[0]
        leaves = []
        for chapter in book.chapters:
            book.open_chapter(chapter)
            leaves += pages(book, *box.size)
        book.open_gallery()
        leaves += pages(book, *box.size)
        for group in book.catalogue.groups:
            book.open_entry(book.catalogue.group(group)[-1])
            leaves += pages(book, *box.size)
    for page in leaves:
        assert height_of(page) <= box.h
        assert all(box.inflate(12, 12).contains(node.box) for node in printed("page", page, box))


def test_the_prose_takes_its_numbers_from_the_content():
    content = standard_rules("outlive").content
    pack = replace(content, shelter=replace(content.shelter, airlock=9, room_cost=1))
    text = prose(book_state("outlive", pack), "building")
    assert "which holds 9." in text
    assert "any 1 material." in text


def test_a_name_from_a_pack_is_never_read_as_markup():
    [block] = Chapter("", "", "*Take* {name}").blocks({"name": "*{odd}*"})
    assert block.spans[1:] == (Span("Take", bold=True), Span(" *{odd}*"))


@pytest.mark.parametrize(
    ("game", "seats", "options", "expected"),
    [
        ("ravine", 4, {}, "crash day prepare ending"),
        ("out-alive", 2, {}, "opening drawing sets rescue"),
        ("outlive", 2, {}, "setup day actions events night building score"),
        ("survivor", 4, {"short": False}, "tribes riddle plank neighbor sos outlast merge talk vote winning"),
    ],
)
def test_every_moment_of_a_game_has_its_chapter(game, seats, options, expected):
    rules, chance, opened = standard_rules(game), Chance.seeded(1), set()
    state = rules.setup(rules.schema.options(**options), seats, 1)
    while True:
        opened.add(GAME_UIS[game].guide.chapter(rules.view(state, None)))
        if not (waiting := rules.to_act(state)):
            break
        action = chance.pick(rules.actions(state, waiting[0]))
        rules.apply(state, waiting[0], rules.improvise(action, chance))
    assert set(expected.split()) <= opened <= chapters(game).keys()
