"""What a scenario changes before the first Night."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.core.errors import advice
from game.core.piles import without
from game.rules.ravine.content import Content, Make, Scenario, Shelter, UhOh
from game.rules.ravine.state import Affliction, Options, State


def options_in_play(content: Content, options: Options) -> Options:
    """A scenario's length and variants take the place of those that were asked for."""
    if (scenario := content.scenario.get(options.scenario)) is None:
        return options
    return replace(options, nights=scenario.nights, five_hearts=scenario.five_hearts, no_lucky_nights=False)


def lay_out(state: State, scenario: Scenario) -> None:
    """Supplies and Madness come out of the decks, the stock and the box."""
    content = state.content
    for card in scenario.supplies:
        if card in content.forage:
            state.forage_deck = without(state.forage_deck, (card,))
        elif card in content.craft:
            state.stock = without(state.stock, (card,))
        else:
            state.box = without(state.box, (card,))
        if isinstance(content.effects[card], Shelter):
            state.shelters += (card,)
        else:
            state.pile += (card,)
    for player, card in zip(state.players, state.chance.shuffled(scenario.madness), strict=False):
        state.madness_deck = without(state.madness_deck, (card,))
        player.afflictions = (Affliction(card, 0),)


def missing_cards(content: Content, scenario: Scenario) -> Iterator[tuple[str, str]]:
    """Each field of `scenario` that names a card which `content` cannot supply, with the cause."""
    supplies = [card for card, effect in content.effects.items() if not isinstance(effect, UhOh)]
    lasting = [key for key, card in content.madness.items() if card.recovery != "at-once" and not card.effect]
    for field, cards, known, what in (
        ("supplies", scenario.supplies, supplies, "food, material or gear"),
        ("madness", scenario.madness, lasting, "lasting Madness card"),
    ):
        for card, copies in Counter(cards).items():
            if card not in known:
                yield field, f"there is no {what} called {card!r}; {advice(card, known)}"
            elif copies > (held := content.cards[card].copies):
                yield field, f"it takes {copies} of {card!r}, and the box has {held}"
    for goal in scenario.goals:
        if isinstance(goal, Make) and goal.item not in content.craft:
            yield "goals", f"there is no recipe called {goal.item!r}; {advice(goal.item, content.craft)}"
