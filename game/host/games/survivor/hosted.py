"""Survivor, as the host runs it."""

from collections.abc import Mapping, Sequence

from game.core.card_text import CardText
from game.core.match import Step
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.host.decision import Offer, Spot
from game.host.games.survivor import compaction, narration, offers, spoken_lines, table_in_words, timed_offers
from game.host.games.survivor.card_text import printed_cards
from game.host.games.survivor.near_misses import ruling_time
from game.host.games.survivor.seat_names import castaway_names
from game.host.hosted_game import HostedGame
from game.host.narration import Epilogue, Line, Section
from game.host.timed_input import Tick
from game.rules.survivor import events as e
from game.rules.survivor.actions import TRANSIENT, Wait
from game.rules.survivor.challenges.appeal import Appeal
from game.rules.survivor.challenges.race import TICKS_PER_SECOND, Racing
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.state import required
from game.rules.survivor.view import View, next_task_is


class HostedSurvivor(HostedGame[View]):
    transient = (*TRANSIENT, e.Ticked, e.CanvasChanged)
    hands_over_each_secret = True
    routine = (e.Sealed, e.ArtistReady, e.Whispered)
    skip_label = "Skip to the jury"

    def cards(self) -> Mapping[str, CardText]:
        return printed_cards(self.content)

    def offer(self, view: View, seat: int) -> Offer:
        return offers.offer(view, seat, self.humans)

    def open_offer(self, view: View, seat: int) -> Offer | None:
        return offers.open_talk(view)

    def is_private(self, view: View, seat: int) -> bool:
        return view.in_private and not next_task_is(view, Talk)

    def tick(self, view: View) -> Tick | None:
        if next_task_is(view, Appeal):
            return ruling_time(view, self.humans)
        return Tick(1 / TICKS_PER_SECOND, Wait()) if next_task_is(view, Racing) else None

    def timed_offer(self, view: View, seat: int) -> Offer | None:
        return timed_offers.timed_offer(view, seat, self.humans)

    def timed_refusal(self, view: View, seat: int, action: Action) -> str | None:
        return timed_offers.timed_refusal(view, seat, action)

    def table(self, view: View, seat: int | None) -> Sequence[Section]:
        return table_in_words.table(self.content, view, seat, self.humans)

    def spot_name(self, view: View, spot: Spot) -> str:
        return table_in_words.spot_name(view, spot)

    def starts_clock(self, event: Event, view: View) -> bool:
        ruling = isinstance(event, e.AnswerRevealed) and ruling_time(view, self.humans) is not None
        return ruling or isinstance(event, e.ClueRead | e.SketchingBegan)

    def narrate(self, event: Event, view: View) -> Line | None:
        return narration.narrate(event, self.content)

    def voice(self, event: Event, view: View) -> tuple[int, str] | None:
        return spoken_lines.voice(event, view, self.humans)

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        name = self.seats[required(view.winner)].name
        grounds = next(event.grounds for event in reversed(events) if isinstance(event, e.Crowned))
        fates = [narration.fate(view, seat) for seat in range(view.seats)]
        return Epilogue("Sole Survivor", f"{name} wins {narration.GROUNDS[grounds]}.", fates)

    def names(self, view: View) -> Sequence[str]:
        return castaway_names(self.content, view, self.seats)

    def is_out(self, view: View, seat: int) -> bool:
        return seat in view.out and view.phase not in ("jury", "over")

    def compacted(self, history: Sequence[Step]) -> tuple[int, Sequence[Step]] | None:
        return compaction.compacted(history)
