"""The buttons that end a step of the Night. Enter takes what would otherwise be wasted before it goes on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core.words import listed
from game.host.decision import Move
from game.host.games.outlive.offers.context import OfferContext, button
from game.host.games.outlive.offers.routine import ROUTINE, routine_night
from game.host.games.outlive.offers.short_cuts import filling, idle_steps, leftovers, suggested_meal
from game.rules.outlive import actions as a
from game.rules.outlive.components.shelter import place_name, vacancies
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.forecast import forecast
from game.rules.outlive.night.rations import servings, supplies_owed
from game.rules.outlive.night.steps import Recruiting

_ON = a.Proceed()
_LAST_CHANCE = "This is the last Night, and you could still"


def with_routine(context: OfferContext, moves: Sequence[Move]) -> Sequence[Move]:
    """`moves` and any routine Night. Enter takes that only if it passes up nothing."""
    if (routine := routine_night(context.view, context.seat)) is None:
        return moves
    first, *rest = routine.actions
    whole = replace(button(first, ROUTINE, *rest, primary=not routine.passed_up), hotkeys="r")
    if whole.primary:
        return [*(replace(move, primary=False) for move in moves), whole]
    return [*(move for move in moves if not move.button), whole, *(move for move in moves if move.button)]


def night_buttons(context: OfferContext, onward: str) -> Iterator[Move]:
    if isinstance(context.task, BeforeFeeding) and (meal := _whole_meal(context)):
        yield from (button(_ON, "Choose the meal", primary=False), meal)
        return
    waste, saving_move = _unrecruited(context) if isinstance(context.task, Recruiting) else _unworked(context)
    waste = waste or _unscored(context)
    yield button(_ON, onward, *idle_steps(context, _ON), primary=not waste, warning=waste)
    if saving_move:
        yield saving_move


def _whole_meal(context: OfferContext) -> Move | None:
    """The button that serves the whole meal. There is none if the player must pick who goes short."""
    view, seat = context.view, context.seat
    if forecast(view, seat).starved or (pay := suggested_meal(context)) is None:
        return None
    label = context.payment(a.Pay(servings(view, seat, supplies_owed(view, seat))))
    return button(_ON, label, pay, *idle_steps(context, _ON, pay))


def _unrecruited(context: OfferContext) -> tuple[str, Move | None]:
    tokens, places = leftovers(context.view, context.seat), vacancies(context.view, context.seat, AIRLOCK)
    if not tokens or not (places or any(isinstance(action, a.Assign) for action in context.legal)):
        return "", None
    waste = f"{context.amounts(tokens)} will go to waste, and each could bring a survivor."
    if not places:
        return f"{waste} Move some into a room to make way.", None
    first, *rest = map(a.Recruit, tokens[:places])
    # The first recruit closes the airlock, so Enter must not take it while moving in would make way for more.
    safe = len(tokens) <= places or not any(isinstance(action, a.Assign) for action in context.legal)
    return waste, button(first, f"Recruit {1 + len(rest)} with leftovers", *rest, primary=safe)


def _unworked(context: OfferContext) -> tuple[str, Move | None]:
    works = [action for action in context.legal if isinstance(action, a.Work)]
    if not works:
        return "", None
    names = [place_name(context.view, context.seat, work.room) for work in works]
    return f"You have not used the {listed(names)} tonight.", button(works[0], f"Use {names[0]}")


def _unscored(context: OfferContext) -> str:
    """A warning that the last Night could still score an event, a fix or a full room."""
    view = context.view
    if view.round < view.rounds or view.step not in ("events", "rooms", "fix"):
        return ""
    for action in context.legal:
        if isinstance(action, a.Solve):
            return f"{_LAST_CHANCE} solve the {context.content.name(action.event)}."
        if isinstance(action, a.Fix):
            return f"{_LAST_CHANCE} fix the {context.content.name(action.item)}."
        if (
            isinstance(action, a.Assign)
            and view.step != "events"
            and filling(view, context.seat, action.room)
        ):
            return f"{_LAST_CHANCE} fill the {place_name(view, context.seat, action.room)}."
    return ""
