"""Deals a new game, and asks for the first roll."""

from game.core.chance import Chance
from game.core.errors import unknown
from game.core.task_stack import push
from game.rules.survivor.challenges.dealing import deal
from game.rules.survivor.content import DECKS, Content
from game.rules.survivor.island.dice import roll_off
from game.rules.survivor.island.items import pass_blind
from game.rules.survivor.rounds import Turn
from game.rules.survivor.state import TRIBES, Options, State


def options_refusal(content: Content, options: Options, seats: int) -> str | None:
    """Why the people, tribes, cards and castaways in `options` do not fit the table."""
    tribes = options.seating(seats)
    if len(tribes) != seats:
        return f"tribes needs one tribe for each of the {seats} seats, not {len(tribes)}"
    pagong, tagi = map(tribes.count, TRIBES)
    if abs(pagong - tagi) > 1:
        return f"the tribes may differ by one seat at most, but Pagong has {pagong} and Tagi {tagi}"
    if unknown_cards := [key for key in options.first_cards if key not in content.kinds]:
        return str(unknown("card", unknown_cards[0], content.kinds))
    if unknown_seats := [seat for seat in options.people if seat not in range(seats)]:
        return f"people are seats from 0 to {seats - 1}, not {unknown_seats[0]}"
    if unknown_keys := [key for key in options.castaways if key not in content.castaway]:
        return str(unknown("castaway", unknown_keys[0], content.castaway))
    cast = options.castaways or tuple(content.castaway)[:seats]
    if not len(cast) == len(set(cast)) == seats:
        return f"{seats} seats need {seats} different castaways"
    return None


def new_state(content: Content, options: Options, seats: int, seed: int) -> State:
    chance, parties = Chance.seeded(seed, "rules"), seats + len(TRIBES)
    # A stream of their own, so that a card added to the box does not change a seed's items or rolls.
    decks = tuple(deal(content, options, category, Chance.seeded(seed, category)) for category in DECKS)
    dealt = {card for deck in decks for card in deck}
    state = State(
        content=content,
        island=content.island,
        options=options,
        # A stream of their own, so that naming the castaways does not change a seed's cards.
        castaways=options.castaways or Chance.seeded(seed, "cast").shuffled(content.castaway)[:seats],
        spaces=(0,) * parties,
        stashes=((),) * parties,
        captains=tuple(map(options.seating(seats).index, TRIBES)),
        decks=decks,
        box=tuple(card for card in content.kinds if card not in dealt),
        tray=chance.shuffled(content.island.every_item()),
        chance=chance,
    )
    for tribe in TRIBES:
        pass_blind(state, None, tribe, content.island.supplies.starting_items, "picked")
    push(state, roll_off(state.captains, "first"), Turn())
    return state
