"""The decisions of the Day: moving, acting, hunting and pressure."""

from game.ai.outlive import reasons, remarks
from game.ai.outlive.agent import Agent
from game.ai.outlive.day import haul_reasons
from game.ai.outlive.day.hauls import HaulLister, with_haul
from game.ai.outlive.day.hero_positions import meat_rates, position_value
from game.ai.outlive.day.rival_moves import rival_worth
from game.ai.outlive.day.routes import BY_ESTIMATE, Leg, Planner, Route
from game.ai.outlive.levels import Level
from game.ai.outlive.search import best_plan
from game.ai.outlive.trials import action_worths, best
from game.ai.policy import Choice
from game.core.messages import Action
from game.core.words import count
from game.rules.outlive.actions import ChooseHero, Decline, Hunt, Kill, Look, Move, Pay, Use
from game.rules.outlive.components.resources import AMMUNITION
from game.rules.outlive.day.pressure import Resist
from game.rules.outlive.effects import Menace
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.payments.questions import suggestion


def move_hero(agent: Agent) -> Choice:
    if not agent.offered(Move):
        return _looking(agent, agent.offered(Look)[0].location)
    if agent.level.search:
        plans = Planner(agent).plans()
        route = best_plan(agent, plans, agent.level.search)
        by_search = route is not plans[0]
    else:
        route, by_search = agent.best_with_noise(Planner(agent).moves(), BY_ESTIMATE), False
    leg = route.legs[0]
    return Choice(
        leg.move, remarks.on_move(agent, leg), haul_reasons.for_move(agent, route, by_search=by_search)
    )


def act(agent: Agent) -> Choice:
    """Looking through a pile is free, so it comes first wherever it could change the haul."""
    outing, looks = agent.view.active, agent.offered(Look)
    if Look(outing.location) in looks:
        return _looking(agent, outing.location)
    if (
        outing.searched
    ):  # The turn was planned before its first search, so a quick check of each find will do.
        agent = Agent(Level(weights=agent.level.weights, noise=agent.level.noise), agent.situation)
    route = _only_route(agent) or Planner(agent).best_outing(outing)
    action = route.legs[0].haul.first
    if isinstance(action, Hunt) and Look(action.ground) in looks:
        return _looking(agent, action.ground)
    return Choice(action, reason=haul_reasons.for_haul(agent, route))


def _only_route(agent: Agent) -> Route | None:
    """Saves planning when the hero has just one haul to choose from."""
    outing = agent.view.active
    haul, *others = HaulLister(agent).hauls(outing)
    if others or not (tribe := with_haul(agent.view, agent.tribe, haul)):
        return None
    return Route((Leg(Move(outing.hero, outing.location), haul),), tribe, 0.0)


def _looking(agent: Agent, location: str) -> Choice:
    tiles = count(agent.view.sites[location].tiles, "tile")
    return Choice(Look(location), reason=f"It takes no action, and shows you the {tiles} in the pile.")


def finish_hunt(agent: Agent) -> Choice:
    planner = Planner(agent)
    worths = action_worths(
        agent,
        agent.situation.actions,
        lambda after: planner.outing_worth(after.tribes[agent.seat], after.active),
    )
    action = best(worths)
    return Choice(action, reason=_for_the_kill(agent, action))


def _for_the_kill(agent: Agent, action: Action) -> str:
    if not isinstance(action, Kill):
        return "Its strength saves you actions or ammunition."
    if spared := action.ammunition - agent.offered(Kill)[0].ammunition:
        return f"The extra ammunition frees {count(spared, 'action')}, which you have more use for."
    return f"It keeps {agent.tribe.stores[AMMUNITION] - action.ammunition} ammunition, the most that you can."


def press(agent: Agent) -> Choice:
    use = agent.offered(Use)[0]
    effect = agent.content.effects[use.card]
    gain = (
        f"It adds {effect.pressure} to the debt" if isinstance(effect, Menace) else "You pick what you take"
    )
    return Choice(use, reason=f"{gain}, and another chance to use it today is unlikely.")


def resist(agent: Agent) -> Choice:
    """Cards go first, and then a token at a time. Ammunition at least gives the attacker nothing."""
    advice = suggestion(agent.view)
    if isinstance(advice, Use):
        return Choice(advice, reason="It cuts what you owe, and costs you nothing.")
    if isinstance(advice, Decline):
        return Choice(advice, reason="You have no ammunition to stop them with.")
    if advice and Decline() in agent.situation.actions:
        return Choice(advice, reason="Each ammunition is one token fewer for them to pick.")
    singles = [pay for pay in agent.offered(Pay) if len(pay.tokens) == 1]
    own = action_worths(agent, singles, lambda after: agent.appraisal.worth(after.tribes[agent.seat]))
    action = best({pay: own[pay] - _attackers_gain(agent, pay.tokens[0]) for pay in singles})
    if action == Pay((AMMUNITION,)):
        return Choice(action, reason="Ammunition cancels a point, and gives the attacker nothing.")
    if action != best(own):
        return Choice(action, reason="What you would miss less is of more use to the attacker.")
    return Choice(action, reason=reasons.for_choice(agent, action))


def _attackers_gain(agent: Agent, token: str) -> float:
    task, view, values = agent.view.pending[0], agent.view, agent.values
    assert isinstance(task, Resist)
    attacker = task.threat.attacker
    stores = view.tribes[attacker].stores
    richer = stores | {token: stores[token] + (token != AMMUNITION)}
    gain = rival_worth(view, values, attacker, richer) - rival_worth(view, values, attacker, stores)
    return gain * values.weights.denial / values.rivals


def pick_horde_hero(agent: Agent) -> Choice:
    horde = horde_of(agent.view)
    heroes, rates = agent.view.tribes[horde].heroes, meat_rates(agent.view, horde)
    pick = max(
        agent.offered(ChooseHero), key=lambda each: position_value(agent.values, (heroes[each.hero],), rates)
    )
    return Choice(pick, reason="The hero that this leaves the Horde has no better places in reach.")
