"""The Day's decisions: walking a hero, spending its actions, the hunt, and the Horde's equal heroes."""

from collections.abc import Iterator

from game.core.messages import Action
from game.core.words import count
from game.host.decision import Move, Offer
from game.host.games.outlive import spots
from game.host.games.outlive.asking import Asking, key
from game.host.games.outlive.narration import the
from game.rules.outlive import actions as a
from game.rules.outlive.day import Act, Turn
from game.rules.outlive.effects import ExtraCans, ExtraMeat, Weapon
from game.rules.outlive.gathering import extras, toll
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.hunting import Chase, carcass, prey_strength
from game.rules.outlive.powers import ready
from game.rules.outlive.resources import AMMUNITION, CAN, SURVIVOR
from game.rules.outlive.view import View


def day_offer(ask: Asking) -> Offer | None:
    match ask.task:
        case Turn():
            return Offer(
                "Your turn. Pick one of your sleeping heroes to send out.",
                list(_walks(ask)),
                "Choose one of the lit places to go to.",
            )
        case Act():
            return _act(ask)
        case Chase():
            return Offer("Choose how to bring it down.", list(_chase(ask, ask.task)))
        case PickHordeHero():
            return Offer(
                "The Horde has equal heroes for this entry. Pick the one that goes.",
                list(_errands(ask, ask.task)),
            )
    return None


def _walks(ask: Asking) -> Iterator[Move]:
    for action in ask.actions:
        if isinstance(action, a.Move):
            label = f"Go to {the(ask.content, action.to)}"
            yield Move(action, label, spots.Figure(ask.seat, action.hero), spots.Location(action.to))
        elif isinstance(action, a.Look):
            yield Move(action, _looking(ask, action), target=spots.Pile(action.location))


def _looking(ask: Asking, look: a.Look) -> str:
    return f"Look through the {ask.content.name(look.location)} pile"


def _errands(ask: Asking, task: PickHordeHero) -> Iterator[Move]:
    horde = horde_of(ask.view)
    for hero, errand in task.errands(ask.view).items():
        start = ask.view.tribes[horde].heroes[hero].at
        label = f"{ask.content.name(start) if start else 'Outside'} to {ask.content.name(errand.location)}"
        yield Move(
            a.ChooseHero(hero), label, target=spots.Figure(horde, hero) if start else None, button=True
        )


def _act(ask: Asking) -> Offer:
    outing = ask.view.active
    moves = [move for action in ask.actions for move in _deed(ask, action)]
    obvious = [action for action in ask.legal if isinstance(action, a.Gather | a.Board | a.Search)]
    useful = any(not isinstance(action, a.EndTurn | a.Look | a.Use) for action in ask.legal)
    waste = f"This hero still has {count(outing.actions, 'action')} to spend." if useful else ""
    moves.append(key(a.EndTurn(), "End turn", primary=not useful, warning=waste))
    if obvious:
        moves.append(key(obvious[-1], next(move.label for move in moves if move.action == obvious[-1])))
    if not useful:
        return Offer("This hero is done. End your turn when you are ready.", moves)
    boarding = any(isinstance(action, a.Board) for action in ask.legal)
    job = "one slot takes the whole turn" if boarding else f"spend {count(outing.actions, 'action')}"
    return Offer(f"{ask.content.name(outing.location)}: {job}.", moves)


def _deed(ask: Asking, action: Action) -> Iterator[Move]:
    content, here = ask.content, ask.view.active.location
    printed = content.location[here]
    match action:
        case a.Gather(actions) if printed.resource:
            label = _gathering(ask, printed.resource, actions)
            if actions == max((each.actions for each in ask.legal if isinstance(each, a.Gather)), default=1):
                yield Move(action, label, target=spots.Stock(here))  # The tiles are for taking less.
            if action in ask.legal:
                yield ask.choice(action, label, printed.resource)
        case a.TakeSeaweed():
            yield from ask.both(action, "Take the seaweed", spots.Pile(here), "seaweed")
        case a.Search():
            yield from ask.both(action, "Search", spots.Pile(here), here)
        case a.TakeEquipment(item):
            yield from ask.both(action, f"Take {content.name(item)}", spots.OnShow(here, item), card=item)
        case a.Board(slot):
            berth = printed.slots[slot]
            cans = berth.cans + sum(extra.cans for _, extra in ready(ask.view, ask.seat, ExtraCans))
            label = f"Take {content.amount(CAN, cans)} and {content.amount(SURVIVOR, berth.survivors)}"
            yield from ask.both(action, label, spots.Berth(here, slot), CAN, SURVIVOR)
        case a.Hunt(ground, prey):
            strength, meat = prey_strength(ask.view, ask.seat, prey), catch(ask.view, ask.seat, prey)
            label = f"Hunt {content.name(prey)} ({strength}): {meat} meat"
            label += f", {points} SP" if (points := content.prey[prey].points) else ""
            label += f", {content.name(ground)}" if ground != here else ""
            if prey == ask.view.sites[ground].prey:
                yield Move(action, label, target=spots.Pile(ground))
            if action in ask.legal or (
                ground == here and ask.view.active.actions and not ask.view.active.hunted
            ):
                yield ask.choice(action, label, card=prey)
        case a.Look(location) if action in ask.legal:
            yield ask.choice(action, _looking(ask, action), location)
        case a.Use(card) if action in ask.legal:
            warning = f"The {content.name(card)} is discarded, and no longer scores."
            yield ask.choice(action, f"Throw the {content.name(card)}", card=card, warning=warning)


def _gathering(ask: Asking, resource: str, actions: int) -> str:
    view, here = ask.view, ask.view.active.location
    gain = min(view.sites[here].stock, actions + sum(each.amount for _, each in extras(view, ask.seat, here)))
    due = None if view.active.gathered else toll(view, ask.seat, here)
    return f"Take {ask.content.amount(resource, gain)}" + (
        f" for {ask.content.amount(due, 1)}" if due else ""
    )


def _chase(ask: Asking, task: Chase) -> Iterator[Move]:
    """Enter takes the kill that saves most ammunition, after any weapon that saves some for nothing."""
    moves, weapons = [], ask.content.by_effect[Weapon]
    for action in ask.legal:
        if isinstance(action, a.Kill):
            label = f"Spend {count(task.strength - action.ammunition, 'action')}"
            label += f" and {action.ammunition} ammunition" if action.ammunition else ""
            shows = AMMUNITION if action.ammunition else ask.view.sites[task.ground].prey
            moves.append(ask.choice(action, label, *filter(None, [shows])))
        elif isinstance(action, a.Use):
            weapon = weapons[action.card]
            label = f"Add {ask.content.name(action.card)} (+{weapon.strength})"
            label += f" for {weapon.meat} meat" if weapon.meat else ""
            moves.append(ask.choice(action, label, card=action.card))
    free = [move for move in moves if isinstance(move.action, a.Use) and not weapons[move.action.card].meat]
    best = free[0] if free and a.Kill(0) not in ask.legal else moves[0]
    yield from (*moves, key(best.action, best.label))


def catch(view: View, tribe: int, prey: str) -> int:
    """The meat that a kill would bring, with the rooms' bonuses."""
    return carcass(view, tribe, prey) + sum(extra.meat for _, extra in ready(view, tribe, ExtraMeat))
