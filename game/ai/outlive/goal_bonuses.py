"""Turns a scenario's goals into extra points, so that the AI pursues them as it does its score."""

from typing import NamedTuple

from game.rules.outlive.challenges import goals as g
from game.rules.outlive.state import PublicState

STAR = 10.0
"""What meeting a goal is worth. A goal that counts things spreads this over them."""


class GoalBonuses(NamedTuple):
    """Points beyond the printed ones, for each of these."""

    survivor: float = 0.0
    item: float = 0.0
    pair: float = 0.0
    event: float = 0.0
    gauge: float = 0.0
    """For each step lower."""
    horde_survivor: float = 0.0
    horde_event: float = 0.0
    """These two count against the seat."""
    rooms: int = 0
    kills: int = 0
    """These two are the numbers that are asked for."""
    cards: frozenset[str] = frozenset()
    """The events, prey, equipment and rooms that each earn a star."""

    def card(self, key: str) -> float:
        return STAR * (key in self.cards)

    def for_rooms(self, full: int) -> float:
        return _progress(full, self.rooms)

    def for_kills(self, kills: int) -> float:
        return _progress(kills, self.kills)


NO_BONUSES = GoalBonuses()


def _progress(held: int, asked: int) -> float:
    return STAR * min(held, asked) / asked if asked else 0.0


def goal_bonuses(public: PublicState) -> GoalBonuses:
    bonuses, key = NO_BONUSES, public.options.scenario
    for goal in public.content.scenario[key].goals if key else ():
        bonuses = _with_goal(bonuses, goal)
    return bonuses


def _with_goal(bonuses: GoalBonuses, goal: g.AnyGoal) -> GoalBonuses:
    """A win and a score need no bonus. Half of a count comes in any game, so the star goes on the rest."""
    match goal:
        case g.FullRooms(least):
            bonuses = bonuses._replace(rooms=max(bonuses.rooms, least))
        case g.Kills(least):
            bonuses = bonuses._replace(kills=max(bonuses.kills, least))
        case g.Survivors(least):
            bonuses = bonuses._replace(survivor=2 * STAR / max(least, STAR))
        case g.FixedEquipment(least):
            bonuses = bonuses._replace(item=2 * STAR / max(least, 2))
        case g.Pairs(least):
            bonuses = bonuses._replace(pair=2 * STAR / max(least, 2))
        case g.SolvedEvents(least):
            bonuses = bonuses._replace(event=2 * STAR / max(least, 2))
        case g.Claim(card):
            bonuses = bonuses._replace(cards=bonuses.cards | {card})
        case g.LowGauge():
            bonuses = bonuses._replace(gauge=STAR / 5)
        case g.SmallHorde():
            bonuses = bonuses._replace(horde_survivor=STAR / 5)
        case g.HordeEvents(most):
            bonuses = bonuses._replace(horde_event=STAR / (most + 2))
    return bonuses
