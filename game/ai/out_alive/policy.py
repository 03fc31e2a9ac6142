"""A turn, one decision at a time: the draw, the plays and the discard."""

from game.ai.out_alive import remarks
from game.ai.out_alive.agent import Agent
from game.ai.out_alive.draw_and_discard import discard, draw
from game.ai.out_alive.injuries import injure
from game.ai.out_alive.levels import Level
from game.ai.out_alive.sets import break_set, cure, lay
from game.ai.policy import Choice, Situation
from game.rules.out_alive.actions import Draw, Pass, Ready, Signal
from game.rules.out_alive.view import View


def play(level: Level, situation: Situation[View]) -> Choice:
    me = Agent(level, situation)
    if Draw() in me.actions:
        return draw(me)
    if Pass() in me.actions:
        return Choice(Pass(), reason="You hold no new set with all its Tools.")
    if Ready() in me.actions:
        return Choice(Ready(), reason="This game is over, and the match goes on.")
    if signal := next((action for action in me.actions if isinstance(action, Signal)), None):
        remark = remarks.on_signalling(me)
        return Choice(signal, remark, "Your four needs are met and you are well, so this wins the game.")
    return lay(me) or cure(me) or injure(me) or break_set(me) or discard(me)
