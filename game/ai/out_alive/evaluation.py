"""A hiker's chance of being the one rescued, judged as a turn begins."""

from itertools import chain
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from game.ai.evaluation import Evaluation, SelfPlayTable
from game.ai.out_alive.rescue_odds import RescueOdds, rescue_odds_for
from game.ai.out_alive.supply import Supply, counted_supply
from game.core.outcome import Outcome
from game.core.piles import without
from game.rules.out_alive.content import Cards
from game.rules.out_alive.drawing import Drawing
from game.rules.out_alive.state import PublicState, State

_BLIND_GAIN = 0.25
"""About what a card from the deck gains, which is given up to take the discard."""
_FOCUS = 0.6
"""Rivals count in proportion to this power of their promise."""


class Standing(NamedTuple):
    promise: float
    """The logarithm of the promise of all its routes."""
    nearness: float
    """The root of its best route's promise, which rises steeply over the last few cards."""
    to_play: float
    gift: float
    """What it gains by the top discard, if it is to draw."""
    sets: float
    injuries: float
    uncovered: float
    """Injuries in the deck or a third hand for which it has no spare cure."""
    exposed: float
    """Its laid sets that those could ruin."""
    uncovered_to_mine: float
    exposed_to_mine: float
    """The same two, for the Injuries held by the seat that is judging."""


def discard_gain(public: PublicState, seat: int, rescue_odds: RescueOdds, card: str) -> float:
    """How much better it is for `seat` to take `card` from the discards than to draw, if at all."""
    return 0 if public.is_spare(seat, card) else max(0, rescue_odds.gain(card) - _BLIND_GAIN)


def _features(state: State, seat: int) -> list[float]:
    """The seat's own standing, its rivals' with most weight on the leader's, and how many rivals count."""
    injury, rivals = state.content.injury, [each for each in range(len(state.camps)) if each != seat]
    hidden = tuple(chain(state.deck, *[state.hands[rival] for rival in rivals]))
    shown = [card for rival in rivals for card in state.camps[rival].shown]
    supply = counted_supply(state, without(hidden, shown), len(state.deck))
    hands = list(state.hands)
    if _turn_begins(state):
        hands[state.turn] += state.discards[-1:]  # A discarded Injury is as good as theirs.
    held = [tuple(filter(injury.__contains__, hand)) for hand in hands]
    at_large = sum([held[rival] for rival in rivals], tuple(filter(injury.__contains__, state.deck)))
    theirs = [_standing(state, rival, supply, without(at_large, held[rival]), held[seat]) for rival in rivals]
    threats = [exp(_FOCUS * standing.promise) for standing in theirs]
    total = sum(threats)
    return [
        *_standing(state, seat, supply, at_large, ())[:_OWN],
        *[sum(map(mul, threats, column)) / total for column in zip(*theirs, strict=True)],
        log(len(rivals)),
        log(total / max(threats)),
    ]


def _standing(state: State, seat: int, supply: Supply, at_large: Cards, mine: Cards) -> Standing:
    content, to_play = state.content, state.turn == seat and _turn_begins(state)
    rescue_odds = rescue_odds_for(content, state.camps[seat], state.hands[seat], supply)
    return Standing(
        log(rescue_odds.total),
        sqrt(rescue_odds.most),
        to_play,
        discard_gain(state, seat, rescue_odds, state.discards[-1]) if to_play and state.discards else 0,
        len(state.camps[seat].sets),
        len(state.camps[seat].injuries),
        *_risks(state, seat, rescue_odds.spare, at_large),
        *_risks(state, seat, rescue_odds.spare, mine),
    )


def _risks(state: State, seat: int, spare: Cards, injuries: Cards) -> tuple[float, float]:
    """The cures that it lacks and the sets that it could lose, shared among an Injury's possible victims."""
    if not injuries:
        return 0, 0
    content, targets = state.content, len(state.camps) - 1
    cures = [tool for card in injuries for tool in content.tools[card]]
    laid = [state.camps[seat].need_of(content, card) for card in state.camps[seat].sets]
    ruined = sum([content.injury[card].ruins in laid for card in injuries])
    return len(without(cures, spare)) / targets, ruined / targets


def _turn_begins(state: State) -> bool:
    return isinstance(state.pending[0], Drawing)


_OWN = Standing._fields.index("uncovered_to_mine")
EVALUATION = Evaluation(
    game="out-alive",
    names=[*Standing._fields[:_OWN], *(f"rival_{name}" for name in Standing._fields), "rivals", "contenders"],
    features=_features,
    applies=_turn_begins,
    result=Outcome.share,
    is_chance=True,
    self_play_tables=[
        SelfPlayTable("hard,medium"),
        SelfPlayTable("hard,hard"),
        SelfPlayTable("medium,medium"),
        SelfPlayTable("medium,medium"),
        SelfPlayTable("medium,medium,medium"),
        SelfPlayTable("medium,hard,medium,medium"),
    ],
)
