"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable, Mapping

from game.ai.policy import Choice, Situation
from game.ai.ravine import reasons, remarks
from game.ai.ravine.agent import Agent
from game.ai.ravine.day.foraging import forage
from game.ai.ravine.levels import Level
from game.ai.ravine.night.defence import defend, fight_back, share_cover
from game.ai.ravine.night.losses import (
    eat_find,
    lose_card,
    offer_bribe,
    pick_revived,
    pick_rival,
    pick_victim,
)
from game.ai.ravine.night.shelter import choose_place
from game.ai.ravine.prepare.crafting import answer_pledge, craft_something, may_propose
from game.ai.ravine.prepare.meals import feed_as_promised, serve_food, share_leftovers
from game.ai.ravine.prepare.sharing import (
    answer_request,
    ask_for_food,
    give_spare_gear,
    pass_basket,
    take_from_pile,
)
from game.ai.ravine.talk.promises import just_planned, withholds_food
from game.ai.ravine.talk.proposals import defer_to_humans, propose, tell_vision
from game.ai.ravine.talk.replies import reply
from game.rules.ravine.actions import Craft, Ready, Throw
from game.rules.ravine.day import Foraging, LastHeart
from game.rules.ravine.madness.fits import PickRival, PickVictim
from game.rules.ravine.night.defence import Attack, Defend, ShareCover
from game.rules.ravine.night.nightfall import Bribe, LoseCard
from game.rules.ravine.night.shelter import TakePlace
from game.rules.ravine.prepare.crafting import Pledge, Revive
from game.rules.ravine.prepare.meals import Leftovers
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.prepare.trading import Request
from game.rules.ravine.setup import OpeningThrow
from game.rules.ravine.talk import Reply, TalkingTask
from game.rules.ravine.view import View

Step = Callable[[Agent], Choice | None]
Answers = Mapping[type, Callable[[Agent], Choice]]


def prepare(me: Agent, serve: Step = serve_food) -> Choice:
    # Crafting comes before meals so that a bone circle heals before food is spent on the same wounds.
    meals = () if withholds_food(me) else (serve, ask_for_food)
    for step in (take_from_pile, craft_something, *meals, give_spare_gear, pass_basket):
        if choice := step(me):
            return choice
    craft = next((each.item for each in me.options(Craft)), None)
    why = reasons.to_finish(me, craft, may_propose=bool(craft and may_propose(me, craft)))
    return me.say(Ready(), remarks.on_finishing(me), why)


def _before_the_humans(me: Agent) -> Choice | None:
    """What an AI seat does while people are still deciding: it tells, keeps its word, proposes, and waits."""
    at_once = (feed_as_promised, _build_as_asked) if isinstance(me.view.pending[0], Prepare) else ()
    for step in (tell_vision, *at_once, propose, defer_to_humans):
        if choice := step(me):
            return choice
    return None


def _build_as_asked(me: Agent) -> Choice | None:
    item = just_planned(me)
    choice = craft_something(me) if item else None
    return choice if choice and item and choice.action == Craft(item) else None


def _throw(me: Agent) -> Choice:
    return Choice(Throw(), reason=reasons.TO_THROW)


ANSWERS: Answers = {
    OpeningThrow: _throw,
    Defend: defend,
    ShareCover: share_cover,
    Bribe: offer_bribe,
    LoseCard: lose_card,
    PickVictim: pick_victim,
    PickRival: pick_rival,
    Attack: fight_back,
    Foraging: forage,
    LastHeart: eat_find,
    Prepare: prepare,
    Leftovers: share_leftovers,
    Request: answer_request,
    Pledge: answer_pledge,
    Revive: pick_revived,
    TakePlace: choose_place,
    Reply: reply,
}


def play(level: Level, situation: Situation[View], answers: Answers = ANSWERS) -> Choice:
    me, task = Agent(level, situation), situation.view.pending[0]
    return (isinstance(task, TalkingTask) and _before_the_humans(me)) or answers[type(task)](me)
