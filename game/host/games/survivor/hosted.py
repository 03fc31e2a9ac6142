"""Survivor, as the host runs it."""

from collections.abc import Mapping, Sequence

from game.core.card_text import CardText
from game.core.match import Match, Step
from game.core.messages import Action, Event
from game.core.outcome import Outcome
from game.host.decision import Offer, Spot
from game.host.games.survivor import (
    compaction,
    narration,
    offers,
    spoken_lines,
    table_in_words,
    talk_offers,
    timed_offers,
)
from game.host.games.survivor.card_text import printed_cards
from game.host.games.survivor.company import Company
from game.host.games.survivor.highlights import highlights
from game.host.games.survivor.highlights.awards import award_sections
from game.host.games.survivor.near_misses import ruling_time
from game.host.games.survivor.seat_names import castaway_names
from game.host.games.survivor.spoken_offers import has_been_given_up
from game.host.hosted_game import HostedGame
from game.host.narration import Epilogue, Line, Section
from game.host.timed_input import Tick
from game.rules.survivor import events as e
from game.rules.survivor.actions import TRANSIENT, DrawOnScrap, Pass, Wait
from game.rules.survivor.challenges.appeal import Appeal, near_misses
from game.rules.survivor.challenges.neighbor import Polling
from game.rules.survivor.challenges.race import TICKS_PER_SECOND, Racing
from game.rules.survivor.challenges.sos import Easel
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.state import State, required
from game.rules.survivor.view import View, next_task_is


class HostedSurvivor(HostedGame[View]):
    transient = (*TRANSIENT, e.Ticked, e.CanvasChanged)
    hands_over_each_secret = True
    routine = (e.Sealed, e.ArtistReady, e.Spoke, e.Whispered, e.ReadyToVote)
    skip_label = "Skip to the jury"

    def cards(self) -> Mapping[str, CardText]:
        return printed_cards(self.content)

    @property
    def _company(self) -> Company:
        return Company(self.humans, self.at_screen)

    def offer(self, view: View, seat: int) -> Offer:
        return offers.offer(view, seat, self._company)

    def open_offer(self, view: View, seat: int) -> Offer | None:
        return talk_offers.open_talk(view, seat, self._company)

    def automatic_move(self, view: View, seat: int) -> Action | None:
        """What follows for the rest of a shared screen, once one human there has decided for all."""
        company = self._company
        if next_task_is(view, Easel) and seat == company.scrap_artist(view):
            return DrawOnScrap()
        ended = talk_offers.has_ended_at_screen(view, seat, company) or has_been_given_up(view, seat, company)
        return Pass() if ended else None

    def is_private(self, view: View, seat: int) -> bool:
        if next_task_is(view, Polling):
            return offers.picks_in_private(view, seat, self._company)
        return view.in_private and not next_task_is(view, Talk)

    def tick(self, view: View) -> Tick | None:
        if next_task_is(view, Talk):
            return talk_offers.talk_tick(view, self._company)
        if next_task_is(view, Appeal):
            nothing_to_rule_on = not (near_misses(view) or self._company.callers(view))
            return Tick(0, Pass()) if nothing_to_rule_on else ruling_time(view, self.humans, self.on_phones)
        if next_task_is(view, Racing):
            return Tick(1 / TICKS_PER_SECOND, Wait(), by_moves=bool(self._company.callers(view)))
        return None

    def timed_offer(self, view: View, seat: int) -> Offer | None:
        if next_task_is(view, Talk):
            return talk_offers.talk_offer(view, seat, self._company)
        return timed_offers.timed_offer(view, seat, self._company)

    def timed_refusal(self, view: View, seat: int, action: Action) -> str | None:
        return timed_offers.timed_refusal(view, seat, action)

    def table(self, view: View, seat: int | None) -> Sequence[Section]:
        return table_in_words.table(self.content, view, seat, self.humans)

    def spot_name(self, view: View, spot: Spot) -> str:
        return table_in_words.spot_name(view, spot)

    def starts_clock(self, event: Event, view: View) -> bool:
        ruling = (
            isinstance(event, e.AnswerRevealed) and ruling_time(view, self.humans, self.on_phones) is not None
        )
        return ruling or isinstance(event, e.ClueRead | e.SketchingBegan | e.CouncilOpened)

    def narrate(self, event: Event, view: View) -> Line | None:
        if isinstance(event, e.Passed) and view.options.spoken and event.seat in view.options.people:
            return None  # They called out, and only pressed on to the next hint or the answer.
        return narration.narrate(event, self.content)

    def voice(self, event: Event, view: View) -> tuple[int, str] | None:
        return spoken_lines.voice(event, view, self.humans)

    def epilogue(self, view: View, outcome: Outcome, events: Sequence[Event]) -> Epilogue:
        name = self.seats[required(view.winner)].name
        grounds = next(event.grounds for event in reversed(events) if isinstance(event, e.Crowned))
        fates = [narration.fate(view, seat) for seat in range(view.seats)]
        return Epilogue("Sole Survivor", f"{name} wins {narration.GROUNDS[grounds]}.", fates)

    def afterword(self, match: Match[State, View], seat: int | None) -> Sequence[Section]:
        return award_sections(highlights(match).awards, seat)

    def names(self, view: View) -> Sequence[str]:
        return castaway_names(self.content, view, self.seats)

    def is_out(self, view: View, seat: int) -> bool:
        return seat in view.out and view.phase not in ("jury", "over")

    def compacted(self, history: Sequence[Step]) -> tuple[int, Sequence[Step]] | None:
        return compaction.compacted(history)
