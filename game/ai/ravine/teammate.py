"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable

from game.ai.policy import Choice, Situation
from game.ai.ravine.crafting import answer_pledge, craft_something
from game.ai.ravine.defence import defend, fight_back, share_cover
from game.ai.ravine.dusk import choose_place
from game.ai.ravine.foraging import forage
from game.ai.ravine.levels import Level
from game.ai.ravine.losses import eat_find, lose_card, offer_bribe, pick_revived, pick_victim
from game.ai.ravine.meals import serve_food, share_leftovers
from game.ai.ravine.sharing import answer_request, ask_for_food, give_spare_gear, take_from_pile
from game.ai.ravine.survivor import Survivor
from game.rules.ravine.actions import Ready
from game.rules.ravine.crafting import Pledge, Revive
from game.rules.ravine.day import Foraging, LastHeart
from game.rules.ravine.defence import Attack, Defend, ShareCover
from game.rules.ravine.fits import PickVictim
from game.rules.ravine.meals import Leftovers
from game.rules.ravine.night import Bribe, LoseCard
from game.rules.ravine.prepare import Prepare
from game.rules.ravine.shelter import TakePlace
from game.rules.ravine.trading import Request
from game.rules.ravine.view import View

# Crafting comes before meals so that a bone circle heals before food is spent on the same wounds.
_CHORES = (take_from_pile, craft_something, serve_food, ask_for_food, give_spare_gear)


def _prepare(me: Survivor) -> Choice:
    for chore in _CHORES:
        if choice := chore(me):
            return choice
    return Choice(Ready())


_ANSWERS: dict[type, Callable[[Survivor], Choice]] = {
    Defend: defend,
    ShareCover: share_cover,
    Bribe: offer_bribe,
    LoseCard: lose_card,
    PickVictim: pick_victim,
    Attack: fight_back,
    Foraging: forage,
    LastHeart: eat_find,
    Prepare: _prepare,
    Leftovers: share_leftovers,
    Request: answer_request,
    Pledge: answer_pledge,
    Revive: pick_revived,
    TakePlace: choose_place,
}


def play(level: Level, situation: Situation[View]) -> Choice:
    """Any other task, such as the opening throw, leaves nothing to weigh."""
    answer = _ANSWERS.get(type(situation.view.pending[0]))
    return answer(Survivor(level, situation)) if answer else Choice(situation.actions[0])
