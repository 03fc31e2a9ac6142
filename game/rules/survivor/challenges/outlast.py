"""OUTLAST: an incident that the reader meets, alone or for the tribe."""

import math
from collections.abc import Iterable
from typing import assert_never

from game.core.messages import Action
from game.core.task_stack import Question, Task, push
from game.rules.survivor.actions import Act, Choose, PressOn, Roll
from game.rules.survivor.challenges import incidents as effect
from game.rules.survivor.events import Acted
from game.rules.survivor.island.components import Island
from game.rules.survivor.island.dice import Throw
from game.rules.survivor.island.items import NameRival, Raid, pass_blind, pick_items, spend
from game.rules.survivor.island.track import move
from game.rules.survivor.state import PublicState, State, mention_party, required


def payments(island: Island, course: effect.Course) -> list[str | None]:
    """Each item that would pay for `course`, a wild one last. A free course is paid with `None`."""
    if course.spend is None:
        return [None]
    fitting = (
        key for key, item in island.item.items() if item.wild or course.spend in (key, effect.ANY_ITEM)
    )
    return [*sorted(fitting, key=lambda key: island.item[key].wild)]


class Dilemma(Question[State], frozen=True):
    # Settling a forced choice at once would tell the table which items the reader lacks.
    deliberate = True
    expects = "Choose how to meet the incident, and what to pay with."

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        courses = enumerate(required(required(state.challenge).incident).choices)
        acts = (Act(number, item) for number, course in courses for item in payments(state.island, course))
        return sorted(acts, key=lambda act: act.item is not None)

    def refusal(self, state: State, seat: int, action: Act) -> str | None:
        if action.item is None or action.item in state.items(state.party(seat)):
            return None
        holder = "Your tribe has" if state.phase == "team" else "You have"
        return f"{holder} no {state.island.item[action.item].name}."

    def answer(self, state: State, action: Act) -> None:
        course = required(required(state.challenge).incident).choices[action.choice]
        state.emit(Acted(self.seat, action.choice, course.text))
        if action.item:
            spend(state, state.party(self.seat), action.item)
        push(state, *map(Befall, course.effects), Provisions(self.seat))


class Befall(Task[State], frozen=True):
    what: effect.CertainEffect | effect.Gamble

    def run(self, state: State) -> None:
        seat, party = state.reader, state.party(state.reader)
        match self.what:
            case effect.Advance(spaces):
                move(state, party, spaces)
            case effect.Retreat(spaces):
                move(state, party, -spaces)
            case effect.Hinder(spaces):
                push(state, Waylay(seat, spaces))
            case effect.Gain(items):
                pick_items(state, seat, items)
            case effect.Lose(items):
                pass_blind(state, party, None, items, "lost")
            case effect.Steal(items):
                push(state, Raid(seat, items))
            case effect.Give(items):
                if state.items(party):
                    push(state, Tribute(seat, items))
            case effect.Gamble():
                push(state, Wager(seat, self.what))
            case _:
                assert_never(self.what)


class Wager(Throw, frozen=True):
    gamble: effect.Gamble

    def answer(self, state: State, action: Roll) -> None:
        push(state, *map(Befall, self.gamble.on(self.roll(state, "gamble"))))


class Waylay(NameRival, frozen=True):
    """Send a rival back."""

    def refusal(self, state: State, seat: int, action: Choose) -> str | None:
        return None if state.space(action.rival) else f"{mention_party(action.rival)} is still at the start."

    def answer(self, state: State, action: Choose) -> None:
        state.remember(self.seat, "waylaid", other=action.rival)
        move(state, action.rival, -self.amount)


class Tribute(NameRival, frozen=True):
    """Let a rival take items."""

    def answer(self, state: State, action: Choose) -> None:
        pass_blind(state, state.party(self.seat), action.rival, self.amount, "given")
        state.remember(self.seat, "gave", other=action.rival)


def ways_to_press_on(state: PublicState, seat: int, held: int) -> list[PressOn]:
    """From none of the `held` items to all of them, or to as many as reach the goal."""
    pace = state.island.pressing_on.spaces_an_item
    if state.phase == "team" or not pace:
        return []
    return [PressOn(items) for items in range(min(held, math.ceil(state.to_go(seat) / pace)) + 1)]


class Provisions(Question[State], frozen=True):
    """After an incident on the inner ring, the reader may use up items to move ahead."""

    expects = "Choose how many items to use up."

    def candidates(self, state: State, seat: int) -> Iterable[PressOn]:
        return ways_to_press_on(state, seat, len(state.items(seat)))

    def answer(self, state: State, action: PressOn) -> None:
        """Spare copies go first and wild items last, so that the choice needs no look at a hidden hand."""
        for _ in range(action.items):
            held = state.items(self.seat)
            spend(
                state,
                self.seat,
                max(held, key=lambda item: (not state.island.item[item].wild, held.count(item))),
            )
        move(state, self.seat, action.items * state.island.pressing_on.spaces_an_item)
