"""`OfferContext`: one seat's decision, with helpers that turn its actions into moves."""

from collections.abc import Iterable, Iterator

from game.core.messages import Action
from game.core.words import count
from game.host.decision import Move, Spot
from game.host.games.outlive import spots
from game.host.games.outlive.art import PREY, SEARCH, art_of
from game.rules.outlive.actions import NOTHING, Pay, Use
from game.rules.outlive.components.resources import WATER
from game.rules.outlive.payments.prices import Bill
from game.rules.outlive.payments.questions import suggestion
from game.rules.outlive.previews.trials import trial_state
from game.rules.outlive.view import View


class OfferContext:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.content, self.task, self.tribe = view.content, view.pending[0], view.tribes[seat]
        # A task reads a whole state. What a seat may do is the same in every state that fits its view.
        self.state = trial_state(view)
        self.actions = list(self.task.candidates(self.state, seat))
        self.legal = list(self.task.legal(self.state, seat))

    def choice(
        self, action: Action, label: str, *shows: str, card: str | None = None, warning: str = ""
    ) -> Move:
        """A tile in the middle of the ring, with the pictures of some tokens or cards."""
        icons = tuple(self._icon(key) for key in shows or filter(None, [card]) if key != NOTHING)
        return Move(
            action, label, target=spots.Choice(action, label, icons, card), quiet=True, warning=warning
        )

    def both(
        self, action: Action, label: str, spot: Spot, *shows: str, card: str | None = None
    ) -> Iterator[Move]:
        """A move on `spot`, which shows any refusal, and also a tile in the middle if it is legal."""
        yield Move(action, label, target=spot)
        if action in self.legal:
            yield self.choice(action, label, *shows, card=card)

    def _icon(self, key: str) -> str:
        """For a location, the back of its pile."""
        if key in self.content.location:
            return SEARCH if key in self.content.cities else PREY
        return art_of(self.content, key)

    def amounts(self, tokens: Iterable[str]) -> str:
        """A room's key among the tokens counts as 1 water."""
        resources = self.content.resource
        return self.content.amounts(tuple(token if token in resources else WATER for token in tokens))

    def payment(self, pay: Pay) -> str:
        """Such as "Pay 2 meat and 1 water (Well)"."""
        content = self.content
        tokens = [token for token in pay.tokens if token != NOTHING]
        cards = dict.fromkeys(
            key for key in (*pay.tokens, *pay.using) if key not in (NOTHING, *content.resource)
        )
        text = f"Pay {self.amounts(tokens)}" + (f" ({', '.join(map(content.name, cards))})" if cards else "")
        if short := pay.tokens.count(NOTHING):
            return (
                f"{text}, and go {short} short"
                if tokens
                else f"Go {count(short, 'supply', 'supplies')} short"
            )
        return text


def button(action: Action, label: str, *then: Action, primary: bool = True, warning: str = "") -> Move:
    """A button in the prompt bar."""
    return Move(action, label, button=True, primary=primary, warning=warning, then=then)


def payment_moves(context: OfferContext) -> Iterator[Move]:
    """The suggestion on Enter, every other way in the middle, and single tokens in the stores as well."""
    suggested = suggestion(context.view)
    if isinstance(suggested, Pay):
        yield button(suggested, context.payment(suggested))
    elif isinstance(suggested, Use):
        yield button(suggested, f"Use {context.content.name(suggested.card)}")
    ways = [action for action in context.actions if isinstance(action, Pay)]
    for pay in sorted(ways, key=lambda way: len(way.tokens)):
        if len(pay.tokens) == 1 and pay.tokens[0] in context.tribe.stores:
            yield Move(pay, context.payment(pay), target=spots.Store(context.seat, pay.tokens[0]))
        if pay in context.legal and (
            pay != suggested or len(pay.tokens) == 1 or isinstance(context.task, Bill)
        ):
            yield context.choice(pay, context.payment(pay), *pay.tokens, *pay.using)
