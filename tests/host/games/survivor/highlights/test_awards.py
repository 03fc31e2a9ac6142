"""Each award states something that happened, and they are shared round."""

import pytest

from game.host.games.survivor.highlights import card_awards, council_awards, highlights, island_awards
from game.host.games.survivor.highlights.awards import share_out
from game.host.games.survivor.highlights.nomination import Nomination, Title
from game.rules.survivor import actions as a
from game.rules.survivor.challenges import incidents as effect
from game.storage.saves.files import load, save
from game.table.paint import art
from tests.host.finished_matches import finished
from tests.host.games.survivor.highlights.recording import RecordedTable
from tests.host.games.survivor.highlights.test_gallery import guess, sketching
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, NEIGHBOR, PLANK, RIDDLE
from tests.storage.matches import play_on
from tests.storage.saves.test_released_saves import RELEASES, unpacked

RELEASED = RELEASES[0] / "survivor.tar.xz"
TITLES = [
    value
    for module in (card_awards, island_awards, council_awards)
    for value in vars(module).values()
    if isinstance(value, Title)
]


def test_every_title_has_a_name_and_a_picture_of_its_own():
    assert len({title.name for title in TITLES}) == len({title.emoji for title in TITLES}) == len(TITLES)
    assert [title for title in TITLES if not art.exists(f"openmoji/{title.emoji}")] == []


def test_a_drawing_earns_awards_for_its_artist_and_its_guessers():
    table = guess(guess(guess(sketching(), cleo="dog"), cleo="ham"), dev="cat")
    assert table.claims(card_awards.MISUNDERSTOOD_GENIUS) == [
        (ANA, "Drew “cat”. The critics saw “dog” and “ham”.")
    ]
    assert (CLEO, "Looked at Ana's “cat” and saw “ham”.") in table.claims(card_awards.VIVID_IMAGINATION)
    assert table.claims(card_awards.OLD_MASTER) == [(BO, "Drew “cat” so well that Dev had it in 2 seconds.")]
    assert table.claims(card_awards.AHEAD_OF_THEIR_TIME) == []


def test_a_riddle_that_stumps_everyone():
    table = RecordedTable(merged=True).draw(RIDDLE).play(BO, a.Guess("oven")).each(a.Pass())
    assert table.claims(card_awards.BOLD_THEORY) == [(BO, "Answered “oven” when the card wanted “toaster”.")]
    assert [seat for seat, _ in table.claims(card_awards.THE_SPHINX)] == [ANA]


@pytest.mark.parametrize(("clue", "wonders"), [(1, [CLEO]), (2, [])])
def test_an_answer_that_was_called_out_counts_at_the_hint_that_the_people_named(clue, wonders):
    table = RecordedTable(merged=True, answers="spoken", people=(ANA, BO, CLEO, DEV)).draw(PLANK)
    table.each(a.Pass()).each(a.Pass()).each(a.Pass()).play(ANA, a.Award(CLEO, clue))
    assert [seat for seat, _ in table.claims(card_awards.ONE_HINT_WONDER)] == wonders


@pytest.mark.parametrize(
    ("picks", "known", "unknown"), [("000", [ANA], []), ("010", [], []), ("121", [], [ANA])]
)
def test_a_reader_is_an_open_book_only_to_all_and_a_mystery_only_to_all(picks, known, unknown):
    table = RecordedTable(merged=True).draw(NEIGHBOR).play(ANA, a.Pick(0))
    for seat, option in zip((BO, CLEO, DEV), picks, strict=True):
        table.play(seat, a.Pick(int(option)))
    assert [seat for seat, _ in table.claims(card_awards.OPEN_BOOK)] == known
    assert [seat for seat, _ in table.claims(card_awards.HIDDEN_DEPTHS)] == unknown


def test_an_incident_is_put_down_to_its_reader():
    table = RecordedTable(merged=True, items={BO: "map rice"}).meet(effect.Steal(2), effect.Hinder(3))
    table.play(ANA, a.Act(0), a.Choose(DEV))
    assert table.claims(island_awards.LIGHT_FINGERS) == [
        (ANA, "Borrowed 2 items from Bo, and forgot to ask.")
    ]
    assert table.claims(island_awards.HELPFUL_DIRECTIONS) == [
        (ANA, "Showed Dev a short cut, 3 spaces the wrong way.")
    ]
    assert [seat for seat, _ in table.claims(island_awards.SCENIC_ROUTE)] == [DEV]


def test_promises_are_checked_against_the_ballots():
    table = (
        RecordedTable(5, merged=True).council().play(BO, a.Promise(CLEO, to=CLEO)).play(DEV, a.Promise(ANA))
    )
    table.vote({ANA: CLEO, BO: ANA, CLEO: ANA, DEV: ANA, ELIN: CLEO})
    assert table.claims(council_awards.FINGERS_CROSSED) == [(BO, "Promised to write Cleo, and wrote Ana.")]
    assert [seat for seat, _ in table.claims(council_awards.GOOD_AS_THEIR_WORD)] == [DEV]
    assert table.claims(council_awards.GOOD_SPORT) == [(CLEO, "Lost to Ana by one vote: their own.")]
    [(council, votes)] = table.highlights.votes
    assert [vote.target for vote in votes] == [*council.read]
    assert {vote.voter: vote.let_down for vote in votes} == {ANA: [], BO: [CLEO], CLEO: [], DEV: [], ELIN: []}


def test_a_jury_that_agreed_aloud_has_its_voices_for_votes():
    table = RecordedTable(merged=True, short=False, out=(CLEO, DEV)).jury()
    table.play(CLEO, a.Propose(BO)).play(DEV, a.Propose(BO)).say_nothing()
    assert [vote[:2] for vote in table.highlights.votes[-1].votes] == [(CLEO, BO), (DEV, BO)]


def test_a_seat_with_one_claim_gets_it_even_if_another_ranks_higher():
    best, other = TITLES[:2]
    claims = [Nomination(best, ANA, ""), Nomination(best, BO, ""), Nomination(other, ANA, "")]
    assert {claim.seat: claim.title for claim in share_out(claims, 1)} == {ANA: other, BO: best}


def test_a_table_of_four_gets_two_each_and_the_same_from_its_save(tmp_path):
    match = finished("survivor")
    found = highlights(match)
    assert sorted(award.seat for award in found.awards) == [0, 0, 1, 1, 2, 2, 3, 3]
    assert len({award.title for award in found.awards}) == 8
    assert found.gallery
    save(match, tmp_path / "game.json")
    assert highlights(load(tmp_path / "game.json")) == found


@pytest.mark.parametrize(
    "name", ["finished.json", "sketching.json", "tie-break.json", "talk-before-accord.json"]
)
def test_a_released_save_has_its_highlights(name, tmp_path):
    match = play_on(load(unpacked(RELEASED, name, tmp_path)))
    found = highlights(match)
    assert {award.seat for award in found.awards} == set(range(len(match.seats)))
    assert sorted(vote.target for vote in found.votes[-1].votes) == sorted(match.state.council.read)
    inked = {canvas.drawing[0][0] for state in match.states for canvas in state.canvases if canvas.drawing}
    assert {each.strokes[0].points[0] for card in found.gallery for each in card} <= inked
    assert bool(found.gallery) == bool(inked)
