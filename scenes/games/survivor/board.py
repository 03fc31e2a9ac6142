"""Survivor's board: which parts are on the table, and how they follow the events."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pygame import FRect

from game.core.messages import Action, Event
from game.core.seats import with_names
from game.core.strokes import points_and_nibs
from game.host.games.survivor import narration
from game.host.games.survivor.card_text import printed_cards
from game.host.games.survivor.near_misses import LAPSE, ruling_time
from game.rules.survivor import events as e
from game.rules.survivor.actions import Sketch
from game.rules.survivor.challenges.outlast import Dilemma
from game.rules.survivor.content import Content
from game.rules.survivor.council.talk import TICKS_A_BEAT, Talk, talk_deadline
from game.rules.survivor.records import Challenge
from game.rules.survivor.state import required
from game.rules.survivor.view import View, next_task_is
from game.table import theme
from game.table.nodes import Node, Pose, centre_of, fading
from game.table.stage import Stage
from game.table.theme import Layer
from scenes.games.survivor import animations
from scenes.games.survivor.card_pictures import Plaque
from scenes.games.survivor.cast import cast_members
from scenes.games.survivor.challenges import appeal, cards, papers
from scenes.games.survivor.challenges.buzzers import Buzzers, guessing
from scenes.games.survivor.challenges.clock import TICK_SECONDS, Clock, dial
from scenes.games.survivor.challenges.drawing_area import DrawingArea, drawing_layout
from scenes.games.survivor.challenges.drawing_layout import DrawingLayout
from scenes.games.survivor.context import DrawContext
from scenes.games.survivor.council.hall import council, hall
from scenes.games.survivor.die import Die
from scenes.games.survivor.island.items import moving_item, stashes
from scenes.games.survivor.island.plates import plates
from scenes.games.survivor.island.rings import hop, island, scenery, seascape
from scenes.games.survivor.layout import Layout
from scenes.match.board import Board, BoardContext, ChromeLayout, PlayerLook

_DIAL, _TALK_DIAL = 44, 60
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
        self._drawing_area = DrawingArea(stage.pointer)
        self._clock = Clock()
        self._showing: Event | None = None
        self._latest: DrawContext | None = None
        self._shown = 0
        self._dealing = 0.0
        """The seconds until the card has landed, and can be written on."""
        self._rolls: dict[int, int] = {}
        self._chosen: int | None = None
        self._fast_forwarding = self._inking = False
        self._stretch = 1.0

    def compose(self, context: BoardContext[View]) -> Iterator[Node]:
        draw = self._draw_context(context)
        view, layout = context.view, draw.layout
        self._stage.expect((seascape(layout), *cards.sheets(draw), cards.mat(draw), hall(layout)))
        self._buzzers.report_typing(draw)
        self._drawing_area.assign_pen(draw)
        self._inking, self._stretch = bool(view.canvases), context.timed.stretch
        if view.in_council:
            yield from council(draw)
            yield from self._talk_clock(draw)
        elif isinstance(layout, DrawingLayout):
            yield scenery(seascape(layout), layout)
            yield from plates(draw, self._buzzers, self._rolls)
            yield from self._drawing_area.nodes(draw, layout, self._tick(view))
            yield from self._round_the_card(draw, required(view.challenge))
            return
        else:
            yield from island(draw)
            yield from stashes(draw, self._printed)
            yield from cards.decks(draw)
            if view.challenge:
                yield from self._card(draw, view.challenge)
            yield from plates(draw, self._buzzers, self._rolls)
            yield from moving_item(draw, self._shown)
        yield self._die.node(draw)
        if text := narration.proclamation(self._showing):
            plaque = Plaque(_PROCLAMATION, with_names(text, context.seats), theme.HEADLINE._replace(size=28))
            pose = layout.fire.moved(0, -112) if view.in_council else centre_of(layout.island).moved(0, 62)
            yield fading(("proclamation", text), plaque, pose, Layer.SPOTLIGHT, 0.35)

    def player_looks(self, context: BoardContext[View]) -> Sequence[PlayerLook]:
        return [member.look for member in cast_members(self._content, context.view, context.seats)]

    def chrome_layout(self, context: BoardContext[View]) -> ChromeLayout:
        draw = self._draw_context(context)
        layout = draw.layout
        answer_bar = layout.answer_bar if guessing(draw) else None
        results = layout.frame.centerx, (layout.log.bottom + layout.prompt.top) / 2
        return ChromeLayout(layout.prompt, layout.log, results, answer_bar)

    def speech_anchor(self, context: BoardContext[View], seat: int) -> FRect:
        return self._draw_context(context).layout.speech_anchor(seat)

    def fill_in(self, action: Action) -> Action:
        pen = self._drawing_area.pen
        return Sketch(*points_and_nibs(pen.strokes)) if isinstance(action, Sketch) and pen else action

    @property
    def clock_running(self) -> bool:
        return self._drawing_area.pen is not None

    def cue(self, context: BoardContext[View]) -> str | None:
        draw = self._draw_context(context)
        if appeal.is_open(draw):
            return appeal.cue(draw)
        if appeal.is_open_on_phones(draw):
            return "Was a guess as good as the answer? If you all agree, count it on a phone."
        if self._buzzers.holding_clock:
            left = self._buzzers.seconds_left
            limit = "" if left is None else f" for {left} s"
            return f"The clock is stopped{limit} while you type. Enter answers, and Escape goes back."
        if self._drawing_area.artist is not None:
            return f"{draw.name(self._drawing_area.artist)}, draw with the mouse. The others guess as you go."
        if not guessing(draw):
            return None
        if (typist := self._buzzers.typist(draw)) is None:
            return "Know it? Buzz first, then type. The clock stops while you do."
        asked = f"{draw.name(typist)}, do you know it?" if len(draw.humans) > 1 else "Know it?"
        race = required(context.view.race)
        way_out = " Pass leaves it to your tribe." if race.captain is not None and race.runners[1:] else ""
        return f"{asked} Just start typing: the clock stops while you do.{way_out}"

    def animate(self, event: Event, context: BoardContext[View]) -> float:
        self._showing, self._shown = event, self._shown + 1
        draw = self._draw_context(context)
        match event:
            case e.Rolled(_, face):
                return self._die.cast(face, draw)
            case e.Moved(_, _, to) if to or context.view.challenge:
                return hop(self._stage, draw, event) + 0.25
            case e.Ticked() if context.view.in_council:
                self._wind_talk_clock()
            case e.Ticked(start, to):
                self._fast_forwarding = not animations.humans_racing(draw)
                seconds = (
                    animations.fast_forward_seconds(draw, to - start)
                    if self._fast_forwarding
                    else TICK_SECONDS
                )
                self._clock.glide(to - start, seconds)
                return seconds if self._fast_forwarding else 0
            case e.CouncilOpened():
                self._wind_talk_clock()
            case e.ClueRead() | e.SketchingBegan() | e.ChallengeDecided():
                self._clock.catch_up()
            case e.AnswerRevealed() if ruling := ruling_time(context.view, draw.humans, context.on_phones):
                self._fast_forwarding = False
                self._clock.catch_up()
                if ruling == LAPSE:
                    self._clock.glide(_LAPSE_TICKS, ruling.seconds)
                return 0  # The answer is read while the near miss can be claimed.
            case e.CardDrawn():
                self._chosen, self._dealing = None, cards.DEAL_SECONDS
                return cards.DEAL_SECONDS + animations.reading_time(draw)
            case e.Acted(_, choice):
                self._chosen = choice
            case e.TurnBegan():
                self._rolls = {}
        return animations.seconds(event, draw)

    def update(self, seconds: float) -> bool:
        raced, steps = (
            seconds / self._stretch,
            _INK_STEPS_A_TICK if self._inking else math.ceil(self._stretch),
        )
        ticked = self._clock.update(seconds * self._stage.speed if self._fast_forwarding else raced, steps)
        landed = 0 < self._dealing <= seconds * self._stage.speed
        self._dealing -= seconds * self._stage.speed
        typed = self._buzzers.update()
        return self._drawing_area.update(raced) or ticked or landed or typed

    def rest(self) -> None:
        match self._showing:
            case e.Rolled(seat, face, "first"):
                self._rolls[seat] = face
            case e.Tied():
                self._rolls = {}
            case e.Ticked() if self._fast_forwarding:
                self._clock.catch_up()
        self._showing, self._dealing = None, 0
        self._die.gather()

    def _draw_context(self, context: BoardContext[View]) -> DrawContext:
        """Each composing of the screen asks for it many times."""
        if not (self._latest and self._latest.context is context and self._latest.showing is self._showing):
            self._latest = self._new_draw_context(context)
        return self._latest

    def _new_draw_context(self, context: BoardContext[View]) -> DrawContext:
        cast = cast_members(self._content, context.view, context.seats)
        draw = DrawContext(context, Layout(context.bounds, context.view), cast, self._showing)
        return replace(draw, layout=drawing_layout(draw)) if papers.is_drawing_time(context.view) else draw

    def _tick(self, view: View) -> float:
        return self._clock.tick(view.race) if view.race else 0

    def _wind_talk_clock(self) -> None:
        """A beat of the talk is seen passing as it is waited out."""
        self._fast_forwarding = False
        self._clock.glide(TICKS_A_BEAT, TICKS_A_BEAT * TICK_SECONDS)

    def _talk_clock(self, draw: DrawContext) -> Iterator[Node]:
        talk, deadline = next(iter(draw.view.pending), None), talk_deadline(draw.view)
        if isinstance(talk, Talk) and deadline and animations.humans_talking(draw):
            face = dial(_TALK_DIAL, talk.tick + TICKS_A_BEAT - self._clock.behind, deadline, self._stretch)
            yield Node("clock", face, Pose(*draw.layout.heading.midleft).moved(-100, 18), Layer.PIECES)

    def _card(self, draw: DrawContext, challenge: Challenge) -> Iterator[Node]:
        yield cards.blank_card(draw, challenge, dealing=self._dealing > 0)
        if self._dealing > 0:
            return
        if challenge.poll:
            yield from cards.poll(draw, challenge, challenge.poll)
        elif challenge.incident:
            undone = next_task_is(draw.view, Dilemma)
            yield from cards.incident(draw, challenge.incident, None if undone else self._chosen)
        elif challenge.kind == "sos":
            yield from papers.on_the_card(draw)
        else:
            yield from cards.puzzle(draw, challenge, self._buzzers)
        yield from self._round_the_card(draw, challenge)

    def _round_the_card(self, draw: DrawContext, challenge: Challenge) -> Iterator[Node]:
        """What every card has: its heading, the clock, the answer bar and the answer."""
        race, pen = draw.view.race, self._drawing_area.pen
        yield cards.heading(draw, challenge)
        yield from self._buzzers.nodes(draw)
        yield from cards.verdict(draw, challenge)
        yield from appeal.go_on_button(draw)
        corner = Pose(*draw.layout.header.midright).moved(-_DIAL / 2 - 8, 0)
        if race and challenge.answer is None:
            face = dial(
                _DIAL, self._tick(draw.view), race.deadline, self._stretch, held=draw.context.timed.held
            )
            yield Node("clock", face, corner, Layer.PIECES)
        elif self._clock.behind and appeal.is_open(draw):
            face = dial(_DIAL, _LAPSE_TICKS - self._clock.behind, _LAPSE_TICKS, self._stretch)
            yield Node("clock", face, corner, Layer.PIECES)
        elif pen:
            yield Node("clock", dial(_DIAL, pen.tick, pen.deadline, self._stretch), corner, Layer.PIECES)
