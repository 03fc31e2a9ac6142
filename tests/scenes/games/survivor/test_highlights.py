"""The end of a game on the screen: the running count, and the slides before the results."""

import pygame
import pytest

from game.core.strokes import COLOURS, Nib
from game.rules.survivor import actions as a
from scenes.match.overlays.slide_show import NEXT, SKIP
from tests.host.finished_matches import finished
from tests.host.games.survivor.highlights.recording import RecordedTable
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, SOS
from tests.scenes.games.survivor.screens import let_pass
from tests.scenes.screens import sit, words_on_screen
from tests.scenes.text_faults import clipped

GALLERY, AWARDS, SAVE = ("slides", "Gallery"), ("slides", "Awards"), ("save-picture", 0)


def before_the_last_ballot():
    """Ana's red line for the sun was taken for a worm. Bo promised Cleo his vote, and gave it to Ana."""
    line = a.Sketch((((0, 128, 0), (255, 128, 0)),), (Nib("red", "broad"),))
    table = RecordedTable(merged=True).draw(SOS).roll(1).play(ANA, line).play(BO, a.Guess("worm"))
    table.each(a.Pass()).each(a.Pass()).council().play(BO, a.Promise(CLEO, to=CLEO))
    match = table.vote({BO: ANA, CLEO: ANA, DEV: BO}).match
    match.conceded = False
    for seat in (BO, CLEO, DEV):
        match.reseat(seat, "easy")
    return match


def vote(app, **how):
    robot = sit(app, before_the_last_ballot(), **how)
    robot.make(next(move for move in robot.wait_for_turn() if move.action == a.Vote(CLEO)))
    return robot


def at_the_gallery(app):
    robot = vote(app)
    robot.wait_until(lambda: robot.node(GALLERY))
    robot.click(GALLERY)
    robot.wait_until(lambda: robot.node(("reception", 0)))
    return robot


@pytest.mark.usefixtures("unpainted")
def test_the_ballots_are_read_with_a_running_count_before_anything_tells_the_winner(app):
    app.change(speed=4)
    robot, counts = vote(app), {}
    while "Sole Survivor" not in words_on_screen():
        if count := robot.node("count"):
            counts[count.picture.outlook] = count.picture.standing
        let_pass(robot, 0.1)
    assert [*counts] == [
        "3 ballots left.",
        "2 ballots left.",
        "It all comes down to the last ballot…",
        "That was the last ballot.",
    ]
    assert counts["That was the last ballot."].startswith("2 votes for Ana. 1 vote each for")


@pytest.mark.usefixtures("unpainted", "no_mouse")
def test_enter_leads_through_the_votes_the_gallery_and_the_awards_to_the_results(app):
    robot, pages = vote(app, keyboard=True), []
    robot.wait_until(lambda: robot.node(NEXT))
    while robot.node(NEXT):
        robot.frames()
        assert not robot.node("results")
        pages.append(words_on_screen())
        robot.press(pygame.K_RETURN)
    votes, gallery, awards = pages
    assert "Promised Cleo!" in votes
    assert all(text in gallery for text in ("Sun", "by Ana", "“worm”", "Nobody got it."))
    assert "The island's awards" in awards
    assert robot.node("results")


@pytest.mark.usefixtures("unpainted")
def test_a_slide_reveals_itself_in_time_or_all_at_once(app):
    robot = at_the_gallery(app)
    app.change(speed=1)
    robot.click(AWARDS)

    def turned_over():
        return sum(node.picture.face_up for n in range(8) if (node := robot.node(("award", n))))

    let_pass(robot, 5)
    assert turned_over() == 2
    robot.click(NEXT)
    assert turned_over() == 8


@pytest.mark.usefixtures("unpainted")
def test_the_show_is_skipped_and_opened_again_from_the_results(app):
    robot = at_the_gallery(app)
    robot.press(pygame.K_ESCAPE)
    robot.click(("results", "Highlights"))
    assert "Who wrote what" in words_on_screen()
    robot.click(SKIP)
    assert robot.node("results")


@pytest.mark.usefixtures("unpainted")
def test_a_finished_save_has_the_show_in_its_replay(app):
    robot = sit(app, finished("survivor"))
    robot.click("highlights")
    robot.click(GALLERY)
    robot.wait_until(lambda: robot.node(SAVE))
    robot.click(SKIP)
    assert robot.find("highlights")


@pytest.mark.usefixtures("unpainted")
def test_a_conceded_game_goes_straight_to_its_results_and_tells_no_ballot(app):
    robot = sit(app, before_the_last_ballot())
    for key in ("pause-key", "concede", ("answer", "Concede"), ("results", "Highlights")):
        robot.click(key)
    assert robot.node(GALLERY)
    assert not robot.node(("slides", "Votes"))


def test_a_drawing_is_saved_as_a_new_picture_and_the_screen_says_where(app, home):
    robot = at_the_gallery(app)
    robot.click(SAVE)
    robot.press(pygame.K_1)
    second, first = sorted((home / "pictures").iterdir())
    assert (first.name, second.name) == ("survivor-sun-by-ana.png", "survivor-sun-by-ana-2.png")
    assert f"Saved as {second}" in words_on_screen()
    picture = pygame.image.load(first)
    assert [picture.get_at((540, y)) for y in (540, 300)] == [
        pygame.Color(COLOURS[name]) for name in ("red", "eraser")
    ]


@pytest.mark.usefixtures("unpainted")
def test_a_picture_that_cannot_be_saved_says_why(app, home):
    (home / "pictures").write_text("mine")
    at_the_gallery(app).click(SAVE)
    assert f"could not be saved in {home / 'pictures'}: a file is in the way." in words_on_screen()
    assert (home / "pictures").read_text() == "mine"


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("guesses", [1, 6])
def test_the_longest_guesses_of_a_full_table_fit_under_their_drawings(app, guesses):
    table = RecordedTable(8)
    for card in (SOS, "s02"):
        table.draw(card).roll(1).each(a.Sketch((((9, 9, 0),),)))
        for number in range(guesses):
            for seat in table.to_act:
                table.play(seat, a.Guess(f"{seat}{number} a wombat on a unicycle in a hailstorm"))
        if table.state.race:
            table.each(a.Pass())
    robot = sit(app, table.match)
    robot.click("highlights")
    robot.wait_until(lambda: robot.node(("reception", 3)))
    assert ("and 15 more." in words_on_screen()) == (guesses == 6)
    assert not clipped(robot.window.current.stage.bounds)
