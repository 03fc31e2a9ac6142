import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.host.games.ravine import spots
from game.rules.ravine.actions import Ask, Choose, Craft, Eat, Forage, Give, Ready, Take, Use
from game.rules.ravine.events import HeartsThrown
from game.rules.ravine.prepare.phase import BackAtCamp, Prepare
from scenes.games.ravine.card_pictures import NamedCard
from tests.host.hosting import new_match
from tests.rules.ravine.builder import ANA, BO, CLEO, CONTENT, Table
from tests.scenes.games.ravine.screens import at, make
from tests.scenes.screens import nodes_on_screen, pixels, sit, words_on_screen
from tests.secrecy.leaks import cards_in_views, catches

HUMANS = "human human human"


def control(robot, spot):
    return robot.node(robot.match_screen.flow.picker.places[spot]).control


def hearts_on_show(robot, seat, tokens=6):
    return [robot.window.current.stage.sprite(("heart", seat, index)).picture.full for index in range(tokens)]


@pytest.mark.parametrize("seed", range(4))
def test_flung_hearts_land_as_the_engine_decided(app, seed):
    app.settings = replace(app.settings, speed=1)
    match = new_match("ravine", HUMANS, seed)
    robot = sit(app, match)
    start = robot.find(("heart", ANA, 4))
    robot.take_time()
    robot.button(pygame.MOUSEBUTTONDOWN, start)
    for shake in (40, -40, 90):
        robot.move_to(start + Vector2(shake, 5))
    robot.button(pygame.MOUSEBUTTONUP, start + Vector2(140, 9))
    stage = robot.window.current.stage
    assert stage.moving
    stage.settle()
    (thrown,) = match.steps[0].events
    assert isinstance(thrown, HeartsThrown)
    assert sum(hearts_on_show(robot, ANA)[3:]) == sum(thrown.faces)
    assert "crawls" not in words_on_screen()


@pytest.mark.parametrize("dragging", [True, False])
def test_food_is_split_by_putting_it_on_a_teammate_and_the_hearts_turn_over(app, dragging):
    robot, _ = at(app, Table((4, 2, 3), hands={ANA: "trout"}).prepare(), HUMANS)
    make(robot, Eat("trout", BO, 2), dragging=dragging)
    make(robot, Choose(CLEO))
    assert [sum(hearts_on_show(robot, seat)) for seat in (ANA, BO, CLEO)] == [4, 4, 4]


def test_a_trade_is_one_drag_and_the_ai_answers_with_a_reason(app):
    robot, match = at(app, Table(hands={ANA: "stone", BO: "bone-pile"}).prepare(), "human medium medium")
    make(robot, Ask("bone-pile", BO, "stone"))
    robot.wait_for_turn()
    answer = next(step for step in match.steps[::-1] if step.seat == BO and step.action != Ready())
    assert answer.remark
    assert "Bo: “" in words_on_screen()


def test_the_camp_shows_the_fire_and_the_shelter_once_they_are_made(app):
    table = Table(hands={ANA: "wood wood stone stone fiber fiber"}, pile="wood").prepare()
    robot, _ = at(app, table, HUMANS)
    places = robot.match_screen.flow.picker.places
    assert (robot.node(("fire", "flames")), spots.SHELTER in places) == (None, False)
    for action in (Take("wood"), Craft("fire"), Craft("shelter")):
        make(robot, action)
    assert robot.node(("fire", "flames"))
    assert robot.node(places[spots.SHELTER])


def test_weather_shows_and_gear_is_dragged_onto_whom_it_protects(app):
    robot, match = at(app, Table(hands={ANA: "blanket"}).night("heavy-rain"), HUMANS)
    assert robot.node("weather").sprays
    make(robot, Use("blanket", CLEO))
    assert match.steps[0].action == Use("blanket", CLEO)


def test_what_cannot_be_done_says_why_with_the_numbers(app):
    robot, _ = at(app, Table((6, 6, 6), hands={ANA: "wood grub"}).prepare(), HUMANS)
    assert control(robot, spots.Recipe("basket")).refusal == "Needs 2 more Fiber than you can gather."
    robot.click(robot.match_screen.flow.picker.places[spots.Held(ANA, "grub")])
    assert control(robot, spots.Mat(ANA)).refusal == "Ana is at full health, with 6 hearts."


def test_cards_say_that_they_wait_for_prepare(app):
    robot, _ = at(app, Table(hands={ANA: "grub"}).day(), HUMANS)
    assert "wait for Prepare" in control(robot, spots.Held(ANA, "grub")).refusal


def test_the_last_heart_is_not_spent_without_a_warning(app):
    robot, match = at(app, Table((1, 4, 4)).day(), HUMANS)
    robot.press(pygame.K_1)
    robot.press(pygame.K_RETURN)
    assert "Unless you find food, you die." in words_on_screen()
    robot.click(("menu", "cancel"))
    assert match.steps == []


def test_the_days_tiles_count_the_basket_and_refuse_hearts_that_are_not_there(app):
    robot, match = at(app, Table((2, 4, 4), hands={ANA: "basket"}).day(), HUMANS)
    assert [robot.node(("outing", paid)).picture.drawn for paid in range(4)] == [0, 2, 3, 4]
    assert control(robot, spots.ForageTile(3)).refusal == "You have only 2 hearts to pay."
    robot.click(("outing", 1))
    assert match.steps[0].action == Forage(1)


def test_each_mat_says_what_the_night_will_cost_until_it_is_protected(app):
    robot, _ = at(app, Table((4, 2, 3), hands={ANA: "blanket tarp"}).night("heavy-rain"), HUMANS)

    def tags():
        return [robot.node(("status", seat)).picture.text for seat in (ANA, BO, CLEO)]

    assert tags() == ["Will lose 2", "Will die", "Will lose 2"]
    make(robot, Use("blanket", BO))
    assert tags() == ["Will lose 2", "Protected", "Will lose 2"]


def test_the_badges_light_up_with_the_fire_and_the_spear(app):
    robot, _ = at(app, Table(hands={ANA: "wood wood stone"}).prepare(), HUMANS)

    def lit():
        return [
            robot.node(("safeguard", f"ravine/{art}")).picture.held for art in ("fire", "shelter", "spear")
        ]

    assert lit() == [False, False, False]
    make(robot, Craft("fire"))
    make(robot, Craft("spear"))
    assert lit() == [True, False, True]


def vision_table(nights):
    table = Table(phase="day").stack_nights(nights).day("dream-cap")
    table.state.pending += (BackAtCamp(), Prepare())
    return table


@catches(cards_in_views)
def test_a_vision_waits_behind_the_hand_over_and_is_hidden_again_afterwards(app):
    robot, _ = at(app, vision_table("cougar owl"), HUMANS)
    for paid in (1, 0, 0):
        make(robot, Forage(paid))
    while not robot.node("hand-over-confirm"):
        assert "Cougar" not in words_on_screen()
        robot.frames()
    assert "Pass the screen to Ana" in words_on_screen()
    assert "Cougar" not in words_on_screen()
    robot.click("hand-over-confirm")
    assert "Your vision: Cougar, then Owl." in words_on_screen()
    robot.click(("prompt", "Continue"))
    robot.wait_for_turn()
    robot.match_screen.flow.opener.ask(ANA)
    robot.frames()
    assert "Cougar" not in words_on_screen()
    robot.click(("prompt", "Peek"))
    assert "Cougar" not in words_on_screen()
    robot.click("hand-over-confirm")
    assert "Cougar" in words_on_screen()
    make(robot, Ready())
    assert "Everyone, look" in words_on_screen()
    robot.wait_for_turn()
    assert robot.match_screen.flow.hot_seat.near != ANA
    assert "Cougar" not in words_on_screen()


@catches(cards_in_views)
def test_another_seats_vision_changes_no_word_and_no_pixel(app):
    seen = []
    for nights in ("cougar owl", "rain bear"):
        table = vision_table(nights).play(BO, Forage(1)).play(CLEO, Forage(0)).play(ANA, Forage(0))
        table.state.pending = (Prepare(),)
        robot, match = at(app, table.play(BO, Ready()), "human rest rest")  # Bo has finished without telling.
        assert match.state.players[BO].foresight
        seen.append((nodes_on_screen(), pixels(robot)))
    assert seen[0] == seen[1]


def test_the_fullest_table_leaves_every_move_within_reach(app):
    hoard = "wood wood stone fiber bone-pile grub berries currants trout rabbit pine-nuts spear basket"
    hands = dict.fromkeys((0, 1), hoard) | {2: "taser tarp vodka blanket newspaper"}
    table = Table(
        (3,) * 6, hands=hands, pile="wood stone fiber minnows squirrel honeycomb flare-gun"
    ).prepare()
    robot, _ = at(app, table, "human " * 6)
    places = robot.match_screen.flow.picker.places
    used = {spot for move in robot.wait_for_turn() for spot in (move.source, move.target)} - {None}
    assert len([robot.find(places[spot]) for spot in used]) == 47


@pytest.mark.parametrize("kinds", [5, 8, 12])
@pytest.mark.parametrize("crowded", ["mat", "pile"])
def test_no_kind_of_card_hides_another_at_the_fullest_table(app, crowded, kinds):
    cards = list(CONTENT.forage)[:kinds]
    hoard = {"hands": {BO: " ".join(cards)}} if crowded == "mat" else {"pile": " ".join(cards)}
    robot, _ = at(app, Table((3,) * 6, **hoard).prepare(), "human " * 6)
    places, holder = robot.match_screen.flow.picker.places, BO if crowded == "mat" else None
    boxes = [robot.node(places[spots.Held(holder, card)]).box for card in cards]
    assert [len(box.collidelistall(boxes)) for box in boxes] == [1] * kinds


def test_a_card_put_on_a_figure_in_the_camp_goes_to_that_player(app):
    robot, match = at(app, Table(hands={ANA: "stone"}).prepare(), HUMANS)
    robot.click(robot.match_screen.flow.picker.places[spots.Held(ANA, "stone")])
    robot.click(("figure", CLEO))
    assert match.steps[0].action == Give("stone", CLEO)


def test_the_say_menu_opens_by_its_key_and_the_ai_answers_before_the_human_chooses(app):
    robot, match = at(app, Table((4, 6, 4)).day(), "human medium medium")
    robot.press(pygame.K_s)
    robot.click(("menu", "Please rest, Bo."))
    robot.wait_for_turn()
    assert (match.state.players[BO].foraging, match.state.players[ANA].foraging) == (None, None)
    assert match.state.calls[0].agreed == (BO,)
    assert "Ana." in words_on_screen()


def until_continue(robot):
    robot.wait_until(lambda: robot.match_screen.flow.awaiting_click)
    robot.frames(5)


def test_a_night_card_and_then_a_dare_wait_until_they_have_been_read(app):
    table = Table((4, 2, 4), fire=True).stack_nights("wolves").stack_madness("pacifist").prepare()
    robot, _ = at(app, table, "human rest rest")
    make(robot, Ready())
    until_continue(robot)
    assert "Wolves" in words_on_screen()
    assert "goes mad" not in words_on_screen()
    robot.click(("prompt", "Continue"))
    until_continue(robot)
    card = CONTENT.madness["pacifist"]
    assert robot.node("dare").picture.text == card.dare
    spoken = [robot.node(("part", number, "words")).picture.text for number in range(2)]
    assert spoken == [f"Bo: “{card.lines[0]}”", f"Cleo: “{card.retort}”"]
    robot.click(("prompt", "Continue"))
    assert robot.wait_for_turn()
    assert robot.node("dare") is None


def test_a_defence_that_works_is_announced(app):
    robot, _ = at(app, Table(hands={ANA: "spear"}).night("cougar"), HUMANS)
    app.settings = replace(app.settings, speed=1)
    make(robot, Use("spear", BO))
    assert robot.node(("defence", "Cougar: Ana’s Spear protects Bo."))


def test_seats_keep_their_places_as_the_screen_passes_between_humans(app):
    robot, _ = at(app, Table((4,) * 4).day(), "human rest human rest")

    def places():
        return [(robot.node(("kept-mat", seat)) or robot.node(("mat", seat))).box for seat in range(4)]

    before = places()
    make(robot, Forage(0))
    robot.wait_for_turn()
    assert robot.match_screen.flow.hot_seat.near == CLEO
    assert places() == before == sorted(before, key=lambda box: box.x)


@pytest.mark.parametrize(("holder", "kinds"), [(ANA, 5), (ANA, 12), (BO, 3), (BO, 6)])
def test_cards_in_a_crowded_hand_keep_their_names(app, holder, kinds):
    cards = list(CONTENT.foods)[:kinds]
    robot, _ = at(app, Table(hands={holder: " ".join(cards)}, phase="day").day(), "human rest rest")
    places = robot.match_screen.flow.picker.places
    assert all(isinstance(robot.node(places[spots.Held(holder, card)]).picture, NamedCard) for card in cards)
