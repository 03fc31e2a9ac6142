"""What a human can do while a clock runs: guess, draw live, pass, or rule on a near miss."""

import math
from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count
from game.host.decision import Move, Offer
from game.host.games.survivor.company import Company
from game.host.games.survivor.near_misses import ruling_time, still_judging
from game.host.games.survivor.spoken_offers import award_moves, calling_out, drawing_awards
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
from game.rules.survivor.challenges.appeal import Appeal, claims, near_misses
from game.rules.survivor.challenges.drawing import EDGE, MOST_POINTS, MOST_STROKES
from game.rules.survivor.challenges.sos import ink_refusal
from game.rules.survivor.challenges.sos_words import artist_for
from game.rules.survivor.records import Canvas
from game.rules.survivor.state import required
from game.rules.survivor.view import View, next_task_is

PAPER = Paper(EDGE, MOST_STROKES, MOST_POINTS)
TYPING_LIMIT = TypingLimit(seconds=8, seconds_a_letter=0.5, most_letters=20)


def timed_offer(view: View, seat: int, company: Company) -> Offer | None:
    if next_task_is(view, Appeal):
        return _ruling(view, company) if seat in still_judging(view) else None
    clock = required(view.race)
    if seat not in clock.runners:
        return None
    if canvas := _canvas_of(view, seat):
        offer = _drawing(view, canvas, company)
    elif seat in company.callers(view):
        offer = calling_out(view, seat, company)
    else:
        offer = _guessing(view, seat, company)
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
            return ink_refusal(required(_canvas_of(view, seat)), action, required(view.race).tick)
    return None


def human_guessers(view: View, humans: Sequence[int]) -> list[int]:
    return [seat for seat in race.guessers(view) if seat in humans]


def _canvas_of(view: View, seat: int) -> Canvas | None:
    return next((canvas for canvas in view.canvases if canvas.artist == seat), None)


def _pictures(canvases: Iterable[Canvas]) -> list[ShownDrawing]:
    inked = (each for each in canvases if each.mode != "scrap")
    return [ShownDrawing(f"By {mention(each.artist)}", PAPER, each.strokes) for each in inked]


def _drawing(view: View, canvas: Canvas, company: Company) -> Offer:
    """At the window the prompt leaves out the word, since the guessers may be looking."""
    word = f"“{required(view.word).replace('-', ' ')}”" if company.on_phone(canvas.artist) else "your word"
    awards = drawing_awards(view, canvas.artist, company)
    advice = "When you hear it, choose who said it." if awards else "The others guess as you go."
    return Offer(
        f"Draw {word}. {advice}",
        [*awards, Move(a.Pass(), "Stop drawing", button=True)],
        drawing=LiveDrawing(PAPER, canvas.strokes, a.Ink, a.UndoStroke(), a.Clear()),
        for_all=bool(awards),
    )


def _guessing(view: View, seat: int, company: Company) -> Offer:
    """Those who share a keyboard buzz for it. A phone stops the clock only if no other human may guess."""
    buttons = [TextButton("Answer", a.Guess, ends_tick=True)]
    if required(view.race).takes_suggestions:
        tip = "Put it to your tribe without using up its one answer."
        buttons.append(TextButton("Suggest", a.Suggest, tip, race.suggestion_refusal(view, seat) or ""))
    at_screen = seat in company.at_screen
    buzzer = Buzzer("Buzz", a.Pass()) if at_screen and len(company.screen_guessers(view)) > 1 else None
    holds = at_screen or human_guessers(view, company.humans) == [seat]
    limit = TYPING_LIMIT if holds and required(view.race).deadline else None
    question = _about_the_drawing(view, seat) if view.canvases else f"“{required(view.challenge).clues[-1]}”"
    return Offer(
        f"{question} The clock stops while you type." if holds else question,
        [Move(a.Pass(), "Pass", button=True)],
        text=TextInput("Type your answer", race.LONGEST_GUESS, tuple(buttons), limit, buzzer, holds),
        pictures=_pictures(each for each in view.canvases if each.artist == artist_for(view, seat)),
    )


def _about_the_drawing(view: View, seat: int) -> str:
    tried = [each.text for each in required(view.challenge).attempts if each.seat == seat]
    left = count(race.guesses_left(view, seat), "guess", "guesses")
    return f"Not “{tried[-1]}”. You have {left} left." if tried else "What is being drawn?"


def _ruling(view: View, company: Company) -> Offer | None:
    challenge, called = required(view.challenge), [*award_moves(view, claims(view), company)]
    moves = [*called]
    for index in near_misses(view):
        attempt = challenge.attempts[index]
        when = f", on hint {attempt.clue}" if challenge.kind == "plank" else ""
        label = f"Count {mention(attempt.seat)}'s “{attempt.text}” as right{when}"
        moves.append(Move(a.Allow(index), label, button=True))
    if not moves:
        return None
    if called and challenge.solution:
        prompt = (
            f"Did anyone say “{challenge.answer}” before {mention(challenge.solution.seat)}? Choose them."
        )
    elif called:
        prompt = f"Who called out “{challenge.answer}” first? Choose them."
    elif len(company.humans) == 1:
        prompt = f"Was your guess as good as “{challenge.answer}”? Choose it to count it."
    else:
        prompt = f"Was a guess as good as “{challenge.answer}”? If you all agree, choose it to count it."
    # Enter has just shown the answer, so it must not also throw a spoken one away.
    go_on = Move(a.Pass(), "Nobody" if called else "Go on", button=True, primary=not called)
    seconds = required(ruling_time(view, company.humans, [*filter(company.on_phone, company.humans)])).seconds
    return Offer(
        prompt,
        [go_on, *moves],
        pictures=_pictures(view.canvases),
        seconds_left=None if math.isinf(seconds) else seconds,
        for_all=True,
    )
