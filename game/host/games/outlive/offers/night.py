"""The decisions made in the shelter: moving in, the steps of the Night, and their bills."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.messages import Action
from game.core.words import count
from game.host.decision import Move, Offer
from game.host.games.outlive import spots
from game.host.games.outlive.offers.context import OfferContext, button, payment_moves
from game.host.games.outlive.offers.night_buttons import night_buttons, with_routine
from game.host.games.outlive.offers.short_cuts import filling, leftovers
from game.rules.outlive import actions as a
from game.rules.outlive.components.shelter import place_name, vacancies
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.night.equipment import FixBill, Fixing
from game.rules.outlive.night.event_cards import EventBill, Solving
from game.rules.outlive.night.feeding import BeforeFeeding, Feeding
from game.rules.outlive.night.forecast import forecast
from game.rules.outlive.night.radiation import BeforeWave, blocked, wave
from game.rules.outlive.night.rooms import Building, RoomBill
from game.rules.outlive.night.steps import Reallocation, Recruiting
from game.rules.outlive.starting_tribes import FirstRoom, MoveIn

_MOVING_IN = "You may first move survivors into rooms."


def night_offer(context: OfferContext) -> Offer | None:
    if prompt := _bill(context):
        return Offer(prompt, with_routine(context, [*payment_moves(context)]))
    if (step := _step(context)) is None:
        return None
    prompt, onward = step
    # A spot shows its first move's refusal, so using a room comes before moving in. A hint marks an
    # action's first move, so buttons come last.
    actions = sorted(
        context.actions, key=lambda action: (isinstance(action, a.Proceed), isinstance(action, a.Assign))
    )
    return Offer(
        prompt,
        with_routine(context, [move for action in actions for move in _moves(context, action, onward)]),
        "Choose their new room.",
    )


def _bill(context: OfferContext) -> str | None:
    name = context.content.name
    match context.task:
        case Feeding(owed=owed, unfed=unfed):
            mouth = "shelter" if owed[0] is None else place_name(context.view, context.seat, owed[0])
            loss = " Each one short costs a survivor." if a.Pay((a.NOTHING,)) in context.legal else ""
            loss = f" {count(len(unfed), 'survivor')} went short, and will be lost." if unfed else loss
            due = count(len(owed), "supply", "supplies")
            return f"{due} to pay, all at once or one by one: the {mouth} is next.{loss}"
        case EventBill(card=card):
            return f"Choose how to pay for solving the {name(card)}."
        case RoomBill(room=room):
            return f"Choose how to pay for the {name(context.tribe.rooms[room].card)}."
        case FixBill(item=item):
            return f"Choose how to pay for fixing the {name(item)}."
    return None


def _step(context: OfferContext) -> tuple[str, str] | None:
    """The prompt, and the words on the button that goes on."""
    view, seat = context.view, context.seat
    match context.task:
        case FirstRoom():
            return "Choose the room of your shelter that you build for free.", ""
        case MoveIn():
            return "Move survivors into your room, if you wish. Those in the airlock block the wave.", "Done"
        case Reallocation(card=card):
            return (
                f"{context.content.name(card)} may move survivors. Pick the room that they leave.",
                "Nobody moves",
            )
        case Solving() if any(isinstance(action, a.Solve) for action in context.legal):
            return "Solve an event, or pass for the rest of this Night.", "Pass"
        case Solving():
            return f"You cannot afford any event as things stand. {_MOVING_IN}", "Pass"
        case BeforeFeeding():
            starved = forecast(view, seat).starved
            verdict = f"{count(starved, 'survivor')} would starve" if starved else "there is enough for all"
            return f"Time to eat: {verdict}. {_MOVING_IN}", "Feed the shelter"
        case BeforeWave():
            strength, stopped = wave(view, seat), blocked(view, seat)
            return f"A wave of {strength} is coming, and you block {stopped}. {_MOVING_IN}", "Face the wave"
        case Recruiting():
            return _recruiting(context), "Done recruiting"
        case Building() if any(isinstance(action, a.Scrap) for action in context.legal):
            return "Build, fill and use rooms, or pick an equipment to scrap it.", "Done with rooms"
        case Building():
            return "Build rooms, move survivors into them, and use those that are full.", "Done with rooms"
        case Fixing() if any(isinstance(action, a.Fix | a.Work) for action in context.legal):
            return "Fix broken equipment.", "Done fixing"
        case Fixing():
            return f"There is nothing that you can fix. {_MOVING_IN}", "Done fixing"
    return None


def _recruiting(context: OfferContext) -> str:
    view = context.view
    if not vacancies(view, context.seat, AIRLOCK):
        return "The airlock is full. Move survivors into rooms to make way for recruits."
    if not any(isinstance(action, a.Recruit) for action in context.legal):
        return f"You have no supplies to recruit with. {_MOVING_IN}"
    places = count(vacancies(view, context.seat, AIRLOCK), "place")
    if any(isinstance(action, a.Assign) for action in context.legal):
        return f"Recruit for one supply each. The airlock has {places}: to make more, move survivors first."
    if view.round == view.rounds:
        return "The last Night: each recruit scores, and leftover supplies only settle a tie."
    waste = (
        f" Otherwise {context.amounts(spoiling)} will spoil."
        if (spoiling := leftovers(view, context.seat))
        else ""
    )
    return f"Recruit survivors, for one supply each.{waste}"


def _moving_in(context: OfferContext, action: a.Assign) -> Iterator[Move]:
    """A click on the room moves one survivor in, and a click on its tile fills it."""
    name, needed = (
        place_name(context.view, context.seat, action.room),
        filling(context.view, context.seat, action.room),
    )
    yield Move(action, f"Move 1 into {name}", target=spots.ShelterPlace(context.seat, action.room))
    if action in context.legal:
        label = f"Fill {name}" if needed else f"Move 1 into {name}"
        tile = context.choice(action, label, card=context.tribe.rooms[action.room].card)
        yield replace(tile, then=(action,) * (needed - 1))


def _moves(context: OfferContext, action: Action, onward: str) -> Iterator[Move]:
    content, seat, name = context.content, context.seat, context.content.name
    match action:
        case a.Proceed():
            yield from night_buttons(context, onward)
        case a.Decline():
            yield button(action, onward)
        case a.Assign():
            yield from _moving_in(context, action)
        case a.Build(room) | a.Work(room):
            card, verb = context.tribe.rooms[room].card, "Build" if isinstance(action, a.Build) else "Use"
            yield from context.both(action, f"{verb} {name(card)}", spots.ShelterPlace(seat, room), card=card)
        case a.Solve(card):
            label = f"Solve {name(card)} for {content.event[card].points} SP"
            yield from context.both(action, label, spots.EventCard(card), card=card)
        case a.Recruit(token) if token in context.tribe.stores:
            yield from context.both(
                action, f"Recruit for {content.amount(token, 1)}", spots.Store(seat, token), token
            )
        case a.Recruit(token):
            yield context.choice(action, f"Recruit with {name(token)} water", card=token)
        case a.Fix(item):
            yield from context.both(action, f"Fix {name(item)}", spots.Equipment(seat, item), card=item)
        case a.Scrap(item):
            warning = f"The {name(item)} is lost, for {content.amounts(content.costs[item])}."
            yield Move(
                action, f"Scrap {name(item)}", target=spots.Equipment(seat, item), quiet=True, warning=warning
            )
        case a.Reallocate(source, target, survivors):
            route = " to the ".join(place_name(context.view, seat, place) for place in (source, target))
            label = f"Move {survivors} from the {route}"
            yield Move(action, label, spots.ShelterPlace(seat, source), spots.ShelterPlace(seat, target))
