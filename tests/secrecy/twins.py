"""Twins: a true state, or a whole match, with everything that is secret from one seat changed.

Each game's module states its secrets from the rulebook and changes them in the true state. Nothing here calls
`view`, `sample` or `visible_to`, so whatever those let through differs between a state and its twin.
"""

from dataclasses import replace

from game.core.chance import Chance
from tests.secrecy import out_alive, outlive, ravine, survivor

SECRETS = {"ravine": ravine, "outlive": outlive, "survivor": survivor, "out-alive": out_alive}


def twin(rules, state, seat, chance):
    """A state that `seat`, or an onlooker for `None`, must be unable to tell from `state`."""
    other = state.copy()
    SECRETS[rules.key].change_state(other, seat, chance)
    other.chance = Chance.seeded(chance.below(2**32))
    return other


def twin_action(rules, state, actor, action, seat, chance):
    """Another action that `seat` must be unable to tell from `action`, or the same if it is made openly."""
    return action if actor == seat else SECRETS[rules.key].change_action(state, actor, action, seat, chance)


def is_reveal(rules, event):
    """Whether the event shows everyone a choice that was made in secret."""
    return isinstance(event, SECRETS[rules.key].REVEALS)


def shows_cards(rules, action):
    """Whether, by the rules, the action shows everyone hidden cards that it does not name."""
    return isinstance(action, getattr(SECRETS[rules.key], "SHOWING_ACTIONS", ()))


def twin_match(match, seat, chance):
    """A match with another seed, a twin of each state, and other secrets in its actions and events."""
    rules, other = match.rules, match.branch(len(match.steps))
    other.seed = chance.below(2**32)
    other.states = [twin(rules, state, seat, chance) for state in match.states]
    other.steps = [
        replace(
            step,
            action=twin_action(rules, state, step.seat, step.action, seat, chance),
            events=tuple(SECRETS[rules.key].change_event(state, each, seat, chance) for each in step.events),
        )
        for state, step in zip(match.states, match.steps, strict=False)
    ]
    return other
