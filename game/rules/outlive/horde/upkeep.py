"""What the Horde starts with, and its Night after the events."""

from game.core.task_stack import Task
from game.rules.outlive.challenges.changes import HordeStarts, Larder
from game.rules.outlive.challenges.head_starts import hand_out
from game.rules.outlive.challenges.horde_twists import gather_carrion, recruit_limit
from game.rules.outlive.challenges.in_force import all_in_force, in_force
from game.rules.outlive.components.resources import SUPPLIES
from game.rules.outlive.components.shelter import gain_survivors, move_survivors
from game.rules.outlive.components.stores import gain, spend
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.events import Why
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.night.equipment import draw_equipment, fix, partner
from game.rules.outlive.payments.prices import lacking
from game.rules.outlive.state import PublicState, State


class HordeGathers(Task[State], frozen=True):
    def run(self, state: State) -> None:
        horde, printed = horde_of(state), state.content.horde
        gain_survivors(state, horde, printed.survivors, "setup")
        for resource, amount in printed.resources.items():
            gain(state, horde, resource, amount, "setup")
        hand_out(state, horde, all_in_force(state, HordeStarts))
        draw_equipment(state, horde, printed.equipment)


def horde_supplies_owed(public: PublicState) -> int:
    """The supplies that the Horde must eat tonight."""
    return public.tribes[horde_of(public)].survivors // public.content.horde.fed_by_a_supply


class HordeNight(Task[State], frozen=True):
    def run(self, state: State) -> None:
        horde = horde_of(state)
        state.begin_step(horde, "feed")
        gather_carrion(state, horde)
        owed = horde_supplies_owed(state)
        missing = owed - _consume(state, owed, "feeding")
        if not in_force(state, Larder):
            move_survivors(state, horde, missing, AIRLOCK, None, "feeding")
        state.begin_step(horde, "recruit")
        gain_survivors(state, horde, _consume(state, recruit_limit(state, horde), "recruiting"), "recruiting")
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


def _next_repair(public: PublicState) -> str | None:
    """What completes a pair, then half of a pair that can be fixed whole, then the oldest."""
    content, horde = public.content, public.tribes[horde_of(public)]

    def urgency(item: str) -> tuple[bool, bool]:
        other = partner(content, item, horde.broken)
        whole = other is not None and not lacking(horde.stores, content.costs[item] + content.costs[other])
        return partner(content, item, horde.fixed) is not None, whole

    affordable = (item for item in horde.broken if not lacking(horde.stores, content.costs[item]))
    return max(affordable, key=urgency, default=None)
