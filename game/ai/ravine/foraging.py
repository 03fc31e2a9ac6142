"""How many hearts to pay for Forage cards."""

from game.ai.policy import Choice
from game.ai.ravine.prospects import Prospects
from game.ai.ravine.survivor import IN_DANGER, Survivor
from game.core.words import count
from game.rules.ravine.actions import Forage
from game.rules.ravine.content import Basket
from game.rules.ravine.day import haul

HOME_STRETCH = 2.0
"""With no more nights than this ahead, supplies have little time to repay their hearts."""


def forage(me: Survivor) -> Choice:
    stakes = [action.hearts for action in me.options(Forage)]
    stake = _stake(me, stakes)
    if stake and stake == stakes[0]:
        return me.say(Forage(stake), "I can't sit still, so I'll go as short a way as I can.")
    return me.say(Forage(stake), *(_reasons_to_go(me, stake) if stake else _reasons_to_rest(me)))


def _stake(me: Survivor, stakes: list[int]) -> int:
    level = me.level
    if not level.forages or not me.forecast.nights_ahead:
        return stakes[0]
    if level.rash:
        return max((stake for stake in stakes if me.hearts(me.seat) - stake >= IN_DANGER), default=stakes[0])
    prospects = Prospects(me)
    # The party can gain from a death, but a teammate who throws a life away is poor company.
    bearable = (stake for stake in stakes if prospects.of_starving(stake) <= level.nerve)

    def appeal(stake: int) -> float:
        exposed = stake > 0 and me.hearts(me.seat) - stake < IN_DANGER
        return prospects.of_paying(stake) - level.caution * exposed

    return max(bearable, key=appeal, default=stakes[0])


def _reasons_to_go(me: Survivor, stake: int) -> tuple[str, ...]:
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


def _reasons_to_rest(me: Survivor) -> tuple[str, ...]:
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
