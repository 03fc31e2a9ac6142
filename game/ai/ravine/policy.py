"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable, Mapping

from game.ai.policy import Choice, Situation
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
from game.ai.ravine.prepare.meals import serve_food, share_leftovers
from game.ai.ravine.prepare.sharing import (
    answer_request,
    ask_for_food,
    give_spare_gear,
    pass_basket,
    take_from_pile,
)
from game.rules.ravine.actions import Craft, Eat, Ready, Throw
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
from game.rules.ravine.view import View

Answers = Mapping[type, Callable[[Agent], Choice]]


def prepare(me: Agent, serve: Callable[[Agent], Choice | None] = serve_food) -> Choice:
    # Crafting comes before meals so that a bone circle heals before food is spent on the same wounds.
    for step in (take_from_pile, craft_something, serve, ask_for_food, give_spare_gear, pass_basket):
        if choice := step(me):
            return choice
    return Choice(Ready(), reason=_reason_to_finish(me))


def _reason_to_finish(me: Agent) -> str:
    if not me.forecast.nights_ahead:
        return "The next card is The Rescue, so there is nothing left to do."
    if meals := me.options(Eat):
        return f"Your {me.name(meals[0].card)} will do more good later, when you know who needs it."
    if crafts := me.options(Craft):
        item = crafts[0].item
        if may_propose(me, item):
            return f"A {me.name(item)} is not worth its materials today."
        return f"A {me.name(item)} needs a teammate's materials, so leave it to them today."
    return "You have nothing to craft, and no food that anyone can take."


def _throw(me: Agent) -> Choice:
    return Choice(Throw(), reason="It is pure luck: each token that lands face up is one more heart.")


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
}


def play(level: Level, situation: Situation[View], answers: Answers = ANSWERS) -> Choice:
    return answers[type(situation.view.pending[0])](Agent(level, situation))
