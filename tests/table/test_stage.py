from dataclasses import replace
from random import Random

import esper
import pygame
import pytest
from pygame import Event, FRect, Vector2

from game.table.campfire import flames
from game.table.components import Floating, Particles, Sprite
from game.table.floating_text import float_change
from game.table.nodes import Control, Drag, Entrance, Node, Pose
from game.table.paint.picture import PictureCache
from game.table.paint.tokens import Heart
from game.table.theme import Layer
from game.table.throws import Toss, throw
from game.table.widgets.panels import Tint, scrim

RED = "#ff0000"


def square(key, x, y=100, **fields):
    return Node(key, Tint((40, 40), RED), Pose(x, y), Layer.PIECES, **fields)


def run(window, seconds, *events):
    for kind, fields in events:
        pygame.event.post(Event(kind, fields))
        if kind == pygame.KEYDOWN:
            pygame.event.post(Event(pygame.KEYUP, fields))
    for _ in range(max(1, round(seconds * 20))):
        window.step(0.05)


def click(point, button=1):
    return [
        (kind, {"pos": point, "button": button}) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]


def key(code):
    return pygame.KEYDOWN, {"key": code, "mod": 0}


def test_a_node_travels_to_its_new_pose_and_leaves_no_trail(window):
    window.scene.show(square("a", 100, travel=1))
    run(window, 0)
    window.scene.show(square("a", 500, travel=1))
    run(window, 0.3)
    assert 100 < window.scene.stage.sprite("a").pose.x < 500
    run(window, 1)
    assert [window.frame.get_at((x, 100)) == pygame.Color(RED) for x in (100, 300, 500)] == [
        False,
        False,
        True,
    ]


def test_a_node_enters_from_its_entrance_and_is_deleted_once_it_has_left(window):
    window.scene.show(square("a", 500, travel=1, enter=Entrance(Pose(0, 0), delay=1), leave=Pose(900, 0)))
    run(window, 0.5)
    assert window.scene.stage.sprite("a").pose == Pose(0, 0)
    window.scene.show()
    run(window, 0.5)
    assert "a" in [node.key for _, node in esper.get_component(Node)]
    run(window, 1)
    assert [node.key for _, node in esper.get_component(Node)] == ["backdrop"]


def test_a_token_turns_over_when_its_side_changes(window):
    heart = Node("heart", Heart((40, 40), True), Pose(99, 99), Layer.PIECES)
    window.scene.show(heart)
    run(window, 0)
    window.scene.show(replace(heart, picture=Heart((40, 40), False)))
    run(window, 0.1)
    sprite = window.scene.stage.sprite("heart")
    assert (sprite.picture.full, sprite.squash < 1) == (True, True)
    run(window, 0.5)
    assert (sprite.picture.full, sprite.squash) == (False, 1)


@pytest.mark.parametrize("frames", [[0.05] * 60, [0.05, 10, *[0.05] * 60]])
def test_a_ten_second_frame_in_a_throw_changes_nothing(window, frames):
    (flight,) = throw([Toss(Vector2(99, 99), True)], Vector2(700, 50), 40, FRect(0, 0, 600, 300), Random(1))
    window.scene.show(Node("heart", Heart((40, 40), False), Pose(*flight[-1][:3]), Layer.PIECES))
    run(window, 0)
    window.scene.stage.fly("heart", flight, Heart((40, 40), True))
    for seconds in frames:
        window.step(seconds)
    sprite = window.scene.stage.sprite("heart")
    assert (sprite.picture.full, sprite.pose, sprite.squash) == (False, Pose(*flight[-1][:3]), 1)


def watch(window, key, seconds):
    """A sprite as it stands in each frame."""
    frames = []
    for _ in range(round(seconds * 20)):
        run(window, 0)
        frames.append(replace(window.scene.stage.sprite(key)))
    return frames


def test_with_reduced_motion_a_piece_fades_from_one_place_to_the_other_and_does_not_turn(window):
    window.scene.stage.reduced_motion = True
    heart = Node("heart", Heart((40, 40), True), Pose(100, 100), Layer.PIECES, travel=0.5)
    window.scene.show(heart)
    run(window, 0)
    window.scene.show(replace(heart, picture=Heart((40, 40), False), pose=Pose(500, 100, 30)))
    frames = watch(window, "heart", 0.6)
    assert {(*each.pose[:4], each.squash, each.picture.full) for each in frames} == {
        (100, 100, 0, 1, 1, True),
        (500, 100, 30, 1, 1, False),
    }
    assert min(each.pose.opacity for each in frames) < 0.3 < frames[-1].pose.opacity == 1


def test_with_reduced_motion_a_throw_is_seen_only_as_it_ends(window):
    window.scene.stage.reduced_motion = True
    (flight,) = throw([Toss(Vector2(99, 99), True)], Vector2(700, 50), 40, FRect(0, 0, 600, 300), Random(1))
    heart = Node("heart", Heart((40, 40), True), Pose(99, 99), Layer.PIECES, travel=0.4)
    window.scene.show(heart)
    run(window, 0)
    window.scene.stage.fly("heart", flight, Heart((40, 40), True))
    window.scene.show(replace(heart, picture=Heart((40, 40), False), pose=Pose(*flight[-1][:3])))
    frames = watch(window, "heart", 0.5)
    assert {each.pose[:2] for each in frames} == {(99, 99), flight[-1][:2]}
    assert (frames[-1].picture.full, frames[-1].pose.opacity) == (False, 1)


def test_with_reduced_motion_numbers_stand_still_and_clear_of_each_other(window):
    def boxes():
        return [sprite.box for _, (sprite, _) in esper.get_components(Sprite, Floating)]

    window.scene.stage.reduced_motion = True
    for change in (1, -2):
        float_change(window.scene.stage, change, Pose(300, 500))
    first, second = before = boxes()
    run(window, 0.7)
    assert boxes() == before
    assert not first.colliderect(second)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_fire_shows_either_way_and_holds_still_with_reduced_motion(window, reduced_motion):
    window.scene.stage.reduced_motion = reduced_motion
    window.scene.show(flames("fire", (300, 300), 40))
    run(window, 0)
    ((_, particles),) = esper.get_component(Particles)
    before = particles.shown
    run(window, 0.2)
    assert before
    assert (particles.shown == before) == reduced_motion


def test_a_drag_reports_its_target_and_the_piece_goes_home(window):
    drops = []
    piece = square("piece", 100, travel=0.2, control=Control(drag=Drag(drops.append)))
    window.scene.show(square("target", 400, control=Control()), piece)
    run(window, 0)
    run(window, 0.5, click((100, 100))[0], (pygame.MOUSEMOTION, {"pos": (400, 100)}))
    assert window.scene.stage.sprite("piece").pose.x == 400
    run(window, 0.5, click((400, 100))[1])
    assert ([drop.target for drop in drops], window.scene.stage.sprite("piece").pose) == (
        ["target"],
        piece.pose,
    )


def test_a_refused_control_explains_itself_instead_of_acting(window):
    done = []
    window.scene.show(square("a", 100, control=Control(lambda: done.append(1), refusal="Needs 2 Wood.")))
    run(window, 0)
    run(window, 0, *click((100, 100)))
    assert done == []
    assert [node.picture.text for _, node in esper.get_component(Node) if node.key == "tip"] == [
        "Needs 2 Wood."
    ]


def test_a_refused_hotkey_gives_its_reason_and_leaves_enter_to_the_default_button(window):
    done = []
    window.scene.show(
        square("hint", 100, control=Control(refusal="No hints here.", hotkeys=(pygame.K_h,))),
        square("go", 300, control=Control(lambda: done.append("go"), hotkeys=(pygame.K_RETURN,))),
    )
    run(window, 0)
    run(window, 0, key(pygame.K_h))
    assert [node.picture.text for _, node in esper.get_component(Node) if node.key == "tip"] == [
        "No hints here."
    ]
    run(window, 0, key(pygame.K_h), key(pygame.K_RETURN))
    assert done == ["go"]


def test_a_key_puts_away_the_tip_under_a_resting_mouse_until_it_moves(window):
    window.scene.show(square("a", 100, control=Control(tip="A space.")))
    motion = pygame.MOUSEMOTION, {"pos": (100, 100)}
    shown = []
    for event in (motion, key(pygame.K_x), motion):
        run(window, 0, event)
        run(window, 1)
        shown.append(any(node.key == "tip" for _, node in esper.get_component(Node)))
    assert shown == [True, False, True]


def test_a_right_click_enlarges_at_once(window):
    window.scene.show(square("a", 100, control=Control(zoom=Tint((200, 280), RED))))
    run(window, 0)
    run(window, 0, *click((100, 100), button=3))
    (zoom,) = (node for _, node in esper.get_component(Node) if node.key == "zoom")
    assert window.scene.stage.bounds.contains(zoom.box)


def test_tab_and_arrows_move_one_focus_and_enter_uses_it(window):
    done = []
    places = {"a": (100, 100), "b": (300, 100), "c": (100, 300)}
    window.scene.show(
        *(square(k, *at, control=Control(lambda k=k: done.append(k))) for k, at in places.items())
    )
    run(window, 0)
    enter = key(pygame.K_RETURN)
    run(window, 0, key(pygame.K_TAB), enter, key(pygame.K_DOWN), enter, key(pygame.K_RIGHT), enter)
    assert done == ["a", "c", "b"]


def test_nothing_beneath_a_dialog_can_be_clicked_focused_or_keyed(window):
    done = []
    beneath = square("a", 100, control=Control(lambda: done.append("a"), hotkeys=(pygame.K_a,)))
    window.scene.show(beneath, scrim("dialog", window.scene.stage.bounds, None))
    run(window, 0)
    run(window, 0, *click((100, 100)), key(pygame.K_TAB), key(pygame.K_RETURN), key(pygame.K_a))
    assert done == []


def test_the_gallery_keeps_to_its_budget():
    picture_cache = PictureCache(1, budget_pixels=10_000)
    for width in range(30, 90):
        picture_cache[Tint((width, 50), RED)]
    assert 5_000 < picture_cache.pixels_held <= 10_000


def test_a_stage_that_has_long_been_still_answers_the_pointer_and_shows_a_change(window):
    window.scene.show(square("a", 100, control=Control(lambda: None)))
    run(window, 3)
    run(window, 0, (pygame.MOUSEMOTION, {"pos": (100, 100)}))
    run(window, 3)
    assert window.scene.stage.sprite("a").lit
    run(window, 0, (pygame.WINDOWLEAVE, {}))
    assert not window.scene.stage.sprite("a").lit
    run(window, 3)
    window.scene.show(square("a", 500))
    run(window, 0)
    assert window.frame.get_at((500, 100)) == pygame.Color(RED)
