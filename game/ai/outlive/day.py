"""The decisions of the Day: moving, acting, hunting and pressure."""

from game.ai.outlive import haul_reasons, reasons, remarks
from game.ai.outlive.chief import Chief
from game.ai.outlive.footing import footing
from game.ai.outlive.lookahead import look_ahead
from game.ai.outlive.routes import PROMISE, Planner
from game.ai.outlive.trials import best, tried
from game.ai.policy import Choice
from game.core.messages import Action
from game.core.words import count
from game.rules.outlive.actions import ChooseHero, Decline, Hunt, Kill, Look, Move, Pay, Use
from game.rules.outlive.effects import Menace
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.payment import suggestion
from game.rules.outlive.resources import AMMUNITION


def move_hero(me: Chief) -> Choice:
    if not me.offered(Move):
        return _looking(me, me.offered(Look)[0].location)
    if me.level.lookahead:
        plans = Planner(me).plans()
        route = look_ahead(me, plans, me.level.lookahead)
        by_search = route is not plans[0]
    else:
        route, by_search = me.favourite(Planner(me).moves(), PROMISE), False
    leg = route.legs[0]
    return Choice(leg.move, remarks.on_move(me, leg), haul_reasons.for_move(me, route, by_search=by_search))


def act(me: Chief) -> Choice:
    """Looking through a pile is free, so it comes first wherever it could change the haul."""
    outing, looks = me.view.active, me.offered(Look)
    if Look(outing.location) in looks:
        return _looking(me, outing.location)
    route = Planner(me).best_outing(outing)
    action = route.legs[0].haul.first
    if isinstance(action, Hunt) and Look(action.ground) in looks:
        return _looking(me, action.ground)
    return Choice(action, reason=haul_reasons.for_haul(me, route))


def _looking(me: Chief, location: str) -> Choice:
    tiles = count(me.view.sites[location].tiles, "tile")
    return Choice(Look(location), reason=f"It takes no action, and shows you the {tiles} in the pile.")


def finish_hunt(me: Chief) -> Choice:
    planner = Planner(me)
    worths = tried(
        me, me.situation.actions, lambda after: planner.outing_worth(after.tribes[me.seat], after.active)
    )
    action = best(worths)
    return Choice(action, reason=_for_the_kill(me, action))


def _for_the_kill(me: Chief, action: Action) -> str:
    if not isinstance(action, Kill):
        return "Its strength saves you actions or ammunition."
    if spared := action.ammunition - me.offered(Kill)[0].ammunition:
        return f"The extra ammunition frees {count(spared, 'action')}, which you have more use for."
    return f"It keeps {me.tribe.stores[AMMUNITION] - action.ammunition} ammunition, the most that you can."


def press(me: Chief) -> Choice:
    use = me.offered(Use)[0]
    effect = me.content.effects[use.card]
    gain = (
        f"It adds {effect.pressure} to the debt" if isinstance(effect, Menace) else "You pick what you take"
    )
    return Choice(use, reason=f"{gain}, and another chance to use it today is unlikely.")


def resist(me: Chief) -> Choice:
    """Cards go first, and then a token at a time. Ammunition at least gives the attacker nothing."""
    advice = suggestion(me.view)
    if isinstance(advice, Use):
        return Choice(advice, reason="It cuts what you owe, and costs you nothing.")
    if isinstance(advice, Decline):
        return Choice(advice, reason="You have no ammunition to stop them with.")
    if advice and Decline() in me.situation.actions:
        return Choice(advice, reason="Each ammunition is one token fewer for them to pick.")
    singles = [pay for pay in me.offered(Pay) if len(pay.tokens) == 1]
    worths = tried(me, singles, lambda after: me.appraisal.worth(after.tribes[me.seat]))
    if (shot := Pay((AMMUNITION,))) in worths:
        worths[shot] += me.outlook.spite
    if (action := best(worths)) == shot:
        return Choice(shot, reason="Ammunition cancels a point, and gives the attacker nothing.")
    return Choice(action, reason=reasons.for_choice(me, action))


def pick_horde_hero(me: Chief) -> Choice:
    heroes = me.view.tribes[horde_of(me.view)].heroes
    pick = max(me.offered(ChooseHero), key=lambda each: footing(me.outlook, (heroes[each.hero],)))
    return Choice(pick, reason="The hero that this leaves the Horde has no better places in reach.")
