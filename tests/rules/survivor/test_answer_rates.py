"""How often the matcher agrees with model-labelled guesses. `pytest -s` prints the counts."""

import tomllib
from pathlib import Path

import pytest

from game.rules import standard_rules
from game.rules.survivor.content import faces

CONTENT = standard_rules("survivor").content
ACCEPTED = {
    "riddles": {puzzle.answer: puzzle.accepted for puzzle in faces(CONTENT.riddle)},
    "planks": {puzzle.answer: puzzle.accepted for puzzle in faces(CONTENT.plank)},
    "sos": {word: CONTENT.names(word) for word in CONTENT.word},
}


def verdicts(name, label):
    path = Path(__file__).parent / "guesses" / f"{name}.toml"
    found = [
        CONTENT.accepts(guess, ACCEPTED[card["deck"]][card["answer"]])
        for card in tomllib.loads(path.read_text(encoding="utf-8"))["cards"]
        for guess in card[label]
    ]
    print(f"{name}: {sum(found)} of {len(found)} {label} guesses accepted")
    assert len(found) >= 300
    return found


@pytest.mark.parametrize(("name", "share"), [("tuning", 0.97), ("held-out", 0.95)])
def test_loose_right_answers_are_accepted(name, share):
    accepted = verdicts(name, "right")
    assert sum(accepted) >= share * len(accepted)


@pytest.mark.parametrize("name", ["tuning", "held-out"])
def test_at_most_1_percent_of_near_but_wrong_answers_are_accepted(name):
    accepted = verdicts(name, "wrong")
    assert sum(accepted) <= 0.01 * len(accepted)
