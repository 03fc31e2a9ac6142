"""Why a hero should go somewhere or spend its actions so: what it gets, and what that is for."""

from collections import Counter
from collections.abc import Iterator

from game.ai.outlive.agent import Agent
from game.ai.outlive.appraisal import with_tribe
from game.ai.outlive.day.hauls import MEDICINE, Haul, with_haul
from game.ai.outlive.day.rival_moves import pressure_gains
from game.ai.outlive.day.routes import Route
from game.core.piles import without
from game.core.seats import mention
from game.core.words import count, listed
from game.rules.outlive.actions import Kill, Look, Search, Use
from game.rules.outlive.components.piles import search_tiles
from game.rules.outlive.components.resources import AMMUNITION, CAN, MATERIALS, SUPPLIES
from game.rules.outlive.components.shelter import gauge_can_fall
from game.rules.outlive.day.gathering import toll
from game.rules.outlive.day.movement import arrival_bonuses
from game.rules.outlive.effects import Cupboard, Raider
from game.rules.outlive.night.equipment import partner
from game.rules.outlive.night.event_cards import event_discounts
from game.rules.outlive.night.forecast import forecast
from game.rules.outlive.payments.prices import lacking, ways_to_pay
from game.rules.outlive.state import PublicState

LONGEST = 90
TESTED = " It did best when played out."


def for_move(agent: Agent, route: Route, *, by_search: bool) -> str:
    """`by_search` is whether trials put it ahead of a plan with a higher estimate."""
    move, haul = route.legs[0]
    free = tuple((gift.gain, gift.amount) for _, gift in arrival_bonuses(agent.view, agent.seat, move.to))
    haul = haul._replace(tokens=free + haul.tokens)
    owed = [
        f"{mention(victim)} owes you {tokens} for the pressure"
        for victim, tokens in pressure_gains(agent.view, agent.seat, move.hero, move.to).items()
    ]
    if gains := _gains(agent, haul):
        reason = _sentence(
            f"You get {gains}", [*(f"and {each}" for each in owed), *_purposes(agent, haul, route)]
        )
    elif owed:
        reason = f"There is nothing to take, but {owed[0]}."
    else:
        reason = "A hero must move, and going there does your other plans the least harm."
    return reason + TESTED if by_search and len(reason + TESTED) <= LONGEST else reason


def for_haul(agent: Agent, route: Route) -> str:
    haul = route.legs[0].haul
    if gains := _gains(agent, haul):
        deeds = [step for step in haul.steps if not isinstance(step, Look | Use | Kill)]
        opening = "The whole turn gives" if len(deeds) > 1 else "You get"
        return _sentence(f"{opening} {gains}", list(_purposes(agent, haul, route)))
    if agent.view.active.actions:
        return "Nothing that this hero can still take here is worth its price."
    return "This hero has no actions left."


def _sentence(opening: str, purposes: list[str]) -> str:
    lines = (f"{opening}, {purpose}." for purpose in purposes)
    return next((line for line in lines if len(line) <= LONGEST), f"{opening}.")


def _tokens(haul: Haul) -> Counter[str]:
    gained: Counter[str] = Counter()
    for token, amount in haul.tokens:
        gained[token] += max(0, amount)
    return +gained


def _gains(agent: Agent, haul: Haul) -> str:
    content = agent.content
    gains = [
        "the seaweed" if token == MEDICINE else content.amount(token, amount)
        for token, amount in _tokens(haul).items()
    ]
    gains += [f"{points} SP" for prey in haul.prey if (points := content.prey[prey].points)]
    if haul.items:
        several = len(haul.items) > 1
        gains.append(f"{len(haul.items)} equipment" if several else f"the {content.name(haul.items[0])}")
    if searches := haul.steps.count(Search()):
        gains.append(count(searches, "search", "searches"))
    return listed(gains) if gains else ""


def _purposes(agent: Agent, haul: Haul, route: Route) -> Iterator[str]:
    """The most pressing first."""
    content, tribe, gained = agent.content, agent.tribe, _tokens(haul)
    at_nightfall = with_tribe(agent.view, agent.seat, route.tribe)
    yield from _for_goals(agent, haul)
    for event in agent.view.crises:
        helps = not gained.keys().isdisjoint(lacking(tribe.stores, content.costs[event]))
        if (
            helps
            and _can_solve(at_nightfall, agent.seat, event)
            and not _can_solve(agent.view, agent.seat, event)
        ):
            yield f"towards solving the {content.name(event)} tonight for {content.event[event].points} SP"
    for move, later in route.legs[1:]:
        due = toll(agent.view, agent.seat, move.to)
        if due and gained[due] and not tribe.stores[due] and (due, -1) in later.tokens:
            yield f"so that another hero can pay the toll at the {content.name(move.to)}"
        if gained[AMMUNITION] and later.prey and dict(later.tokens).get(AMMUNITION):
            yield f"so that another hero can hunt the {content.name(later.prey[0])}"
    if not gained.keys().isdisjoint(SUPPLIES):
        yield from _for_supplies(agent, haul)
    for item in haul.items:
        if other := partner(content, item, (*tribe.fixed, *tribe.broken)):
            yield f"and can make a pair with your {content.name(other)}"
    for item in haul.items[:1]:
        yield _for_equipment(agent, item, alone=len(haul.items) == 1)
    if gained[MEDICINE] and tribe.gauge > 0:
        yield f"and your gauge of {tribe.gauge} costs points"
    elif gained[MEDICINE] and gauge_can_fall(agent.view, agent.seat):
        yield "and each step of the gauge below 0 scores"
    yield from _for_hardware(agent, gained)
    if Search() in haul.steps:
        yield _for_searching(agent, route.legs[0].move.to)


def _for_goals(agent: Agent, haul: Haul) -> Iterator[str]:
    goals, trophies = agent.values.goals, agent.tribe.trophies
    for prey in haul.prey:
        if goals.card(prey) and prey not in trophies:
            yield f"and killing the {agent.content.name(prey)} earns a star"
        elif len(trophies) < goals.kills:
            yield f"and a kill towards the {goals.kills} that earn a star"


def _can_solve(public: PublicState, seat: int, event: str) -> bool:
    return any(ways_to_pay(public, seat, event, event_discounts(public, seat)))


def _for_supplies(agent: Agent, haul: Haul) -> Iterator[str]:
    fed = with_tribe(agent.view, agent.seat, with_haul(agent.view, agent.tribe, haul) or agent.tribe)
    if (saved := forecast(agent.view, agent.seat).starved - forecast(fed, agent.seat).starved) > 0:
        yield f"which keeps {count(saved, 'survivor')} from starving tonight"
    elif not agent.values.nights:
        yield "and on this last Night each spare supply is a recruit"
    elif _tokens(haul)[CAN]:
        yield "and cans keep for a later Night"
    else:
        yield "for tonight's meal and recruits"


def _for_hardware(agent: Agent, gained: Counter[str]) -> Iterator[str]:
    content, tribe = agent.content, agent.tribe
    for cards, verb in (
        (tribe.broken, "fixing"),
        (agent.view.crises if agent.values.nights else (), "solving"),
    ):
        for card in cards:
            if not gained.keys().isdisjoint(lacking(tribe.stores, content.costs[card])):
                yield f"towards {verb} the {content.name(card)}"
    for event in agent.view.foreseen[:1]:
        if not gained.keys().isdisjoint(lacking(tribe.stores, content.costs[event])):
            yield f"towards the {content.name(event)} that you foresee for tomorrow"
    unbuilt = sum(not room.built for room in tribe.rooms)
    if unbuilt and not gained.keys().isdisjoint(MATERIALS):
        yield f"towards the {count(unbuilt, 'room')} still to build"
    if gained[AMMUNITION]:
        yield "for hunting and for resisting pressure"


def _for_equipment(agent: Agent, item: str, *, alone: bool) -> str:
    tile, nights = agent.content.equipment[item], agent.values.nights
    which = "it" if alone else f"the {tile.name}"
    use = f" and helps for up to {count(nights, 'round')}" if nights and tile.effect else ""
    return f"and once fixed {which} scores {tile.points} SP{use}"


def _for_searching(agent: Agent, city: str) -> str:
    view = agent.view
    unseen = without(search_tiles(view, characters=False), view.sites[city].drawn)
    tiles = view.known_piles.get(city, unseen)
    finds = sum(not isinstance(agent.content.search[tile].effect, Cupboard | Raider) for tile in tiles)
    return f"and of the {count(len(tiles), 'tile')} that could come up, {finds} would give something"
