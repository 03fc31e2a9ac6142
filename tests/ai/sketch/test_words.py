import tomllib
from collections import Counter
from importlib.resources import files

from game.ai.sketch.artist import outlines
from game.ai.sketch.recogniser import vocabulary

CONTENT = tomllib.loads((files("assets") / "content" / "survivor" / "sos.toml").read_text(encoding="utf-8"))
FACES = [frozenset(card[side]) for card in CONTENT["sos"].values() for side in ("team", "individual")]


def test_the_78_faces_differ_and_have_three_words_each() -> None:
    assert len(FACES) == len(set(FACES)) == 78
    assert {len(face) for face in FACES} == {3}


def test_the_cards_the_recogniser_and_the_artist_share_at_least_220_words() -> None:
    assert set().union(*FACES) == set(CONTENT["word"]) == set(vocabulary()) == set(outlines())
    assert len(vocabulary()) >= 220


def test_no_answer_belongs_to_two_words() -> None:
    answers = Counter(
        answer.replace("-", " ")
        for word, entry in CONTENT["word"].items()
        for answer in (word, *entry["synonyms"])
    )
    assert [answer for answer, count in answers.items() if count > 1] == []
