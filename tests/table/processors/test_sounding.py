from dataclasses import replace
from random import Random

import pygame
import pytest
from pygame import Event, FRect, Vector2

from game.table.campfire import flames
from game.table.nodes import Control, Drag, Entrance, Node, Pose
from game.table.paint import sprays
from game.table.paint.cards import CardBack
from game.table.paint.picture import Picture
from game.table.paint.tokens import Heart
from game.table.sound.names import AmbientLoop, PieceSound
from game.table.theme import Layer
from game.table.throws import STEP, Toss, throw
from tests.table.sound.fake_speaker import FakeSpeaker

BACK = CardBack((60, 84), ("#000000", "#444444", "#888888"), "icon")
FULL, EMPTY = Heart((40, 40), True), Heart((40, 40), False)


@pytest.fixture
def stage(window):
    window.scene.stage.speaker = FakeSpeaker()
    return window.scene.stage


def listen(stage, seconds, frame=0.05):
    stage.speaker.heard.clear()
    start = stage.speaker.clock
    for _ in range(round(seconds / frame)):
        stage.advance(frame)
    return [each._replace(at=round(each.at - start, 4)) for each in stage.speaker.heard]


def effects(heard):
    return [each.effect for each in heard]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_dealt_card_is_heard_when_its_turn_comes_and_as_it_lands_from_no_side(stage, reduced_motion):
    stage.reduced_motion = reduced_motion
    stage.show(
        [Node(1, BACK, Pose(900, 99), Layer.PIECES, travel=0.4, enter=Entrance(Pose(0, 0), delay=0.52))]
    )
    heard = listen(stage, 1.5)
    assert [(each.effect, each.at, each.pan) for each in heard] == [
        (PieceSound.DEAL, 0.5, 0),
        (PieceSound.PAT, 0.8, 0),
    ]


def test_making_room_moving_scenery_and_skipping_are_silent(stage):
    card = Node("card", BACK, Pose(100, 100), Layer.PIECES, travel=0.4)
    figure = Node("figure", FULL, Pose(100, 100), Layer.SCENERY, travel=0.4)
    stage.show([card, figure])
    stage.show([replace(card, pose=Pose(130, 100)), replace(figure, pose=Pose(700, 100))])
    assert listen(stage, 1) == []
    stage.show([replace(card, pose=Pose(700, 100))])
    stage.settle()
    assert stage.speaker.heard + listen(stage, 1) == []


def test_a_token_clicks_once_as_it_turns_over(stage):
    stage.show([Node(1, FULL, Pose(99, 99), Layer.PIECES)])
    stage.show([Node(1, EMPTY, Pose(99, 99), Layer.PIECES)])
    assert effects(listen(stage, 1)) == [PieceSound.CLACK]


def test_tokens_in_the_hand_rattle_when_shaken_and_not_when_carried(window, stage):
    def clacks_on_moving_to(*places):
        stage.speaker.heard.clear()
        for x in places:
            pygame.event.post(Event(pygame.MOUSEMOTION, pos=(x, 99)))
            window.step(0.05)
        return effects(stage.speaker.heard).count(PieceSound.CLACK)

    control = Control(drag=Drag(lambda drop: None, carries=(1, 2)))
    window.scene.show(*(Node(key, FULL, Pose(99 * key, 99), Layer.PIECES, control) for key in (1, 2)))
    window.step(0)
    pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=(99, 99), button=1))
    clacks_on_moving_to(200, 300, 400, 500)
    assert clacks_on_moving_to(600, 700, 800) == 0
    assert clacks_on_moving_to(400, 800, 400, 800) >= 3


def thrown(stage, face, frame=0.05):
    toss = Toss(Vector2(99, 99), turns_over=face == EMPTY)
    (flight,) = throw([toss], Vector2(1200, 50), 40, FRect(0, 0, 500, 300), Random(1))
    stage.show([Node(face, face, Pose(*flight[-1][:3]), Layer.PIECES)])
    stage.fly(face, flight, FULL)
    return flight, listen(stage, 3, frame)


def test_a_throw_is_heard_at_each_bounce_and_collision_and_dies_away(stage):
    flight, heard = thrown(stage, FULL)
    bounces = [each for each in heard if each.effect == PieceSound.TAP]
    assert len(bounces) >= 3
    assert all(flight[round(each.at / STEP)].height == 0 for each in bounces)
    assert [each.gain for each in bounces] == sorted((each.gain for each in bounces), reverse=True)
    assert [round(each.at / STEP) for each in heard if each.effect == PieceSound.RIM][:1] == [
        next(step for step, instant in enumerate(flight) if instant.rebound)
    ]


def test_a_throw_sounds_the_same_whatever_its_result_and_the_frame_rate(stage):
    assert thrown(stage, FULL)[1] == thrown(stage, EMPTY, frame=0.02)[1]


def test_fire_and_weather_are_heard_while_they_are_on_the_stage(stage):
    rain = Node("rain", Picture((99, 99)), Pose(99, 99), Layer.WEATHER, sprays=(sprays.RAIN,))
    stage.show([flames(1, (99, 99), 20), rain])
    torch = stage.speaker.ambience[AmbientLoop.FIRE]
    assert stage.speaker.ambience[AmbientLoop.RAIN] == 1
    stage.show([flames(1, (99, 99), 20), flames(2, (99, 99), 60)])
    assert 0 < torch < stage.speaker.ambience[AmbientLoop.FIRE]
    stage.show([])
    assert stage.speaker.ambience == {}
