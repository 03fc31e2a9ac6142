from game.rules.survivor.actions import Pick
from game.rules.survivor.content import faces
from game.rules.survivor.records import Disclosure
from tests.ai.survivor.positions import CAST, move
from tests.rules.survivor.builder import ANA, BO, NEIGHBOR, RULES, Table

POLLS = list(faces(RULES.content.neighbor))


def poll(reader="priya", **options):
    cast = (reader, *[each for each in CAST if each != reader][:3])
    return Table(merged=True, castaways=cast, **options).draw(NEIGHBOR)


def picks(table, seat, level="hard", seed=1):
    chosen = []
    for each in POLLS:
        table.state.update_challenge(poll=each)
        chosen.append(each.options[move(table, seat, level, seed).option].trait)
    return chosen


def test_a_persona_answers_alike_in_every_game_and_at_every_level():
    assert (
        picks(poll(seed=1), ANA, "easy", 1) == picks(poll(seed=2), ANA, "hard", 2) != picks(poll("walt"), ANA)
    )


def test_a_persona_never_passes_over_its_strongest_taste():
    offered = [any(reply.trait == "practical" for reply in each.options) for each in POLLS]
    assert [trait == "practical" for trait in picks(poll("walt"), ANA)] == offered


def test_it_predicts_from_the_answers_revealed():
    table = poll(people=(ANA,))
    traits = tuple(reply.trait for reply in table.state.challenge.poll.options)
    for option, trait in enumerate(traits):
        table.state.disclosures = (Disclosure(ANA, trait, traits),)
        assert move(table, BO) == Pick(option)


def test_the_sealed_answer_does_not_change_a_prediction():
    assert len({move(poll().play(ANA, Pick(option)), BO) for option in range(3)}) == 1


def test_hard_reads_a_biography_and_easy_does_not():
    assert picks(poll("walt"), BO, "hard") != picks(poll("priya"), BO, "hard")
    assert picks(poll("walt"), BO, "easy") == picks(poll("priya"), BO, "easy")


def test_a_person_is_not_taken_for_the_castaway_that_they_play():
    assert picks(poll("walt", people=(ANA,)), BO) == picks(poll("priya", people=(ANA,)), BO)
