"""How many hearts to pay for Forage cards, by rule of thumb."""

from game.ai.policy import Choice
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.remarks import on_foraging, on_resting
from game.ai.ravine.worth import under_cover
from game.rules.ravine.actions import Forage
from game.rules.ravine.day import MOST_HEARTS_PAID, cards_drawn
from game.rules.ravine.view import View

BUILDING_NIGHTS = 8
"""While the Night pile has more cards than this, a bare camp has time to repay all that is put into it."""
SPARE_NIGHTS = 5
"""While it has more than this, a heart that a player has no room to win back is worth spending."""
FAIR_HAUL = 3
"""With this many cards, a forager who has paid every heart finds food about four times in five."""


def forage(me: Agent) -> Choice:
    stakes = [action.hearts for action in me.options(Forage)]
    if not me.level.forages or not me.forecast.nights_ahead:
        wish = 0
    elif me.level.rash:
        wish = me.hearts(me.seat) - IN_DANGER
    else:
        wish = sound_stake(me.view, me.seat)
    return set_out(me, max((stake for stake in stakes if stake <= wish), default=stakes[0]))


def sound_stake(view: View, seat: int) -> int:
    """While the camp is new and bare, all but the strongest invest in it. Later, hearts are for keeping."""
    hearts, has_basket = view.players[seat].hearts, cards_drawn(view, seat, 1) > 1
    is_bare = len(view.living()) - under_cover(view) > 1
    if view.nights_left > BUILDING_NIGHTS and is_bare and _has_stronger_teammate(view, seat):
        if hearts <= MOST_HEARTS_PAID and cards_drawn(view, seat, hearts) >= FAIR_HAUL:
            return hearts
        return min(hearts - 1, MOST_HEARTS_PAID)
    if has_basket and hearts > 1:
        return int(view.nights_left > 1)
    return int(view.nights_left > SPARE_NIGHTS and not view.missing_hearts(seat))


def _has_stronger_teammate(view: View, seat: int) -> bool:
    """Whether a teammate has as many hearts left, and so can carry the party if the day goes badly."""
    return any(view.players[other].hearts >= view.players[seat].hearts for other in view.others(seat))


def set_out(me: Agent, stake: int, why: str = "") -> Choice:
    if stake and stake == me.options(Forage)[0].hearts:
        return me.say(Forage(stake), "I can't sit still, so I'll go as short a way as I can.", why=why)
    return me.say(Forage(stake), *(on_foraging(me, stake) if stake else on_resting(me)), why=why)
