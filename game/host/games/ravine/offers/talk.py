"""The Say menu, and answering what a teammate has said."""

from game.core.piles import kinds
from game.core.seats import mention
from game.host.decision import Move
from game.host.games.ravine import spots
from game.host.games.ravine.calls import call_in_words
from game.rules.ravine.actions import Defer, Say, TellVision, Topic
from game.rules.ravine.day import Foraging
from game.rules.ravine.prepare.crafting import craft_cost
from game.rules.ravine.prepare.phase import Prepare
from game.rules.ravine.state import Call
from game.rules.ravine.view import View

ANSWERS: dict[Topic, tuple[str, str]] = {
    "forage": ("I’ll go too", "I’ll rest"),
    "rest": ("I’m going out", "I’ll rest"),
    "build": ("Not now", "I’m in"),
    "keep": ("No, it’s needed", "I’ll keep it"),
    "help": ("I can’t", "I’ll help"),
}
"""For no, and for yes."""


def say_menu(task: Foraging | Prepare, view: View, seat: int) -> list[Move]:
    """Only what can be said now, to keep the menu short."""
    moves = []
    for action in task.candidates(view, seat):
        if isinstance(action, Say | TellVision | Defer) and not task.refusal(view, seat, action):
            moves.append(Move(action, _label(view, action), target=spots.SAY, quiet=True))
    return sorted(moves, key=lambda move: isinstance(move.action, Defer))


def reply_prompt(view: View, call: Call) -> str:
    said = f"{mention(call.seat)}: “{_label(view, call.say)}”"
    if call.say.item and (missing := craft_cost(view, call.seat, call.say.item).missing):
        short = ", ".join(f"{number} {view.content.name(card)}" for card, number in missing.items())
        return f"{said} The camp still lacks {short}."
    return f"{said} Your answer does not bind you."


def _label(view: View, action: Say | TellVision | Defer) -> str:
    if isinstance(action, Defer):
        return "You go first."
    if isinstance(action, TellVision):
        return "Here is what I foresaw."
    foods = [card for card in kinds(view.cards_of(action.to)) if card in view.content.edibles]
    return call_in_words(action, view.content, foods[0] if len(foods) == 1 else None)
