from types import SimpleNamespace

import pytest

from game.core.messages import Secret
from game.core.outcome import Outcome
from game.table.sound.names import AmbientLoop, Jingle, PieceSound
from scenes.match.flow.soundtrack import Soundscape, Soundtrack
from tests.host.hosting import new_match
from tests.scenes.screens import sit
from tests.secrecy.leaks import catches, secret_events_told_to_all
from tests.table.sound.fake_speaker import FakeSpeaker

NOISY = Soundscape(lambda view: {AmbientLoop.WIND: 1}, lambda event, view: Jingle.HURT)


def context(turn=None):
    return SimpleNamespace(view=None, picker=SimpleNamespace(turn=turn))


def effects(ear):
    return [each.effect for each in ear.heard]


@pytest.mark.parametrize(
    ("game", "air", "pieces"),
    [
        ("ravine", AmbientLoop.LEAVES, PieceSound.TAP),
        ("outlive", AmbientLoop.HUM, PieceSound.SLIDE),
        ("survivor", AmbientLoop.SURF, PieceSound.DIE),
        ("out-alive", AmbientLoop.HEIGHTS, PieceSound.DEAL),
    ],
)
def test_each_game_has_its_own_air_and_its_pieces_are_heard_until_it_is_left(app, game, air, pieces):
    ear = app.speaker = FakeSpeaker()
    robot = sit(app, new_match(game, "random random random random"))
    assert air in ear.ambience
    robot.wait_until(lambda: pieces in effects(ear) or robot.match_screen.finished)
    assert pieces in effects(ear)
    app.go_home()
    robot.frames()
    assert (air in ear.ambience, ear.ambience[AmbientLoop.FIRE] > 0.5) == (False, True)


@catches(secret_events_told_to_all)
def test_a_secret_makes_no_sound_whatever_a_game_says():
    ear = FakeSpeaker()
    Soundtrack(ear, NOISY).show(Secret(0), context())
    assert ear.heard == []


@pytest.mark.parametrize(("wait", "expected"), [(1, []), (9, [Jingle.TURN])])
def test_a_turn_is_announced_once_and_only_after_a_long_wait(wait, expected):
    ear = FakeSpeaker()
    soundtrack = Soundtrack(ear, NOISY)
    for turn in ("mine", None, "mine", "mine"):
        soundtrack.follow(context(turn))
        ear.update(wait)
    assert effects(ear) == expected


@pytest.mark.parametrize(
    ("winners", "humans", "expected"),
    [((0,), [0], Jingle.WIN), ((1,), [0], Jingle.LOSS), ((1,), [], Jingle.WIN), ((2,), [], Jingle.LOSS)],
)
def test_the_end_is_sounded_once_as_the_humans_would_feel_it(winners, humans, expected):
    ear = FakeSpeaker()
    soundtrack = Soundtrack(ear, NOISY)
    for _ in range(2):
        soundtrack.conclude(Outcome(winners, (None,) * 3, automata=("Horde",)), humans)
    assert effects(ear) == [expected]
