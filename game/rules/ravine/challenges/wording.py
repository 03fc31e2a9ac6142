"""A scenario in words. They come from its values, so the two cannot disagree."""

from collections.abc import Iterator
from typing import assert_never

from game.core.scenarios import Briefing
from game.core.words import count, listed, tally
from game.rules.ravine import content as c

_VERBS = {c.Fire: "Light the", c.Ritual: "Lay out the"}


def briefing(content: c.Content, scenario: c.Scenario) -> Briefing:
    goals = tuple(goal_in_words(content, goal) for goal in scenario.goals)
    changes = tuple(_changes(content, scenario))
    return Briefing(scenario.name, scenario.story, scenario.art, changes, goals, scenario.seats)


def goal_in_words(content: c.Content, goal: c.AnyGoal) -> str:
    match goal:
        case c.BringHome(people):
            if people == c.MOST_SEATS:
                return "Bring everyone home"
            return "Bring someone home" if people == 1 else f"Bring {people} people home"
        case c.KeepHearts(hearts):
            return f"End with {count(hearts, 'heart')} among you"
        case c.Make(item, times):
            verb = _VERBS.get(type(content.effects[item]), "Make a")
            return f"{verb} {content.name(item)}{f' {times} times' if times > 1 else ''}"
        case c.Gather(cards):
            return f"Forage {count(cards, 'card')}"
        case c.Repel(times):
            return f"Stop {count(times, 'attack')} with weapons"
        case c.StaySane(draws):
            return f"Draw at most {count(draws, 'Madness card')}" if draws else "Draw no Madness"
        case _:
            assert_never(goal)


def _changes(content: c.Content, scenario: c.Scenario) -> Iterator[str]:
    yield f"The Night pile has {scenario.nights} cards."
    if scenario.without_nights:
        yield f"The {listed(scenario.without_nights)} nights stay in the box."
    if scenario.five_hearts:
        yield "Everyone has five heart tokens."
    if not scenario.wreckage:
        yield "Nobody is dealt Wreckage."
    if scenario.supplies:
        yield f"The camp starts with {tally(map(content.name, scenario.supplies))}."
    if scenario.madness:
        yield f"These are dealt out, one each: {listed(map(content.name, scenario.madness))}."
    if scenario.goals[0] != c.BringHome(1):
        yield "You win only with the first goal."
