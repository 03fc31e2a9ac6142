"""What an AI seat is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Action
from game.core.rules import Rules, V

RANDOM = "random"
"""The kind of seat that takes any legal action."""


@dataclass(frozen=True, slots=True)
class Situation(Generic[V]):
    """All that a policy may know. The true state and the match's seed are not in it."""

    rules: Rules[Any, V]
    view: V
    seat: int
    actions: Sequence[Action]
    chance: Chance
    for_human: bool = False
    """A human plays the seat, so the choice is only a hint."""
    salt: int = 0
    """This seat's own random number, the same all game. It seeds traits that must last."""
    out_of_time: Callable[[], bool] | None = None
    """Set only where a player is waiting. Once it is true, a search returns the best that it has found."""
    remarks: Sequence[str] = ()
    """All that AI seats have said so far, so that none need be repeated. It must not sway a move."""
    humans: Sequence[int] = ()
    """The seats that people play."""


class Choice(NamedTuple):
    action: Action
    remark: str = ""
    """What the seat did and why, in one line for the table. Seats are named with `mention`."""
    reason: str = ""
    """Why it is the move to make, in one line for that seat's eyes alone. A hint shows it."""


Policy = Callable[[Situation[V]], Choice]
"""A policy keeps no state: the same situation gives the same choice."""


class GamePolicies(NamedTuple):
    """What a game's AI package offers."""

    policies: Mapping[str, Policy[Any]]
    hint_refusal: Callable[[Any, int], str | None] = lambda view, seat: None
    """Why there is no hint for the decision that a seat faces in its view, or `None`."""


def situation(match: Match[Any, V], seat: int) -> Situation[V]:
    seed, for_human = match.policy_seed(seat), match.seats[seat].is_human
    chance = seed.chance(len(match.steps))
    view, remarks = match.view(seat), tuple(step.remark for step in match.steps if step.remark)
    humans = tuple(number for number, each in enumerate(match.seats) if each.is_human)
    return Situation(
        match.rules,
        view,
        seat,
        match.actions(seat),
        chance,
        for_human,
        seed.salt,
        remarks=remarks,
        humans=humans,
    )


def play_at_random(situation: Situation[Any]) -> Choice:
    return Choice(random_action(situation.rules, situation.actions, situation.chance))


def random_action(rules: Rules[Any, Any], actions: Sequence[Action], chance: Chance) -> Action:
    return rules.improvise(chance.pick(actions), chance)
