"""Which cards of the box make up a deck, and which of them comes next: those seen least recently."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from game.core.chance import Chance
from game.rules.survivor.content import DECKS, SIDES, Content, Side, face_name, word_name
from game.rules.survivor.island.components import Category
from game.rules.survivor.state import Options

_FEWEST_PEOPLE = 2
"""One to draw and one to guess."""


@lru_cache(maxsize=8)
def recency(recent: tuple[str, ...]) -> Mapping[str, int]:
    """From 1 for the oldest name. A name that is missing counts as 0."""
    return {name: order for order, name in enumerate(recent, 1)}


def word_recency(order: Mapping[str, int], card: str, side: Side, word: str) -> int:
    """Where a whole S.O.S. face is listed, all of its words count as seen."""
    return max(order.get(word_name(word), 0), order.get(face_name(card, side), 0))


def face_recency(content: Content, order: Mapping[str, int], side: Side, card: str) -> int:
    if card in content.quick_cards:  # Its sides are the same.
        return max(order.get(face_name(card, each), 0) for each in SIDES)
    if card in content.sos:
        return min(word_recency(order, card, side, word) for word in content.sos[card].face(side))
    return order.get(face_name(card, side), 0)


def unplayed_quick_cards(content: Content, recent: tuple[str, ...]) -> list[str]:
    return [card for card in content.quick_cards if not face_recency(content, recency(recent), "team", card)]


def deal(content: Content, options: Options, category: Category, chance: Chance) -> tuple[str, ...]:
    """A shuffled deck, under any new quick cards. Each kind and side takes its least recent card in turn."""
    order, first = recency(options.recent), [*dict.fromkeys(options.first_cards)]
    first = [card for card in first if content.kinds[card] in DECKS[category]]
    unplayed, size = unplayed_quick_cards(content, options.recent), content.island.decks.size
    if quick := [card for card in unplayed if content.kinds[card] in DECKS[category]]:
        # No more than half, so that there are others for when these would go to their authors.
        first = [*dict.fromkeys((*first, *chance.shuffled(quick)[: (size + 1) // 2]))]
    groups = [chance.shuffled(cards) for cards in _groups(content, options, category)]
    queues = [_least_recent_first(content, order, side, cards) for side in SIDES for cards in groups]
    taken = dict.fromkeys(first)
    # Each queue passes over what the others have taken, so that the kinds get equal shares.
    waiting = deque((card for card in queue if card not in taken) for queue in queues)
    while waiting and len(taken) < size:
        fresh = waiting.popleft()
        if card := next(fresh, None):
            taken[card] = None
            waiting.append(fresh)
    return *first, *chance.shuffled([*taken][len(first) :])


def _least_recent_first(
    content: Content, order: Mapping[str, int], side: Side, cards: Sequence[str]
) -> Sequence[str]:
    return sorted(cards, key=partial(face_recency, content, order, side)) if order else cards


def _groups(content: Content, options: Options, category: Category) -> Iterator[Sequence[str]]:
    """The cards of each kind. Those for people are kept apart, or they would crowd out the rest unplayed."""
    on_both_sides = frozenset.intersection(*content.needing_people.values())
    for kind in DECKS[category]:
        cards = content.cards(kind)
        for_people = [card for card in cards if card in on_both_sides]
        yield [card for card in cards if card not in for_people]
        if len(options.people) >= _FEWEST_PEOPLE or len(for_people) == len(content.deck(category)):
            yield for_people
