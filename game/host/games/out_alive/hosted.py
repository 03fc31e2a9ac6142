"""Out Alive, as the host runs it."""

from collections.abc import Mapping, Sequence

from game.core.card_text import CardText
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.host.decision import Offer, Spot
from game.host.games.out_alive import narration, offers, spots, table_in_words
from game.host.games.out_alive.card_text import printed_cards
from game.host.hosted_game import HostedGame
from game.host.narration import Epilogue, Line, Section
from game.rules.out_alive import events as e
from game.rules.out_alive.actions import Ready
from game.rules.out_alive.setup import ready_seats
from game.rules.out_alive.view import View


class HostedOutAlive(HostedGame[View]):
    routine = (
        *(e.GameBegan, e.RoundBegan, e.TurnBegan, e.Passed),
        *(e.Drew, e.TookDiscard, e.Reshuffled, e.Discarded),
    )

    def cards(self) -> Mapping[str, CardText]:
        return printed_cards(self.content)

    def offer(self, view: View, seat: int) -> Offer:
        return offers.offer(view, seat)

    def automatic_move(self, view: View, seat: int) -> Action | None:
        """One human at a shared screen asks for the next game for all who are there."""
        follows = seat in self.at_screen and any(other in self.at_screen for other in ready_seats(view))
        return Ready() if follows else None

    def is_private(self, view: View, seat: int) -> bool:
        return not view.between_games

    def table(self, view: View, seat: int | None) -> Sequence[Section]:
        return table_in_words.table(view, seat)

    def spot_name(self, view: View, spot: Spot) -> str:
        assert isinstance(spot, spots.Spot)
        return table_in_words.spot_name(view, spot)

    def narrate(self, event: Event, view: View) -> Line | None:
        return narration.narrate(event, self.content)

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        return (
            narration.match_epilogue(view, self.seats)
            if view.options.is_match
            else narration.epilogue(view, outcome)
        )
