"""What Ravine's AI seats say about their moves. Each function returns the wordings to pick from.

No wording is used twice in a game, so a routine move is made in silence once its few have been heard. An
answer to a teammate has many more, since it should always give its reason.
"""

from game.ai.ravine.agent import IN_DANGER, Agent
from game.ai.ravine.talk.grounds import Ground
from game.ai.ravine.talk.promises import looks_after, planned_item, promised_rest
from game.ai.ravine.worth import food_for, is_revival, lacking, revival_in_reach
from game.core.seats import mention
from game.core.words import count, tally
from game.rules.ravine.actions import Ask, Eat, Forage, Give, Say
from game.rules.ravine.content import Basket, Fire, Food, Ritual, Shelter
from game.rules.ravine.day import cards_drawn
from game.rules.ravine.night.threat import threat
from game.rules.ravine.prepare.meals import Leftovers
from game.rules.ravine.prepare.trading import Request
from game.rules.ravine.state import Call

Wordings = tuple[str, ...]

FINAL_NIGHTS = 2.0
"""With no more nights than this ahead, supplies have little time to repay their hearts."""
_YES = ("All right, {}.", "Yes, {}.", "Agreed, {}.", "Of course, {}.", "Fine, {}.", "Sure, {}.", "Right, {}.")
_NO = ("Sorry, {}.", "No, {}.", "Not now, {}.", "I can't, {}.", "Afraid not, {}.", "Not today, {}.")


def _answers(openings: Wordings, asker: int, *reasons: str) -> Wordings:
    return tuple(f"{opening.format(mention(asker))} {reason}" for opening in openings for reason in reasons)


def _who(me: Agent, seat: int) -> str:
    return "me" if seat == me.seat else mention(seat)


# The Day


def on_foraging(me: Agent, stake: int) -> Wordings:
    view, paid, cards = me.view, count(stake, "heart"), cards_drawn(me.view, me.seat, stake)
    if stake == me.options(Forage)[0].hearts:
        return "I can't sit still, so I'll go as short a way as I can.", "My feet are going. I'd best follow."
    if ritual := revival_in_reach(view):
        piece = me.name(lacking(view, ritual)[0])
        return f"One more {piece} brings someone back. I'm going.", f"I'll turn every stone for that {piece}."
    if stake == me.hearts(me.seat):
        return (
            "It's a gamble, but our best hope: I'm paying all I have.",
            "All or nothing: I like those odds better than resting.",
            "If I'm not back by dark, don't wait up.",
        )
    if (plan := planned_item(me)) and (short := lacking(view, plan)):
        piece = me.name(short[0])
        return f"I'll look for {piece}, for our {me.name(plan)}.", f"{piece}, {piece}... there must be some."
    if cards > stake:
        basket = me.name(me.holding(me.seat, Basket)[0])
        return (
            f"With my {basket}, I get {cards} cards for {paid}.",
            f"I'll pay {paid}, and fill my {basket}.",
            f"This {basket} won't fill itself.",
        )
    if me.hearts(me.seat) - stake <= IN_DANGER:
        return (
            f"We need supplies, so I'll risk {paid}.",
            f"It's a risk, but I'll pay {paid} for supplies.",
            "Somebody has to go. Keep me some supper.",
        )
    return (
        f"I can spare {paid} to look for supplies.",
        f"I'm strong enough to forage for {paid}.",
        "I'll try downstream today.",
        "I saw something growing up on the ridge.",
    )


def on_resting(me: Agent) -> Wordings:
    health = me.health(me.seat)
    if promised_rest(me):
        return "Feet up, as promised.", "I said I'd rest, and I'm good at it."
    if not me.forecast.nights_ahead and me.forecast.foreseen:
        return "Help comes tonight, so I'll rest.", "No more berries for me. I'm packing."
    if not me.level.forages:
        return "I'd rather keep my hearts, so I'll rest.", "Somebody should mind the camp."
    if me.hearts(me.seat) <= IN_DANGER:
        food = [
            f"No need to risk my neck with {me.name(card)} in camp." for card in food_for(me.view, me.seat)
        ]
        return f"With only {health}, I'm staying in camp.", f"I'm down to {health}, so I'll rest.", *food[:1]
    if me.forecast.nights_ahead <= FINAL_NIGHTS:
        return (
            "Help can't be far off, so I'll save my strength.",
            "Not long now. I'll keep my hearts and rest.",
            "I'll stay and listen for engines.",
        )
    return (
        "A trip isn't worth the hearts today. I'll rest.",
        f"I'll keep my {health} for the night.",
        "I'll mind the camp today.",
    )


def on_eating_a_find(me: Agent, card: str) -> Wordings:
    return f"I'm starving, and the {me.name(card)} is my best find.", f"{me.name(card)}! Just in time."


# Prepare


def on_crafting(me: Agent, item: str) -> Wordings:
    view, name = me.view, me.name(item)
    if item == planned_item(me):
        return f"That's everything for our {name}. Let's make it.", f"As we planned: one {name}."
    match me.effect(item):
        case Fire() if me.forecast.foreseen:
            return (
                f"With {me.name(view.vision[0])} coming, we want a fire.",
                "We know what's coming. Light it.",
            )
        case Fire():
            return (
                "I want a fire, to keep the night at bay.",
                "A fire tonight should spare us all some grief.",
                "I'm not sitting in the dark again.",
                "Stand back. I'm getting good at this.",
            )
        case Shelter():
            return f"Let's put up a {name} before the weather turns.", f"I want a {name}: rain costs hearts."
        case Basket():
            return (
                f"With a {name} I'll bring more home each day.",
                f"I want a {name}, to make each trip count.",
            )
        case Ritual() if is_revival(view, item):
            return (
                f"Let's lay the {name} and bring someone back.",
                "We have the bones. Nobody stays dead today.",
            )
        case Ritual():
            return f"We're hurting, so let's lay the {name}.", "I don't like these bones, but we need them."
    return f"I want a {name}, in case something comes for us.", f"With a {name} I can fend off an animal."


def on_lending(me: Agent, item: str, crafter: int) -> Wordings:
    name = me.name(item)
    return f"Count me in: the {name} will help.", f"Take my share for the {name}, {mention(crafter)}."


def on_saving_for(me: Agent, project: str, crafter: int) -> Wordings:
    return _answers(_NO, crafter, f"I'm saving that for the {me.name(project)}.")


def on_a_useless_craft(me: Agent, item: str, crafter: int) -> Wordings:
    name = me.name(item)
    match me.effect(item):
        case Ritual():
            return _answers(_NO, crafter, "Let's keep the bones for a worse day.")
        case Basket() if me.holding(crafter, Basket):
            return _answers(_NO, crafter, f"A second {name} adds nothing.")
        case Fire() if me.forecast.foreseen:
            return _answers(_NO, crafter, f"A fire is no use against {me.name(me.view.vision[0])}.")
    return _answers(_NO, crafter, f"The {name} would do us no good.")


def on_serving(me: Agent, meal: Eat) -> Wordings:
    eater = meal.eater
    food, health, who = me.name(meal.card), me.health(eater), mention(eater)
    if looks_after(me, eater):
        return f"Here, {who}: my {food}, as promised.", f"You asked, {who}. Eat this {food}."
    if me.hearts(eater) > me.hearts(me.weakest(me.view.living())):
        return (f"The {food} does most good with {_who(me, eater)}.",)
    if meal.hearts < me.view.content.edibles[meal.card].hearts:
        return (f"I'll split the {food}: {_who(me, eater)} first, at {health}.",)
    if eater == me.seat:
        return f"I'm at {health}, so I'll have the {food}.", f"The {food} will build me up from {health}."
    return f"{who} is down to {health} and gets my {food}.", f"Have my {food}, {who}. You're at {health}."


def on_sharing(me: Agent, eater: int) -> Wordings:
    """The rest of a meal is worth a word only if it goes to someone in danger."""
    if me.hearts(eater) > IN_DANGER:
        return ()
    return (f"Some {me.name(me.asked(Leftovers).card)} for {_who(me, eater)}, at {me.health(eater)}.",)


def on_taking(me: Agent, card: str) -> Wordings:
    name = me.name(card)
    if isinstance(me.effect(card), Food):
        return (f"I'll take the {name}, for whoever needs it.",)
    return f"I'll take the {name}: it's no use lying there.", f"I can use that {name}."


def on_giving_a_spare(me: Agent, gift: Give) -> Wordings:
    return (f"This {me.name(gift.card)} is no use to me. Take it, {mention(gift.to)}.",)


def on_passing_a_basket(me: Agent, gift: Give) -> Wordings:
    return (f"I'm too weak to forage. Take my {me.name(gift.card)}, {mention(gift.to)}.",)


def on_asking_for_food(me: Agent, request: Ask) -> Wordings:
    name = me.name(request.card)
    return f"I'm on my last heart. May I have the {name}?", f"{mention(request.holder)}, I need that {name}."


def on_granting(me: Agent, request: Request) -> Wordings:
    name, asker = me.name(request.card), request.asker
    if request.offer:
        return _answers(_YES, asker, f"It's a fair trade for my {name}.")
    if isinstance(me.effect(request.card), Food) and me.hearts(asker) < me.hearts(me.seat):
        return _answers(_YES, asker, f"You need the {name} more.")
    return _answers(_YES, asker, f"I can spare the {name}.")


def on_keeping(me: Agent, request: Request, needier: int) -> Wordings:
    if isinstance(me.effect(request.card), Basket):
        return _answers(_NO, request.asker, f"I need my only {me.name(request.card)} for foraging.")
    who = "I need" if needier == me.seat else f"{mention(needier)} needs"
    return _answers(_NO, request.asker, f"{who} it more, at {me.health(needier)}.")


def on_a_useless_gift(me: Agent, request: Request) -> Wordings:
    return _answers(_NO, request.asker, f"The {me.name(request.card)} is no use to you now.")


def on_finishing(me: Agent) -> Wordings:
    """A mad seat stays in character for as long as its card lasts."""
    madness = me.view.content.madness
    cards = (madness[each.card] for each in me.view.players[me.seat].afflictions if each.card in madness)
    return tuple(line for card in cards for line in card.lines[1:])


# Dusk and the Night


def on_going_inside(me: Agent) -> Wordings:
    return f"I'm at {me.health(me.seat)}, so I'll sleep inside.", "I'll take a place, out of the weather."


def on_staying_outside(me: Agent, needier: int) -> Wordings:
    who = mention(needier)
    if looks_after(me, needier):
        return f"Have my place, {who}. I said I'd help.", f"In you go, {who}. I like the fresh air."
    if me.hearts(needier) >= me.hearts(me.seat):
        return ("I have my own cover, so I'll sleep outside.",)
    return (
        f"I'll sleep outside. {who} has only {me.health(needier)}.",
        f"I'm stronger than {who}. I'll stay out.",
    )


def on_protecting(me: Agent, card: str, target: int) -> Wordings:
    name, health, who = me.name(card), me.health(target), mention(target)
    fatal = threat(me.view, target, me.view.tonight).damage >= me.hearts(target)
    if target == me.seat:
        return (f"I'd die without the {name}." if fatal else f"I'm at {health}, so I'm using the {name}.",)
    if fatal:
        return (f"{who} would die without my {name}.",)
    return f"{who} is at {health}, so my {name} is for them.", f"I've got you, {who}: my {name} will stop it."


def on_firing_a_flare(me: Agent, card: str) -> Wordings:
    return (f"Cover your eyes! I'm using the {me.name(card)}.",)


def on_sharing_cover(me: Agent, card: str, guest: int) -> Wordings:
    return (f"The {me.name(card)} has room for {_who(me, guest)}, at {me.health(guest)}.",)


def on_holding_back(me: Agent, card: str) -> Wordings:
    return f"I'm saving the {me.name(card)} for something worse.", f"This isn't worth my {me.name(card)}."


def on_taking_a_blow(attacker: int) -> Wordings:
    return f"I can take it. I won't hurt {mention(attacker)}.", f"You don't mean it, {mention(attacker)}."


def on_fighting_back(me: Agent, card: str) -> Wordings:
    return (
        f"I'm at {me.health(me.seat)}, so I'm using the {me.name(card)}.",
        f"Back! I have a {me.name(card)}!",
    )


def on_losing(me: Agent, card: str) -> Wordings:
    return (
        f"I'll miss the {me.name(card)} least.",
        f"If I must lose something, let it be the {me.name(card)}.",
    )


def on_a_bribe(me: Agent, card: str, *, paid: bool) -> Wordings:
    name = me.name(card)
    return (f"I'd rather lose the {name} than get hurt." if paid else f"Bite me, then. The {name} is mine.",)


def on_biting(victim: int) -> Wordings:
    return f"Forgive me, {mention(victim)}. You have the most to spare.", f"Hold still, {mention(victim)}."


def on_picking_a_fight(rival: int) -> Wordings:
    return f"You and me, {mention(rival)}. Right now.", f"I never liked your hat, {mention(rival)}."


def on_reviving(seat: int) -> Wordings:
    return f"Come back to us, {mention(seat)}.", f"Up you get, {mention(seat)}. You've slept enough."


# Talk


def on_a_vision(me: Agent) -> Wordings:
    nights = ", then ".join(map(me.name, me.view.vision))
    return f"I saw what's coming: {nights}.", f"In my dream: {nights}."


def on_proposing(me: Agent, say: Say) -> Wordings:
    if say.item:
        name, short = me.name(say.item), tally(map(me.name, lacking(me.view, say.item)))
        if is_revival(me.view, say.item):
            return (
                f"One more {short} and we can raise the dead. Let's look!",
                f"We lack one {short}. Who's with me?",
            )
        return (f"Let's build a {name}. We lack only {short}.",)
    if say.to is not None:
        who = mention(say.to)
        return f"Please rest today, {who}. I'll do the walking.", f"You look awful, {who}. Stay in camp."
    return "I need help. I'm on my last heart.", "I won't last the night like this. Can anyone help?"


def on_a_call(me: Agent, ground: Ground, call: Call) -> Wordings:
    weakest = me.weakest(me.view.living(me.seat))
    facts = {
        "health": me.health(me.seat),
        "item": me.name(call.say.item) if call.say.item else "",
        "weakest": "I'm" if weakest == me.seat else f"{mention(weakest)} is",
        "least": me.health(weakest),
        "theirs": me.health(call.seat),
    }
    reasons = [reason.format(**facts) for reason in _GROUNDS[ground]]
    heard = {reason: sum(said.endswith(reason) for said in me.situation.remarks) for reason in reasons}
    freshest = (reason for reason in reasons if heard[reason] == min(heard.values()))
    return _answers(_YES if ground.agrees else _NO, call.seat, *freshest)


_GROUNDS: dict[Ground, Wordings] = {
    Ground.WILL_REST: (
        "I'll rest.",
        "I'll stay in camp.",
        "I'll keep my {health}.",
        "I need a nap anyway.",
        "I'll watch the sky.",
    ),
    Ground.MUST_FORAGE: ("My legs won't let me rest.", "I have to keep walking."),
    Ground.BONES: ("We're one card from a revival. I'm going.", "I have bones to find."),
    Ground.STARVING: ("{weakest} starving, so I'm going.", "We have no food, so I must go."),
    Ground.BASKET: ("I get an extra card, so I'm going too.", "I carry more, so I'm coming."),
    Ground.FIT: (
        "At {health}, I'm coming too.",
        "I have hearts to spare, so I'll go too.",
        "Two of us will find more.",
    ),
    Ground.WORTH_BUILDING: (
        "I'll save what I find for the {item}.",
        "A {item} it is.",
        "I was thinking of a {item} too.",
        "My materials go to the {item}.",
    ),
    Ground.ALL_HAVE_ONE: ("Another {item} would help nobody.", "We have no use for a {item}."),
    Ground.TOO_LATE: ("It's too late for a {item} to pay.", "We'll be gone before a {item} helps."),
    Ground.WILL_KEEP: ("I'll serve nothing today.", "It stays in my pocket today."),
    Ground.FOOD_NEEDED: ("{weakest} down to {least}.", "{weakest} starving, so it gets eaten."),
    Ground.WILL_FEED: ("My food is yours.", "I have something for you to eat."),
    Ground.WILL_SEARCH: ("I'll look for food for you.", "I'll bring you back what I can."),
    Ground.WILL_GUARD: ("My gear is yours tonight.", "I have no food, but I'll guard you."),
    Ground.OTHERS_WORSE: (
        "{weakest} worse off, at {least}.",
        "{weakest} in more danger than you.",
        "{weakest} first in line.",
    ),
    Ground.LOOKS_FINE: (
        "At {theirs}, you'll be fine.",
        "You look well enough to me.",
        "Ask again when you're hurt.",
    ),
    Ground.NOTHING_TO_GIVE: (
        "I have nothing I can give you.",
        "I've nothing that would help.",
        "I would if I had anything.",
    ),
}
