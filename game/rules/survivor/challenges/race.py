"""Guessing against the clock, in lock-step ticks.

On each tick every runner who is awake commits to a guess or a wait, unseen by the others. Only then are the
guesses judged and the clock moved, so neither seat order nor a slow computer decides who was first.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.core.letters import belongs_on_a_line, length
from game.core.messages import Action
from game.core.task_stack import Task, push
from game.core.words import count
from game.rules.survivor.actions import Award, Guess, Pass, Suggest, Wait
from game.rules.survivor.challenges.sos_words import artists
from game.rules.survivor.events import AnswerRevealed, Guessed, Passed, Suggested, Ticked, TimeRanOut
from game.rules.survivor.records import Attempt, Intent, Race
from game.rules.survivor.state import PublicState, State, other_tribe, required

TICKS_PER_SECOND = 2
LONGEST_WAIT = 1200
LONGEST_GUESS = 40

_ALONE = Pass(), Wait(), Guess()
_IN_A_TRIBE = Pass(), Wait(), Suggest(), Guess()


def time_limit(state: PublicState) -> int:
    """The seconds for each riddle, hint or drawing of the card in play. 0 is no limit."""
    options, timers = state.options, state.island.timers
    chosen, usual = {
        "riddle": (options.riddle_seconds, timers.riddle),
        "plank": (options.hint_seconds, timers.hint),
        "sos": (options.sketch_seconds, timers.sketch),
    }[required(state.challenge).kind]
    return usual if chosen is None else chosen


def deadline(state: PublicState) -> int | None:
    """The tick at which that time is up."""
    return time_limit(state) * TICKS_PER_SECOND or None


def guessers(state: PublicState, kind: str = "") -> list[int]:
    """Who may guess at the card in play, or at one of `kind`, even if they have since had their go."""
    if (kind or required(state.challenge).kind) == "sos":
        drawing = artists(state)
        return [seat for seat in state.others(state.reader) if seat not in drawing]
    if state.phase == "team":
        return state.members(other_tribe(state.tribe_of(state.reader)))
    return state.others(state.reader)


def start_clock(state: State, runners: Iterable[int], captain: int | None = None) -> None:
    seats = tuple(runners)
    state.race = Race(seats, seats, deadline(state), captain=captain)


def guesses_left(state: PublicState, seat: int) -> int:
    """For the riddle, hint or drawing at hand."""
    challenge = required(state.challenge)
    allowed = state.island.limits.sketch_guesses if challenge.kind == "sos" else 1
    return allowed - _spoken(state, seat, challenge.attempts)


def _spoken(state: PublicState, seat: int, attempts: Iterable[Attempt]) -> int:
    clue = len(required(state.challenge).clues)
    return [attempt.seat for attempt in attempts if attempt.clue == clue].count(seat)


def suggestion_refusal(state: PublicState, seat: int) -> str | None:
    most = state.island.limits.suggestions
    if _spoken(state, seat, required(state.challenge).suggestions) < most:
        return None
    return f"You have made your {count(most, 'suggestion')} for this clue."


def wait_refusal(ticks: int) -> str | None:
    whole = type(ticks) is int and 1 <= ticks <= LONGEST_WAIT
    return None if whole else f"A wait lasts 1 to {LONGEST_WAIT} whole ticks."


def text_refusal(text: str) -> str | None:
    if (used := length(text)) > LONGEST_GUESS:
        return f"An answer has at most {LONGEST_GUESS} characters, not {used}."
    return None if all(map(belongs_on_a_line, text)) else "An answer is one line of ordinary characters."


def awards(state: PublicState) -> list[Award]:
    """With spoken answers, each person who could have called out the answer, and at each clue so far."""
    if not state.options.spoken:
        return []
    clues = range(1, len(required(state.challenge).clues) + 1) or (0,)
    return [Award(seat, clue) for seat in guessers(state) if seat in state.options.people for clue in clues]


def award(state: State, called: Award, answer: str) -> None:
    """It ends the race. The people have said that it came first, so it goes before every other guess."""
    attempt = Attempt(called.seat, answer, called.clue, required(state.race).tick, right=True)
    state.update_challenge(attempts=(attempt, *required(state.challenge).attempts))
    _stop(state)
    state.emit(Guessed(called.seat, answer, right=True))


def reveal(state: State, answer: str) -> None:
    state.update_challenge(answer=answer)
    state.emit(AnswerRevealed(answer))


class Racing(Task[State], frozen=True):
    """One tick of a race. It comes round again until someone is right, all are out, or time is up."""

    deliberate = True
    expects = "The clock is running: guess, wait or pass."

    def accepted(self, state: State) -> tuple[str, ...]:
        """The right answers."""
        raise NotImplementedError

    def is_on(self, state: State) -> bool:
        """Whether anyone is left to guess."""
        return bool(required(state.race).runners)

    def waiting(self, state: State) -> Sequence[int]:
        return required(state.race).due

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return _IN_A_TRIBE if required(state.race).takes_suggestions else _ALONE

    def legal(self, state: State, seat: int) -> Iterable[Action]:
        in_a_tribe = required(state.race).takes_suggestions
        return _IN_A_TRIBE if in_a_tribe and not suggestion_refusal(state, seat) else _ALONE

    def refusal(self, state: State, seat: int, action: Action) -> str | None:
        return suggestion_refusal(state, seat) if isinstance(action, Suggest) else None

    def resolve(self, state: State, seat: int, action: Action) -> None:
        tick = required(state.race).tick
        match action:
            case Wait(ticks):
                _commit(state, Intent(seat, tick + ticks))
            case Guess(text):
                _commit(state, Intent(seat, tick + 1, text.strip()))
            case Suggest(text):
                _wake_tribe(state)
                _suggest(state, seat, text.strip())
            case Pass():
                _wake_tribe(state)
                _drop_runner(state, seat)
                state.emit(Passed(seat))

    def run(self, state: State) -> None:
        self._judge(state)
        if self.is_on(state) and _run_clock(state):
            push(state, self)
        else:
            _stop(state)

    def _judge(self, state: State) -> None:
        race = required(state.race)
        guesses = {each.seat: each.guess for each in state.intents if each.guess is not None}
        if not guesses:
            return
        if race.captain is None:
            order = state.chance.shuffled(sorted(guesses))
        else:
            order = (state.spokesman(guesses),)
            for overruled in sorted(guesses.keys() - order):
                _suggest(state, overruled, guesses[overruled])
        for seat in order:
            right = state.content.accepts(guesses[seat], self.accepted(state))
            attempt = _attempt(state, seat, guesses[seat], right)
            state.update_challenge(attempts=(*required(state.challenge).attempts, attempt))
            if right or race.captain is not None:
                _stop(state)
            elif not guesses_left(state, seat):
                _drop_runner(state, seat)
            state.emit(Guessed(seat, attempt.text, right))


def _attempt(state: State, seat: int, text: str, right: bool = False) -> Attempt:
    return Attempt(seat, text, len(required(state.challenge).clues), required(state.race).tick, right)


def _suggest(state: State, seat: int, text: str) -> None:
    state.update_challenge(suggestions=(*required(state.challenge).suggestions, _attempt(state, seat, text)))
    state.emit(Suggested(seat, text))


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([each for each in seats if each != seat])


def _commit(state: State, intent: Intent) -> None:
    race = required(state.race)
    state.intents += (intent,)
    state.race = replace(race, due=_without(race.due, intent.seat))


def _drop_runner(state: State, seat: int) -> None:
    race = required(state.race)
    state.intents = tuple([intent for intent in state.intents if intent.seat != seat])
    state.race = replace(race, runners=_without(race.runners, seat), due=_without(race.due, seat))


def _stop(state: State) -> None:
    state.intents, state.race = (), replace(required(state.race), runners=(), due=())


def _wake_tribe(state: State) -> None:
    """Teammates who are waiting get to react on the next tick."""
    race = required(state.race)
    if state.intents and race.captain is not None:
        state.intents = tuple([replace(intent, until=race.tick + 1) for intent in state.intents])


def _run_clock(state: State) -> bool:
    """Move on to the next tick at which someone wakes, and return whether that is still in time."""
    race = required(state.race)
    tick = min([intent.until for intent in state.intents])
    if race.deadline is not None and tick >= race.deadline:
        state.race = replace(race, tick=race.deadline)
        _stop(state)
        state.emit(Ticked(race.tick, race.deadline))
        state.emit(TimeRanOut())
        return False
    state.intents = tuple([intent for intent in state.intents if intent.until > tick])
    asleep = {intent.seat for intent in state.intents}
    state.race = replace(race, tick=tick, due=tuple([seat for seat in race.runners if seat not in asleep]))
    state.emit(Ticked(race.tick, tick))
    return True
