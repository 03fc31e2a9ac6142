"""What a human can do while a clock runs: guess, draw live, pass, or rule on a near miss."""

import math
from collections.abc import Sequence

from game.core.messages import Action
from game.core.seats import mention
from game.host.decision import Move, Offer
from game.host.games.survivor.near_misses import ruling_time, still_judging
from game.host.typed_inputs import (
    NOTHING_TYPED,
    Buzzer,
    LiveDrawing,
    Paper,
    ShownDrawing,
    TextButton,
    TextInput,
    TypingLimit,
)
from game.rules.survivor import actions as a
from game.rules.survivor.challenges import race
from game.rules.survivor.challenges.appeal import Appeal, near_misses
from game.rules.survivor.challenges.drawing import EDGE, MOST_POINTS, MOST_STROKES, drawing_refusal
from game.rules.survivor.challenges.sos import add_ink
from game.rules.survivor.records import Canvas
from game.rules.survivor.state import required
from game.rules.survivor.view import View, next_task_is

PAPER = Paper(EDGE, MOST_STROKES, MOST_POINTS)
TYPING_LIMIT = TypingLimit(seconds=8, seconds_a_letter=0.5, most_letters=20)


def timed_offer(view: View, seat: int, humans: Sequence[int]) -> Offer | None:
    if next_task_is(view, Appeal):
        return _ruling(view, humans) if seat in still_judging(view) else None
    clock = required(view.race)
    if seat not in clock.runners:
        return None
    canvas = _canvas_of(view, seat)
    offer = _drawing(canvas) if canvas else _guessing(view, seat, humans)
    if clock.deadline is None:
        return offer
    return offer._replace(seconds_left=(clock.deadline - clock.tick) / race.TICKS_PER_SECOND)


def timed_refusal(view: View, seat: int, action: Action) -> str | None:
    match action:
        case a.Guess(text) | a.Suggest(text) if not text.strip():
            return NOTHING_TYPED
        case a.Guess(text):
            return race.text_refusal(text)
        case a.Suggest(text):
            return race.suggestion_refusal(view, seat) or race.text_refusal(text)
        case a.Ink():
            drawing = required(_canvas_of(view, seat)).drawing
            return drawing_refusal(add_ink(drawing, action, required(view.race).tick))
    return None


def human_guessers(view: View, humans: Sequence[int]) -> list[int]:
    return [seat for seat in race.guessers(view, view.canvases) if seat in humans]


def _canvas_of(view: View, seat: int) -> Canvas | None:
    return next((canvas for canvas in view.canvases if canvas.artist == seat), None)


def _pictures(view: View) -> list[ShownDrawing]:
    return [ShownDrawing(f"By {mention(each.artist)}", PAPER, each.drawing) for each in view.canvases]


def _drawing(canvas: Canvas) -> Offer:
    """The prompt leaves out the word, since the guessers may be looking at the same screen."""
    return Offer(
        "Draw your word. The others guess as you go.",
        [Move(a.Pass(), "Stop drawing", button=True)],
        drawing=LiveDrawing(PAPER, canvas.drawing, a.Ink, a.UndoStroke(), a.Clear()),
    )


def _guessing(view: View, seat: int, humans: Sequence[int]) -> Offer:
    buttons = [TextButton("Answer", a.Guess, ends_tick=True)]
    if required(view.race).takes_suggestions:
        tip = "Put it to your tribe without using up its one answer."
        buttons.append(TextButton("Suggest", a.Suggest, tip, race.suggestion_refusal(view, seat) or ""))
    buzzer = Buzzer("Buzz", a.Pass()) if len(human_guessers(view, humans)) > 1 else None
    limit = None if required(view.race).deadline is None else TYPING_LIMIT
    question = "What is being drawn?" if view.canvases else f"“{required(view.challenge).clues[-1]}”"
    return Offer(
        f"{question} The clock stops while you type.",
        [Move(a.Pass(), "Pass", button=True)],
        text=TextInput("Type your answer", race.LONGEST_GUESS, tuple(buttons), limit, buzzer),
        pictures=_pictures(view),
    )


def _ruling(view: View, humans: Sequence[int]) -> Offer:
    attempts, seconds = required(view.challenge).attempts, required(ruling_time(view, humans)).seconds
    moves = [Move(a.Pass(), "Go on", button=True, primary=True)]
    for index in near_misses(view):
        label = f"Count {mention(attempts[index].seat)}'s “{attempts[index].text}” as right"
        moves.append(Move(a.Allow(index), label, button=True))
    if len(humans) == 1:
        prompt = "Was your guess as good as the answer? Choose it to count it."
    else:
        prompt = "Was a guess as good as the answer? If you all agree, choose it to count it."
    return Offer(
        prompt, moves, pictures=_pictures(view), seconds_left=None if math.isinf(seconds) else seconds
    )
