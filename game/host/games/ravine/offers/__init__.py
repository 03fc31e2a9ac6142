"""Each decision as a prompt, and as moves on the table."""

from collections.abc import Iterator

from game.core.piles import kinds
from game.core.seats import mention
from game.core.words import count, tally
from game.host.decision import Move, Offer
from game.host.games.ravine import spots
from game.host.games.ravine.card_text import hearts
from game.host.games.ravine.offers.prepare import prepare_offer
from game.host.games.ravine.offers.talk import ANSWERS, reply_prompt, say_menu
from game.rules.ravine.actions import Agree, Choose, Craft, Decline, Forage, Give, Spend, Throw, Use
from game.rules.ravine.content import Flare
from game.rules.ravine.day import MOST_HEARTS_PAID, Foraging, LastHeart, cards_drawn
from game.rules.ravine.madness.fits import PickRival, PickVictim
from game.rules.ravine.night.defence import WEAPON_DAMAGE, Attack, Defend, ShareCover
from game.rules.ravine.night.nightfall import Bribe, LoseCard
from game.rules.ravine.night.shelter import TakePlace, free_places
from game.rules.ravine.night.threat import threat
from game.rules.ravine.prepare.crafting import Pledge, Revive
from game.rules.ravine.prepare.meals import Leftovers
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.prepare.trading import Request
from game.rules.ravine.setup import OpeningThrow
from game.rules.ravine.talk import Reply
from game.rules.ravine.view import View

_FATAL = "That takes your last heart. You will die."


def offer(view: View, seat: int) -> Offer:
    if isinstance(task := view.pending[0], Prepare):
        preparing = prepare_offer(view, seat)
        return preparing._replace(moves=[*preparing.moves, *say_menu(task, view, seat)])
    question, name = _question(view, seat), view.content.name
    # Refused, but listed so that a card or a recipe says why it cannot be used yet.
    untimely = [
        *(
            Move(Craft(item), f"Craft the {name(item)}", target=spots.Recipe(item))
            for item in view.content.craft
        ),
        *(
            Move(Give(card, seat), f"Use {name(card)}", spots.Held(seat, card))
            for card in kinds(view.cards_of(seat))
        ),
    ]
    return question._replace(moves=[*question.moves, *untimely])


def _question(view: View, seat: int) -> Offer:
    name = view.content.name
    match task := view.pending[0]:
        case OpeningThrow():
            move = Move(Throw(), "Throw", button=True, primary=True, hotkeys=" ")
            return Offer(
                "Throw the loose hearts. Those that land whole side up are yours.",
                [move],
            )
        case Foraging():
            return Offer(
                "Rest, or pay hearts for Forage cards. Ending a night on 1 heart brings Madness.",
                [*_forages(view, seat), *say_menu(task, view, seat)],
            )
        case Reply():
            no, yes = ANSWERS[view.calls[-1].say.topic]
            return Offer(reply_prompt(view, view.calls[-1]), [_no(no), _yes(yes)])
        case TakePlace():
            room = (
                f"{count(free_places(view), 'place')} left in the Shelter, for {len(task.after) + 1} players"
            )
            inside = Move(Agree(), "Take a place", target=spots.SHELTER, button=True, primary=True)
            return Offer(
                f"There is {room}." if free_places(view) == 1 else f"There are {room}.",
                [_no("Sleep outside"), inside],
            )
        case Defend():
            return _defence(task, view, seat)
        case Attack():
            return _attack(task, view, seat)
        case LoseCard() | Bribe() | LastHeart():
            return _spending(task, view, seat)
        case PickRival():
            return _showdown(task, view, seat)
        case ShareCover() | PickVictim() | Leftovers() | Revive():
            return _choosing(task, view, seat)
        case Request(_, asker, card, price):
            terms = f"offers {name(price)} for your {name(card)}" if price else f"asks for your {name(card)}"
            return Offer(
                f"{mention(asker)} {terms}.", [_no("Keep it"), _yes("Trade" if price else "Give it")]
            )
        case Pledge(_, crafter, item, cards):
            prompt = f"{mention(crafter)} needs your {tally(map(name, cards))} for the {name(item)}."
            return Offer(prompt, [_no("Keep mine"), _yes("Put it in")])
    raise AssertionError(f"{task} asks for no decision")


def _yes(label: str) -> Move:
    return Move(Agree(), label, button=True, primary=True, hotkeys="y")


def _no(label: str, warning: str = "") -> Move:
    return Move(Decline(), label, button=True, hotkeys="n", warning=warning)


def _forages(view: View, seat: int) -> Iterator[Move]:
    yield Move(Forage(0), "Rest: it costs nothing, and heals nothing", target=spots.ForageTile(0))
    for paid in range(1, MOST_HEARTS_PAID + 1):
        cards = cards_drawn(view, seat, paid)
        warning = "" if cards else "You would come back with nothing."
        if paid == view.players[seat].hearts:
            warning = "That is your last heart. Unless you find food, you die."
        label = f"Pay {hearts(paid)} for {count(cards, 'card')}"
        yield Move(Forage(paid), label, target=spots.ForageTile(paid), warning=warning)
        yield Move(Forage(paid), label, target=spots.Stake(paid), quiet=True, warning=warning)


def _defence(task: Defend, view: View, seat: int) -> Offer:
    damage = threat(view, seat, view.tonight).damage
    moves = [
        _no(
            "Use nothing more" if view.players[seat].protected else "Use nothing",
            _FATAL if damage >= view.players[seat].hearts else "",
        )
    ]
    for use in task.candidates(view, seat):
        if isinstance(use, Use):
            name, source = view.content.name(use.card), spots.Held(seat, use.card)
            if isinstance(view.content.effects[use.card], Flare):
                moves.append(Move(use, f"Fire the {name}", target=source, button=True))
                continue
            whom = "me" if use.target == seat else mention(use.target)
            moves.append(Move(use, f"{name} for {whom}", source, spots.Mat(use.target)))
            if use.target == seat and not task.refusal(view, seat, use):
                moves.append(
                    Move(use, f"{name} for me", button=True, primary=not any(m.primary for m in moves))
                )
    stakes = f"will cost you {hearts(damage)}" if damage else "is here"
    prompt = f"{view.tonight.name} {stakes}. Choose gear to protect someone with."
    return Offer(prompt, moves, "Choose whom to protect.")


def _attack(task: Attack, view: View, seat: int) -> Offer:
    moves = [_no(f"Lose {hearts(task.damage)}", _FATAL if task.damage >= view.players[seat].hearts else "")]
    for use in task.candidates(view, seat):
        if isinstance(use, Use):
            kills = task.attacker is not None and view.players[task.attacker].hearts <= WEAPON_DAMAGE
            warning = (
                f"That takes the last heart of {mention(task.attacker or 0)}, who will die." if kills else ""
            )
            label = f"Use the {view.content.name(use.card)}"
            moves.append(Move(use, label, target=spots.Held(seat, use.card), button=True, warning=warning))
    if task.attacker is None:
        return Offer(f"The {view.content.name(task.cause)} charges. Only your own weapon can stop it.", moves)
    return Offer(f"{mention(task.attacker)} attacks you. A weapon stops it, and costs them a heart.", moves)


def _spending(task: LoseCard | Bribe | LastHeart, view: View, seat: int) -> Offer:
    verb = "Eat" if isinstance(task, LastHeart) else "Give up"
    spends = (each for each in task.candidates(view, seat) if isinstance(each, Spend))
    moves = [
        Move(each, f"{verb} {view.content.name(each.card)}", target=spots.Held(seat, each.card))
        for each in spends
    ]
    if isinstance(task, LastHeart):
        return Offer("You spent your last heart. Choose the find that you eat to stay alive.", moves)
    if isinstance(task, LoseCard):
        return Offer(f"{view.tonight.name}: choose the Forage card that you lose.", moves)
    damage = threat(view, seat, view.tonight).damage
    refuse = _no(f"Lose {hearts(damage)}", _FATAL if damage >= view.players[seat].hearts else "")
    return Offer(f"{view.tonight.name}: choose a food to give up, or take the bite.", [refuse, *moves])


def _showdown(task: PickRival, view: View, seat: int) -> Offer:
    moves = []
    for rival in view.others(seat):
        lead = view.players[seat].hearts - view.players[rival].hearts
        result = "they lose" if lead > 0 else "you lose" if lead else "you both lose"
        moves.append(
            Move(Choose(rival), f"Fight {mention(rival)}: {result} a heart", target=spots.Mat(rival))
        )
    return Offer("Choose your rival. The weaker loses a heart, unless they use a weapon.", moves)


def _choosing(task: ShareCover | PickVictim | Leftovers | Revive, view: View, seat: int) -> Offer:
    extra = []
    match task:
        case ShareCover(_, card):
            prompt, verb = f"The {view.content.name(card)} has room for one more. Choose a player.", "Cover"
        case PickVictim():
            prompt, verb = "You must take a heart from someone. Choose a player.", "Attack"
        case Leftovers(_, card, left):
            prompt, verb = (
                f"{hearts(left)} of {view.content.name(card)} left. Choose who eats the next.",
                "1 heart for",
            )
            extra = [_no("Throw it away", "Someone still has room for it.")]
        case Revive():
            prompt, verb = "The circle can bring one player back. Choose whom.", "Revive"
            extra = [_no("Nobody", "The circle is spent either way.")]
    picks = (each for each in task.candidates(view, seat) if isinstance(each, Choose))
    return Offer(
        prompt,
        [
            *extra,
            *(Move(each, f"{verb} {mention(each.seat)}", target=spots.Mat(each.seat)) for each in picks),
        ],
    )
