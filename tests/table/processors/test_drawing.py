from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import Surface

from game.core.card_text import BLUE
from game.table import theme
from game.table.campfire import flames
from game.table.nodes import Node, Pose, fading
from game.table.paint import sprays
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardBack, card_size
from game.table.paint.picture import Picture, PictureCache
from game.table.processors import drawing
from game.table.rendering import posing_queue, sprite_pixels
from game.table.theme import BASE_SIZE, Layer
from game.table.widgets.panels import Tint

CARD = CardBack(card_size(130), BLUE, "icon")


def fan(angle):
    return [Node(n, CARD, Pose(100 + 130 * n, 300, angle + n), Layer.PIECES, travel=0.5) for n in range(8)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def afresh(stage):
    frame = Surface(BASE_SIZE, 0, 32)
    stage.fit(frame, PictureCache(1, 10**7))
    stage.draw()
    return frame


@pytest.fixture
def turned(monkeypatch):
    """The look of everything that is posed on the other thread."""
    looks = []

    def transformed(image, look, density):
        looks.append(look)
        return sprite_pixels.transformed(image, look, density)

    monkeypatch.setattr(posing_queue, "transformed", transformed)
    return looks


@pytest.fixture
def painted(monkeypatch):
    """Every `Tint` that is painted. Each takes a second by the clock that drawing reads."""
    tints, paint = [], Tint.paint
    monkeypatch.setattr(Tint, "paint", lambda tint, canvas: tints.append(tint) or paint(tint, canvas))
    monkeypatch.setattr(drawing, "perf_counter", lambda: len(tints))
    return tints


def dots(layer, red=255):
    """Five, each a picture of its own."""
    return [Node(n, Tint((8, 8), f"#{red:02x}000{n}"), Pose(50 + 20 * n, 100), layer) for n in range(5)]


def reds(frame):
    return [frame.get_at((50 + 20 * n, 100)).r for n in range(5)]


def scattered(random):
    nodes = [flames("fire", (random.randrange(200, 900), 500), 60)] * random.randrange(2)
    weather = random.choice([(sprays.FIREFLIES,), (sprays.RAIN,), (sprays.DOWNPOUR, sprays.WIND), ()])
    nodes.append(Node("air", Picture((1200, 600)), Pose(640, 360), Layer.WEATHER, sprays=weather))
    for key in random.sample(range(9), 6):
        pose = Pose(random.randrange(300, 700), random.randrange(200, 500), random.choice([0, 0, -7, 12]))
        glow, leave = random.choice(["", theme.LEGAL_GLOW]), random.choice([None, pose.unseen()])
        nodes.append(Node(key, CARD, pose, Layer.PIECES, glow=glow, travel=0.4, leave=leave))
    return nodes


@pytest.mark.parametrize("seed", range(4))
def test_repainting_only_what_changed_gives_the_frame_that_painting_everything_does(window, seed):
    random, stage = Random(seed), window.scene.stage
    for _ in range(6):
        window.scene.show(*scattered(random))
        for _ in range(random.randint(1, 5)):
            window.step(0.05)
    stage.settle()
    stage.draw()
    assert pixels(window.frame) == pixels(afresh(stage))


def test_pieces_that_pass_over_others_together_are_all_repainted(window):
    tiles = [
        Node(n, Tint((60, 60), f"#{50 * n + 50:02x}0000"), Pose(x, 100), Layer.PIECES)
        for n, x in enumerate((100, 400, 700, 420))
    ]
    for order in (tiles, tiles[2:] + tiles[:2]):
        window.scene.show(*order)
        window.step(0)
    assert pixels(window.frame) == pixels(afresh(window.scene.stage))


def test_a_hand_that_fans_out_is_turned_a_few_cards_a_frame_and_each_gets_its_turn(window, turned):
    window.scene.show(*fan(2))
    window.step(0)
    window.scene.show(*fan(40))
    for frames in range(1, 41):
        window.step(1 / 60)
        assert len(turned) <= 3 * frames
    assert {look.angle for look in turned} >= {40 + n for n in range(8)}
    while window.scene.stage.draw():
        pass
    shown = pixels(window.frame)
    exact = afresh(window.scene.stage)
    while window.scene.stage.draw():
        pass
    assert shown == pixels(exact)


@pytest.mark.parametrize(("spray", "share"), [(sprays.FIREFLIES, 0.02), (sprays.RAIN, 0.1)])
def test_weather_repaints_little_of_its_sky(window, spray, share):
    window.scene.show(Node("air", Picture(BASE_SIZE), Pose(640, 360), Layer.WEATHER, sprays=(spray,)))
    window.step(0.05)
    window.scene.stage.advance(0.05)
    repainted = sum(area.w * area.h for area in window.scene.stage.draw())
    assert 0 < repainted < share * BASE_SIZE[0] * BASE_SIZE[1]


def test_cards_that_look_alike_are_turned_once_for_all(window, turned):
    for angle in (2, 30):
        window.scene.show(*(Node(n, CARD, Pose(100 + 130 * n, 300, angle), Layer.PIECES) for n in range(8)))
        window.step(0)
    assert [look.angle for look in turned] == [30]
    assert pixels(window.frame) == pixels(afresh(window.scene.stage))


def test_new_pictures_past_a_frames_time_wait_and_the_old_ones_stand_in(window, painted):
    stage, seen = window.scene.stage, []
    stage.show(dots(Layer.PIECES, red=100))
    stage.draw()
    stage.show(dots(Layer.PIECES, red=200))
    for _ in range(3):
        stage.draw(paint_seconds=2)
        seen.append(reds(window.frame))
    assert seen == [[200, 200, 100, 100, 100], [200, 200, 200, 200, 100], [200] * 5]


def test_nothing_waits_once_the_stage_is_settled(window, painted):
    stage = window.scene.stage
    stage.show(dots(Layer.PIECES))
    stage.settle()
    stage.draw(paint_seconds=2)
    assert reds(window.frame) == [255] * 5


@pytest.mark.parametrize(
    ("nodes", "at_once"),
    [
        (dots(Layer.PIECES), 5),
        (dots(Layer.DIALOG), 2),
        ([fading(dot.key, dot.picture, dot.pose, dot.layer, 1) for dot in dots(Layer.SCENERY)], 2),
    ],
)
def test_a_scenes_first_frame_is_whole_but_for_dialogs_and_what_fades_in(window, painted, nodes, at_once):
    stage = window.scene.stage
    stage.fit(window.frame, window.picture_cache)
    stage.show(nodes)
    stage.draw(paint_seconds=2)
    assert len(painted) == at_once


@pytest.mark.parametrize("height", [65, 66, 67, 68])
def test_a_picture_placed_in_the_middle_of_a_canvas_its_own_size_fills_it(height):
    canvas, image = Canvas((47, height), 1), Surface((47, height))
    canvas.place(image, canvas.area.center)
    assert canvas.surface.get_bounding_rect() == image.get_rect()


def test_particles_fade_with_their_node(window):
    fire, brightness = flames("fire", (640, 500), 60), []
    for opacity in (1, 0.5, 0):
        window.scene.show(replace(fire, pose=fire.pose._replace(opacity=opacity)))
        window.step(0)
        brightness.append(pygame.transform.average_color(window.frame, fire.box)[0])
    window.scene.show()
    window.step(0)
    assert (
        brightness[0]
        > brightness[1]
        > brightness[2]
        == pygame.transform.average_color(window.frame, fire.box)[0]
    )


@pytest.mark.parametrize("angle", [0, 12])
def test_on_a_dense_display_a_card_in_motion_is_the_size_that_it_would_be_at_rest(angle):
    at_rest, picture_cache = (
        sprite_pixels.Appearance(CARD, "", False, angle, 0.8, 1, 0, False),
        PictureCache(sprite_pixels.DENSE, 10**7),
    )
    smooth, quick = (
        sprite_pixels.posed(look, picture_cache) for look in (at_rest, at_rest._replace(transient=True))
    )
    assert quick.get_bounding_rect(128).size == pytest.approx(smooth.get_bounding_rect(128).size, abs=3)
    assert pixels(quick) != pixels(smooth)
