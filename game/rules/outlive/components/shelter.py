"""Gaining, losing and moving survivors, and the radioactivity gauge."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.core.messages import Action
from game.core.task_stack import Question, Task, push
from game.core.words import count
from game.rules.outlive.actions import Assign, ChoosePlace, Proceed
from game.rules.outlive.components.tribe import AIRLOCK, Place
from game.rules.outlive.events import GaugeMoved, SurvivorsMoved, SurvivorTurnedAway, Why
from game.rules.outlive.state import PublicState, State


def place_name(public: PublicState, seat: int, place: Place) -> str:
    return AIRLOCK if place == AIRLOCK else public.content.name(public.tribes[seat].rooms[place].card)


def vacancies(public: PublicState, seat: int, place: Place) -> int:
    tribe = public.tribes[seat]
    if place == AIRLOCK:
        return public.content.shelter.airlock - tribe.airlock
    room = tribe.rooms[place]
    return max(0, public.content.room[room.card].slots - room.survivors) if room.built else 0


def vacancy_refusal(public: PublicState, seat: int, place: Place) -> str | None:
    if vacancies(public, seat, place):
        return None
    living = count(public.tribes[seat].living_in(place), "survivor")
    return f"The {place_name(public, seat, place)} is full, with {living}."


def move_survivors(
    state: State,
    tribe: int,
    amount: int,
    source: Place | None,
    target: Place | None,
    why: Why | None = None,
    card: str | None = None,
) -> None:
    if amount <= 0:
        return
    holder = state.tribes[tribe]
    if source is not None:
        holder.house(source, -amount)
    if target is not None:
        holder.house(target, amount)
    state.emit(SurvivorsMoved(tribe, amount, source, target, why, card))


def gain_survivors(state: State, tribe: int, amount: int, why: Why, card: str | None = None) -> None:
    """Gain survivors by day."""
    if tribe == state.horde:
        move_survivors(state, tribe, amount, None, AIRLOCK, why, card)
    else:
        push(state, *[Newcomer(tribe, why, card)] * amount)


def gauge_can_fall(public: PublicState, seat: int) -> bool:
    return public.tribes[seat].gauge > -public.content.shelter.gauge_bonus


def irradiate(state: State, seat: int, steps: int, why: Why, card: str | None = None) -> None:
    """Move the gauge either way. Each step past its top costs a survivor."""
    if not steps:
        return
    tribe, top = state.tribes[seat], state.content.shelter.gauge
    level = tribe.gauge + steps
    if change := max(-state.content.shelter.gauge_bonus, min(level, top)) - tribe.gauge:
        tribe.gauge += change
        state.emit(GaugeMoved(seat, change, why, card))
    if level > top:
        push(state, *[Casualty(seat, "radiation")] * (level - top))


class Newcomer(Question[State], frozen=True):
    expects = "Choose the airlock or a built room for the new survivor."
    why: Why
    card: str | None = None

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(ChoosePlace, state.tribes[seat].places)

    def refusal(self, state: PublicState, seat: int, action: ChoosePlace) -> str | None:
        return vacancy_refusal(state, seat, action.place)

    def answer(self, state: State, action: ChoosePlace) -> None:
        move_survivors(state, self.seat, 1, None, action.place, self.why, self.card)

    def run(self, state: State) -> None:
        state.emit(SurvivorTurnedAway(self.seat))


class Casualty(Question[State], frozen=True):
    expects = "Choose where you lose a survivor."
    why: Why
    card: str | None = None

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(ChoosePlace, state.tribes[seat].places)

    def refusal(self, state: PublicState, seat: int, action: ChoosePlace) -> str | None:
        if state.tribes[seat].living_in(action.place):
            return None
        return f"Nobody is in the {place_name(state, seat, action.place)}."

    def answer(self, state: State, action: ChoosePlace) -> None:
        move_survivors(state, self.seat, 1, action.place, None, self.why, self.card)


class ShelterStep(Question[State], frozen=True):
    """A step that lasts until its seat proceeds, and in which survivors may leave the airlock for rooms."""

    expects = "Move survivors from the airlock into built rooms, or go on."

    def step_candidates(self, public: PublicState) -> Iterable[Action]:
        """The step's own actions, legal or not."""
        return ()

    def step_refusal(self, public: PublicState, action: Any) -> str | None:
        return None

    def step_legal(self, public: PublicState) -> Iterable[Action]:
        """The `step_candidates` that are not refused, found without the cost of wording refusals."""
        return ()

    def perform(self, state: State, action: Any) -> None:
        raise NotImplementedError

    def next_task(self) -> Task[State]:
        """What follows one of the step's own actions."""
        return self

    def moving_refusal(self) -> str | None:
        """Why nobody may leave the airlock at this point of the step."""
        return None

    def finish(self, state: State) -> None:
        pass

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        yield Proceed()
        yield from (Assign(index) for index, room in enumerate(state.tribes[seat].rooms) if room.built)
        yield from self.step_candidates(state)

    def refusal(self, state: PublicState, seat: int, action: Action) -> str | None:
        if isinstance(action, Assign):
            if not state.tribes[seat].airlock:
                return "Nobody is in the airlock, and survivors never leave a room."
            return vacancy_refusal(state, seat, action.room) or self.moving_refusal()
        return None if isinstance(action, Proceed) else self.step_refusal(state, action)

    def legal(self, state: PublicState, seat: int) -> Iterator[Action]:
        yield Proceed()
        tribe = state.tribes[seat]
        if tribe.airlock and not self.moving_refusal():
            for index, room in enumerate(tribe.rooms):
                if room.built and not state.is_full(room):
                    yield Assign(index)
        yield from self.step_legal(state)

    def answer(self, state: State, action: Action) -> None:
        if isinstance(action, Proceed):
            self.finish(state)
        elif isinstance(action, Assign):
            push(state, self)
            move_survivors(state, self.seat, 1, AIRLOCK, action.room)
        else:
            push(state, self.next_task())
            self.perform(state, action)
