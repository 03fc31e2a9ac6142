import pytest

from game.ai.survivor.challenges.recall import recall
from game.ai.survivor.levels import EASY, HARD, MEDIUM
from game.rules.survivor.actions import Abstain, Allow, Guess, Pass, Suggest, Wait
from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.rules.survivor.content import faces
from game.rules.survivor.events import Guessed, TimeRanOut
from tests.ai.survivor.positions import agent, guesses_from_the_state, move, race
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PLANK, RIDDLE, RULES, Table, stack
from tests.secrecy.leaks import catches

RIDDLES, PLANKS = list(faces(RULES.content.riddle)), list(faces(RULES.content.plank))
SEEDS = range(12)


def known(puzzles, level=MEDIUM, clues=1, seat=BO, seed=1):
    me = agent(Table(seed=seed), seat, level)
    ideas = ((each.answer, recall(me, each.clues[:clues])) for each in puzzles)
    return {answer for answer, idea in ideas if idea and idea.text == answer}


def test_higher_levels_remember_more_but_none_remembers_all():
    easy, medium, hard = (known(RIDDLES, level) for level in (EASY, MEDIUM, HARD))
    assert set() < easy < medium < hard < {each.answer for each in RIDDLES}


def test_later_hints_are_easier_to_recall():
    assert known(PLANKS, clues=1) < known(PLANKS, clues=2) < known(PLANKS, clues=3)


def test_each_seat_in_each_game_has_a_memory_of_its_own():
    assert known(RIDDLES, seat=CLEO) != known(RIDDLES) != known(RIDDLES, seed=2)


def test_words_that_are_on_no_card_bring_nothing_to_mind():
    assert recall(agent(Table(), BO, HARD), ("What am I?",)) is None


def test_a_decoy_that_proved_wrong_is_not_tried_again():
    me = agent(Table(), BO, EASY)
    fooled = [
        (each, idea.text)
        for each in PLANKS
        if (idea := recall(me, each.clues[:1])) and idea.text in each.decoys
    ]
    assert fooled
    for plank, decoy in fooled:
        assert recall(me, plank.clues[:1], [f"The {decoy.upper()}"]).text in set(plank.decoys) - {decoy}


@catches(guesses_from_the_state)
@pytest.mark.parametrize(("card", "other"), [(RIDDLE, "r02"), (PLANK, "p02")])
def test_the_hidden_answer_does_not_change_a_guess(card, other):
    guesses = []
    for seed in SEEDS:
        true, swapped = (Table(merged=True, seed=seed).draw(card) for _ in range(2))
        state = swapped.state
        stack(state, [other])
        state.decks = tuple(tuple(card if each == other else each for each in deck) for deck in state.decks)
        state.card = other
        # The true race stops at the right answer, where the other goes on.
        deeds = race(true)
        assert race(swapped)[: len(deeds)] == deeds
        guesses += [action.text for _, _, action in deeds if isinstance(action, Guess)]
    assert RULES.content.puzzle(card, "individual").answer in guesses


@pytest.mark.parametrize("seconds", [0, 8, 60])
def test_people_have_six_seconds_to_answer_a_riddle_first(seconds):
    for seed in SEEDS:
        table = Table(merged=True, seed=seed, riddle_seconds=seconds).draw(RIDDLE)
        assert race(table)[0][0] >= 6 * TICKS_PER_SECOND
        assert not table.happened(TimeRanOut)


def test_it_only_suggests_while_a_person_of_its_tribe_may_answer():
    deeds = [race(Table(seed=seed, people=(BO,)).draw(RIDDLE), idle=[BO]) for seed in SEEDS]
    assert {type(action) for each in deeds for _, _, action in each} == {Suggest, Pass}


def test_it_answers_once_the_person_has_passed():
    table = Table(people=(BO,)).draw(RIDDLE).play(BO, Suggest("hammock"), Pass())
    race(table)
    assert table.happened(Guessed) == [Guessed(DEV, "hammock", True)]


@pytest.mark.parametrize("people", [(), (BO,), (BO, DEV)])
def test_a_tribe_that_has_an_idea_gives_it_even_in_seats_taken_over_from_people(people):
    answered = 0
    for seed in SEEDS:
        table = Table(6, seed=seed, people=people, riddle_seconds=0).draw(RIDDLE)
        deeds = {type(action) for _, _, action in race(table, "easy")}
        assert Guess in deeds or deeds == {Pass}
        answered += Guess in deeds
    assert answered


def test_it_lets_a_result_stand_in_a_seat_taken_over_from_a_person():
    table = Table(people=(BO,)).draw(RIDDLE).play(BO, Guess("net")).play(DEV, Wait())
    assert move(table, BO) == Pass()


def test_it_leaves_an_appeal_to_a_person_who_is_still_playing():
    table = Table(people=(ANA, BO)).draw(RIDDLE).play(BO, Guess("net")).play(DEV, Wait())
    assert table.play(ANA, move(table, ANA, "medium")).to_act == [BO]
    assert table.refusal(BO, Abstain()) == "Nobody else is left to rule on it."
    assert table.play(BO, Allow(0)).gains == {"tagi": 3}
