"""A few typed words make a playable card, which comes up soon and is kept from its author."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.commands.autoplay import autoplay
from game.core.match import Match
from game.core.seats import default_seats
from game.editing import quick_cards
from game.editing.own_pack import open_own_pack
from game.editing.quick_cards import FORMS, QuickCardError, QuickCards
from game.rules.survivor.challenges import decks
from game.rules.survivor.challenges.race import guessers
from game.rules.survivor.content import face_name
from game.rules.survivor.state import Options

RIDDLE = "I sleep all day in the green chair.", "Biscuit"
QUESTION = "Which chore?", "Dishes", "Ironing", "Weeding"


@pytest.fixture
def draft():
    return open_own_pack("survivor")


@pytest.fixture
def cards(draft):
    return QuickCards(lambda: draft)


def started(draft, kinds="human human human human", seed=1, **options):
    """Ana and Cleo are one tribe, and Bo and Dev the other."""
    return Match.start(draft.rules, Options(**options), default_seats(kinds.split()), seed)


def drawn(match, category, reader, phase="team"):
    state = match.state.copy()
    state.reader, state.phase, state.captains = reader, phase, (0, 1)
    decks.draw(state, category)
    return state


def test_each_kind_makes_a_pack_that_passes_its_check_and_gives_nothing_away(draft, cards):
    cards.add("me", "Ana", "riddle", RIDDLE)
    cards.add("me", "", "neighbor", QUESTION)
    word = cards.add("me", "Ana", "sos", [" Granny’s  Hat! "])
    assert draft.save().ok
    reopened = open_own_pack("survivor")
    assert reopened.check().changes == ["Adds 3 quick cards"]
    assert reopened.content.sos[word.key].team == ("grannys-hat",) * 3
    assert "hat" not in word.key


@settings(max_examples=12)
@given(st.sampled_from([*FORMS]), st.lists(st.text(min_size=1, max_size=30), min_size=5, max_size=5))
def test_whatever_is_accepted_has_no_problem_as_a_pack(kind, texts):
    draft = open_own_pack("survivor")
    with suppress(QuickCardError):
        QuickCards(lambda: draft).add("me", texts[-1][:20], kind, texts[: len(FORMS[kind].blanks)])
    assert draft.problems == {}


@pytest.mark.parametrize(
    ("kind", "texts", "cause", "blank"),
    [
        ("riddle", ["Who?", " \n"], "“Answer” is empty", 1),
        ("riddle", ["so " * 61, "me"], "has 182 characters, and there is room for 180", 0),
        ("riddle", ["Who?", "?!"], "needs letters or digits", 1),
        ("riddle", ["x" * 25, "me"], "over 24 letters", 0),
        ("riddle", [RIDDLE[0], "another"], "in the game already", 0),
        ("riddle", ["Who?"], "not a kind of card", 0),
        ("neighbor", ["Which?", "One", "Two", "One"], "answers are the same", 3),
        ("sos", ["..."], "needs letters or digits", 0),
    ],
)
def test_a_card_that_could_not_be_played_is_refused_at_its_blank(draft, cards, kind, texts, cause, blank):
    cards.add("me", "", "riddle", RIDDLE)
    before = draft.content
    with pytest.raises(QuickCardError, match=cause) as refused:
        cards.add("me", "", kind, texts)
    assert (refused.value.blank, draft.content) == (blank, before)


def test_a_pack_has_room_for_only_so_many(cards, monkeypatch):
    monkeypatch.setattr(quick_cards, "MOST_CARDS", 1)
    cards.add("me", "", "sos", ["llama"])
    with pytest.raises(QuickCardError, match="has its 1 quick cards"):
        cards.add("me", "", "sos", ["alpaca"])


def test_only_its_writer_takes_a_card_back_and_a_word_goes_with_its_last_card(draft, cards):
    mine, theirs = cards.add("me", "", "sos", ["llama"]), cards.add("them", "", "sos", ["llama"])
    cards.remove("me", theirs.key)
    cards.remove("me", mine.key)
    assert ([*draft.content.quick_cards], "llama" in draft.content.word) == ([theirs.key], True)
    cards.remove("them", theirs.key)
    assert draft.content == draft.standard


def test_one_undo_takes_back_a_whole_card(draft, cards):
    cards.add("me", "Ana", "sos", ["llama"])
    draft.undo()
    assert (draft.content, cards.cards_of("me")) == (draft.standard, [])


@pytest.mark.parametrize("recent", [(), ("r01/team", "cat/drawn")])
@pytest.mark.parametrize(
    ("kind", "texts", "category"),
    [("riddle", RIDDLE, "outwit"), ("neighbor", QUESTION, "outplay"), ("sos", ["cat"], "outplay")],
)
def test_a_quick_card_comes_first_until_it_has_been_played(draft, cards, kind, texts, category, recent):
    key = cards.add("me", "Zed", kind, texts).key
    state = drawn(started(draft, recent=recent), category, 0)
    assert (state.card, state.challenge.flavour) == (key, "From Zed")
    later = started(draft, recent=(*recent, face_name(key, "team")))
    assert drawn(later, category, 0, "individual").card != key


def test_a_new_word_waits_for_people_to_draw_and_guess(draft, cards):
    key = cards.add("me", "", "sos", ["camper van"]).key
    match = started(draft, "human human easy easy")
    assert drawn(match, "outplay", 0).card != key
    assert drawn(match, "outplay", 0, "individual").card == key


@pytest.mark.parametrize(
    ("kind", "texts", "phase", "readers"),
    [
        ("riddle", RIDDLE, "team", [0, 2]),
        ("riddle", RIDDLE, "individual", [2]),
        ("sos", ["llama"], "team", [2]),
        ("sos", ["llama"], "individual", [2]),
        ("neighbor", QUESTION, "team", [0, 1, 2, 3]),
    ],
)
def test_a_card_comes_up_only_when_its_author_would_not_guess_it(draft, cards, kind, texts, phase, readers):
    key, match = cards.add("me", "CLEO", kind, texts).key, started(draft)
    category = "outwit" if kind == "riddle" else "outplay"
    assert [reader for reader in range(4) if drawn(match, category, reader, phase).card == key] == readers


def test_in_a_whole_game_quick_cards_are_played_and_none_is_put_to_its_author(draft, cards):
    names = [seat.name for seat in default_seats(["human"] * 4)]
    authors = {}
    for seat, name in enumerate(names):
        for kind, texts in (("riddle", (f"Who is {name}?", "me")), ("sos", [f"{name} hat"])):
            authors[cards.add(name, name, kind, texts).key] = seat
    match = started(draft)
    autoplay(match, 20_000, stand_in="random")
    played = [state for state in match.states if state.card in authors and state.challenge]
    assert len({state.card for state in played}) >= 4
    assert not any(authors[state.card] in guessers(state) for state in played)
    assert {face_name(state.card, state.side) for state in played} <= {*match.state.seen}
