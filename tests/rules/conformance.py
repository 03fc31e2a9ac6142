"""What the rules contract promises, checked on random play with no knowledge of any game."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.ai.policy import Policy, situation
from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Action, Event
from game.core.rules import AnyRules
from game.core.seats import HUMAN, default_seats
from tests.secrecy.twins import is_reveal, shows_cards, twin, twin_action, twin_match

ROOT = Path(__file__).parents[2]
MOST_DECISIONS = 20_000
"""A game that takes more is taken to be endless."""
PROBES = 12
"""How many actions from elsewhere are tried on each seat, besides one of every type."""


class Decision(NamedTuple):
    state: Any
    seat: int
    listed: list[Action]
    action: Action
    events: list[Event]


@dataclass(frozen=True)
class Playthrough:
    """One game played at random, when first needed. Checks must not change its states."""

    rules: AnyRules
    options: Struct
    seats: int
    seed: int
    by_type: bool = True
    """Pick a type of action first. Otherwise the type with the most variants takes up most of the game."""

    def setup(self) -> Any:
        return self.rules.setup(self.options, self.seats, self.seed)

    @cached_property
    def decisions(self) -> list[Decision]:
        rules, state, chance = self.rules, self.setup(), Chance.seeded(self.seed, "playthrough")
        decisions: list[Decision] = []
        while rules.outcome(state) is None:
            assert len(decisions) < MOST_DECISIONS, "the game does not end"
            assert rules.to_act(state), "nobody can act, but the game is not over"
            seat = chance.pick(rules.to_act(state))
            listed = rules.actions(state, seat)
            assert listed, f"seat {seat} must act but has no action"
            before, action = state.copy(), rules.improvise(self._pick(listed, chance), chance)
            decisions.append(Decision(before, seat, listed, action, rules.apply(state, seat, action)))
        return decisions

    @cached_property
    def end(self) -> Any:
        last = self.decisions[-1]
        state = last.state.copy()
        self.rules.apply(state, last.seat, last.action)
        return state

    @cached_property
    def landmarks(self) -> list[Decision]:
        """For the costly checks: the last decision that offers each mix of action types."""
        return list({frozenset(map(type, each.listed)): each for each in self.decisions}.values())

    @cached_property
    def spread(self) -> list[Decision]:
        """The landmarks, and the first decision to give each mix of event types."""
        firsts = {frozenset(map(type, each.events)): each for each in reversed(self.decisions)}
        return [*self.landmarks, *firsts.values()]

    @cached_property
    def pool(self) -> list[Action]:
        """Every action that was ever listed."""
        return list(dict.fromkeys(action for decision in self.decisions for action in decision.listed))

    def probes(self, chance: Chance) -> list[Action]:
        one_of_each = {type(action): action for action in self.pool}
        return [*one_of_each.values(), *(chance.pick(self.pool) for _ in range(PROBES))]

    def saved(self, state: Any) -> bytes:
        return msgspec.json.encode(self.rules.position(state))

    def match_at(self, state: Any) -> Match[Any, Any]:
        return Match(self.rules, self.options, default_seats([HUMAN] * self.seats), self.seed, [state])

    def sample(self, state: Any, seat: int | None, chance: Chance) -> Any:
        """A state that the rules make up from the view of `seat`."""
        return self.rules.sample(self.rules.view(state, seat), chance)

    def _pick(self, listed: list[Action], chance: Chance) -> Action:
        if self.by_type:
            kind = chance.pick(list(dict.fromkeys(map(type, listed))))
            listed = [action for action in listed if type(action) is kind]
        return chance.pick(listed)


def someone_can_act_until_the_game_ends(game: Playthrough) -> None:
    rules = game.rules
    for state, seat, _, action, _ in game.decisions:
        assert rules.refusal(state, seat, action) is None, f"random play's {action} is refused"
        acting = [each for each in range(game.seats) if rules.actions(state, each)]
        assert acting == sorted(rules.to_act(state)), "the seats with actions are not the seats to act"
    assert not rules.to_act(game.end), "a seat must act after the end"


def the_outcome_scores_every_player(game: Playthrough) -> None:
    outcome = game.rules.outcome(game.end)
    players = game.seats + len(outcome.automata)
    assert len(outcome.scores) == players, "there is not one score for each player"
    assert set(outcome.winners) <= set(range(players)), "a winner is not a player"


def listed_actions_are_exactly_those_not_refused(game: Playthrough) -> None:
    rules, chance = game.rules, Chance.seeded(game.seed, "probes")
    for state, listed_for_the_actor in (*((d.state, d.listed) for d in game.landmarks), (game.end, [])):
        for seat in range(game.seats):
            listed = rules.actions(state, seat)
            assert len(set(listed)) == len(listed), "an action is listed twice"
            for action in dict.fromkeys((*listed, *listed_for_the_actor, *game.probes(chance))):
                reason = rules.refusal(state, seat, action)
                if action in listed:
                    assert reason is None, f"{action} is listed but refused: {reason}"
                else:
                    assert reason is not None, f"{action} is allowed but not listed"
                    assert reason.strip(), f"{action} is refused without a reason"


def every_position_lists_the_candidates_that_are_not_refused(game: Playthrough) -> None:
    """A task may override `legal` for speed, which states its rule a second time."""
    for state, *_ in game.decisions:
        task = state.pending[0]
        for seat in game.rules.to_act(state):
            listed = set(game.rules.actions(state, seat))
            allowed = {
                each for each in task.candidates(state, seat) if task.refusal(state, seat, each) is None
            }
            assert listed <= allowed, f"{task} lists {listed - allowed}, which it refuses"
            assert allowed <= listed, f"{task} leaves out {allowed - listed}, which it allows"


def components_are_conserved(game: Playthrough) -> None:
    boxed = game.rules.components(game.setup())
    assert boxed, "the game has no components"
    for state in (*(decision.state for decision in game.decisions), game.end):
        now = game.rules.components(state)
        assert now == boxed, f"components changed: gained {now - boxed}, lost {boxed - now}"


def copies_and_views_are_independent(game: Playthrough) -> None:
    rules, state = game.rules, game.setup()
    for _, seat, _, action, _ in game.decisions:
        before, view, idle, played = game.saved(state), rules.view(state, seat), state.copy(), state.copy()
        rules.apply(played, seat, action)
        assert game.saved(state) == before, "playing on a copy changed its original"
        rules.apply(state, seat, action)
        assert game.saved(idle) == before, "playing on an original changed its copy"
        assert game.saved(played) == game.saved(state), "a copy played out differently"
        assert view == rules.view(idle, seat), "playing on a state changed an earlier view"


def a_game_restored_at_every_decision_plays_the_same(game: Playthrough) -> None:
    rules, state = game.rules, game.setup()
    decoder = msgspec.json.Decoder(rules.schema.position)
    for original, seat, _, action, events in game.decisions:
        state = rules.restore(decoder.decode(game.saved(state)), game.options)
        assert game.saved(state) == game.saved(original), "a restored position differs"
        assert rules.view(state, seat) == rules.view(original, seat), "a restored view differs"
        assert rules.apply(state, seat, action) == events, "a restored game plays differently"
    state = rules.restore(decoder.decode(game.saved(state)), game.options)
    assert rules.outcome(state) == rules.outcome(game.end), "a restored outcome differs"


def actions_and_events_survive_json(game: Playthrough) -> None:
    schema = game.rules.schema
    actions = [*game.pool, *(decision.action for decision in game.decisions)]
    events = [event for decision in game.decisions for event in decision.events]
    for messages, union in ((actions, schema.action), (events, schema.event)):
        try:
            decoded = msgspec.json.decode(msgspec.json.encode(messages), type=list[union])
        except msgspec.ValidationError as error:
            raise AssertionError(f"a message is not in the schema: {error}") from error
        assert decoded == messages, "a message changed in JSON"


def _watchers(game: Playthrough, actor: int) -> tuple[int | None, ...]:
    """The seat that acts, the next two, and an onlooker."""
    return *dict.fromkeys((actor + ahead) % game.seats for ahead in range(3)), None


def _twins(game: Playthrough) -> Iterator[tuple[Any, Any, int | None]]:
    """States from all through the game, each with its twin for one seat."""
    chance = Chance.seeded(game.seed, "twins")
    for state, actor, *_ in game.spread:
        for seat in _watchers(game, actor):
            yield state, twin(game.rules, state, seat, chance), seat


def views_hold_no_secret(game: Playthrough) -> None:
    rules = game.rules
    for state, other, seat in _twins(game):
        assert rules.components(other) == rules.components(state), "a twin has other components"
        real, imagined = rules.view(state, seat), rules.view(other, seat)
        told = [name for name in real.__struct_fields__ if getattr(real, name) != getattr(imagined, name)]
        assert not told, f"the view of seat {seat} tells a secret in {told}"
        assert rules.to_act(other) == rules.to_act(state), "whose turn it is tells a secret"


def actions_and_refusals_tell_no_secret(game: Playthrough) -> None:
    rules, chance = game.rules, Chance.seeded(game.seed, "probes")
    for state, other, seat in _twins(game):
        if seat is None:
            continue
        assert rules.actions(other, seat) == rules.actions(state, seat), "the actions tell a secret"
        for probe in game.probes(chance):
            reasons = rules.refusal(other, seat, probe), rules.refusal(state, seat, probe)
            assert reasons[0] == reasons[1], f"a refusal tells a secret: {reasons}"


def events_tell_no_secret(game: Playthrough) -> None:
    """A seat is told nothing of a decision that its view did not show it at some stage of that decision."""
    rules, chance = game.rules, Chance.seeded(game.seed, "events")
    for state, actor, _, action, _ in game.spread:
        for seat in _watchers(game, actor):
            other = twin(rules, state, seat, chance)
            other.chance = Chance(state.chance.cursor)  # Or any roll would tell the two apart.
            other_action = twin_action(rules, other, actor, action, seat, chance)
            if rules.refusal(other, actor, other_action) or shows_cards(rules, action):
                continue
            real = _witnessed(game, state, actor, action, seat)
            imagined = _witnessed(game, other, actor, other_action, seat)
            assert real[0] != imagined[0] or real[1] == imagined[1], f"the events of {action} tell a secret"


def a_secret_choice_shows_nothing_until_it_is_revealed(game: Playthrough) -> None:
    rules, chance = game.rules, Chance.seeded(game.seed, "choices")
    for state, actor, _, action, events in game.decisions:
        is_sealed = not any(is_reveal(rules, event) for event in events)
        for seat in _watchers(game, actor):
            other_action = twin_action(rules, state, actor, action, seat, chance)
            if other_action == action or not is_sealed:
                continue
            real, imagined = (_witnessed(game, state, actor, each, seat) for each in (action, other_action))
            assert real == imagined, f"seat {seat} can tell {action} from {other_action}"


def a_sample_gives_the_same_view(game: Playthrough) -> None:
    rules, chance = game.rules, Chance.seeded(game.seed, "samples")
    for state, actor, *_ in game.landmarks:
        for seat in (actor, (actor + 1) % game.seats, None):
            sample = game.sample(state, seat, chance)
            assert rules.view(sample, seat) == rules.view(state, seat), "a sample gives another view"
            assert rules.components(sample) == rules.components(state), "a sample has other components"
            if seat is not None:
                assert rules.actions(sample, seat) == rules.actions(state, seat), "a sample has other actions"


def samples_vary_what_is_hidden(game: Playthrough) -> None:
    rules, chance = game.rules, Chance.seeded(game.seed, "samples")
    varied = False
    for state, seat, *_ in game.landmarks:
        one, other = (rules.position(game.sample(state, seat, chance)) for _ in range(2))
        assert _streams(one), "the position has no `Chance` field, so its use of chance cannot be checked"
        assert not set(_streams(one)) & set(_streams(other)), "samples share a random stream"
        varied |= _cards(one) != _cards(other)
    assert varied, "samples never differ in what is hidden"


def chance_and_reveals_bar_undo(game: Playthrough) -> None:
    """A decision that leaves undo open must use no chance, and look the same whatever is hidden."""
    rules, chance = game.rules, Chance.seeded(game.seed, "undo")
    afterwards = (*(decision.state for decision in game.decisions[1:]), game.end)
    for (state, seat, _, action, events), after in zip(game.decisions, afterwards, strict=True):
        if any(event.bars_undo for event in events):
            continue
        streams = _streams(rules.position(state)), _streams(rules.position(after))
        assert streams[0] == streams[1], f"{action} used chance, but undo is open"
        other = twin(rules, state, seat, chance)
        imagined = _visible(rules.apply(other, seat, action), seat), rules.view(other, seat)
        real = _visible(events, seat), rules.view(after, seat)
        assert imagined == real, f"{action} revealed something, but undo is open"


def undo_restores_the_exact_position(game: Playthrough) -> None:
    match = game.match_at(game.setup())
    for state, seat, _, action, events in game.decisions:
        match.play(seat, action)
        barred = any(event.bars_undo for event in events)
        assert bool(match.undo_refusal(seat)) == barred, "undo disagrees with the events"
        if not barred:
            match.undo(seat)
            assert game.saved(match.state) == game.saved(state), "undo gave another position"
            match.play(seat, action)
    assert game.saved(match.state) == game.saved(game.end), "undoing changed how the game went"


Check = Callable[[Playthrough], None]

CHECKS: tuple[Check, ...] = (
    someone_can_act_until_the_game_ends,
    the_outcome_scores_every_player,
    listed_actions_are_exactly_those_not_refused,
    every_position_lists_the_candidates_that_are_not_refused,
    components_are_conserved,
    copies_and_views_are_independent,
    a_game_restored_at_every_decision_plays_the_same,
    actions_and_events_survive_json,
    views_hold_no_secret,
    actions_and_refusals_tell_no_secret,
    events_tell_no_secret,
    a_secret_choice_shows_nothing_until_it_is_revealed,
    a_sample_gives_the_same_view,
    samples_vary_what_is_hidden,
    chance_and_reveals_bar_undo,
    undo_restores_the_exact_position,
)


def a_policy_cannot_tell_a_twin(
    game: Playthrough, policy: Policy[Any], decisions: Sequence[Decision]
) -> None:
    for number, (state, seat, *_) in enumerate(decisions):
        match = game.match_at(state)
        match.reseat(seat, HUMAN if number % 2 else "hard")  # A human's seat is given a hint.
        other = twin_match(match, seat, Chance.seeded(game.seed, "twin", number))
        assert situation(match, seat) == situation(other, seat), "the policy is given a secret"
        real, imagined = policy(situation(match, seat)), policy(situation(other, seat))
        assert real == imagined, f"the policy chose {real} for the truth and {imagined} for its twin"
        assert match.refusal(seat, real.action) is None, f"the policy's {real.action} is refused"


def digest(game: Playthrough) -> str:
    """A hash of all that was offered, chosen and reported, and of the final position."""
    record = [(each.seat, each.listed, each.action, each.events) for each in game.decisions]
    return blake2b(msgspec.json.encode(record) + game.saved(game.end), digest_size=16).hexdigest()


def other_processes_play_the_same(games: Sequence[Playthrough]) -> None:
    request = pickle.dumps([(type(game.rules), game.options, game.seats, game.seed) for game in games])
    for hash_seed in ("1", "2"):
        child = subprocess.run(
            [sys.executable, "-m", __name__],
            input=request,
            stdout=subprocess.PIPE,
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            check=True,
        )
        assert child.stdout.decode().split() == list(map(digest, games)), "another process played differently"


def _witnessed(
    game: Playthrough, state: Any, actor: int, action: Action, seat: int | None
) -> tuple[list[Any], list[Event]]:
    """The views that `seat` has as `action` plays out, and the events that it is told."""
    match = game.match_at(state)
    moments = match.play(actor, action)
    views = [*(moment.view(seat) for moment in moments), match.view(seat)]
    return [view for view, _ in groupby(views)], _visible(match.steps[-1].events, seat)


def _visible(events: Sequence[Event], seat: int | None) -> list[Event]:
    return [event for event in events if event.visible_to(seat)]


def _fields(position: Struct) -> Iterator[Any]:
    return (getattr(position, name) for name in position.__struct_fields__)


def _streams(position: Struct) -> list[int]:
    return [field.cursor for field in _fields(position) if isinstance(field, Chance)]


def _cards(position: Struct) -> list[Any]:
    """Everything but the random streams."""
    return [field for field in _fields(position) if not isinstance(field, Chance)]


if __name__ == "__main__":
    for rules_type, *table in pickle.load(sys.stdin.buffer):
        print(digest(Playthrough(rules_type.standard(), *table)))
