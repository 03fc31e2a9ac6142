"""How many hearts to pay for Forage cards, by rule of thumb."""

from game.ai.policy import Choice
from game.ai.ravine import remarks
from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.talk.promises import promised_errand, promised_rest
from game.ai.ravine.worth import food_for, lacking, revival_in_reach, under_cover
from game.rules.ravine.actions import Forage
from game.rules.ravine.challenges.progress import item_to_win
from game.rules.ravine.day import MOST_HEARTS_PAID, cards_drawn
from game.rules.ravine.view import View

BUILDING_NIGHTS = 8
"""While the Night pile has more cards than this, a bare camp has time to repay all that is put into it."""
LAST_NIGHTS = 3
"""With no more cards than this, materials have little use, and hearts are for keeping."""
RESERVE = 3
"""The hearts that a forager keeps back, to bear the worst night if the day brings no food."""


def forage(me: Agent) -> Choice:
    stakes, wish = open_stakes(me), usual_stake(me)
    return set_out(me, max((stake for stake in stakes if stake <= wish), default=stakes[0]))


def usual_stake(me: Agent) -> int:
    if not me.level.forages or not me.forecast.nights_ahead:
        return 0
    if me.level.rash:
        return min(max(0, me.hearts(me.seat) - IN_DANGER), MOST_HEARTS_PAID)
    return sound_stake(me.view, me.seat)


def sound_stake(view: View, seat: int) -> int:
    """Hearts above a reserve are put to work. A new, bare camp and a Basket are each worth one more."""
    is_bare = view.nights_left > BUILDING_NIGHTS and len(view.living()) - under_cover(view) > 1
    reserve = RESERVE - (is_bare or cards_drawn(view, seat, 1) > 1) + (view.nights_left <= LAST_NIGHTS)
    return min(max(0, view.players[seat].hearts - reserve), MOST_HEARTS_PAID)


def open_stakes(me: Agent) -> list[int]:
    """The legal stakes that keep the seat's word, and that no teammate would think foolish."""
    stakes, hearts = [action.hearts for action in me.options(Forage)], me.hearts(me.seat)
    if promised_rest(me):
        return stakes[:1]
    most = hearts - 1 if food_for(me.view, me.seat) else hearts
    least = int(promised_errand(me))
    if me.level.forages and revival_in_reach(me.view):
        least = max(least, min(hearts - IN_DANGER, MOST_HEARTS_PAID))
    if me.level.forages and (item := item_to_win(me.view)) and lacking(me.view, item):
        least = max(least, min(hearts - RESERVE, MOST_HEARTS_PAID))
    return [stake for stake in stakes if least <= stake <= most] or stakes[:1]


def set_out(me: Agent, stake: int, why: str = "") -> Choice:
    return me.say(Forage(stake), remarks.on_foraging(me, stake) if stake else remarks.on_resting(me), why)
