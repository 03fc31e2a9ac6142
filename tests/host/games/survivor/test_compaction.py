from game.core.strokes import Nib
from game.host.games.survivor.compaction import compacted
from game.rules.survivor.actions import DrawLive, Ink, Pass, Roll, UndoStroke, Wait
from tests.rules.survivor.builder import SOS
from tests.scenes.games.survivor.screens import after_drawing


def test_the_pieces_of_a_stroke_are_saved_as_one_for_each_tick():
    match, red = after_drawing("human human human human", SOS, reader=0), Nib("red")
    match.play(0, Roll())
    for artist in (0, 1):
        match.play(artist, DrawLive())
    for tick in range(2):
        for piece in range(3):
            for artist in (0, 1):
                match.play(artist, Ink(((tick, piece),), joined=(tick, piece) != (0, 0), nib=red))
        for seat in match.to_act():
            match.play(seat, Wait())
    for action in (Ink(((9, 9),)), UndoStroke(), Ink(((8, 8),), joined=True)):
        match.play(0, action)
    for guesser in (2, 3):
        match.play(guesser, Pass())
    match.compact(*compacted(match.steps))
    ink = [step.action for step in match.steps if step.seat == 0 and isinstance(step.action, Ink)]
    assert [(len(each.points), each.joined) for each in ink] == [(3, False), (3, True), (1, False), (1, True)]
    assert ink[0].nib == red
