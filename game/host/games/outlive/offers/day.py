"""The Day's decisions: walking a hero, spending its actions, the hunt, and the Horde's equal heroes."""

from collections.abc import Iterator

from game.core.messages import Action
from game.core.words import count
from game.host.decision import Move, Offer
from game.host.games.outlive import spots
from game.host.games.outlive.effect_summaries import summary
from game.host.games.outlive.narration import the
from game.host.games.outlive.offers.context import OfferContext, button
from game.host.games.outlive.preview_text import amounts, chance_of_a_find, hunt_text, percent
from game.rules.outlive import actions as a
from game.rules.outlive.components.resources import AMMUNITION, CAN, SURVIVOR
from game.rules.outlive.day.cargo import slot_gains
from game.rules.outlive.day.gathering import gather_yield, unpaid_toll
from game.rules.outlive.day.hunting import Chase
from game.rules.outlive.day.prospects import hunt_preview
from game.rules.outlive.day.turns import Act, Turn
from game.rules.outlive.effects import Weapon
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.previews.searches import search_odds


def day_offer(context: OfferContext) -> Offer | None:
    match context.task:
        case Turn():
            return Offer(
                "Your turn. Pick one of your sleeping heroes to send out.",
                list(_walks(context)),
                "Choose where this hero goes.",
            )
        case Act():
            return _act(context)
        case Chase():
            return Offer("Choose how to bring it down.", list(_chase(context, context.task)))
        case PickHordeHero():
            return Offer(
                "The Horde has equal heroes for this entry. Pick the one that goes.",
                list(_errands(context, context.task)),
            )
    return None


def _walks(context: OfferContext) -> Iterator[Move]:
    for action in context.actions:
        if isinstance(action, a.Move):
            strength = context.tribe.heroes[action.hero].strength
            label = f"Send hero {strength} to {the(context.content, action.to)}"
            yield Move(action, label, spots.Hero(context.seat, action.hero), spots.Location(action.to))
        elif isinstance(action, a.Look):
            yield Move(action, _looking(context, action), target=spots.Pile(action.location))


def _looking(context: OfferContext, look: a.Look) -> str:
    return f"Look through the {context.content.name(look.location)} pile"


def _errands(context: OfferContext, task: PickHordeHero) -> Iterator[Move]:
    horde = horde_of(context.view)
    for hero, errand in task.errands().items():
        start = context.view.tribes[horde].heroes[hero].at
        origin = context.content.name(start) if start else "Outside"
        label = f"{origin} to {context.content.name(errand.location)}"
        yield Move(a.ChooseHero(hero), label, target=spots.Hero(horde, hero) if start else None, button=True)


def _act(context: OfferContext) -> Offer:
    outing = context.view.active
    moves = [move for action in context.actions for move in _action_moves(context, action)]
    obvious = [action for action in context.legal if isinstance(action, a.Gather | a.Board | a.Search)]
    useful = any(not isinstance(action, a.EndTurn | a.Look | a.Use) for action in context.legal)
    waste = f"This hero still has {count(outing.actions, 'action')} to spend." if useful else ""
    moves.append(button(a.EndTurn(), "End turn", primary=not useful, warning=waste))
    if obvious:
        label = next(move.label for move in moves if move.action == obvious[-1])
        moves.append(button(obvious[-1], "Search" if isinstance(obvious[-1], a.Search) else label))
    if not useful:
        return Offer("This hero is done. End your turn when you are ready.", moves)
    boarding = any(isinstance(action, a.Board) for action in context.legal)
    job = "one slot takes the whole turn" if boarding else f"spend {count(outing.actions, 'action')}"
    return Offer(f"{context.content.name(outing.location)}: {job}.", moves)


def _action_moves(context: OfferContext, action: Action) -> Iterator[Move]:
    content, here = context.content, context.view.active.location
    printed = content.location[here]
    match action:
        case a.Gather(actions) if printed.resource:
            label = _gathering(context, printed.resource, actions)
            if actions == max(
                (each.actions for each in context.legal if isinstance(each, a.Gather)), default=1
            ):
                yield Move(action, label, target=spots.Stock(here))  # The tiles are for taking less.
            if action in context.legal:
                yield context.choice(action, label, printed.resource)
        case a.TakeSeaweed():
            yield from context.both(action, "Take the seaweed", spots.Pile(here), "seaweed")
        case a.Search():
            odds = search_odds(context.view, here)
            chance = f": {percent(chance_of_a_find(content, odds))} to find something" if odds.tiles else ""
            yield from context.both(action, f"Search{chance}", spots.Pile(here), here)
        case a.TakeEquipment(item):
            label = f"Take {content.name(item)} ({summary(content, item)})"
            yield from context.both(action, label, spots.CityEquipment(here, item), card=item)
        case a.Board(slot):
            label = f"Take {amounts(content, slot_gains(context.view, context.seat, here, slot))}"
            yield from context.both(action, label, spots.CargoSlot(here, slot), CAN, SURVIVOR)
        case a.Hunt(ground, prey):
            hunt = hunt_preview(context.view, context.seat, ground, prey, context.view.active.actions)
            where = f" in {the(content, ground)}" if ground != here else ""
            label = f"Hunt {content.name(prey)}{where}: {hunt_text(content, hunt)}"
            if prey == context.view.sites[ground].prey:
                yield Move(action, label, target=spots.Pile(ground))
            if action in context.legal or (
                ground == here and context.view.active.actions and not context.view.active.hunted
            ):
                yield context.choice(action, label, card=prey)
        case a.Look(location) if action in context.legal:
            yield context.choice(action, _looking(context, action), location)
        case a.Use(card) if action in context.legal:
            warning = f"The {content.name(card)} is discarded, and no longer scores."
            yield context.choice(action, f"Throw the {content.name(card)}", card=card, warning=warning)


def _gathering(context: OfferContext, resource: str, actions: int) -> str:
    view, amount = context.view, context.content.amount
    gain, due = (
        gather_yield(view, context.seat, view.active.location, actions),
        unpaid_toll(view, view.active),
    )
    return f"Take {amount(resource, gain)}{f' for {amount(due, 1)}' if due else ''}"


def _chase(context: OfferContext, task: Chase) -> Iterator[Move]:
    """Enter takes the kill that saves most ammunition, after any weapon that saves some for nothing."""
    moves, weapons = [], context.content.by_effect[Weapon]
    for action in context.legal:
        if isinstance(action, a.Kill):
            label = f"Spend {count(task.strength - action.ammunition, 'action')}"
            label += f" and {action.ammunition} ammunition" if action.ammunition else ""
            shows = AMMUNITION if action.ammunition else context.view.sites[task.ground].prey
            moves.append(context.choice(action, label, *filter(None, [shows])))
        elif isinstance(action, a.Use):
            weapon = weapons[action.card]
            label = f"Add {context.content.name(action.card)} (+{weapon.strength})"
            label += f" for {weapon.meat} meat" if weapon.meat else ""
            moves.append(context.choice(action, label, card=action.card))
    free = [move for move in moves if isinstance(move.action, a.Use) and not weapons[move.action.card].meat]
    best = free[0] if free and a.Kill(0) not in context.legal else moves[0]
    yield from (*moves, button(best.action, best.label))
