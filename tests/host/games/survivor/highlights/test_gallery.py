"""The drawings of a finished game, and what was guessed from each."""

from game.core.strokes import Nib, Stroke
from game.rules.survivor import actions as a
from tests.host.games.survivor.highlights.recording import RecordedTable
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, SOS

LINE = (10, 10, 0), (90, 40, 30)


def sketching(**options):
    """Ana and Bo have both handed in a line for a cat."""
    return RecordedTable(**options).draw(SOS).roll(1).each(a.Sketch((LINE,)))


def guess(table, **texts):
    for seat, name in ((CLEO, "cleo"), (DEV, "dev")):
        table.play(seat, a.Guess(texts[name]) if name in texts else a.Wait())
    return table


def summary(table):
    return [
        (each.artist, each.word, [wrong.text for wrong in each.wrong], each.solution, each.beaten)
        for card in table.highlights.gallery
        for each in card
    ]


def test_each_paper_has_its_own_tribes_wrong_guesses_once():
    table = guess(guess(sketching(), cleo="dog", dev="ham"), cleo="Dog").each(a.Wait(9))
    assert summary(guess(table, dev="cat")) == [
        (ANA, "cat", ["dog"], None, True),
        (BO, "cat", ["ham"], (DEV, "cat", 0, 6), False),
    ]


def test_a_drawing_that_was_named_early_is_shown_whole():
    [[first, _]] = guess(sketching(), dev="cat").highlights.gallery
    assert first.strokes == (Stroke(LINE),)


def test_a_near_miss_that_was_allowed_is_no_longer_a_wrong_guess():
    table = guess(sketching(people=(CLEO,)), cleo="lynx").each(a.Pass()).play(CLEO, a.Allow(0))
    assert summary(table)[0] == (ANA, "cat", [], (CLEO, "lynx", 0, 1), False)


def test_a_paper_that_was_wiped_keeps_its_last_drawing_and_a_blank_one_is_left_out():
    table, red = RecordedTable().draw(SOS).roll(1).each(a.DrawLive()), Nib("red")
    table.play(ANA, a.Ink(((1, 2),), nib=red), a.Clear()).play(CLEO, a.Pass()).play(DEV, a.Pass())
    [[only]] = table.highlights.gallery
    assert (only.artist, only.strokes) == (ANA, (Stroke(((1, 2, 0),), red),))


def test_a_drawing_on_scrap_paper_is_remembered_without_ink():
    table = RecordedTable(answers="spoken", people=(ANA, BO, CLEO, DEV)).draw(SOS).roll(1)
    table.play(ANA, a.DrawLive()).play(BO, a.DrawOnScrap()).play(ANA, a.Award(DEV))
    [[scrap]] = table.highlights.gallery
    assert (scrap.artist, scrap.strokes, scrap.solution.seat) == (BO, (), DEV)


def test_conceding_in_mid_drawing_does_not_tell_the_word():
    table = guess(sketching(), cleo="dog")
    assert table.highlights.gallery == []
    assert "cat" not in repr(table.highlights)
