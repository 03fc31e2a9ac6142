import pygame
import pytest
from pygame import Vector2

from game.packs.problems import PackError
from game.rules import standard_rules
from game.rules.ravine.content import Basket
from scenes.editor.preview import CARD
from scenes.reference.book import Book
from tests.scenes.editor.editing import BEAR, at_the_title, own_pack, saved
from tests.scenes.screens import words_on_screen

pytestmark = pytest.mark.usefixtures("unpainted")
DAMAGE, NAME, SPEAR = (*BEAR, "damage"), (*BEAR, "name"), ("craft", "spear")


@pytest.fixture
def player(app):
    return at_the_title(app)


@pytest.fixture
def bear(player):
    player.edit("ravine", "bear")
    return player


def test_the_bear_that_is_edited_is_the_one_in_the_next_game(bear):
    bear.use(DAMAGE, "plus")
    assert "loses 3 hearts" in bear.card.rules
    for key in ("editor-done", "book-close", ("game", "ravine"), "start"):
        bear.click(key)
    assert bear.match_screen.host.game.content.night["bear"].damage == 3


def test_the_book_credits_an_edited_card_to_the_player(bear):
    bear.use(DAMAGE, "plus")
    bear.click("editor-done")
    assert "values are your own" in words_on_screen()
    bear.search("wolves")
    assert "values are your own" not in words_on_screen()


def test_the_keyboard_alone_reaches_every_field_of_a_long_form(app, no_mouse):
    player = at_the_title(app, keyboard=True)
    player.edit("ravine", "bear")
    flavour = "field", (*BEAR, "flavour")
    assert not player.node(flavour)
    player.click(flavour)
    player.type("It has brought a spoon.")
    while player.window.current.stage.focus.key != ("field", (*BEAR, "kind")):
        player.tap(pygame.K_TAB, pygame.KMOD_SHIFT)
    player.press(pygame.K_RETURN)
    player.click(("option", "Weather"))
    player.press(pygame.K_ESCAPE)
    card = saved("ravine").night["bear"]
    assert (card.flavour, card.kind) == ("It has brought a spoon.", "weather")


def test_down_visits_each_field_in_turn(bear):
    bear.use(NAME)
    visited = []
    for _ in (fields := bear.window.current.overlay.form.fields):
        visited.append(bear.window.current.stage.focus.key)
        bear.press(pygame.K_DOWN)
    assert visited == [("field", each.path) for each in fields]


def test_the_wheel_scrolls_and_changes_no_number(bear):
    bear.move_to(bear.find(("field", DAMAGE)))
    bear.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_y=-1.0)
    assert not bear.node(("field", NAME))
    assert bear.node("editor-undo").control.refusal


def test_a_click_in_prose_places_the_caret(bear):
    bear.reach(key := ("field", (*BEAR, "flavour")))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        bear.button(kind, Vector2(bear.node(key).box.move(4, 0).midleft))
    bear.type("Hush. ")
    assert bear.card.flavour == "Hush. It comes in through the wall."


def test_a_problem_shows_at_its_field_in_the_words_of_check_pack(bear):
    bear.fill(DAMAGE, "33")
    bear.rest()
    with pytest.raises(PackError) as refusal:
        saved("ravine")
    assert bear.note(DAMAGE).lower() == f"{refusal.value.problems[0].cause}."
    bear.press(pygame.K_BACKSPACE)
    bear.rest()
    assert bear.note(DAMAGE) is None


def test_a_problem_that_an_edit_causes_elsewhere_leads_there(player):
    player.edit("ravine", "wood")
    player.fill(("forage", "wood", "copies"), "0")
    player.rest()
    assert "the Forage deck has 0" in player.node(("alert-text", 0)).picture.text
    player.click(("alert", 0))
    path = player.window.current.overlay.path
    assert path[0] == "craft"
    assert "the Forage deck has 0" in player.note((*path, "recipe"))


def test_typing_in_a_field_is_undone_and_redone_as_one_step(bear):
    bear.use(DAMAGE, "plus")
    bear.use(NAME)
    for letter in "Owl":
        bear.type(letter)
    assert bear.card.title == "Owl"
    bear.press(pygame.K_z, pygame.KMOD_CTRL)
    assert (bear.card.title, bear.node(("field", NAME)).control.editor.text) == ("Bear", "Bear")
    assert "3 hearts" in bear.card.rules
    bear.click("editor-undo")
    assert "2 hearts" in bear.card.rules
    bear.click("editor-redo")
    bear.press(pygame.K_y, pygame.KMOD_CTRL)
    assert (bear.card.title, "3 hearts" in bear.card.rules) == ("Owl", True)


def test_a_field_or_a_whole_card_is_put_back(bear):
    bear.fill(NAME, "Owl")
    bear.use(DAMAGE, "plus")
    bear.use(NAME, "put back")
    assert (bear.card.title, "3 hearts" in bear.card.rules) == ("Bear", True)
    bear.click(("editor", "Put back"))
    bear.click("editor-done")
    assert bear.app.edit_sessions["ravine"].draft.content == standard_rules("ravine").content


def test_a_recipe_and_an_effect_are_changed(player):
    player.edit("ravine", "spear")
    player.use((*SPEAR, "recipe", "stone"), "take out")
    player.pick((*SPEAR, "recipe"), "Fiber")
    player.use((*SPEAR, "recipe", "fiber"), "plus")
    player.pick((*SPEAR, "effect"), "Basket")
    player.fill((*SPEAR, "effect", "cards"), "2")
    player.click("editor-done")
    spear = saved("ravine").craft["spear"]
    assert (spear.recipe, spear.effect) == ({"wood": 1, "fiber": 2}, Basket(2))


def test_an_optional_number_is_set_and_cleared(bear):
    bear.fill(warm := (*BEAR, "damage_with_fire"), "0")
    bear.rest()
    assert saved("ravine").night["bear"].damage_with_fire == 0
    bear.use(warm, "minus")
    bear.rest()
    assert saved("ravine").night["bear"].damage_with_fire is None


def test_a_table_of_numbers_is_edited_but_cannot_be_removed(player):
    player.find_card("outlive", "hardship")
    assert not player.node(("book-entry", "Remove"))
    player.click(("book-entry", "Edit"))
    player.fill(("hardship", "waves", "1"), "4")
    player.click("editor-done")
    assert saved("outlive").hardship.waves[0] == 4


def test_a_duplicate_starts_with_its_name_ready_to_type_over(player):
    player.find_card("ravine", "bear")
    player.click(("book-entry", "Duplicate"))
    player.type("Panda")
    player.click("editor-done")
    book_state = player.window.current.overlay.book_state
    assert (book_state.entry.card.title, book_state.query) == ("Panda", "")
    assert {"Bear", "Panda"} <= {card.name for card in saved("ravine").night.values() if card.wrecks}


def test_a_card_whose_name_is_only_a_space_still_has_a_title(bear):
    bear.click(("editor", "Duplicate"))
    bear.type(" ")
    assert bear.node(("editor", "title")).picture.text == "Bear 2"


def test_a_removed_card_stays_in_the_book_to_be_put_back(player):
    player.find_card("ravine", "bear")
    for key in (("book-entry", "Remove"), ("answer", "Remove")):
        player.click(key)
    player.rest()
    assert "bear" not in saved("ravine").night
    assert "removed by you" in words_on_screen()
    player.click(("book-entry", "Put back"))
    player.rest()
    assert "bear" in saved("ravine").night


def test_a_new_card_is_of_the_kind_on_show(player):
    for key in ("rules", ("book", "out-alive"), "book-cards", ("group", "Injuries"), "book-new"):
        player.click(key)
    player.search("Stubbed Toe")
    player.pick(("injury", "stubbed-toe", "tools", "1"), "Rope")
    player.click("editor-done")
    assert saved("out-alive").injury["stubbed-toe"].tools == ("rope",)


@pytest.fixture
def new_riddle(player):
    for key in ("rules", ("book", "survivor"), "book-cards", "book-new", ("option", "Riddle")):
        player.click(key)
    return player


def test_a_new_riddle_is_drawn_before_it_is_finished(new_riddle):
    new_riddle.type("What has a neck and no head?")
    assert new_riddle.node(CARD).picture.words == "What has a neck and no head?"
    new_riddle.press(pygame.K_RETURN)
    new_riddle.type("bottle")
    new_riddle.click("editor-done")
    assert saved("survivor").riddle["my-riddle"].individual.answer == "bottle"


def test_a_new_card_with_nothing_written_on_it_is_dropped(new_riddle):
    new_riddle.click("editor-done")
    assert isinstance(new_riddle.window.current.overlay, Book)
    assert not new_riddle.app.edit_sessions["survivor"].draft.given(("riddle",))


def test_the_card_turns_to_the_side_that_is_being_edited(player):
    key, card = next(iter(standard_rules("survivor").content.outlast.items()))
    player.edit("survivor", card.team.title)
    assert player.node(CARD).picture.words == card.team.story
    player.fill(("outlast", key, "individual", "story"), "A crab has your hat.")
    assert player.node(CARD).picture.words == "A crab has your hat."
    player.click((CARD, "team"))
    assert player.node(CARD).picture.words == card.team.story


def test_a_misspelt_field_of_a_hand_written_pack_can_be_taken_out(app):
    own_pack("ravine").parent.mkdir()
    own_pack("ravine").write_text('format = 1\ngame = "ravine"\n[night.bear]\ndamgae = 3\nheal = 1\n')
    player = at_the_title(app)
    player.edit("ravine", "bear")
    player.rest()
    assert "did you mean 'damage'?" in words_on_screen()
    player.click(("alert", 0))
    player.rest()
    assert saved("ravine").night["bear"].heal == 1
