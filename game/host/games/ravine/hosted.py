"""Ravine, as the host runs it."""

from collections.abc import Mapping, Sequence

from game.core.card_text import CardText
from game.core.messages import Event
from game.core.outcome import Outcome
from game.host.decision import Offer, Spot
from game.host.games.ravine import narration, offers, table_in_words
from game.host.games.ravine.card_text import printed_cards
from game.host.hosted_game import HostedGame
from game.host.narration import Epilogue, Line, Section
from game.rules.ravine.view import View


class HostedRavine(HostedGame[View]):
    def cards(self) -> Mapping[str, CardText]:
        return printed_cards(self.content)

    def offer(self, view: View, seat: int) -> Offer:
        return offers.offer(view, seat)

    def is_private(self, view: View, seat: int) -> bool:
        return False  # A vision is the only secret, and no decision needs it on show.

    def table(self, view: View, seat: int | None) -> Sequence[Section]:
        return table_in_words.table(view, seat)

    def spot_name(self, view: View, spot: Spot) -> str:
        return table_in_words.spot_name(view, spot)

    def narrate(self, event: Event, view: View) -> Line | None:
        return narration.narrate(event, self.content)

    def is_out(self, view: View, seat: int) -> bool:
        return not view.players[seat].alive

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        return narration.epilogue(view, events)
