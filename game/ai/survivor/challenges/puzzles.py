"""Riddle and Walk the Plank: when to speak, and how a tribe comes to its one answer."""

from game.ai.policy import Choice
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.challenges.recall import Idea, already_guessed, recall
from game.ai.survivor.temper import between
from game.rules.survivor.actions import Guess, Pass, Suggest, Wait
from game.rules.survivor.challenges.race import LONGEST_WAIT, TICKS_PER_SECOND
from game.rules.survivor.records import Attempt
from game.rules.survivor.state import required

RIDDLE_HEAD_START = 6 * TICKS_PER_SECOND
HINT_HEAD_START = 4 * TICKS_PER_SECOND
"""People always have this long to read and answer first, however short the time limit."""
_HINT_PACE = 0.55
"""A hint takes this share of a riddle's thought."""
_PATIENCE = 45 * TICKS_PER_SECOND
_SPARE_TICKS = 2
"""Enough for a tribe to hear a suggestion and give it as the answer."""
_REMARK_CHANCE = 0.3


def answer_puzzle(me: Agent) -> Choice:
    challenge, race = required(me.view.challenge), required(me.view.race)
    if (thinking := _ready_at(me) - race.tick) > 0:
        return Choice(Wait(thinking))
    wrong = [attempt.text for attempt in challenge.attempts]
    idea = recall(me, challenge.clues, wrong)
    if race.captain is None:
        return Choice(Guess(idea.text)) if idea else _give_up(me)
    heard = [
        each for each in challenge.suggestions if each.text and not already_guessed(me, each.text, wrong)
    ]
    return _with_tribe(me, idea, heard)


def _ready_at(me: Agent) -> int:
    challenge = required(me.view.challenge)
    seconds = between(me.stable_chance("pause", *challenge.clues), *me.level.thinking)
    head_start, pace = (
        (RIDDLE_HEAD_START, 1.0) if challenge.kind == "riddle" else (HINT_HEAD_START, _HINT_PACE)
    )
    return max(head_start, min(round(seconds * pace * TICKS_PER_SECOND), _last_tick(me) - _SPARE_TICKS))


def _last_tick(me: Agent) -> int:
    deadline = required(me.view.race).deadline
    return _PATIENCE if deadline is None else min(_PATIENCE, deadline - 1)


def _with_tribe(me: Agent, idea: Idea | None, heard: list[Attempt]) -> Choice:
    """Someone who is sure answers. Otherwise all have their say, and the spokesman picks."""
    challenge, race = required(me.view.challenge), required(me.view.race)
    spoken = {each.seat for each in challenge.suggestions if each.clue == len(challenge.clues)}
    teammates = set(race.runners) - {me.seat}
    deferring = _ticks_to_defer(me, teammates)
    if idea and not deferring and (idea.sure or not (teammates or heard)):
        return Choice(Guess(idea.text))
    if idea and teammates and me.seat not in spoken:
        return Choice(Suggest(idea.text), me.say(remarks.SURE if idea.sure else remarks.UNSURE))
    if not idea and (teammates or not heard):
        return _give_up(me)
    if deferring:
        return Choice(Wait(deferring))
    if me.view.spokesman(race.runners) != me.seat or (teammates - spoken and race.tick < _last_tick(me)):
        return Choice(Wait(max(_last_tick(me) - race.tick, 1)))
    return _settle(me, idea, heard)


def _ticks_to_defer(me: Agent, teammates: set[int]) -> int:
    """How long to leave the answer to a person. A pass or a suggestion cuts the wait short."""
    people = me.view.options.people
    if teammates.isdisjoint(people):
        return 0
    # A seat taken over from a person cannot tell if the other was too, and both must not wait for ever.
    return max(_last_tick(me) - required(me.view.race).tick, 0) if me.seat in people else LONGEST_WAIT


def _settle(me: Agent, idea: Idea | None, heard: list[Attempt]) -> Choice:
    """A person's suggestion comes first, then the one for the latest clue, then the most popular."""
    people, texts = me.view.options.people, [each.text for each in heard]
    best = max(heard, key=lambda each: (each.seat in people, each.clue, texts.count(each.text)), default=None)
    if best is None or (
        idea and best.seat not in people and best.clue < len(required(me.view.challenge).clues)
    ):
        return Choice(Guess(required(idea).text))
    return Choice(Guess(best.text), "" if best.seat == me.seat else me.say(remarks.SECONDING, best.seat))


def _give_up(me: Agent) -> Choice:
    return Choice(Pass(), me.say(remarks.STUMPED, often=_REMARK_CHANCE))
