"""Outlive, as the host runs it."""

from collections.abc import Mapping, Sequence

from game.core.card_text import CardText
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.host.decision import Offer, Spot
from game.host.games.outlive import narration, offers, spots, table_in_words
from game.host.games.outlive.card_text import printed_cards
from game.host.games.outlive.offers import short_cuts
from game.host.hosted_game import HostedGame
from game.host.narration import Epilogue, Line, Section
from game.rules.outlive import events as e
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.view import View


class HostedOutlive(HostedGame[View]):
    routine = (e.Drafted,)

    def cards(self) -> Mapping[str, CardText]:
        return printed_cards(self.content)

    def offer(self, view: View, seat: int) -> Offer:
        return offers.offer(view, seat)

    def automatic_move(self, view: View, seat: int) -> Action | None:
        return short_cuts.automatic_move(view, seat)

    def is_private(self, view: View, seat: int) -> bool:
        """True in the draft, for a Day's first hero, and when a hero can act on a known pile."""
        outing, tribe = view.outing, view.tribes[seat]
        if outing and outing.tribe == seat:
            searching = outing.location in view.content.cities and outing.location in view.known_piles
            return (searching and outing.actions > 0) or (outing.tracked is not None and not outing.hunted)
        setting_out = isinstance(view.pending[0], Turn) and len(tribe.inactive) == len(tribe.heroes)
        return view.phase == "draft" or setting_out

    def table(self, view: View, seat: int | None) -> Sequence[Section]:
        return table_in_words.table(view, seat)

    def spot_name(self, view: View, spot: Spot) -> str:
        return spots.spot_name(view, spot)

    def narrate(self, event: Event, view: View) -> Line | None:
        return narration.narrate(event, view)

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        return narration.epilogue(view, outcome)
