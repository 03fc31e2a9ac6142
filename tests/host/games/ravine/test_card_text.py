import pytest

from game.host.games.ravine.card_text import printed_cards
from tests.rules.ravine.builder import CONTENT


@pytest.mark.parametrize(
    ("card", "rules"),
    [
        ("trout", "Restores 3 hearts. Can be split."),
        ("fiber", "For Basket and Shelter."),
        ("wolves", "Everyone loses 2 hearts, or 1 with a fire."),
        ("raccoons", "Everyone loses a food or 1 heart, unless there is a fire."),
        ("storm", "Anyone without cover loses 2 hearts. Shelters are wrecked. No fire tomorrow."),
        ("pacifist", "You cannot use weapons. You never recover."),
    ],
)
def test_rules_text_is_worded_from_the_effect(card, rules):
    assert printed_cards(CONTENT)[card].rules == rules
