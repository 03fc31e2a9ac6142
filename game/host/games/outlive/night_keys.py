"""The buttons that end a step of the Night. Enter takes what would otherwise be wasted before it goes on."""

from collections.abc import Iterator

from game.core.words import listed
from game.host.decision import Move
from game.host.games.outlive.asking import Asking, key
from game.host.games.outlive.short_cuts import filling, idle_steps, leftovers, suggested_meal
from game.rules.outlive import actions as a
from game.rules.outlive.feeding import BeforeFeeding
from game.rules.outlive.forecast import forecast
from game.rules.outlive.night import Recruiting
from game.rules.outlive.rations import mouths, servings
from game.rules.outlive.shelter import place_name, vacancies
from game.rules.outlive.tribe import AIRLOCK

_ON = a.Proceed()
_LAST_CHANCE = "This is the last Night, and you could still"


def night_keys(ask: Asking, onward: str) -> Iterator[Move]:
    if isinstance(ask.task, BeforeFeeding) and (meal := _whole_meal(ask)):
        yield from (key(_ON, "Choose the meal", primary=False), meal)
        return
    waste, thrift = _unrecruited(ask) if isinstance(ask.task, Recruiting) else _unworked(ask)
    waste = waste or _unscored(ask)
    yield key(_ON, onward, *idle_steps(ask, _ON), primary=not waste, warning=waste)
    if thrift:
        yield thrift


def _whole_meal(ask: Asking) -> Move | None:
    """Only when there is enough for all: who goes short is for the player to say."""
    view, seat = ask.view, ask.seat
    if forecast(view, seat).starved or (pay := suggested_meal(ask)) is None:
        return None
    label = ask.payment(a.Pay(servings(view, seat, mouths(view, seat))))
    return key(_ON, label, pay, *idle_steps(ask, _ON, pay))


def _unrecruited(ask: Asking) -> tuple[str, Move | None]:
    tokens, places = leftovers(ask), vacancies(ask.view, ask.seat, AIRLOCK)
    if not tokens or not (places or any(isinstance(action, a.Assign) for action in ask.legal)):
        return "", None
    waste = f"{ask.amounts(tokens)} will go to waste, and each could bring a survivor."
    if not places:
        return f"{waste} Move some into a room to make way.", None
    first, *rest = map(a.Recruit, tokens[:places])
    return waste, key(first, f"Recruit {1 + len(rest)} with leftovers", *rest)


def _unworked(ask: Asking) -> tuple[str, Move | None]:
    works = [action for action in ask.legal if isinstance(action, a.Work)]
    if not works:
        return "", None
    names = [place_name(ask.view, ask.seat, work.room) for work in works]
    return f"You have not used the {listed(names)} tonight.", key(works[0], f"Use {names[0]}")


def _unscored(ask: Asking) -> str:
    """Points that are there for the taking at a tribe's last chance."""
    view = ask.view
    if view.round < view.rounds or view.step not in ("events", "rooms", "fix"):
        return ""
    for action in ask.legal:
        if isinstance(action, a.Solve):
            return f"{_LAST_CHANCE} solve the {ask.content.name(action.event)}."
        if isinstance(action, a.Fix):
            return f"{_LAST_CHANCE} fix the {ask.content.name(action.item)}."
        if isinstance(action, a.Assign) and view.step != "events" and filling(ask, action.room):
            return f"{_LAST_CHANCE} fill the {place_name(view, ask.seat, action.room)}."
    return ""
