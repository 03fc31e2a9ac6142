"""A pack may add any word to draw."""

from game.rules.survivor.rules import Survivor
from game.rules.survivor.state import Options
from tests.packs.written import content


def test_an_added_word_is_for_people_only_and_gets_a_card():
    box = content("word.our-van = {}\nword.grandma = { synonyms = ['granny'] }", game="survivor")
    assert [key for key, word in box.word.items() if word.people_only] == ["our-van", "grandma"]
    assert box.sos["word-our-van"].team == ("our-van", "grandma", "our-van")
    assert box.accepts("Granny", box.names("grandma"))


def test_a_word_that_the_pack_puts_on_a_card_gets_no_other():
    box = content("word.grandma = {}\nsos.s01.team = ['cat', 'grandma', 'ant']", game="survivor")
    assert box.sos.keys() == Survivor.standard().content.sos.keys()


def test_a_card_of_added_words_is_dealt_only_to_a_table_with_two_people():
    rules = Survivor(content("word.grandma = {}", game="survivor"))
    dealt = [
        "word-grandma" in rules.setup(Options(people=people), 4, 1).decks[1] for people in ((0,), (0, 1))
    ]
    assert dealt == [False, True]
