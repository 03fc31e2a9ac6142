"""The points of a match, and who is ahead."""

from typing import NamedTuple

from game.core.outcome import Outcome, Score
from game.core.seats import clockwise
from game.rules.out_alive.state import GameResult, PublicState

RESCUE_POINTS = 3
"""In a match, on top of a point for each need."""


class Standing(NamedTuple):
    """The greater is ahead."""

    points: int
    rescues: int


def result_so_far(public: PublicState) -> GameResult:
    return GameResult(tuple(len(camp.sets) for camp in public.camps), public.rescued)


def finished_games(public: PublicState) -> tuple[GameResult, ...]:
    return (*public.earlier, result_so_far(public)) if public.game_ended else public.earlier


def points_in(game: GameResult, seat: int) -> int:
    return game.sets[seat] + RESCUE_POINTS * (game.rescued == seat)


def standings(public: PublicState) -> list[Standing]:
    """For each seat, from the games that have ended."""
    games = finished_games(public)
    return [
        Standing(sum(points_in(game, seat) for game in games), sum(game.rescued == seat for game in games))
        for seat in range(len(public.camps))
    ]


def places(public: PublicState) -> list[int]:
    """For each seat, from 1. Equals share a place."""
    table = standings(public)
    return [1 + sum(other > standing for other in table) for standing in table]


def next_first(public: PublicState) -> int:
    """Whoever is last begins the next game. Among equals, the start passes clockwise."""
    seats = len(public.camps)
    return min(clockwise((public.first + 1) % seats, seats), key=standings(public).__getitem__)


def game_outcome(public: PublicState) -> Outcome | None:
    """Of the game on the table. The rescued player wins, or else the most sets and the fewest Injuries."""
    if not public.game_ended:
        return None
    ranks = [(len(camp.signal), len(camp.sets), -len(camp.injuries)) for camp in public.camps]
    return Outcome(
        tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)),
        tuple(Score((("Needs met", sets), ("Rescued", rescued))) for rescued, sets, _ in ranks),
    )


def match_outcome(public: PublicState) -> Outcome | None:
    if not public.over:
        return None
    games = [*enumerate(finished_games(public), 1)]
    return Outcome(
        tuple(seat for seat, place in enumerate(places(public)) if place == 1),
        tuple(
            Score(tuple((f"Game {number}", points_in(game, seat)) for number, game in games))
            for seat in range(len(public.camps))
        ),
    )
