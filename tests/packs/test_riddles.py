import pytest

from game.ai.policy import Situation
from game.ai.survivor.agent import Agent
from game.ai.survivor.challenges.recall import recall
from game.ai.survivor.levels import EASY, HARD
from game.core.chance import Chance
from game.rules.survivor.content import Riddle
from tests.packs.written import applied, content

pytestmark = pytest.mark.usefixtures("untried")

RIDDLE = 'question = "Who lives in me?", answer = "Lodge", synonyms = "beaver house", decoys = "ledge"'


def test_one_line_adds_a_riddle_to_both_sides_and_it_is_judged_like_any_other():
    changed = content(
        f"riddle.mine = {{ {RIDDLE} }}\nriddle.two.team = {{ question = 'Sum?', answer = 42 }}",
        game="survivor",
    )
    card = changed.riddle["mine"]
    assert (card.team, card.source, "mine" in changed.deck("outwit")) == (card.individual, "house", True)
    assert changed.riddle["two"].individual == Riddle("Sum?", answer="42")
    guesses = ("a lodge", "LODGES", "lodeg", "Beaver house", "ledge", "igloo")
    assert [changed.accepts(guess, card.team.accepted) for guess in guesses] == [True] * 4 + [False] * 2


@pytest.mark.parametrize(
    "question", ["我有城市但没有房屋有山但没有树有水但没有鱼请问我是什么", "ฉันมีเมืองแต่ไม่มีบ้านมีภูเขาแต่ไม่มีต้นไม้"]
)
def test_a_riddle_in_a_script_with_no_spaces_is_not_one_long_word(question):
    changed = content(f'riddle.mine = {{ question = "{question}", answer = "地图" }}', game="survivor")
    assert changed.riddle["mine"].team.question == question


def test_the_ai_knows_added_riddles_at_the_rate_of_its_level():
    riddles = range(150)
    body = "\n".join(f"riddle.x{n} = {{ question = 'Q{n}?', answer = 'a{n}' }}" for n in riddles)
    rules = applied(body, game="survivor").rules
    view = rules.view(rules.setup(rules.schema.options(), 4, 1), 1)
    for level in (EASY, HARD):
        me = Agent(level, Situation(rules, view, 1, [], Chance.seeded(1)))
        known = sum((idea := recall(me, (f"Q{n}?",))) is not None and idea.text == f"a{n}" for n in riddles)
        assert known / len(riddles) == pytest.approx(level.riddles, abs=0.1)


def judged(fields, guesses, spelling=""):
    changed = content(f"riddle.mine = {{ question = '?', {fields} }}\n{spelling}", game="survivor")
    return [guess for guess in guesses if changed.accepts(guess, changed.riddle["mine"].team.accepted)]


def test_an_accent_is_optional_until_a_decoy_differs_by_it():
    guesses = ["año", "AÑOS", "ano", "anos", "is it ano"]
    assert judged("answer = 'año'", guesses) == guesses
    assert judged("answer = 'año', decoys = ['ano']", guesses) == ["año", "AÑOS"]
    assert judged("answer = 'ano', decoys = ['año']", guesses) == ["ano", "anos", "is it ano"]


@pytest.mark.parametrize(
    ("answer", "articles", "right", "wrong"),
    [
        ("el reloj", ["el", "un"], ["reloj", "un reloj", "El Reloj"], ["el", "sin reloj"]),
        ("die Säge", ["der", "die", "eine"], ["Säge", "eine sage"], ["keine Säge"]),
        ("eau", ["l'", "de l'"], ["l’eau", "de l'eau"], ["leau", "beau"]),
        ("l'arbre", ["l'", "un"], ["arbre", "un arbre"], ["marbre"]),
    ],
)
def test_a_pack_lists_its_own_articles(answer, articles, right, wrong):
    assert judged(f'answer = "{answer}"', right + wrong, f"spelling.articles = {articles}") == right


def test_a_pack_names_the_language_of_its_number_words():
    guesses = ["70", "seventy", "sesenta", "60"]
    assert judged("answer = 'setenta'", guesses, "spelling.language = 'es'") == ["70", "seventy"]


def test_a_pack_lists_real_words_that_are_not_english():
    assert judged("answer = 'perro'", ["perno", "pero"], "spelling.lookalikes = 'perno'") == ["pero"]
