"""Survivor's board: which parts are on the table, and how they follow the events."""

import math
from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.messages import Action, Event
from game.core.seats import with_names
from game.host.games.survivor import narration
from game.host.games.survivor.card_text import printed_cards
from game.host.games.survivor.near_misses import LAPSE, ruling_time
from game.rules.survivor import events as e
from game.rules.survivor.actions import Sketch
from game.rules.survivor.content import Content
from game.rules.survivor.outlast import Dilemma
from game.rules.survivor.records import Challenge
from game.rules.survivor.state import present
from game.rules.survivor.view import View, at_hand
from game.table import theme
from game.table.nodes import Node, Pose, centre_of, fading
from game.table.stage import Stage
from game.table.theme import Layer
from scenes.games.survivor import appeal, cards, pacing
from scenes.games.survivor.buzzers import Buzzers, guessing
from scenes.games.survivor.cast import members
from scenes.games.survivor.clock import TICK_SECONDS, Clock, dial
from scenes.games.survivor.council import council, hall
from scenes.games.survivor.die import Die
from scenes.games.survivor.easel import Studio
from scenes.games.survivor.island import hop, island, seascape
from scenes.games.survivor.layout import Layout, in_council
from scenes.games.survivor.plates import plates
from scenes.games.survivor.sheet import Plaque
from scenes.games.survivor.stores import passing, stores
from scenes.games.survivor.table import Table
from scenes.match.board import Board, BoardContext, ChromeLayout, PlayerLook

_DIAL = 44
_PROCLAMATION = (470, 92)
_INK_STEPS_A_TICK = 10
_LAPSE_TICKS = round(LAPSE.seconds / TICK_SECONDS)


class SurvivorBoard(Board[View]):
    def __init__(self, content: Content, stage: Stage) -> None:
        content.prepare()
        self._content = content
        self._stage = stage
        self._printed = printed_cards(content)
        self._die = Die(stage, content.island.die.faces)
        self._buzzers = Buzzers(stage)
        self._studio = Studio()
        self._clock = Clock()
        self._showing: Event | None = None
        self._shown = 0
        self._dealing = 0.0
        """The seconds until the card has landed, and can be written on."""
        self._rolls: dict[int, int] = {}
        self._chosen: int | None = None
        self._brisk = self._inking = False
        self._stretch = 1.0

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        table = self._table(context)
        view, layout = context.view, table.layout
        self._stage.expect((seascape(layout), *cards.sheets(table), hall(layout)))
        self._buzzers.mind_the_clock(table)
        self._studio.hand_out_the_pen(table)
        self._inking, self._stretch = bool(view.canvases), context.timed_input.stretch
        if in_council(view):
            yield from council(table)
        else:
            yield from island(table)
            yield from stores(table, self._printed)
            yield from cards.decks(table)
            if view.challenge:
                yield from self._card(table, view.challenge)
            yield from plates(table, self._buzzers, self._rolls)
            yield from passing(table, self._shown)
        yield self._die.node(table)
        if text := narration.proclamation(self._showing):
            plaque = Plaque(_PROCLAMATION, with_names(text, context.seats), theme.HEADLINE._replace(size=28))
            pose = layout.fire.moved(0, -112) if in_council(view) else centre_of(layout.island).moved(0, 62)
            yield fading(("proclamation", text), plaque, pose, Layer.SPOTLIGHT, 0.35)

    def player_looks(self, context: BoardContext[View]) -> Sequence[PlayerLook]:
        return [member.look for member in members(self._content, context.view, context.seats)]

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        table = self._table(context)
        layout = table.layout
        answer_bar = layout.answer_bar if guessing(table) else None
        results = layout.frame.centerx, (layout.log.bottom + layout.prompt.top) / 2
        return ChromeLayout(layout.prompt, layout.log, results, answer_bar)

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        return Layout(context.bounds, context.view).mouth(seat)

    def fill_in(self, action: Action) -> Action:
        return Sketch(self._studio.pen.drawing) if isinstance(action, Sketch) and self._studio.pen else action

    @property
    def clock_running(self) -> bool:
        return self._studio.pen is not None

    def cue(self, context: BoardContext[View]) -> str | None:
        table = self._table(context)
        if appeal.is_open(table):
            return appeal.cue(table)
        if context.timed_input.held:
            left = self._buzzers.seconds_left
            limit = "" if left is None else f" for {math.ceil(left * self._stretch)} s"
            return f"The clock is stopped{limit} while you type. Enter answers, and Escape goes back."
        if self._studio.artist is not None:
            return f"{table.name(self._studio.artist)}, draw with the mouse. The others guess as you go."
        if not guessing(table):
            return None
        if (typist := self._buzzers.typist(table)) is None:
            return "Know it? Buzz first, then type. The clock stops while you do."
        asked = f"{table.name(typist)}, do you know it?" if len(table.humans) > 1 else "Know it?"
        race = present(context.view.race)
        way_out = " Pass leaves it to your tribe." if race.captain is not None and race.runners[1:] else ""
        return f"{asked} Just start typing: the clock stops while you do.{way_out}"

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        self._showing, self._shown = event, self._shown + 1
        table = self._table(context)
        match event:
            case e.Rolled(_, face):
                return self._die.cast(face, table)
            case e.Moved(_, _, to) if to or context.view.challenge:
                return hop(self._stage, table, event) + 0.25
            case e.Ticked(start, to):
                self._brisk = not pacing.humans_racing(table)
                seconds = pacing.brisk(table, to - start) if self._brisk else TICK_SECONDS
                self._clock.glide(to - start, seconds)
                return seconds if self._brisk else 0
            case e.ClueRead() | e.SketchingBegan():
                self._buzzers.restart()
                self._clock.catch_up()
            case e.AnswerRevealed() if beat := ruling_time(context.view, table.humans):
                self._brisk = False
                self._clock.catch_up()
                if beat == LAPSE:
                    self._clock.glide(_LAPSE_TICKS, beat.seconds)
                return 0  # The answer is read while the near miss can be claimed.
            case e.CardDrawn():
                self._chosen, self._dealing = None, cards.DEAL_SECONDS
                return cards.DEAL_SECONDS + pacing.reading_time(table)
            case e.Acted(_, choice):
                self._chosen = choice
            case e.TurnBegan():
                self._rolls = {}
        return pacing.seconds(event, table)

    def update(self, seconds: float) -> bool:
        raced, steps = (
            seconds / self._stretch,
            _INK_STEPS_A_TICK if self._inking else math.ceil(self._stretch),
        )
        ticked = self._clock.update(seconds * self._stage.speed if self._brisk else raced, steps)
        landed = 0 < self._dealing <= seconds * self._stage.speed
        self._dealing -= seconds * self._stage.speed
        typed = self._buzzers.update(raced, self._stretch)
        return bool(self._studio.pen and self._studio.pen.update(raced)) or ticked or landed or typed

    def rest(self) -> None:
        match self._showing:
            case e.Rolled(seat, face, "first"):
                self._rolls[seat] = face
            case e.Tied():
                self._rolls = {}
            case e.Ticked() if self._brisk:
                self._clock.catch_up()
        self._showing, self._dealing = None, 0
        self._die.gather()

    def _table(self, context: BoardContext[View]) -> Table:
        cast = members(self._content, context.view, context.seats)
        return Table(context, Layout(context.bounds, context.view), cast, self._showing)

    def _card(self, table: Table, challenge: Challenge) -> Iterator[Node]:
        yield cards.blank_card(table, challenge)
        if self._dealing > 0:
            return
        race, pen = table.view.race, self._studio.pen
        tick = self._clock.tick(race) if race else 0
        yield cards.heading(table, challenge, drawing=pen is not None)
        if challenge.poll:
            yield from cards.poll(table, challenge, challenge.poll)
        elif challenge.incident:
            undone = at_hand(table.view, Dilemma)
            yield from cards.incident(table, challenge.incident, None if undone else self._chosen)
        elif challenge.kind == "sos":
            yield from self._studio.nodes(table, tick)
        else:
            yield from cards.puzzle(table, challenge, self._buzzers)
        yield from self._buzzers.nodes(table)
        yield from cards.verdict(table, challenge)
        yield from appeal.way_on(table)
        corner = Pose(*table.layout.header.midright).moved(-_DIAL / 2 - 8, 0)
        if race and challenge.answer is None:
            face = dial(_DIAL, tick, race.deadline, self._stretch, held=table.context.timed_input.held)
            yield Node("clock", face, corner, Layer.PIECES)
        elif self._clock.behind and appeal.is_open(table):
            face = dial(_DIAL, _LAPSE_TICKS - self._clock.behind, _LAPSE_TICKS, self._stretch)
            yield Node("clock", face, corner, Layer.PIECES)
        elif pen:
            yield Node("clock", dial(_DIAL, pen.tick, pen.deadline, self._stretch), corner, Layer.PIECES)
