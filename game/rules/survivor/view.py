"""What one seat knows. A view has no cards in it but what has been read out."""

from typing import Any, NamedTuple

from game.core.task_stack import Task
from game.rules.survivor.actions import Party
from game.rules.survivor.challenges.drawing import inked
from game.rules.survivor.challenges.neighbor import SecretPicks
from game.rules.survivor.challenges.outlast import Dilemma
from game.rules.survivor.challenges.sos import Easel, canvas_of
from game.rules.survivor.challenges.sos_words import secret_word
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.council.voting import Voting
from game.rules.survivor.records import Ballot, Canvas, Slip, Statement
from game.rules.survivor.state import PublicState, State

_BEFORE_THE_CLOCK = -1


class UnheardWhisper(NamedTuple):
    """A whisper that was seen and not heard."""

    turn: int
    """How many statements came before it, heard or not."""
    council: int
    speaker: int
    listener: int


class View(PublicState, kw_only=True):
    cards_left: tuple[int, ...]
    """In the order of `DECKS`."""
    tray_left: int
    canvases: tuple[Canvas, ...]
    """With the ink that is on them so far."""
    sealed: tuple[int, ...]
    """The seats that have handed in a secret answer or ballot."""

    # The rest can differ from seat to seat.
    stashes: tuple[tuple[str | None, ...], ...]
    """In the order of `parties`, with `None` for each item whose kind this seat does not know."""
    word: str | None
    """For an artist, the key of the word to draw."""
    slip: Slip | None
    """This seat's own sealed answer or ballot."""
    ballots: tuple[Ballot, ...]
    """This seat's own, from the votes that have been read."""
    talk: tuple[Statement, ...]
    """All that was said aloud, and the whispers to and from this seat."""
    unheard_whispers: tuple[UnheardWhisper, ...]
    """The other whispers."""

    @property
    def in_private(self) -> bool:
        """Whether the decision at hand shows or makes a secret. An onlooker's view will do for any other."""
        if next_task_is(self, Dilemma):
            return not self.options.open_items
        return any(isinstance(task, Easel | SecretPicks | Talk | Voting) for task in self.pending[:1])

    def items(self, party: Party) -> tuple[str | None, ...]:
        return self.stashes[self.slot(party)]


def public_fields(state: PublicState) -> dict[str, Any]:
    return {name: getattr(state, name) for name in PublicState.__struct_fields__}


def view_of(state: State, seat: int | None) -> View:
    own = () if seat is None else (seat, state.tribe_of(seat))
    shown = state.parties if state.options.open_items else own
    heard, unheard_whispers = [], []
    for turn, each in enumerate(state.talk):
        if (listener := each.listener) is None or seat in (each.speaker, listener):
            heard.append(each)
        else:
            unheard_whispers.append(UnheardWhisper(turn, each.council, each.speaker, listener))
    tick = state.race.tick if state.race else _BEFORE_THE_CLOCK
    return View(
        **public_fields(state),
        cards_left=tuple(map(len, state.decks)),
        tray_left=len(state.tray),
        canvases=tuple(canvas.with_strokes(inked(canvas.strokes, tick)) for canvas in state.canvases),
        sealed=tuple(slip.seat for slip in state.slips),
        stashes=tuple(
            stash if party in shown else (None,) * len(stash)
            for party, stash in zip(state.parties, state.stashes, strict=True)
        ),
        word=secret_word(state) if canvas_of(state, seat) else None,
        slip=next((slip for slip in state.slips if slip.seat == seat), None),
        ballots=tuple(ballot for ballot in state.ballots if ballot.voter == seat),
        talk=tuple(heard),
        unheard_whispers=tuple(unheard_whispers),
    )


def next_task_is(view: View, kind: type[Task[Any]]) -> bool:
    """Whether the next task is of this kind. In mid-effect there may be none."""
    return any(isinstance(task, kind) for task in view.pending[:1])
