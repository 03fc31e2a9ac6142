"""What one seat knows, and states that fit it."""

from itertools import islice

from game.core.chance import Chance
from game.core.piles import without
from game.rules.out_alive.content import Cards
from game.rules.out_alive.state import PublicState, State, all_cards


class View(PublicState, kw_only=True):
    seat: int | None
    hand: Cards
    """The cards of `seat`. An onlooker has none."""
    hand_sizes: tuple[int, ...]
    deck_size: int

    def known_hand(self, seat: int) -> Cards:
        return self.hand if seat == self.seat else self.camps[seat].shown

    def unseen(self) -> Cards:
        """The cards that are in the deck, or in a hand without this seat knowing which."""
        seen = self.face_up()
        for seat in range(len(self.camps)):
            seen += self.known_hand(seat)
        return without(all_cards(self.content, len(self.camps)), seen)


def view_of(state: State, seat: int | None) -> View:
    return View(
        content=state.content,
        options=state.options,
        camps=state.camps,
        discards=state.discards,
        reshuffled=state.reshuffled,
        first=state.first,
        turn=state.turn,
        round=state.round,
        last_drawn=state.last_drawn,
        has_injured=state.has_injured,
        earlier=state.earlier,
        between_games=state.between_games,
        over=state.over,
        pending=state.pending,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        deck_size=len(state.deck),
    )


def sample_state(view: View, chance: Chance) -> State:
    """Cards that were seen to go into a hand stay there, and the deck is dealt from what was reshuffled."""
    unseen = view.unseen()
    deck = chance.shuffled(view.drawable(unseen))[: view.deck_size]
    rest, hands = iter(chance.shuffled(without(unseen, deck))), []
    for seat, size in enumerate(view.hand_sizes):
        known = view.known_hand(seat)
        hands.append(tuple(sorted((*known, *islice(rest, size - len(known))))))
    return State(
        **{name: getattr(view, name) for name in PublicState.__struct_fields__},
        hands=hands,
        deck=deck,
        chance=Chance.seeded(chance.below(2**32)),
    )
