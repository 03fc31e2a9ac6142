"""What the Horde starts with, and its Night after the events."""

from game.core.task_stack import Task
from game.rules.outlive.equipment import draw_equipment, fix, partner
from game.rules.outlive.events import Why
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.prices import lacking
from game.rules.outlive.resources import SUPPLIES
from game.rules.outlive.shelter import move_survivors, welcome
from game.rules.outlive.state import State, Valley
from game.rules.outlive.stores import gain, spend
from game.rules.outlive.tribe import AIRLOCK


class HordeGathers(Task[State], frozen=True):
    def run(self, state: State) -> None:
        horde, printed = horde_of(state), state.content.horde
        welcome(state, horde, printed.survivors, "setup")
        for resource, amount in printed.resources.items():
            gain(state, horde, resource, amount, "setup")
        draw_equipment(state, horde, printed.equipment)


def horde_appetite(valley: Valley) -> int:
    """The supplies that the Horde must eat tonight."""
    return valley.tribes[horde_of(valley)].survivors // valley.content.horde.fed_by_a_supply


class HordeNight(Task[State], frozen=True):
    def run(self, state: State) -> None:
        horde = horde_of(state)
        state.begin_step(horde, "feed")
        owed = horde_appetite(state)
        move_survivors(state, horde, owed - _consume(state, owed, "feeding"), AIRLOCK, None, "feeding")
        state.begin_step(horde, "recruit")
        welcome(state, horde, _consume(state, state.content.horde.most_recruits, "recruiting"), "recruiting")
        state.begin_step(horde, "fix")
        while item := _next_repair(state):
            spend(state, horde, state.content.costs[item], "fixing", item)
            fix(state, horde, item)


def _consume(state: State, most: int, why: Why) -> int:
    """Spend up to `most` supplies, meat first and cans last, and return how many."""
    horde = horde_of(state)
    tokens = [supply for supply in SUPPLIES for _ in range(state.tribes[horde].stores[supply])][:most]
    spend(state, horde, tokens, why)
    return len(tokens)


def _next_repair(valley: Valley) -> str | None:
    """What completes a pair, then half of a pair that can be fixed whole, then the oldest."""
    content, horde = valley.content, valley.tribes[horde_of(valley)]

    def urgency(item: str) -> tuple[bool, bool]:
        other = partner(content, item, horde.broken)
        whole = other is not None and not lacking(horde.stores, content.costs[item] + content.costs[other])
        return partner(content, item, horde.fixed) is not None, whole

    affordable = (item for item in horde.broken if not lacking(horde.stores, content.costs[item]))
    return max(affordable, key=urgency, default=None)
