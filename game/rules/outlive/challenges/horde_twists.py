"""The steps that twists add to a round."""

from game.rules.outlive.challenges.changes import Carrion, Contagion, Larder, Raid, Scorching
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.resources import CAN, MEAT, SUPPLIES, WATER
from game.rules.outlive.components.shelter import irradiate
from game.rules.outlive.components.stores import gain, transfer
from game.rules.outlive.events import TwistApplied
from game.rules.outlive.state import PublicState, State


def raid_losses(public: PublicState, seat: int) -> dict[str, int]:
    """What a raid would steal from the shelter as it stands, cans first."""
    rule, tribe, losses = in_force(public, Raid), public.tribes[seat], dict[str, int]()
    if rule and tribe.airlock < rule.guards:
        for supply in (CAN, WATER, MEAT):
            if amount := min(tribe.stores[supply], rule.amount - sum(losses.values())):
                losses[supply] = amount
    return losses


def raid(state: State) -> None:
    for seat in range(state.seats):
        if state.round > 1 and (losses := raid_losses(state, seat)):
            state.emit(TwistApplied("raid"))
            for supply, amount in losses.items():
                transfer(state, supply, amount, seat, state.horde, "theft")


def contagion(public: PublicState, tribe: int, location: str) -> int:
    """The steps on the gauge that the tribe would take for stopping there."""
    if public.horde is None or tribe == public.horde or not (rule := in_force(public, Contagion)):
        return 0
    carriers = (hero for hero in public.tribes[public.horde].heroes if hero.strength <= rule.strongest)
    met = any(hero.active and hero.at == location for hero in carriers)
    return rule.steps if met else 0


def infect(state: State, tribe: int, location: str) -> None:
    if steps := contagion(state, tribe, location):
        state.emit(TwistApplied("contagion"))
        irradiate(state, tribe, steps, "radiation")


def scorch(state: State, location: str) -> None:
    resource, left = state.content.location[location].resource, state.sites[location].stock
    if resource and left and (rule := in_force(state, Scorching)):
        state.emit(TwistApplied("scorching"))
        transfer(state, resource, min(rule.amount, left), location, None, "event")


def carrion_meat(public: PublicState) -> int:
    rule = in_force(public, Carrion)
    return min(rule.most, len(public.crises)) if rule else 0


def gather_carrion(state: State, horde: int) -> None:
    if meat := carrion_meat(state):
        state.emit(TwistApplied("carrion"))
        gain(state, horde, MEAT, meat, "bonus")


def recruit_limit(public: PublicState, horde: int) -> int:
    """With a larder, the most that leave enough to feed them all, recruits included, tomorrow."""
    printed, tribe = public.content.horde, public.tribes[horde]
    if public.round == public.rounds or not in_force(public, Larder):
        return printed.most_recruits
    supplies = sum(tribe.stores[supply] for supply in SUPPLIES)
    affordable = (
        recruits
        for recruits in range(printed.most_recruits + 1)
        if recruits + (tribe.survivors + recruits) // printed.fed_by_a_supply <= supplies
    )
    return max(affordable, default=0)
