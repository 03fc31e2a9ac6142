"""Which cards and tiles are in a game, wherever they lie."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from game.core.piles import without
from game.rules.outlive.challenges.changes import WithExtra
from game.rules.outlive.challenges.in_force import chosen_changes, named_cards
from game.rules.outlive.content import Card, Content
from game.rules.outlive.options import Options
from game.rules.outlive.state import PublicState

Deck = tuple[str, ...]


class Decks(NamedTuple):
    """Every copy of the cards that a game's options include."""

    leaders: Deck
    standard_rooms: Deck
    """Each shelter has these."""
    advanced_rooms: Deck
    equipment: Deck
    events: Deck
    horde: Deck
    prey: Deck
    predators: Deck
    """They are dealt on top of the usual number of prey, so all of them are in the piles."""
    search: Deck
    characters: Deck
    """Each city has its own search tiles and characters."""
    whole: Mapping[str, int]
    """The number of each card, over all the shelters and cities."""


def decks(public: PublicState) -> Decks:
    memo, options = public.content.memo, public.options
    key = options.expansions, options.scenario, options.escalation, len(public.tribes), public.horde
    if key not in memo:
        memo[key] = unpack(public.content, options, public.seats)
    found: Decks = memo[key]
    return found


def unpack(content: Content, options: Options, seats: int) -> Decks:
    changes = [*chosen_changes(content, options)]
    extras = {change.expansion for change in changes if isinstance(change, WithExtra)}
    named = {card for change in changes for card in named_cards(change)}

    def copies(key: str, card: Card) -> int:
        if key in named:
            return max(1, card.copies)
        return card.copies if options.includes(card.expansion) or card.expansion in extras else 0

    def deck(cards: Mapping[str, Card]) -> Deck:
        return tuple(key for key, card in cards.items() for _ in range(copies(key, card)))

    standard = tuple(key for key in deck(content.room) if content.room[key].standard)
    predators = tuple(key for key in deck(content.prey) if content.prey[key].expansion)
    characters = tuple(key for key in deck(content.search) if content.search[key].character)
    search = without(deck(content.search), characters)
    return Decks(
        leaders=deck(content.leader),
        standard_rooms=standard,
        advanced_rooms=without(deck(content.room), standard),
        equipment=deck(content.equipment),
        events=deck(content.event),
        horde=deck(content.horde.card),
        prey=without(deck(content.prey), predators),
        predators=predators,
        search=search,
        characters=characters,
        whole=Counter(
            deck(content.cards) + standard * (seats - 1) + deck(content.search) * (len(content.cities) - 1)
        ),
    )
