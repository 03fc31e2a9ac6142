"""The prompt and the moves for each decision. Those of the Day and the Night are in modules of their own."""

from collections.abc import Iterator

from game.core.seats import mention
from game.core.words import listed
from game.host.decision import Move, Offer
from game.host.games.outlive import spots
from game.host.games.outlive.effect_text import group_amount
from game.host.games.outlive.narration import the, who
from game.host.games.outlive.offers.context import OfferContext, button, payment_moves
from game.host.games.outlive.offers.day import day_offer
from game.host.games.outlive.offers.night import night_offer
from game.rules.outlive import actions as a
from game.rules.outlive.components.resources import SURVIVOR
from game.rules.outlive.components.shelter import Casualty, Newcomer, place_name
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.day.city import Barter
from game.rules.outlive.day.gathering import Dose
from game.rules.outlive.day.pressure import Press, Resist, Seize
from game.rules.outlive.night.rooms import PickMaterial
from game.rules.outlive.payments.questions import Forfeit, Payment
from game.rules.outlive.setup import Draft
from game.rules.outlive.starting_tribes import PlaceHero, SortFinds
from game.rules.outlive.view import View

_DECLINING: dict[type, str] = {
    Press: "Press as it is",
    Resist: "Let them choose",
    Dose: "Lower the gauge",
    Barter: "No trade",
}


def offer(view: View, seat: int) -> Offer:
    context = OfferContext(view, seat)
    return day_offer(context) or night_offer(context) or Offer(_prompt(context), list(_moves(context)))


def _prompt(context: OfferContext) -> str:
    view, content = context.view, context.content
    match context.task:
        case Draft() if view.hand:
            surplus = len(view.hand[1].rooms) - content.setup.rooms_kept
            if len(view.hand[1].leaders) > 1:
                return "Choose the leader that you want to keep."
            return f"Choose a room to put back: {surplus} must go."
        case PlaceHero():
            waiting = max(hero.strength for hero in context.tribe.heroes if hero.at is None)
            return f"Choose where your hero of strength {waiting} starts."
        case Press(threat=threat):
            return f"{mention(threat.victim)} owes you {threat.owed}. Add to the pressure?"
        case Resist(threat=threat):
            rest = "they choose the rest" if threat.plundered else "you hand over the rest"
            return (
                f"{who(view, threat.attacker)} demands {threat.owed}. Each ammunition cancels 1, and {rest}."
            )
        case Seize(threat=threat):
            return f"Choose what to take from {mention(threat.victim)}: {threat.owed} more."
        case Forfeit(group=group, card=card, amount=amount):
            return f"{content.name(card)}: give up {group_amount(group, amount)}."
        case SortFinds(tiles=tiles):
            return f"Your leader found {listed(map(content.name, tiles))}. Choose one to discard."
        case Dose():
            return "Lower your gauge by 1, or turn the medicine into water."
        case Barter():
            return "The Merchant will trade one material for another."
        case PickMaterial(card=card):
            return f"{content.name(card)}: choose a material."
        case Newcomer():
            return "A survivor joins you. Choose the airlock or a built room."
        case Casualty(why=why, card=card):
            return f"{content.name(card) if card else why.capitalize()}: choose where you lose a survivor."
    return "That is everything. Go on, or undo to change your mind."


def _moves(context: OfferContext) -> Iterator[Move]:
    content, seat = context.content, context.seat
    if isinstance(context.task, Payment):
        yield from payment_moves(context)
    for action in context.actions:
        match action:
            case a.KeepLeader(card):
                yield Move(action, f"Keep {content.name(card)}", target=spots.DraftCard(card))
            case a.ReturnRoom(card):
                yield Move(action, f"Put the {content.name(card)} back", target=spots.DraftCard(card))
            case a.Move(_, to):
                yield Move(action, f"Start at {the(content, to)}", target=spots.Location(to))
            case a.Use(card):
                yield context.choice(action, f"Use {content.name(card)}", card=card)
            case a.DiscardTile(tile):
                yield context.choice(action, f"Discard {content.name(tile)}", card=tile)
            case a.Take(resource):
                yield context.choice(action, f"Take {content.amount(resource, 1)}", resource)
            case a.Trade(give, take):
                label = f"Give {content.amount(give, 1)} for {content.amount(take, 1)}"
                yield context.choice(action, label, give, take)
            case a.ChoosePlace(place):
                verb = "Into" if isinstance(context.task, Newcomer) else "From"
                picture = SURVIVOR if place == AIRLOCK else context.tribe.rooms[place].card
                label = f"{verb} the {place_name(context.view, seat, place)}"
                yield from context.both(action, label, spots.ShelterPlace(seat, place), picture)
                if isinstance(context.task, Newcomer) and place == AIRLOCK and action in context.legal:
                    yield button(action, label)
            case a.Decline():
                yield button(
                    action, _DECLINING[type(context.task)], primary=not isinstance(context.task, Resist)
                )
            case a.EndTurn() | a.EndNight():
                yield button(action, "End the Night" if isinstance(action, a.EndNight) else "Ready")
