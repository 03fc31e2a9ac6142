"""The rules text of an OUTLAST choice. It is worded from the effects, so the two cannot disagree."""

from collections.abc import Iterable
from typing import assert_never

from game.core.words import count, listed
from game.rules.survivor.challenges import incidents as effect
from game.rules.survivor.content import Side
from game.rules.survivor.island.components import Island


def price(course: effect.Course, island: Island) -> str:
    """What the choice takes, as in "Spend Rice". It is empty for a free one."""
    if course.spend is None:
        return ""
    return f"Spend {'any item' if course.spend == effect.ANY_ITEM else island.item[course.spend].name}"


def consequence(course: effect.Course, island: Island, side: Side) -> str:
    """What comes of the choice, as in "Move ahead 2 spaces and lose 1 item."."""
    text = _clauses(course.effects, island, side)
    return f"{text[0].upper()}{text[1:]}."


def _clauses(effects: Iterable[effect.CertainEffect | effect.Gamble], island: Island, side: Side) -> str:
    return listed([_clause(each, island, side) for each in effects] or ["nothing happens"])


def _clause(what: effect.CertainEffect | effect.Gamble, island: Island, side: Side) -> str:
    rival = "the other tribe" if side == "team" else "a rival"
    match what:
        case effect.Advance(spaces):
            return f"move ahead {count(spaces, 'space')}"
        case effect.Retreat(spaces):
            return f"move back {count(spaces, 'space')}"
        case effect.Hinder(spaces):
            return f"send {rival} back {count(spaces, 'space')}"
        case effect.Gain(items):
            return f"pick {count(items, 'item')}"
        case effect.Lose(items):
            return f"lose {count(items, 'item')}"
        case effect.Steal(items):
            return f"steal {count(items, 'item')} from {rival}"
        case effect.Give(items):
            return f"give {rival} {count(items, 'item')}"
        case effect.Gamble(needs, win, lose):
            winning = " or ".join(str(face) for face in sorted(set(island.die.faces)) if what.wins(face))
            otherwise = f"; otherwise {_clauses(lose, island, side)}" if lose else ""
            return f"roll: on a {winning or needs}, {_clauses(win, island, side)}{otherwise}"
        case _:
            assert_never(what)
