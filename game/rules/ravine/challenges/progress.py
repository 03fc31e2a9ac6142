"""How near the party is to each goal."""

from typing import assert_never

from game.core.scenarios import GoalProgress
from game.rules.ravine.content import AnyGoal, BringHome, Gather, KeepHearts, Make, Repel, StaySane
from game.rules.ravine.state import PublicState


def goal_progress(public: PublicState) -> list[GoalProgress]:
    return [_progress(public, goal) for goal in public.scenario.goals] if public.scenario else []


def has_won(public: PublicState) -> bool:
    """A scenario is won only with its first goal."""
    return public.phase == "rescued" and all(goal.met for goal in goal_progress(public)[:1])


def still_to_make(public: PublicState, item: str) -> int:
    """How many more times a goal asks for `item` to be crafted."""
    goals = public.scenario.goals if public.scenario else ()
    wanted = max((goal.least for goal in goals if isinstance(goal, Make) and goal.item == item), default=0)
    return max(0, wanted - public.crafted.count(item))


def item_to_win(public: PublicState) -> str | None:
    """What the party must still craft before it can win."""
    first = public.scenario.goals[0] if public.scenario else None
    return first.item if isinstance(first, Make) and not _progress(public, first).met else None


def _progress(public: PublicState, goal: AnyGoal) -> GoalProgress:
    match goal:
        case BringHome(people):
            alive, needed = len(public.living()), min(people, len(public.players))
            return GoalProgress(alive >= needed, f"{alive} alive")
        case KeepHearts(hearts):
            return _toward(sum(player.hearts for player in public.players), hearts)
        case Make(item, times):
            return _toward(public.crafted.count(item), times)
        case Gather(cards):
            return _toward(public.cards_found, cards)
        case Repel(times):
            return _toward(public.weapons_used, times)
        case StaySane(draws):
            return GoalProgress(public.madness_drawn <= draws, f"{public.madness_drawn} drawn")
        case _:
            assert_never(goal)


def _toward(number: int, needed: int) -> GoalProgress:
    return GoalProgress(number >= needed, f"{min(number, needed)} of {needed}")
