"""How near each of a scenario's goals is."""

from game.core.scenarios import GoalProgress
from game.rules.outlive.challenges import goals as g
from game.rules.outlive.horde.objectives import SOLO_SEAT, horde_of
from game.rules.outlive.night.equipment import pairs
from game.rules.outlive.scoring import score, standings
from game.rules.outlive.state import PublicState


def goal_progress(public: PublicState) -> list[GoalProgress]:
    key = public.options.scenario
    return [progress(public, goal) for goal in public.content.scenario[key].goals] if key else []


def progress(public: PublicState, goal: g.AnyGoal) -> GoalProgress:
    tribe, horde = public.tribes[SOLO_SEAT], public.tribes[horde_of(public)]
    full = [room.card for room in tribe.rooms if public.is_full(room)]
    match goal:
        case g.Win(by):
            return _lead(public, by)
        case g.Points(least):
            return _at_least(score(public, SOLO_SEAT).total, least)
        case g.FullRooms(least):
            return _at_least(len(full), least)
        case g.Survivors(least):
            return _at_least(tribe.survivors, least)
        case g.FixedEquipment(least):
            return _at_least(len(tribe.fixed), least)
        case g.Pairs(least):
            return _at_least(pairs(public.content, tribe.fixed), least)
        case g.SolvedEvents(least):
            return _at_least(len(tribe.solved), least)
        case g.Kills(least):
            return _at_least(len(tribe.trophies), least)
        case g.Claim(card):
            met = card in (*tribe.solved, *tribe.trophies, *tribe.fixed, *full)
            lost = card in horde.solved or (card in horde.trophies and public.content.prey[card].copies == 1)
            return GoalProgress(met, "done" if met else "lost to the Horde" if lost else "not yet")
        case g.LowGauge(most):
            return GoalProgress(tribe.gauge <= most, f"it is {tribe.gauge}".replace("-", "−"))
        case g.SmallHorde(most):
            return GoalProgress(horde.survivors <= most, f"it has {horde.survivors}")
        case g.HordeEvents(most):
            return GoalProgress(len(horde.solved) <= most, f"it has {len(horde.solved)}")


def _at_least(held: int, least: int) -> GoalProgress:
    return GoalProgress(held >= least, f"{held} of {least}")


def _lead(public: PublicState, by: int) -> GoalProgress:
    """A win on the tie-break counts, and a shared one does not."""
    outcome = standings(public)
    lead = outcome.scores[SOLO_SEAT].total - outcome.scores[horde_of(public)].total
    standing = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    return GoalProgress(outcome.winners == (SOLO_SEAT,) and lead >= by, standing)
