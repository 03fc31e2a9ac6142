"""Know Thy Neighbor: answering in character, and reading the others."""

from collections import defaultdict
from typing import get_args

from game.ai.policy import Choice
from game.ai.survivor import remarks
from game.ai.survivor.agent import Agent
from game.ai.survivor.temper import between
from game.core.chance import Chance
from game.rules.survivor.actions import Pick
from game.rules.survivor.content import Trait
from game.rules.survivor.state import required

_TRAITS: tuple[Trait, ...] = get_args(Trait)

# Evidence that the reader has a taste. An answer that they once chose counts 1.
_PASSED_OVER = -0.4
_HINTED = (0.4, 1.0)
_TEAMMATES_PICK = 0.3
_HUNCH = 0.1

_REMARK_CHANCE = 0.5


def pick_in_secret(me: Agent) -> Choice:
    if me.seat == me.view.reader:
        return Choice(Pick(_own_answer(me)), me.say(remarks.ANSWERING, often=_REMARK_CHANCE))
    return Choice(Pick(_prediction(me)))


def confer(me: Agent) -> Choice:
    option = _prediction(me)
    agrees = any(pick.mark == option for pick in required(me.view.challenge).picks)
    return Choice(Pick(option), me.say(remarks.AGREEING if agrees else remarks.PREDICTING, me.view.reader))


def offered(me: Agent) -> list[Trait]:
    return [reply.trait for reply in required(required(me.view.challenge).poll).options]


def _own_answer(me: Agent) -> int:
    """Beyond its tastes a persona ranks the other traits too, the same way in every game."""
    ranking = (*me.persona.tastes, *Chance.seeded("tastes", me.view.castaways[me.seat]).shuffled(_TRAITS))
    traits = offered(me)
    return traits.index(min(traits, key=ranking.index))


def _prediction(me: Agent) -> int:
    reader, traits = me.view.reader, offered(me)
    evidence = _first_impression(me, reader)
    for number, answer in enumerate(me.view.disclosures):
        if answer.seat == reader and me.stable_chance("attention", number).fraction() < me.level.attention:
            for trait in answer.offered:
                evidence[trait] += 1 if trait == answer.chosen else _PASSED_OVER
    for pick in required(me.view.challenge).picks:
        evidence[traits[pick.mark]] += _TEAMMATES_PICK
    return traits.index(max(traits, key=lambda trait: evidence[trait] + _HUNCH * me.chance.fraction()))


def _first_impression(me: Agent, reader: int) -> dict[Trait, float]:
    """A simulated reading of the biography, which misses some hints, imagines one and cannot rank them."""
    evidence: dict[Trait, float] = defaultdict(float)
    if reader not in me.view.options.people:
        chance = me.stable_chance("biography", reader)
        for trait in (*me.content.castaway[me.view.castaways[reader]].tastes, chance.pick(_TRAITS)):
            if chance.fraction() < me.level.insight:
                evidence[trait] = between(chance, *_HINTED)
    return evidence
