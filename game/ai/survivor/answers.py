"""Which part of the AI answers each of the rules' questions."""

from collections.abc import Callable

from game.ai.policy import Choice, Situation
from game.ai.survivor.ballots import break_tie, look_back, write_name
from game.ai.survivor.easel import draw_word
from game.ai.survivor.incidents import meet_incident, pay_tribute, raid, waylay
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
    Raid: raid,
    Waylay: waylay,
    Tribute: pay_tribute,
    Talk: speak,
    Voting: write_name,
    TieBreak: break_tie,
}


def play(level: Level, situation: Situation[View]) -> Choice:
    """Any other task is a roll, or an appeal, where it lets the result stand."""
    answer = _ANSWERS.get(type(situation.view.pending[0]))
    return answer(Player(level, situation)) if answer else Choice(situation.actions[0])
