"""Playing a recorded match again, to see whether the rules would have produced it."""

from typing import Any

from game.core.match import Match
from game.storage.saves.decoding import LoadedMatch


def can_be_reexecuted(match: LoadedMatch) -> bool:
    """Whether these very rules played all of it."""
    return match.rules_versions == (match.rules.version,)


def first_fault(recorded: Match[Any, Any]) -> str | None:
    """Where the record first differs from what the rules give, if it does."""
    rules, position = recorded.rules, recorded.rules.position
    if reason := rules.setup_refusal(recorded.options, len(recorded.seats)):
        return reason
    # Not `Match.start`, which would fit the options to the seats as they are now rather than as they began.
    first = rules.setup(recorded.options, len(recorded.seats), recorded.seed)
    again = Match(rules, recorded.options, recorded.seats, recorded.seed, [first])
    if position(again.state) != position(recorded.states[0]):
        return "the first position is not the one that its seed deals"
    for number, step in enumerate(recorded.steps, start=1):
        if reason := again.refusal(step.seat, step.action):
            return f"decision {number} is not legal: {reason}"
        again.play(step.seat, step.action)
        if again.steps[-1].events != step.events:
            return f"decision {number} gives other events than those recorded"
        if position(again.state) != position(recorded.states[number]):
            return f"decision {number} gives another position than the one recorded"
    return None
