"""The shape of Out Alive's cards."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.core.content import Source
from game.core.piles import without

Cards = tuple[str, ...]
Need = Literal["water", "food", "shelter", "fire"]
NEEDS: tuple[Need, ...] = get_args(Need)


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """On its own, a Tool."""

    name: str
    art: str
    source: Source
    copies: Annotated[int, Meta(ge=0, le=60)]
    flavour: str = ""


class CardWithTools(Card, frozen=True, kw_only=True):
    """On its own, a Signal."""

    tools: Annotated[Cards, Meta(min_length=1, max_length=3)]
    """What it is played with or, for an Injury, cured with."""


class SurvivalCard(CardWithTools, frozen=True, kw_only=True):
    need: Need
    second_need: Need | None = None
    """It may be laid for this instead."""


class InjuryCard(CardWithTools, frozen=True, kw_only=True):
    ruins: Need | None = None
    """The set that its victim loses."""


class Content(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """One deck, each card under the key that stands for it everywhere else."""

    rescue: dict[str, CardWithTools]
    survival: dict[str, SurvivalCard]
    tool: dict[str, Card]
    injury: dict[str, InjuryCard]

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {**self.rescue, **self.survival, **self.tool, **self.injury}

    @cached_property
    def tools(self) -> dict[str, Cards]:
        """The Tools that go with each card that is not one itself."""
        return {key: card.tools for key, card in self.cards.items() if isinstance(card, CardWithTools)}

    @cached_property
    def needs(self) -> dict[str, tuple[Need, ...]]:
        """The one or two that each Survival card can meet."""
        return {
            key: (card.need,) if card.second_need in (None, card.need) else (card.need, card.second_need)
            for key, card in self.survival.items()
        }

    @cached_property
    def deck(self) -> Cards:
        return tuple(key for key, card in self.cards.items() for _ in range(card.copies))

    @cached_property
    def ways_out(self) -> tuple[tuple[Cards, ...], ...]:
        """For each need, and last for the Signal, the groups of cards of which a rescue takes one."""
        by_need = [[key for key, needs in self.needs.items() if need in needs] for need in NEEDS]
        return tuple(tuple(map(self.with_tools, keys)) for keys in (*by_need, self.rescue))

    def need(self, card: str, second: bool) -> Need:
        return self.needs[card][-1 if second else 0]

    def name(self, card: str) -> str:
        return self.cards[card].name

    def with_tools(self, *cards: str) -> Cards:
        """Each of `cards`, followed by its Tools."""
        return tuple([each for card in cards for each in (card, *self.tools[card])])


def lacking(hand: Cards, cards: Cards) -> Cards:
    """Those of `cards` that `hand` cannot supply."""
    return without(cards, filter(cards.__contains__, hand))
