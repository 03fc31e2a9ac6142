"""What a pack adds to Survivor: words that AI seats were never taught, and quick cards that stay secret."""

from msgspec.structs import replace

from game.ai.sketch import artist
from game.rules.survivor.content import Card, Content, faces
from game.rules.survivor.island.components import WORDS_ON_A_FACE


def with_added_words(content: Content) -> Content:
    """Marks each as for people only, and makes cards of those that the pack has put on none."""
    added = {
        key: replace(word, people_only=True) for key, word in content.word.items() if not artist.can_draw(key)
    }
    on_cards = {word for face in faces(content.sos) for word in face}
    loose, cards = [key for key in added if key not in on_cards], dict(content.sos)
    for start in range(0, len(loose), WORDS_ON_A_FACE):
        first, second, third, *_ = loose[start : start + WORDS_ON_A_FACE] * WORDS_ON_A_FACE
        cards[f"word-{first}"] = Card(
            source="house", team=(first, second, third), individual=(first, second, third)
        )
    return replace(content, word=content.word | added, sos=cards)


def without_quick_cards(content: Content, standard: Content) -> tuple[Content, int]:
    """For a list of changes, where the key of a word would give it away. The number is of those left out."""
    hidden = content.quick_cards.keys() - standard.kinds.keys()
    words = {
        word for key, card in content.sos.items() if key in hidden for word in card.team + card.individual
    }
    tables = {
        kind: {key: card for key, card in content.cards(kind).items() if key not in hidden}
        for kind in set(content.quick_cards.values())
    }
    shown = {key: word for key, word in content.word.items() if key in standard.word or key not in words}
    return replace(content, word=shown, **tables), len(hidden)
