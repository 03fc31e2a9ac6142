"""The decisions of the Day: moving, acting, hunting and pressure."""

from game.ai.outlive import remarks
from game.ai.outlive.chief import Chief
from game.ai.outlive.footing import footing
from game.ai.outlive.routes import Planner
from game.ai.outlive.trials import best, tried
from game.ai.policy import Choice
from game.rules.outlive.actions import ChooseHero, Decline, Hunt, Look, Pay, Use
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.payment import suggestion
from game.rules.outlive.resources import AMMUNITION


def move_hero(me: Chief) -> Choice:
    leg = Planner(me).best_move()
    return Choice(leg.move, remarks.on_move(me, leg))


def act(me: Chief) -> Choice:
    """Looking through a pile is free, so it comes first wherever it could change the haul."""
    outing, looks = me.view.active, me.offered(Look)
    if Look(outing.location) in looks:
        return Choice(Look(outing.location))
    action = Planner(me).best_haul(outing).first
    if isinstance(action, Hunt) and Look(action.ground) in looks:
        return Choice(Look(action.ground))
    return Choice(action)


def finish_hunt(me: Chief) -> Choice:
    planner = Planner(me)
    return Choice(
        best(
            tried(
                me,
                me.situation.actions,
                lambda after: planner.outing_worth(after.tribes[me.seat], after.active),
            )
        )
    )


def press(me: Chief) -> Choice:
    """A second chance to use the card today is unlikely."""
    return Choice(me.offered(Use)[0])


def resist(me: Chief) -> Choice:
    """Cards go first, and then a token at a time. Ammunition at least gives the attacker nothing."""
    advice = suggestion(me.view)
    if advice and (isinstance(advice, Use) or Decline() in me.situation.actions):
        return Choice(advice)
    singles = [pay for pay in me.offered(Pay) if len(pay.tokens) == 1]
    worths = tried(me, singles, lambda after: me.appraisal.worth(after.tribes[me.seat]))
    if (shot := Pay((AMMUNITION,))) in worths:
        worths[shot] += me.outlook.spite
    return Choice(best(worths))


def pick_horde_hero(me: Chief) -> Choice:
    """Send the one that is better placed, which leaves the Horde the worse one."""
    heroes = me.view.tribes[horde_of(me.view)].heroes
    return Choice(max(me.offered(ChooseHero), key=lambda pick: footing(me.outlook, (heroes[pick.hero],))))
