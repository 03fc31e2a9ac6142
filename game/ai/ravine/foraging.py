"""How many hearts to pay for Forage cards, by rule of thumb."""

from game.ai.policy import Choice
from game.ai.ravine.survivor import IN_DANGER, Survivor
from game.ai.ravine.worth import under_cover
from game.core.words import count
from game.rules.ravine.actions import Forage
from game.rules.ravine.content import Basket
from game.rules.ravine.day import MOST_HEARTS_PAID, haul
from game.rules.ravine.view import View

HOME_STRETCH = 2.0
"""With no more nights than this ahead, supplies have little time to repay their hearts."""
BUILDING_NIGHTS = 8
"""While the Night pile has more cards than this, a bare camp has time to repay all that is put into it."""
SPARE_NIGHTS = 5
"""While it has more than this, a heart that a player has no room to win back is worth spending."""
FAIR_HAUL = 3
"""With this many cards, a forager who has paid every heart finds food about four times in five."""


def forage(me: Survivor) -> Choice:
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
    hearts, has_basket = view.players[seat].hearts, haul(view, seat, 1) > 1
    is_bare = len(view.living()) - under_cover(view) > 1
    if view.nights_left > BUILDING_NIGHTS and is_bare and _has_backing(view, seat):
        if hearts <= MOST_HEARTS_PAID and haul(view, seat, hearts) >= FAIR_HAUL:
            return hearts
        return min(hearts - 1, MOST_HEARTS_PAID)
    if has_basket and hearts > 1:
        return int(view.nights_left > 1)
    return int(view.nights_left > SPARE_NIGHTS and not view.appetite(seat))


def _has_backing(view: View, seat: int) -> bool:
    """Whether a teammate has as many hearts left, and so can carry the party if the day goes badly."""
    return any(view.players[other].hearts >= view.players[seat].hearts for other in view.others(seat))


def set_out(me: Survivor, stake: int, why: str = "") -> Choice:
    if stake and stake == me.options(Forage)[0].hearts:
        return me.say(Forage(stake), "I can't sit still, so I'll go as short a way as I can.", why=why)
    return me.say(Forage(stake), *(_words_on_going(me, stake) if stake else _words_on_resting(me)), why=why)


def _words_on_going(me: Survivor, stake: int) -> tuple[str, ...]:
    paid, cards = count(stake, "heart"), haul(me.view, me.seat, stake)
    if stake == me.hearts(me.seat):
        return (
            "It's a gamble, but our best hope: I'm paying all I have.",
            "All or nothing: I like those odds better than resting.",
        )
    if cards > stake:
        basket = me.name(me.holding(me.seat, Basket)[0])
        return f"With my {basket}, I get {cards} cards for {paid}.", f"I'll pay {paid}, and fill my {basket}."
    if me.hearts(me.seat) - stake <= IN_DANGER:
        return f"We need supplies, so I'll risk {paid}.", f"It's a risk, but I'll pay {paid} for supplies."
    return f"I can spare {paid} to look for supplies.", f"I'm strong enough to forage for {paid}."


def _words_on_resting(me: Survivor) -> tuple[str, ...]:
    health = me.health(me.seat)
    if not me.forecast.nights_ahead and me.forecast.foreseen:
        return ("I have a good feeling about tonight, so I'll rest.",)
    if not me.level.forages:
        return ("I'd rather keep my hearts, so I'll rest.",)
    if me.forecast.nights_ahead <= HOME_STRETCH:
        return (
            "Help can't be far off, so I'll save my strength.",
            "Not long now. I'll keep my hearts and rest.",
        )
    if me.hearts(me.seat) <= IN_DANGER:
        return f"With only {health}, I'm staying in camp.", f"I'm down to {health}, so I'll rest."
    return "A trip isn't worth the hearts today. I'll rest.", "I'll rest: I'd likely lose more than I found."
