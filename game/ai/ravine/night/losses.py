"""Forced choices: which card to lose or eat, and whom to attack or revive."""

from game.ai.policy import Choice
from game.ai.ravine.agent import Agent
from game.ai.ravine.worth import card_worth
from game.core.seats import mention
from game.core.words import count
from game.rules.ravine.actions import Choose, Decline, Spend
from game.rules.ravine.madness.health_check import MAD_AT
from game.rules.ravine.night.threat import threat


def lose_card(me: Agent) -> Choice:
    least = _cheapest_first(me)[0]
    name = me.name(least.card)
    return me.say(
        least,
        f"I'll miss the {name} least.",
        f"If I must lose something, let it be the {name}.",
        why=f"Of your Forage cards, the camp will miss the {name} least.",
    )


def offer_bribe(me: Agent) -> Choice:
    least = _cheapest_first(me)[0]
    name, damage = me.name(least.card), threat(me.view, me.seat, me.view.tonight).damage
    if card_worth(me, least.card) <= damage or me.hearts(me.seat) - damage <= MAD_AT:
        return me.say(
            least,
            f"I'd rather lose the {name} than get hurt.",
            why=f"At {me.health(me.seat)}, you can spare the {name} better than {count(damage, 'heart')}.",
        )
    return me.say(
        Decline(),
        f"I'll take the hit: my {name} will heal more.",
        why=f"The bite costs {count(damage, 'heart')}, and your {name} will heal more than that.",
    )


def eat_find(me: Agent) -> Choice:
    most = _cheapest_first(me)[-1]
    return me.say(
        most,
        f"I'm starving, and the {me.name(most.card)} is my best find.",
        why="You have no hearts left, and it is the most filling of your finds.",
    )


def pick_victim(me: Agent) -> Choice:
    strongest = max(_players_on_offer(me), key=me.hearts)
    return me.say(
        Choose(strongest),
        f"Forgive me, {mention(strongest)}. You have the most to spare.",
        why=f"At {me.health(strongest)}, {mention(strongest)} can best spare one.",
    )


def pick_rival(me: Agent) -> Choice:
    strongest = max(_players_on_offer(me), key=me.hearts)
    return me.say(
        Choose(strongest),
        f"You and me, {mention(strongest)}. Outside, now.",
        why=f"At {me.health(strongest)}, {mention(strongest)} has the least to fear from a fight.",
    )


def pick_revived(me: Agent) -> Choice:
    """The dead are all alike to the rules, so nobody is favoured."""
    lucky = me.chance.pick(_players_on_offer(me))
    return me.say(
        Choose(lucky),
        f"I drew lots. Come back to us, {mention(lucky)}.",
        why="Whoever comes back is one more to be rescued, so any of them will do.",
    )


def _cheapest_first(me: Agent) -> list[Spend]:
    return sorted(me.options(Spend), key=lambda spend: card_worth(me, spend.card))


def _players_on_offer(me: Agent) -> list[int]:
    return [action.seat for action in me.options(Choose)]
