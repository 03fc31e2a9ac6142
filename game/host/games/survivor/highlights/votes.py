"""Who wrote each ballot, and what they had promised."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.survivor.actions import Promise, Propose
from game.rules.survivor.council.talk import said_at
from game.rules.survivor.council.voting import reading_order
from game.rules.survivor.records import Council
from game.rules.survivor.state import State


class CastVote(NamedTuple):
    voter: int
    target: int
    promised: tuple[int, ...]
    """Every name that the voter promised to write, aloud or in a whisper."""

    @property
    def let_down(self) -> list[int]:
        """The names that were promised and not written."""
        return [name for name in self.promised if name != self.target]


class CouncilVotes(NamedTuple):
    council: Council
    votes: tuple[CastVote, ...]
    """In the order of reading. For a jury that agreed aloud, these are its voices."""


def council_votes(state: State) -> Iterator[CouncilVotes]:
    """For each council whose votes were read."""
    for number, council in enumerate(state.councils):
        said = said_at(state.talk, number)
        backed = {
            each.speaker: each.speech.target
            for each in said
            if isinstance(each.speech, Propose) and each.listener is None
        }
        written = {each.voter: each.target for each in state.ballots if each.council == number} or backed
        votes = []
        for target in reading_order(council.read):  # An older save has them in any order.
            if (voter := next((each for each, name in written.items() if name == target), None)) is None:
                continue
            del written[voter]
            speeches = (each.speech for each in said if each.speaker == voter)
            promised = dict.fromkeys(speech.target for speech in speeches if isinstance(speech, Promise))
            votes.append(CastVote(voter, target, (*promised,)))
        if votes:
            yield CouncilVotes(council, (*votes,))
