"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable

from game.ai.policy import Choice, Situation
from game.ai.survivor.ballots import break_tie, look_back, write_name
from game.ai.survivor.easel import draw_word
from game.ai.survivor.incidents import meet_incident, pick_on_rival
from game.ai.survivor.levels import Level
from game.ai.survivor.neighbors import confer, pick_in_secret
from game.ai.survivor.player import Player
from game.ai.survivor.puzzles import puzzle_over
from game.ai.survivor.scheming import speak
from game.ai.survivor.watching import watch_drawing
from game.rules.survivor.council import TieBreak, Voting
from game.rules.survivor.items import Raid
from game.rules.survivor.neighbor import Confer, SecretPicks
from game.rules.survivor.outlast import Dilemma, Tribute, Waylay
from game.rules.survivor.outwit import Puzzling
from game.rules.survivor.sos import Easel, Sketching
from game.rules.survivor.talk import Talk
from game.rules.survivor.turns import RollToMove
from game.rules.survivor.view import View

_ANSWERS: dict[type, Callable[[Player], Choice]] = {
    RollToMove: look_back,
    Puzzling: puzzle_over,
    Easel: draw_word,
    Sketching: watch_drawing,
    SecretPicks: pick_in_secret,
    Confer: confer,
    Dilemma: meet_incident,
    Raid: pick_on_rival,
    Waylay: pick_on_rival,
    Tribute: pick_on_rival,
    Talk: speak,
    Voting: write_name,
    TieBreak: break_tie,
}


def by_instinct(me: Player) -> Choice:
    """Any other task is a roll, or an appeal in a seat that a person has left, where it stays out."""
    answer = _ANSWERS.get(type(me.view.pending[0]))
    return answer(me) if answer else Choice(me.actions[0])


def play(level: Level, situation: Situation[View]) -> Choice:
    return by_instinct(Player(level, situation))
