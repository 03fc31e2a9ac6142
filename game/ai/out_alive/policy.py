"""A turn, one decision at a time: the draw, the plays and the discard."""

from game.ai.out_alive import remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.draw_and_discard import discard, draw
from game.ai.out_alive.injuries import injure
from game.ai.out_alive.levels import Level
from game.ai.out_alive.reasons import for_passing
from game.ai.out_alive.sets import cure, make_camp
from game.ai.policy import Choice, Situation
from game.rules.out_alive.actions import Draw, Pass, Signal
from game.rules.out_alive.view import View


def play(level: Level, situation: Situation[View]) -> Choice:
    me = Agent(level, situation)
    if Draw() in me.actions:
        return draw(me)
    if Pass() in me.actions:
        return make_camp(me) or Choice(Pass(), reason=for_passing(me))
    if signal := next((action for action in me.actions if isinstance(action, Signal)), None):
        remark = remarks.on_signalling(me)
        return Choice(signal, remark, "Your four needs are met and you are well, so this wins the game.")
    return make_camp(me) or cure(me) or injure(me) or discard(me)
