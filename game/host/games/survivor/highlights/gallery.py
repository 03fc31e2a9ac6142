"""The game's drawings, each with what was made of it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.strokes import Strokes
from game.host.games.survivor.highlights.cards import Answer, PlayedCard


class Exhibit(NamedTuple):
    artist: int
    word: str
    strokes: Strokes
    """Empty if it was made on scrap paper."""
    wrong: tuple[Answer, ...]
    """In the order given, each text once."""
    solution: Answer | None
    """Set only if the word was named from this paper."""
    beaten: bool
    """The word was named from the other tribe's paper."""


def exhibits(card: PlayedCard) -> list[Exhibit]:
    """A paper that stayed blank is left out."""
    found = []
    for artist, canvas in card.canvases.items():
        wrong: dict[str, Answer] = {}
        for guess in card.wrong:
            if card.artist_for(guess.seat) == artist:
                wrong.setdefault(guess.text.casefold(), guess)
        own = card.solution if card.solution and card.artist_for(card.solution.seat) == artist else None
        if canvas.drawing or canvas.mode == "scrap":
            beaten = card.solution is not own
            found.append(Exhibit(artist, card.answer, canvas.strokes, (*wrong.values(),), own, beaten))
    return found


def gallery(cards: Iterable[PlayedCard]) -> list[list[Exhibit]]:
    return [found for card in cards if (found := exhibits(card))]
