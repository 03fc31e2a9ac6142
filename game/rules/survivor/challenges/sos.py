"""OUTPLAY: S.O.S., in which artists draw a word and the rest race to name it."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.strokes import Stroke, Strokes, points_and_nibs
from game.core.task_stack import Task, push
from game.rules.survivor.actions import (
    Award,
    Clear,
    DrawLive,
    DrawOnScrap,
    Ink,
    Pass,
    Roll,
    Sketch,
    UndoStroke,
    Wait,
)
from game.rules.survivor.challenges.appeal import Appeal
from game.rules.survivor.challenges.drawing import drawing_refusal, nib_refusal
from game.rules.survivor.challenges.race import Racing, award, awards, guessers, reveal, start_clock
from game.rules.survivor.challenges.sos_words import artist_for, artists, secret_word
from game.rules.survivor.events import (
    ArtistReady,
    ArtistsChosen,
    CanvasChanged,
    ChallengeDecided,
    SketchingBegan,
)
from game.rules.survivor.island.dice import Throw
from game.rules.survivor.island.items import reward
from game.rules.survivor.records import Canvas
from game.rules.survivor.state import PublicState, State, required

REWARD = 3
BLANK_PAPER = "The paper is blank."

_WITH_THE_PEN = Pass(), Wait(), Ink()
_ERASING = UndoStroke(), Clear()


def canvas_of(state: State, seat: int | None) -> Canvas | None:
    for canvas in state.canvases:
        if canvas.artist == seat:
            return canvas
    return None


def ink_refusal(canvas: Canvas, ink: Ink, tick: int) -> str | None:
    return nib_refusal([ink.nib]) or drawing_refusal(*points_and_nibs(_with_ink(canvas.strokes, ink, tick)))


def _with_ink(strokes: Strokes, ink: Ink, tick: int) -> Strokes:
    points = tuple((x, y, tick) for x, y in ink.points)
    if ink.joined and strokes:
        return (*strokes[:-1], Stroke(strokes[-1].points + points, strokes[-1].nib))
    return (*strokes, Stroke(points, ink.nib)) if points else strokes


def _replace_canvas(state: State, canvas: Canvas) -> None:
    state.canvases = tuple(canvas if each.artist == canvas.artist else each for each in state.canvases)


def _change_drawing(state: State, canvas: Canvas, action: Ink | UndoStroke | Clear) -> None:
    match action:
        case Ink():
            strokes = _with_ink(canvas.strokes, action, required(state.race).tick)
        case UndoStroke():
            strokes = canvas.strokes[:-1]
        case Clear():
            strokes = ()
    _replace_canvas(state, canvas.with_strokes(strokes))
    state.emit(CanvasChanged(canvas.artist))


def artists_awards(state: PublicState, seat: int) -> list[Award]:
    """A person who draws knows the word, so can say at once who called it out. Any person may record that."""
    people = state.options.people
    return awards(state) if seat in people and any(artist in people for artist in artists(state)) else []


class RollForWord(Throw, frozen=True):
    """The reader draws, and in team play so does the other tribe's captain."""

    def answer(self, state: State, action: Roll) -> None:
        state.update_challenge(number=self.roll(state, "word"))
        state.canvases = tuple(map(Canvas, artists(state)))
        push(state, Easel(), Sketching(), Signalled())
        state.emit(ArtistsChosen(tuple(artists(state))))


class Easel(Task[State], frozen=True):
    """Each artist sees the word, and hands in a drawing or takes up the pen. Then the clock starts."""

    expects = "Hand in a drawing, or take up the pen."

    def waiting(self, state: State) -> Sequence[int]:
        return [canvas.artist for canvas in state.canvases if canvas.mode == "blank"]

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return (Sketch(), DrawLive(), DrawOnScrap()) if state.options.spoken else (Sketch(), DrawLive())

    def resolve(self, state: State, seat: int, action: Sketch | DrawLive | DrawOnScrap) -> None:
        if isinstance(action, Sketch):
            canvas = Canvas(seat, "timed", action.drawing, action.nibs)
        else:
            canvas = Canvas(seat, "live" if isinstance(action, DrawLive) else "scrap")
        _replace_canvas(state, canvas)
        state.emit(ArtistReady(seat, canvas.mode == "live"))

    def run(self, state: State) -> None:
        live = [canvas.artist for canvas in state.canvases if canvas.mode == "live"]
        runners = guessers(state) + live
        start_clock(state, (seat for seat in state.living(state.reader) if seat in runners))
        state.emit(SketchingBegan())


class Sketching(Racing, frozen=True):
    """A live artist keeps time with the guessers, and may work on the drawing before each wait."""

    expects = "Artists draw and the others guess; anyone may wait or pass."

    def accepted(self, state: State) -> tuple[str, ...]:
        return state.content.names(secret_word(state))

    def is_on(self, state: State) -> bool:
        runners = required(state.race).runners
        return len(runners) > len(state.canvases) or not all(canvas_of(state, seat) for seat in runners)

    def waiting(self, state: State) -> Sequence[int]:
        return required(state.race).due if self.is_on(state) else ()

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        own = _WITH_THE_PEN + _ERASING if canvas_of(state, seat) else super().candidates(state, seat)
        return *own, *artists_awards(state, seat)

    def legal(self, state: State, seat: int) -> Iterable[Action]:
        if canvas := canvas_of(state, seat):
            own: Iterable[Action] = _WITH_THE_PEN + _ERASING if canvas.drawing else _WITH_THE_PEN
        else:
            own = super().legal(state, seat)
        return *own, *artists_awards(state, seat)

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        if action in _ERASING and not required(canvas_of(state, seat)).drawing:
            return BLANK_PAPER
        return None

    def resolve(self, state: State, seat: int, action: Action) -> None:
        match action:
            case Award():
                award(state, action, self.accepted(state)[0])
            case Ink() | UndoStroke() | Clear():
                _change_drawing(state, required(canvas_of(state, seat)), action)
            case _:
                super().resolve(state, seat, action)


class Signalled(Task[State], frozen=True):
    """The race is over. The word is revealed, and the people may allow a near miss."""

    def run(self, state: State) -> None:
        push(state, Appeal(), SketchDecided())
        reveal(state, state.content.names(secret_word(state))[0])


class SketchDecided(Task[State], frozen=True):
    """The first to guess wins for the tribe, or moves along with the artist. Otherwise nobody gains."""

    def run(self, state: State) -> None:
        winners: list[int] = []
        if solution := required(state.challenge).solution:
            winners = [solution.seat] if state.phase == "team" else [state.reader, solution.seat]
        _remember_drawing(state)
        state.emit(ChallengeDecided(tuple(map(state.party, winners))))
        for seat in winners:
            reward(state, seat, REWARD)


def _remember_drawing(state: State) -> None:
    challenge = required(state.challenge)
    if wrong := next((each for each in challenge.attempts if each.text and not each.right), None):
        state.remember(wrong.seat, "mistook", wrong.text, artist_for(state, wrong.seat))
    if solution := challenge.solution:
        state.remember(artist_for(state, solution.seat), "drew", required(challenge.answer), solution.seat)
