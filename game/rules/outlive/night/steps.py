"""The Night: everyone solves events, and then each tribe takes its other steps in one go."""

from collections.abc import Iterable
from itertools import permutations

from game.core.messages import Action
from game.core.task_stack import Question, Task, push
from game.core.words import count
from game.rules.outlive.actions import Decline, Reallocate, Recruit
from game.rules.outlive.components.powers import ready, use
from game.rules.outlive.components.resources import MEAT, SUPPLIES, WATER
from game.rules.outlive.components.shelter import (
    ShelterStep,
    move_survivors,
    place_name,
    vacancies,
    vacancy_refusal,
)
from game.rules.outlive.components.stores import lose, spend, supplies_held, taps, token_refusal
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.effects import Nursery, Reassign
from game.rules.outlive.events import Step
from game.rules.outlive.horde.upkeep import HordeNight
from game.rules.outlive.night.confirming import confirm
from game.rules.outlive.night.equipment import Fixing
from game.rules.outlive.night.event_cards import EventRound
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.radiation import BeforeWave
from game.rules.outlive.night.rooms import Building
from game.rules.outlive.state import PublicState, State


class Nightfall(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.first = state.next_first
        state.begin("night")
        seats, order = state.seat_order(), state.order()
        confirm(state, seats[-1])
        push(
            state,
            *(Reallocation(seat, card) for seat in seats for card, _ in ready(state, seat, Reassign)),
            BeginStep(None, "events"),
            EventRound(tuple(order)),
            *(HordeNight() if tribe == state.horde else ShelterNight(tribe) for tribe in order),
        )


class BeginStep(Task[State], frozen=True):
    tribe: int | None
    step: Step

    def run(self, state: State) -> None:
        state.begin_step(self.tribe, self.step)


class ShelterNight(Task[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        seat = self.seat
        push(
            state,
            *(BeginStep(seat, "feed"), BeforeFeeding(seat)),
            *(BeginStep(seat, "radiation"), BeforeWave(seat)),
            *(BeginStep(seat, "recruit"), Recruiting(seat)),
            *(BeginStep(seat, "rooms"), Building(seat)),
            *(BeginStep(seat, "fix"), Fixing(seat)),
            *(BeginStep(seat, "upkeep"), Upkeep(seat)),
        )


class Reallocation(Question[State], frozen=True):
    """Before the events, a leader may move survivors out of one place. The airlock counts as a room."""

    expects = "Move survivors from one room to another, or decline."
    card: str

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        tribe, most = state.tribes[seat], state.content.by_effect[Reassign][self.card].survivors
        yield Decline()
        for source, target in permutations(tribe.places, 2):
            for survivors in range(1, min(most, tribe.living_in(source)) + 1):
                yield Reallocate(source, target, survivors)

    def refusal(self, state: PublicState, seat: int, action: Reallocate | Decline) -> str | None:
        if isinstance(action, Decline):
            return None
        if action.source != AIRLOCK:
            room = state.tribes[seat].rooms[action.source]
            tile = state.content.room[room.card]
            if isinstance(tile.effect, Nursery) and room.survivors > tile.slots:
                return f"Nobody leaves the {tile.name} once it has grown beyond its {tile.slots} slots."
        if action.survivors > (free := vacancies(state, seat, action.target)):
            return f"The {place_name(state, seat, action.target)} has {count(free, 'free place')}."
        return None

    def answer(self, state: State, action: Reallocate | Decline) -> None:
        if isinstance(action, Reallocate):
            use(state, self.seat, self.card)
            move_survivors(
                state, self.seat, action.survivors, action.source, action.target, "bonus", self.card
            )


class Recruiting(ShelterStep, frozen=True):
    """Nobody leaves the airlock after the first recruit, so its free places limit a Night's recruits."""

    expects = "Recruit for a supply, move survivors into built rooms, or go on."
    begun: bool = False

    def moving_refusal(self) -> str | None:
        return "Nobody leaves the airlock until you have finished recruiting." if self.begun else None

    def next_task(self) -> Task[State]:
        return Recruiting(self.seat, begun=True)

    def step_candidates(self, public: PublicState) -> Iterable[Action]:
        return map(Recruit, (*SUPPLIES, *taps(public, self.seat)))

    def step_refusal(self, public: PublicState, action: Recruit) -> str | None:
        return vacancy_refusal(public, self.seat, AIRLOCK) or token_refusal(public, self.seat, action.token)

    def step_legal(self, public: PublicState) -> Iterable[Action]:
        return map(Recruit, supplies_held(public, self.seat)) if vacancies(public, self.seat, AIRLOCK) else ()

    def perform(self, state: State, action: Recruit) -> None:
        spend(state, self.seat, (action.token,), "recruiting")
        move_survivors(state, self.seat, 1, None, AIRLOCK, "recruiting")


def spoilage(public: PublicState, seat: int) -> dict[str, int]:
    """What the upkeep would throw out."""
    stores = public.tribes[seat].stores
    return {MEAT: stores[MEAT], WATER: max(0, stores[WATER] - public.content.shelter.water_kept)}


class Upkeep(Task[State], frozen=True):
    seat: int

    def run(self, state: State) -> None:
        for supply, amount in spoilage(state, self.seat).items():
            lose(state, self.seat, supply, amount, "spoiling")
