"""Ravine, as the host runs it."""

from collections.abc import Mapping, Sequence

from game.core.card_text import CardText
from game.core.messages import Event
from game.core.outcome import Outcome
from game.core.seats import mention
from game.host.decision import Offer, Spot
from game.host.games.ravine import ending, narration, offers, table_in_words
from game.host.games.ravine.calls import call_in_words
from game.host.games.ravine.card_text import printed_cards
from game.host.games.ravine.dares import performance
from game.host.hosted_game import HostedGame
from game.host.narration import Epilogue, Line, Section
from game.rules.ravine.actions import Defer, Say, TellVision
from game.rules.ravine.events import MadnessDrawn, Said
from game.rules.ravine.view import View


class HostedRavine(HostedGame[View]):
    table_talk = (Say, TellVision, Defer)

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
        line = narration.narrate(event, self.content)
        if line and isinstance(event, MadnessDrawn):
            for seat, words in performance(self.content, self.seats, event.seat, event.card):
                return line._replace(text=f"{line.text} {mention(seat)}: “{words}”")
        return line

    def voice(self, event: Event, view: View) -> tuple[int, str] | None:
        if isinstance(event, Said):
            return event.seat, call_in_words(Say(event.topic, event.to, event.item), self.content)
        return None

    def is_out(self, view: View, seat: int) -> bool:
        return not view.players[seat].alive

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        return ending.epilogue(view, events)
