"""The odds of a city's next search tile."""

from collections import Counter
from typing import NamedTuple

from game.core.piles import without
from game.rules.outlive.components import piles
from game.rules.outlive.components.decks import decks
from game.rules.outlive.view import View


class SearchOdds(NamedTuple):
    tiles: dict[str, float]
    """The chance of each, the likeliest first."""
    character: float = 0
    """The chance of one of the characters, while it is not known which."""


def search_odds(view: View, city: str) -> SearchOdds:
    """Tiles that were left out or looted unseen make no tile likelier than another."""
    site, search = view.sites[city], view.content.search
    if not site.tiles:
        return SearchOdds({})
    if known := view.known_piles.get(city):
        return SearchOdds({known[0]: 1})
    drawn = [tile for tile in site.drawn if not search[tile].character]
    unseen = without(decks(view).search, drawn)
    character = 0.0
    if piles.characters(view) and len(drawn) == len(site.drawn):
        dealt = min(view.scaled(view.content.setup.search_pile), len(decks(view).search))
        character = 1 / (dealt - len(drawn) + 1)
    counts = Counter(unseen).most_common()
    return SearchOdds({tile: (1 - character) * copies / len(unseen) for tile, copies in counts}, character)
