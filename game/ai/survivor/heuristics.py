"""Maps each task to the heuristic that decides it."""

from collections.abc import Callable

from game.ai.policy import Choice, Situation
from game.ai.survivor.agent import Agent
from game.ai.survivor.challenges.incidents import meet_incident, pick_on_rival, press_on
from game.ai.survivor.challenges.neighbor import confer, pick_in_secret
from game.ai.survivor.challenges.puzzles import answer_puzzle
from game.ai.survivor.challenges.sketch_drawing import draw_word
from game.ai.survivor.challenges.sketch_guessing import guess_drawing
from game.ai.survivor.council.ballots import break_tie, write_name
from game.ai.survivor.council.talk import speak
from game.ai.survivor.levels import Level
from game.ai.survivor.rolling import roll_to_move
from game.rules.survivor.challenges.neighbor import Confer, SecretPicks
from game.rules.survivor.challenges.outlast import Dilemma, Provisions, Tribute, Waylay
from game.rules.survivor.challenges.outwit import Puzzling
from game.rules.survivor.challenges.sos import Easel, Sketching
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.council.voting import TieBreak, Voting
from game.rules.survivor.island.items import Raid
from game.rules.survivor.rounds import RollToMove
from game.rules.survivor.view import View

_HEURISTICS: dict[type, Callable[[Agent], Choice]] = {
    RollToMove: roll_to_move,
    Puzzling: answer_puzzle,
    Easel: draw_word,
    Sketching: guess_drawing,
    SecretPicks: pick_in_secret,
    Confer: confer,
    Dilemma: meet_incident,
    Provisions: press_on,
    Raid: pick_on_rival,
    Waylay: pick_on_rival,
    Tribute: pick_on_rival,
    Talk: speak,
    Voting: write_name,
    TieBreak: break_tie,
}


def heuristic_choice(me: Agent) -> Choice:
    """Any other task is a roll, or an appeal in a seat that a person has left, where it stays out."""
    answer = _HEURISTICS.get(type(me.view.pending[0]))
    return answer(me) if answer else Choice(me.actions[0])


def play(level: Level, situation: Situation[View]) -> Choice:
    return heuristic_choice(Agent(level, situation))
