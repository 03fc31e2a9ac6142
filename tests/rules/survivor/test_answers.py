"""Right answers pass as people type them, and a different word fails however close its spelling."""

import pytest

from game.rules import standard_rules
from game.rules.survivor.content import faces

CONTENT = standard_rules("survivor").content

# fmt: off
RIGHT = {
    "case": [("COCONUT", "coconut"), ("Tea Bag", "tea bag"), ("paris", "Paris")],
    "articles": [
        ("a hammock", "hammock"),
        ("The moon", "moon"),
        ("it's an echo", "echo"),
        ("sun", "the sun"),
        ("a pair of scissors", "scissors"),
    ],
    "accents": [("piñata", "pinata"), ("cafe", "café"), ("CANOË", "canoe")],
    "spacing": [("teabag", "tea bag"), ("  light  house ", "lighthouse"), ("T shirt!", "t-shirt")],
    "plurals": [("boats", "boat"), ("torches", "torch"), ("stair", "stairs"), ("butterflies", "butterfly")],
    "odd plurals": [("knives", "knife"), ("teeth", "tooth"), ("mice", "mouse"), ("cacti", "cactus")],
    "a letter dropped": [("umbrela", "umbrella"), ("candl", "candle"), ("lephant", "elephant")],
    "a letter added": [("hammmock", "hammock"), ("boaat", "boat")],
    "a letter changed": [("mosquuto", "mosquito"), ("hoise", "house"), ("tea bsg", "tea bag")],
    "letters swapped": [("girafef", "giraffe"), ("baot", "boat"), ("ohuse", "house")],
    "spoken framing": [
        ("are you a candle", "candle"), ("you're a shadow", "shadow"), ("I am a map", "map"),
        ("what is an echo", "echo"), ("i think its a kite", "kite"), ("compass maybe", "compass"),
        ("oh rust", "rust"), ("ummm, could it be the moon?", "moon"), ("they’re stairs, right?", "stairs"),
        ("the answer is 42", "42"), ("I'll go with owl, final answer", "owl"), ("is it a cnadle", "candle"),
    ],
    "an answer that looks like framing": [
        ("is it I Am Legend", "I Am Legend"), ("a well maybe", "well"), ("its nothing", "nothing"),
        ("it", "It"), ("maybe trick or treat", "trick or treat"), ("oh, no man's land", "no man's land"),
    ],
    "number words": [
        ("7", "seven"), ("high 5", "high five"), ("twenty-one", "21"), ("a hundred", "100"),
        ("sevn", "seven"),
        ("minus ten", "-10"), ("two point five", "2.5"), ("nineteen eighty four", "1984"), ("zero", "0"),
        ("a half", "1/2"), ("three quarters", "3/4"), ("two and a half", "2.5"), ("1st aid", "first aid"),
        ("Henry the Eighth", "Henry VIII"), ("henry 8", "Henry VIII"), ("world war one", "World War I"),
    ],
    "numerals": [
        ("1,000", "1000"), ("2.50", "2.5"), (".5", "1/2"), ("1½", "1.5"), ("٤٢", "42"), ("−10", "-10"),
        ("catch 22", "Catch-22"), ("7up", "7 Up"), ("apolo 13", "Apollo 13"), ("42.", "42"),
    ],
    "signs": [
        ("salt & pepper", "salt and pepper"), ("rock and roll", "rock 'n' roll"), ("R and B", "R&B"),
        ("50 percent", "50%"), ("c sharp", "C#"), ("St. Louis", "Saint Louis"),
    ],
    "other spellings": [
        ("saber", "sabre"), ("colour", "color"), ("theater", "theatre"), ("grey wolf", "gray wolf"),
        ("tires", "tyre"), ("plow", "plough"), ("light sabre", "lightsaber"), ("meter", "metre"),
        ("pajamas", "pyjamas"), ("harbor", "harbour"), ("catalog", "catalogue"), ("strasse", "Straße"),
    ],
    "other scripts": [
        ("カギ", "かぎ"), ("ねこ", "ネコ"), ("ｶｷﾞ", "かぎ"), ("काम", "काम"), ("МЕДВЕДЬ", "медведь"),
        ("медвдь", "медведь"), ("李 明", "李明"), ("lodz", "Łódź"), ("pho", "phở"),
    ],
    "spelt by ear": [
        ("moskito", "mosquito"), ("vacume", "vacuum"), ("eifle tower", "Eiffel Tower"), ("nife", "knife"),
        ("door matt", "doormat"), ("door matt", "door mat"), ("hamok", "hammock"), ("sizzers", "scissors"),
        ("fone", "phone"), ("elefant", "elephant"), ("tee bag", "tea bag"), ("see horse", "seahorse"),
        ("parashoot", "parachute"), ("rinoseros", "rhinoceros"), ("zylophone", "xylophone"),
        ("dinosore", "dinosaur"), ("anker", "anchor"), ("lite bulb", "light bulb"), ("iland", "island"),
        ("skeleten", "skeleton"), ("sord", "sword"), ("choclit", "chocolate"), ("kamel", "camel"),
        ("ballay", "ballet"), ("ostridge", "ostrich"), ("imoji", "emoji"), ("polar bare", "polar bear"),
        ("black whole", "black hole"), ("cheese greater", "cheese grater"),
    ],
    "words that change nothing": [
        ("someone snoring", "snoring"), ("a big red kite", "kite"), ("a slice of cake", "cake"),
        ("the zip on a coat", "zip"), ("a striped sock", "sock"), ("mount everest", "Everest"),
        ("bottle of wine", "wine bottle"), ("grocery receipt", "receipt"), ("a baker's hat", "hat"),
        ("a ripe bananna", "banana"), ("emperor napoleon", "Napoleon"), ("tower pisa", "Tower of Pisa"),
        ("teh sun", "sun"), ("bday cake", "birthday cake"), ("black eye patch", "eye patch"),
        ("scottish bagpipes", "bagpipes"), ("one of those kites", "kite"), ("desert camel", "camel"),
    ],
    "all at once": [("The Umbrelas", "umbrella"), ("some scissers", "scissors")],
}
WRONG = {
    "another word": [("goat", "boat"), ("horse", "house"), ("house", "horse"), ("handle", "candle")],
    "another word, same start": [("boot", "boat"), ("beat", "bear"), ("clack", "clock"), ("snack", "snake")],
    "another word's plural": [("horses", "house"), ("goats", "boat"), ("planes", "plan")],
    "another word in a phrase": [("light horse", "lighthouse"), ("tea bat", "tea bag")],
    "another last sound": [("shopping card", "shopping cart")],
    "a slip in a short word": [("cst", "cat"), ("sum", "sun")],
    "another word, for a pack's answer": [("mole", "hole"), ("planet", "plant"), ("Austria", "Australia")],
    "another word that sounds the same": [("knight", "night"), ("flour", "flower"), ("for", "four")],
    "another word misspelt": [("boatt", "boot"), ("hammmer", "hammock")],
    "two typos": [("unbrelka", "umbrella"), ("hanmovk", "hammock")],
    "part of it": [("tooth", "toothbrush"), ("boat or house", "boat")],
    "another number": [
        ("1001", "1000"), ("25", "2.5"), ("10", "-10"), ("12", "1/2"), ("1 2", "12"), ("102", "10²"),
        ("Henry VII", "Henry VIII"), ("XVII", "XVIII"), ("apollo 11", "Apollo 13"), ("1230", "12:30"),
        ("sixty", "sixteen"), ("seventy", "seven"), ("two", "second"), ("1980s", "1980"), ("5", ".5"),
        ("Henry", "Henry VIII"), ("henryvii", "Henry VIII"), ("louis xvi", "Louis XIV"), ("ten", "-10"),
        ("world war ii", "World War I"), ("H2O2", "H2O"), ("2 1", "twenty-one"), ("C", "C++"),
    ],
    "a mark outside Latin": [
        ("कम", "काम"), ("かき", "かぎ"), ("कताब", "किताब"), ("はんこう", "ばんごう"), ("ขาว", "ข้าว"),
        ("чаика", "чайка"), ("νομός", "νόμος"), ("νομος", "νόμος"), ("かいかん", "かいがん"),
    ],
    "another character": [("一石三鸟", "一石二鸟"), ("대한만국", "대한민국")],
    "another card's answer": [("glasses", "glass"), ("glass", "glasses"), ("hot dog", "dog")],
    "a denial": [
        ("not a kite", "kite"), ("it isn't a kite", "kite"), ("no kite", "kite"), ("kite? no", "kite"),
    ],
    "two guesses": [
        ("kite or candle", "kite"), ("kite or candle", "candle"), ("kite, candle", "kite"),
        ("kite and candle", "candle"), ("kite maybe candle", "kite"), ("kite on a string or a bird", "kite"),
    ],
    "a compound": [
        ("sea horse", "horse"), ("horse fly", "horse"), ("sea lion", "lion"), ("black bird", "bird"),
        ("black hole", "hole"), ("can opener", "opener"), ("rocking horse", "horse"), ("id card", "card"),
    ],
    "nothing": [("", "boat"), ("?!", "boat"), ("the", "boat")],
}
# fmt: on


def rows(table):
    return [pytest.param(*pair, id=f"{why}: {pair[0]}") for why, pairs in table.items() for pair in pairs]


@pytest.mark.parametrize(("typed", "answer"), rows(RIGHT))
def test_a_right_answer_passes_as_people_type_it(typed, answer):
    assert CONTENT.accepts(typed, (answer,))


@pytest.mark.parametrize(("typed", "answer"), rows(WRONG))
def test_a_different_answer_fails(typed, answer):
    assert not CONTENT.accepts(typed, (answer,))


def test_every_puzzle_accepts_its_synonyms_and_none_of_its_decoys():
    for puzzle in (*faces(CONTENT.riddle), *faces(CONTENT.plank)):
        said = (puzzle.answer, *puzzle.synonyms, *puzzle.decoys)
        accepted = [text for text in said if CONTENT.accepts(text, puzzle.accepted)]
        assert accepted == [puzzle.answer, *puzzle.synonyms]


def test_a_word_from_another_of_the_cards_answers_changes_nothing():
    assert CONTENT.accepts("coffee mug", CONTENT.names("cup"))
    assert not CONTENT.accepts("coffee table", CONTENT.names("cup"))


def test_no_card_accepts_the_answer_of_another():
    cards = [puzzle.accepted for puzzle in faces(CONTENT.plank)]
    mixed_up = [(other[0], card[0]) for card in cards for other in cards if CONTENT.accepts(other[0], card)]
    assert mixed_up == [(card[0], card[0]) for card in cards]
