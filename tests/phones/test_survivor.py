"""Four phones at a drawing and at a council."""

import msgspec
import pytest

from game.host.seat import PASSED
from game.rules.survivor.actions import DrawLive, Roll
from game.rules.survivor.challenges.drawing import MOST_POINTS
from tests.phones.fake_phones import Table
from tests.rules.survivor.builder import SOS
from tests.scenes.games.survivor.screens import after_drawing, at_council

FOUR = "human human human human"


def seated(match):
    table = Table(match)
    table.screen.inviting = True
    return table, [table.phone(seat) for seat in range(4)]


def drawing():
    """The first two phones draw."""
    match = after_drawing(FOUR, SOS, reader=0, people=(0, 1, 2, 3))
    for seat, action in ((0, Roll()), (0, DrawLive()), (1, DrawLive())):
        match.play(seat, action)
    return seated(match)


def areas(phone, kind):
    return {
        area["title"]: [item["text"] for item in area["items"]]
        for area in phone["table"]["areas"]
        if area[kind]
    }


def test_each_guesser_is_sent_their_own_tribes_strokes_with_their_nibs():
    _, phones = drawing()
    for artist, colour in enumerate(("red", "eraser")):
        assert phones[artist].act("ink", points=[[1, 2]], joined=False, nib={"colour": colour}) is None
    shown = [[each["strokes"] for each in phone["pictures"]["pictures"]] for phone in phones[2:]]
    assert shown == [[[{"points": [[1, 2, 0]], "nib": {"colour": colour}}]] for colour in ("red", "eraser")]


@pytest.mark.parametrize(
    "nib", [{"colour": "#ff00ff"}, {"width": 900}, {"width": "huge"}, {"opacity": 0}, "red"]
)
def test_a_nib_that_is_not_the_pads_is_not_decoded(nib):
    _, (artist, *_) = drawing()
    with pytest.raises(msgspec.ValidationError):
        artist.act("ink", points=[[1, 2]], joined=False, nib=nib)


def test_ink_past_the_limit_is_refused_and_the_drawing_is_kept():
    table, (artist, *_) = drawing()
    assert artist.act("ink", points=[[1, 2]] * MOST_POINTS, joined=False) is None
    refusal = artist.act("ink", points=[[3, 4]], joined=False, nib={"colour": "eraser"})
    assert refusal == "The pen is dry: a drawing has at most 3000 points."
    assert [*map(len, table.match.state.canvases[0].drawing)] == [MOST_POINTS]


def test_a_near_miss_names_the_answer_and_nobody_is_scolded_for_being_a_moment_late():
    table, (artist, _, cleo, dev) = drawing()
    pad = artist.question["id"]
    cleo.act("answer", button=0, text="potato")
    for guesser in (cleo, dev):
        table.settle(0.5)
        guesser.move("Pass")
    table.settle(0.5)
    assert artist.send("ink", decision=pad, points=[[1, 2]], joined=False) is None
    assert f"as good as “{table.match.state.challenge.answer}”?" in dev.question["prompt"]
    assert areas(dev, "current") == {}
    ruling, (go_on, count) = dev.question["id"], dev.legal_moves
    cleo.move("Go on")
    assert [dev.send("make-move", decision=ruling, move=move["id"]) for move in (go_on, count)] == [
        None,
        PASSED,
    ]


def test_the_latest_whisper_is_the_first_thing_under_the_moves():
    _, (ana, bo, cleo, _) = seated(at_council(FOUR))
    bo.move("Whisper to Ana: “Vote for me.”")
    cleo.move("Whisper to Ana: “I will vote for you.”")
    title, whispers = next(iter(areas(ana, "own").items()))
    assert (title, [each.split(":")[0] for each in whispers]) == (
        "Your whispers",
        ["Cleo, to Ana", "Bo, to Ana"],
    )
