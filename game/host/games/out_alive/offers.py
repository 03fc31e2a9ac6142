"""The prompt for each decision, and the moves that tie its actions to the table."""

from collections.abc import Iterator, Sequence

from game.core.piles import kinds
from game.core.seats import mention
from game.core.words import count, listed, tally
from game.host.decision import Move, Offer
from game.host.games.out_alive import spots, standings_text
from game.host.games.out_alive.card_text import tools_of
from game.host.games.out_alive.readiness import (
    curable,
    gives,
    opened_by,
    plays,
    ready_cards,
    wanted_to_signal,
)
from game.host.games.out_alive.spots import Spot
from game.rules.out_alive.actions import Cure, Discard, Draw, Injure, Pass, PickUp, Ready, Signal, TakeDiscard
from game.rules.out_alive.discarding import BreakingSet, Shedding, spares
from game.rules.out_alive.drawing import Drawing, cards_available
from game.rules.out_alive.sets import ways_to_lay
from game.rules.out_alive.state import HAND_LIMIT, HAND_LIMIT_ROUND
from game.rules.out_alive.turns import Opening
from game.rules.out_alive.view import View

_DISCARDING = "Move a card to the discards to end your turn."


def offer(view: View, seat: int) -> Offer:
    """Every play is always on offer, so that one tried at the wrong moment can say why not."""
    if view.between_games:
        deal = Move(Ready(), f"Deal game {view.game + 1}", button=True, primary=True)
        return Offer(standings_text.between_games(view), [deal], for_all=True)
    moves = [*_sets(view, seat), *_injuries(view, seat), *_discards(view, seat)]
    match view.pending[0]:
        case Opening():
            done = Move(Pass(), "Done", button=True, primary=True)
            return Offer(_opening_prompt(view), [done, *moves])
        case Drawing():
            return Offer(_draw_prompt(view, seat), [*_draws(view), *moves])
        case BreakingSet():
            return Offer("Move one of these cards to the discards. The rest stay in your hand.", moves)
        case Shedding():
            excess = count(len(view.hand) - HAND_LIMIT, "more card")
            why = (
                "The hand limit is"
                if view.options.hand_limit
                else f"From round {HAND_LIMIT_ROUND} the limit is"
            )
            return Offer(f"{why} {HAND_LIMIT}: move {excess} to the discards.", moves)
    return Offer(_play_prompt(view, seat), [*_spare_button(view, seat), *moves])


def _opening_prompt(view: View) -> str:
    advice = "choose the one that glows." if ready_cards(view) else "you have none to lay."
    return f"To win, lay Water, Food, Shelter and Fire, and then signal. Round 1 is only for sets: {advice}"


def _draw_prompt(view: View, seat: int) -> str:
    if not view.discards:
        return "Draw from the deck."
    content, top = view.content, view.discards[-1]
    choice = f"Draw two cards from the deck, or take the {content.name(top)} and draw one"
    if (play := opened_by(view, seat, top)) is None:
        return f"{choice}."
    if play in content.survival:
        return f"{choice}: that gives you {gives(view, seat, play)}."
    return f"{choice}: that " + ("wins!" if play in content.rescue else f"cures your {content.name(play)}.")


def _play_prompt(view: View, seat: int) -> str:
    content, ready = view.content, ready_cards(view)
    if not view.hand:
        return "You must discard, and your hand is empty: choose one of your sets to pick it up."
    if any(card in content.rescue for card in ready):
        return "Your camp is complete. Signal the helicopter!"
    if ready:
        name, needs = content.name(ready[0]), gives(view, seat, ready[0])
        return f"Your {name} is complete: choose it, to lay it for {needs}."
    if cures := curable(view, seat):
        injury, cure = content.name(cures[0]), tools_of(content, cures[0])
        return f"Choose your {injury} to cure it with your {cure}. A discard ends your turn."
    ending = _DISCARDING
    if spare := spares(view, seat, view.hand):
        ending = f"Discard your spare {listed(map(content.name, kinds(spare)), 'or')} to end your turn."
    if _may_injure(view):
        return f"{ending} First you may put an Injury on a rival."
    if not view.unmet(seat) and (wanted := wanted_to_signal(view, seat)):
        return f"{ending} To win, find: {tally(map(content.name, wanted))}."
    return ending


def _may_injure(view: View) -> bool:
    return not view.has_injured and any(card in view.content.injury for card in view.hand)


def _spare_button(view: View, seat: int) -> Iterator[Move]:
    """For a discard that leaves no choice. Enter presses it only if nothing else could be played."""
    if len(spare := set(spares(view, seat, view.hand))) == 1 and not ready_cards(view):
        card, idle = spare.pop(), not (curable(view, seat) or _may_injure(view))
        yield Move(Discard(card), f"Discard {view.content.name(card)}", button=True, primary=idle)


def _draws(view: View) -> Iterator[Move]:
    there = cards_available(view.deck_size, view.discards)
    label = f"Draw {count(there, 'card')}" if there else "Draw nothing"
    yield Move(Draw(), label, target=spots.DECK, button=True, primary=True)
    label = f"Take the {view.content.name(view.discards[-1])}" if view.discards else "Take the discard"
    yield Move(TakeDiscard(), label, target=spots.DISCARDS, button=bool(view.discards))


def _sets(view: View, seat: int) -> Iterator[Move]:
    """The click comes before the drag, since a hint shows the first way to make its move."""
    content, camp, ready = view.content, Spot("camp", seat), ready_cards(view)
    for card in dict.fromkeys(view.hand):
        if card in content.survival:
            for action in ways_to_lay(content, card):
                label = f"Lay {content.name(card)} for {content.need(card, action.second).title()}"
                if card in ready:
                    yield Move(action, label, target=spots.ready(card))
                yield Move(action, label, spots.held(card), camp)
        elif card in content.rescue:
            signal, label = Signal(card), "Signal the helicopter"
            if card in ready:
                button = not isinstance(view.pending[0], Drawing | Opening)
                yield Move(signal, label, target=spots.ready(card), button=button, primary=button)
            yield Move(signal, label, spots.held(card), camp)
    for card in view.camps[seat].sets:
        label = f"Pick up {content.name(card)} and its Tools"
        yield Move(PickUp(card), label, target=Spot("set", seat, card))


def _injuries(view: View, seat: int) -> Iterator[Move]:
    content = view.content
    for card in (card for card in dict.fromkeys(view.hand) if card in content.injury):
        for victim in range(len(view.camps)):
            lost = view.set_for(victim, content.injury[card].ruins)
            label = f"{content.name(card)} for {mention(victim)}"
            label += f", who loses their {content.name(lost)}" if lost else ""
            yield Move(Injure(card, victim), label, spots.held(card), Spot("camp", victim), quiet=True)
    for card in dict.fromkeys(view.camps[seat].injuries):
        tools, label = content.tools[card], f"Cure your {content.name(card)}"
        warning = _empty_hand_warning(view, len(tools))
        for source in (None, *(spots.held(tool) for tool in dict.fromkeys(tools) if tool in view.hand)):
            target = Spot("injury", seat, card)
            yield Move(Cure(card), label, source, target, quiet=bool(source), warning=warning)


def _discards(view: View, seat: int) -> Iterator[Move]:
    shedding = isinstance(view.pending[0], Shedding)
    possible, spare = [] if shedding else plays(view, seat), spares(view, seat, view.hand)
    for card in dict.fromkeys(view.hand):
        label, warning = f"Discard {view.content.name(card)}", _waste_warning(view, card, possible)
        yield Move(
            Discard(card), label, spots.held(card), spots.DISCARDS, quiet=card not in spare, warning=warning
        )


def _waste_warning(view: View, card: str, possible: Sequence[str]) -> str:
    content, copies = view.content, view.hand.count(card)
    if any(each in content.rescue for each in possible):
        return "You can signal the helicopter now, and win."
    for each in possible:
        if each in content.injury and content.tools[each].count(card) >= copies:
            return f"Your {content.name(each)} can be cured now, and needs this card."
    return ""


def _empty_hand_warning(view: View, spent: int) -> str:
    if spent == len(view.hand):
        return "That empties your hand, so the discard would have to come out of one of your sets."
    return ""
