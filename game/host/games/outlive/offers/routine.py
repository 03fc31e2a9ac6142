"""The routine Night: one move that takes the obvious answer at each step, and its preview."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.messages import Action, Event
from game.core.words import count
from game.host.games.outlive.art import EVENT, RADIATION, art_of
from game.host.games.outlive.effect_summaries import summary
from game.host.games.outlive.offers.short_cuts import filling, leftovers
from game.host.games.outlive.preview_text import amounts
from game.rules.outlive import actions as a
from game.rules.outlive import events as e
from game.rules.outlive.components.resources import MEAT, SURVIVOR, WATER
from game.rules.outlive.components.shelter import ShelterStep
from game.rules.outlive.night.event_cards import Solving
from game.rules.outlive.night.feeding import BeforeFeeding, Feeding
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.steps import Recruiting, ShelterNight, Upkeep
from game.rules.outlive.previews.trials import run_on, trial_state
from game.rules.outlive.state import State
from game.rules.outlive.view import View

ROUTINE = "Routine Night"
_FIRST_STEPS = (Solving, BeforeFeeding, Feeding, BeforeWave, Recruiting)
"""The tasks at which it is offered. The later ones already take one click each."""


class PreviewLine(NamedTuple):
    art: str
    text: str
    bad: bool = False


class Routine(NamedTuple):
    actions: tuple[Action, ...]
    lines: tuple[PreviewLine, ...]
    passed_up: tuple[str, ...]
    """What the seat could do on the way, and would not."""
    unfinished: bool
    """It stops early, at a draw or a choice that a room brings."""

    @property
    def note(self) -> str:
        sentences = [f"It leaves out: {', '.join(self.passed_up)}."] if self.passed_up else []
        return " ".join([*sentences, *(["Then it stops for you to choose."] if self.unfinished else [])])


def routine_night(view: View, seat: int) -> Routine | None:
    """None if a survivor would be lost, a rival acts first, or the last Night's points would be passed up."""
    task = view.pending[0] if view.phase == "night" and view.pending else None
    if not (isinstance(task, _FIRST_STEPS) and task.seat == seat):
        return None
    last = [index for index, each in enumerate(view.pending) if each in (ShelterNight(seat), Upkeep(seat))]
    if not last:
        return None
    state, actions, passed_up = trial_state(view), list[Action](), list[str]()
    state.pending, events = state.pending[: last[0] + 1], state.events
    # The trial's face-down tiles are guesses, so it must not go on past a draw.
    while state.pending and not any(each.bars_undo for each in events) and (action := _obvious(state, seat)):
        passed_up += _passed_up(state, seat) if isinstance(action, a.Proceed) else ()
        actions.append(action)
        state.pending[0].resolve(state, seat, action)
        run_on(state)
    finished = not state.pending
    moved = (event for event in events if isinstance(event, e.SurvivorsMoved) and event.tribe == seat)
    if (
        len(actions) <= 1
        or not (finished or isinstance(actions[-1], a.Work))
        or any(event.target is None for event in moved)
        or (passed_up and view.round == view.rounds)
    ):
        return None
    return Routine(
        tuple(actions), tuple(_lines(view, seat, events)), tuple(dict.fromkeys(passed_up)), not finished
    )


def _obvious(state: State, seat: int) -> Action | None:
    task = state.pending[0]
    if isinstance(task, Feeding) and task.seat == seat:
        meal = task.suggestion(state)
        return meal if isinstance(meal, a.Pay) and a.NOTHING not in meal.tokens else None
    if not (isinstance(task, ShelterStep) and task.seat == seat):
        return None
    legal = [*task.legal(state, seat)]
    wanted: list[Action] = [*map(a.Recruit, leftovers(state, seat))] if isinstance(task, Recruiting) else []
    wanted += (action for action in legal if isinstance(action, a.Work))
    return next((action for action in wanted if action in legal), a.Proceed())


def _passed_up(state: State, seat: int) -> Iterator[str]:
    legal, name = [*state.pending[0].legal(state, seat)], state.content.name
    yield from (f"solving {name(action.event)}" for action in legal if isinstance(action, a.Solve))
    if any(isinstance(action, a.Assign) and filling(state, seat, action.room) for action in legal):
        yield "filling a room"
    if any(isinstance(action, a.Build) for action in legal):
        yield "building a room"
    if fixes := [name(action.item) for action in legal if isinstance(action, a.Fix)]:
        yield f"fixing the {fixes[0]}" if len(fixes) == 1 else f"fixing any of {len(fixes)} equipment"


def _lines(view: View, seat: int, events: Sequence[Event]) -> Iterator[PreviewLine]:
    content = view.content

    def spent(why: e.Why) -> Counter[str]:
        tokens = (each for each in events if isinstance(each, e.TokensMoved) and each.source == seat)
        return Counter(each.resource for each in tokens if each.why == why for _ in range(each.amount))

    if e.Passed(seat) in events:
        yield PreviewLine(EVENT, "Pass on the events.")
    if meal := spent("feeding"):
        yield PreviewLine(art_of(content, MEAT), f"Serve {amounts(content, meal)}. Nobody goes short.")
    for wave in (each for each in events if isinstance(each, e.WaveStruck) and each.seat == seat):
        rise = wave.wave - wave.blocked
        outcome = f"raises the gauge by {rise}" if rise else "is all blocked"
        yield PreviewLine(RADIATION, f"A wave of {wave.wave} {outcome}.", rise > 0)
    moved = (each for each in events if isinstance(each, e.SurvivorsMoved) and each.tribe == seat)
    if recruits := sum(each.amount for each in moved if each.why == "recruiting"):
        price = f", for {amounts(content, paid)}" if (paid := spent("recruiting")) else ""
        yield PreviewLine(art_of(content, SURVIVOR), f"Recruit {count(recruits, 'survivor')}{price}.")
    used = (each.card for each in events if isinstance(each, e.CardUsed) and each.tribe == seat)
    for card in dict.fromkeys(used):
        yield PreviewLine(art_of(content, card), f"{content.name(card)}: {summary(content, card)}.")
    if spoilt := spent("spoiling"):
        art = art_of(content, MEAT if spoilt[MEAT] else WATER)
        yield PreviewLine(art, f"Throw out {amounts(content, spoilt)}.", True)
