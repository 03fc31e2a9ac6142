"""Free payloads: their bounds, and making them up for random play."""

from game.core.chance import Chance
from game.core.messages import Action
from game.rules.survivor.actions import WITH_PAYLOAD, Guess, Ink, Sketch, Suggest, Wait
from game.rules.survivor.challenges.drawing import EDGE, drawing_refusal
from game.rules.survivor.challenges.race import text_refusal, wait_refusal
from game.rules.survivor.challenges.sos import canvas_of, ink_refusal
from game.rules.survivor.content import Content
from game.rules.survivor.state import State, required

_IDLE_TICKS = range(10, 130)
"""Long waits keep random games short."""
_SCRIBBLE_STROKES = 3
_SCRIBBLE_POINTS = 4


def payload_refusal(state: State, seat: int, action: Action) -> str | None:
    """What is wrong with the payload of an action that is otherwise allowed."""
    match action:
        case Wait(ticks):
            return wait_refusal(ticks)
        case Guess(text) | Suggest(text):
            return text_refusal(text)
        case Sketch(drawing, nibs):
            return drawing_refusal(drawing, nibs)
        case Ink():
            return ink_refusal(required(canvas_of(state, seat)), action, required(state.race).tick)
    return None


def with_random_payload(action: Action, content: Content, chance: Chance) -> Action:
    if type(action) not in WITH_PAYLOAD:
        return action
    match action:
        case Wait():
            return Wait(chance.pick(_IDLE_TICKS))
        case Guess() | Suggest():
            return type(action)(chance.pick(content.drawable))
        case Sketch():
            ticks = range(_SCRIBBLE_STROKES)
            return Sketch(tuple(tuple((x, y, tick) for x, y in _scribble(chance)) for tick in ticks))
        case Ink():
            return Ink(_scribble(chance), joined=chance.pick((False, True)))
    return action


def _scribble(chance: Chance) -> tuple[tuple[int, int], ...]:
    return tuple((chance.below(EDGE + 1), chance.below(EDGE + 1)) for _ in range(_SCRIBBLE_POINTS))
