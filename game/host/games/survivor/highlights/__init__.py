"""What a finished game is remembered by: its votes, its drawings and its awards.

All of it is read from the match's recorded steps and positions, so a loaded save gives the same. It holds
secrets, such as who wrote each ballot, and is only for a game that is over.
"""

from typing import NamedTuple

from game.core.match import Match
from game.host.games.survivor.highlights.awards import Award, awards
from game.host.games.survivor.highlights.gallery import Exhibit, gallery
from game.host.games.survivor.highlights.record import GameRecord
from game.host.games.survivor.highlights.votes import CouncilVotes
from game.rules.survivor.state import State
from game.rules.survivor.view import View


class Highlights(NamedTuple):
    votes: list[CouncilVotes]
    gallery: list[list[Exhibit]]
    """The drawings of each card."""
    awards: list[Award]


def highlights(match: Match[State, View]) -> Highlights:
    assert match.outcome(), "the game is not over"
    record = GameRecord.of(match)
    return Highlights(record.votes, gallery(record.cards), awards(record))
