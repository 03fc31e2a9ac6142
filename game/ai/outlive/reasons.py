"""Why a step of the Night, a payment or a choice about survivors is the one to make."""

from game.ai.outlive.agent import Agent
from game.core.messages import Action
from game.core.piles import without
from game.core.words import count
from game.rules.outlive import actions as a
from game.rules.outlive.components.resources import CAN, MATERIALS, MEAT, SUPPLIES, WATER
from game.rules.outlive.components.shelter import Newcomer, vacancies
from game.rules.outlive.components.tribe import AIRLOCK, Place
from game.rules.outlive.day.city import Barter
from game.rules.outlive.day.gathering import Dose
from game.rules.outlive.effects import EventDiscount, Tap
from game.rules.outlive.night.equipment import Fixing, partner
from game.rules.outlive.night.event_cards import Solving
from game.rules.outlive.night.feeding import BeforeFeeding
from game.rules.outlive.night.radiation import BeforeWave, shielding, wave
from game.rules.outlive.night.steps import Recruiting


def for_step(agent: Agent, action: Action) -> str:
    content = agent.content
    match action:
        case a.Solve(event):
            relief = ", and it stops striking" if agent.values.nights else ""
            return f"It scores {content.event[event].points} SP that nobody else can then have{relief}."
        case a.Recruit(token):
            return _for_recruiting(agent, token)
        case a.Assign(room):
            return _for_moving_in(agent, room)
        case a.Build() if agent.values.nights:
            return f"It costs no upkeep while it is empty, and {_full_rooms(agent, len(agent.tribe.rooms))}."
        case a.Build():
            return "This is the last Night, and it gives your survivors another room to fill."
        case a.Work():
            return "It costs nothing to use, and works only once a round."
        case a.Scrap(item):
            return f"You have more use for its {content.amounts(content.costs[item])}."
        case a.Fix(item):
            return _for_fixing(agent, item)
    return _for_going_on(agent)


def _full_rooms(agent: Agent, rooms: int) -> str:
    points = agent.content.shelter.room_points
    scored = points[min(rooms, len(points) - 1)]
    return f"{count(rooms, 'full room scores', 'full rooms score')} {scored} SP"


def _for_recruiting(agent: Agent, token: str) -> str:
    content, tribe, nights = agent.content, agent.tribe, agent.values.nights
    if not nights:
        return (
            f"A recruit scores {content.shelter.survivor_points} SP, and a supply left over scores nothing."
        )
    if (coming := content.hardship.waves[-nights]) > (blocked := shielding(agent.view, agent.seat)):
        return f"Tomorrow's wave is {coming}, and so far you block {blocked}."
    if token == CAN or (token == WATER and tribe.stores[WATER] <= content.shelter.water_kept):
        return f"Another survivor is worth more to you than {content.amount(token, 1)} in store."
    return f"That {content.name(MEAT if token == MEAT else WATER).lower()} would be lost by Dawn."


def _for_moving_in(agent: Agent, room: int) -> str:
    tribe, free = agent.tribe, vacancies(agent.view, agent.seat, room)
    recruits = sum(tribe.stores[supply] for supply in SUPPLIES) if agent.view.step == "recruit" else 0
    effect = agent.content.room[tribe.rooms[room].card].effect
    if agent.view.step == "events" and isinstance(effect, EventDiscount | Tap):
        return f"With {free} more it is full, in time to help pay for tonight's events."
    if agent.view.step == "feed" and agent.values.thirst(tribe.airlock) > tribe.stores[WATER]:
        return "You are short of water for the airlock, and a room eats any supplies."
    if free > tribe.airlock + recruits:
        return "It makes way in the airlock for another survivor."
    if agent.values.nights:
        upkeep = agent.content.room[tribe.rooms[room].card].upkeep
        return f"With {free} more it is full and works, for an upkeep of {upkeep}."
    full = sum(map(agent.view.is_full, tribe.rooms)) + 1
    scoring = [rooms for rooms, points in enumerate(agent.content.shelter.room_points) if points]
    return f"With {free} more it is full, and {_full_rooms(agent, max([full, *scoring[:1]]))}."


def _for_fixing(agent: Agent, item: str) -> str:
    content, tile = agent.content, agent.content.equipment[item]
    if other := partner(content, item, agent.tribe.fixed):
        points = tile.points + content.shelter.pair_points
        return f"It scores {points} SP, since it makes a pair with your {content.name(other)}."
    if agent.values.nights and tile.effect:
        return f"It scores {tile.points} SP, and works for {count(agent.values.nights, 'more round')}."
    return f"It scores {tile.points} SP, which is more than its materials would bring."


def _for_going_on(agent: Agent) -> str:
    nights = agent.values.nights
    match agent.view.pending[0]:
        case Solving() if agent.offered(a.Solve):
            return "What an event costs is worth more to you in rooms, repairs and recruits."
        case Solving():
            return "You cannot afford an event, and moving in can wait."
        case BeforeFeeding():
            return "Moving anyone in before the meal gains nothing, and a room with anyone in it must eat."
        case BeforeWave():
            strength = wave(agent.view, agent.seat)
            blocked = min(strength, shielding(agent.view, agent.seat))
            return f"As they stand you block {blocked} of the wave's {strength}, and moving in can wait."
        case Recruiting() if not agent.offered(a.Recruit):
            return "You can recruit nobody now, and moving anyone in gains nothing yet."
        case Recruiting() if nights:
            lead = "Cans will keep, but a" if agent.tribe.stores[CAN] else "A"
            return f"{lead} recruit must be fed on {count(nights, 'more Night')}."
        case Recruiting():
            return "Another recruit would not raise your score."
        case Fixing() if agent.offered(a.Fix):
            return "The materials are worth more kept for rooms and events than spent on a repair."
        case Fixing():
            return "You can fix nothing, and moving anyone in gains nothing."
    if not nights:
        return "Nothing more in your rooms would raise your score."
    if agent.offered(a.Build):
        return "Another room can wait, and the materials may go on events and repairs until then."
    return "You can build nothing, and moving anyone in gains less than it costs."


def for_meal(agent: Agent, meal: a.Pay) -> str:
    if short := meal.tokens.count(a.NOTHING):
        return f"You are {count(short, 'supply', 'supplies')} short, and this keeps full rooms fed first."
    return "It feeds everyone, and spends what would spoil before any cans."


def for_choice(agent: Agent, action: Action) -> str:
    """For an answer that changes the tribe at once."""
    content, tribe, task = agent.content, agent.tribe, agent.view.pending[0]
    match action:
        case a.Pay(tokens, using):
            return _for_paying(agent, tokens, using)
        case a.Take(resource):
            return f"You have {content.amount(resource, tribe.stores[resource])}, and another helps you most."
        case a.DiscardTile(tile):
            return f"Of the tiles that your leader found, you will miss {content.name(tile)} least."
        case a.Trade(give, take):
            held = content.amount(give, tribe.stores[give]), content.amount(take, tribe.stores[take])
            return f"You have {held[0]} and {held[1]}, and the swap suits what you must pay for."
        case a.ChoosePlace(place):
            return _for_welcoming(agent, place) if isinstance(task, Newcomer) else _for_losing(agent, place)
        case a.Reallocate():
            return "It is the best balance of full rooms, upkeep and cover from tonight's wave."
        case a.Use():
            return f"The water is worth more to you than lowering a gauge of {tribe.gauge}."
        case a.Decline() if isinstance(task, Dose):
            return f"Your gauge is at {tribe.gauge}, and more water would gain you no more than lowering it."
        case a.Decline() if isinstance(task, Barter):
            return "No swap suits what you must pay for better than what you hold."
    return "No move between rooms would leave you better off tonight."


def _for_paying(agent: Agent, tokens: tuple[str, ...], using: tuple[str, ...]) -> str:
    content, stores = agent.content, agent.tribe.stores
    if using:
        return f"Your {content.name(using[0])} eases the price, and this keeps what you need most."
    if len(tokens) == 1 and tokens[0] in stores:
        return f"You will miss {content.amounts(tokens)} least, and it leaves you {stores[tokens[0]] - 1}."
    left = without([kind for kind in MATERIALS for _ in range(stores[kind])], tokens)
    if left and set(tokens) <= set(MATERIALS):
        return f"It leaves {content.amounts(left)}, the mix that serves you best."
    return "Of the ways to pay, it takes what you will miss least."


def _for_welcoming(agent: Agent, place: Place) -> str:
    if place == AIRLOCK:
        return "In the airlock they block the wave, and can still move to any room later."
    if agent.tribe.living_in(place):
        return "That room must be fed anyway, so they cost nothing more there."
    return f"The airlock already holds {agent.tribe.airlock}, and this room needs filling."


def _for_losing(agent: Agent, place: Place) -> str:
    if place == AIRLOCK:
        return "A loss from the airlock leaves your rooms as they are."
    if agent.tribe.airlock:
        return f"It costs you least there, and the airlock keeps {agent.tribe.airlock} against the wave."
    return "That room is the one that you will miss a survivor in least."
