"""What Out Alive's AI seats say about their moves. A remark mentions only public information."""

from game.ai.out_alive.agent import Agent
from game.core.seats import mention
from game.rules.out_alive.actions import Injure
from game.rules.out_alive.content import NEEDS, Need

_LAID: dict[Need, tuple[str, ...]] = {
    "water": ("Water at last.", "I could drink the whole stream."),
    "food": ("Dinner is served.", "I have eaten worse. Not often."),
    "shelter": ("Home, sweet home.", "Let it rain."),
    "fire": ("I can feel my fingers again.", "Now that is a fire."),
}


def on_laying(me: Agent, need: Need) -> str:
    if len(me.camp.sets) == len(NEEDS) - 1:
        return me.remark(0.7, "That makes four.", "Eyes on the sky.")
    return me.remark(0.3, *_LAID[need])


def on_picking_up(me: Agent) -> str:
    return me.remark(0.5, "Something has to go.", "This is going to hurt.")


def on_curing(me: Agent) -> str:
    return me.remark(0.4, "Good as new.", "It takes more than that.")


def on_taking_the_discard(me: Agent) -> str:
    return me.remark(0.1, "Finders keepers.", "Waste not.", "I will have that.")


def on_injuring(me: Agent, action: Injure) -> str:
    victim, ruins = mention(action.victim), me.content.injury[action.card].ruins
    if me.view.set_for(action.victim, ruins):
        return me.remark(0.8, f"Shame about your {ruins}, {victim}.", f"Nothing personal, {victim}.")
    if len(me.view.camps[action.victim].sets) >= len(NEEDS) - 1:
        return me.remark(0.8, f"Not so fast, {victim}.", f"You are too close, {victim}.")
    return me.remark(0.6, f"Watch your step, {victim}.", f"Sorry, {victim}.")


def on_signalling(me: Agent) -> str:
    return me.remark(1, "Over here! Over here!", "That is my ride.", "See you all back home.")
