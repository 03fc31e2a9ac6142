"""What is said aloud, where a seat has no words of its own for it."""

from game.core.messages import Event
from game.core.seats import mention
from game.host.games.survivor.card_text import LETTERS
from game.rules.survivor import actions as a
from game.rules.survivor import events as e
from game.rules.survivor.records import Purpose
from game.rules.survivor.view import View


def line(speaker: int, speech: a.Speech, purpose: Purpose) -> str:
    match speech:
        case a.Propose(target) if target == speaker:
            return "Vote for me."
        case a.Promise(target, to) if target == to and purpose != "expel":
            return "I will vote for you."
        case a.Propose(target):
            return (
                f"Let's vote out {mention(target)}."
                if purpose == "expel"
                else f"{mention(target)} should win."
            )
        case a.Promise(target):
            return f"I will vote {'out' if purpose == 'expel' else 'for'} {mention(target)}."
        case a.OfferAlliance(to):
            return f"Shall we be allies, {mention(to)}?"
        case a.AcceptAlliance(to):
            return f"Allies it is, {mention(to)}."
        case a.BreakAlliance(to):
            return f"Our alliance is over, {mention(to)}."
        case a.Plead():
            return (
                "Keep me. I am no threat to you." if purpose == "expel" else "Vote for me! I have earned it."
            )


def voice(event: Event, view: View, humans: list[int]) -> tuple[int, str] | None:
    match event:
        case e.Guessed(seat, text, right):
            return seat, f"{text.capitalize()}{'!' if right else '?'}"
        case e.Suggested(seat, text):
            return seat, f"How about {text}?"
        case e.PickSaid(seat, option, final):
            return seat, f"{'Our answer is' if final else 'I think it is'} ({LETTERS[option]})."
        # An AI seat that has run out of lines stays silent, so that none is repeated.
        case e.Spoke(seat, speech) if seat in humans or seat in view.options.people:
            return seat, line(seat, speech, view.council.purpose)
        case e.Whispered(seat, to):
            return seat, f"(whispers to {mention(to)})"
        # A bubble outlasts a hand-over, so a whisper gets one only when nobody else is at the screen.
        case e.Confided(_, speaker, speech) if len(humans) == 1:
            return speaker, f"(whispering) {line(speaker, speech, view.council.purpose)}"
    return None
