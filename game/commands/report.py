"""The results of a simulation, as a table or as JSON."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import sha256
from math import sqrt
from statistics import NormalDist, fmean

import msgspec
from msgspec import Struct

from game.commands.simulated_game import SimulatedGame
from game.core.words import count

CONFIDENCE = 0.95
Z_SCORE = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_DIGITS = 4


class Standing(Struct, frozen=True):
    """How one seat did over the finished games, wherever it sat."""

    kind: str
    win_rate: float
    interval: tuple[float, float]
    mean_score: float


class StarRate(Struct, frozen=True):
    """How often one goal of a scenario was met, over the finished games."""

    goal: str
    rate: float
    interval: tuple[float, float]


class Report(Struct, frozen=True):
    games: int
    finished: int
    decisions: int
    seconds: float
    digest: str
    seats: tuple[Standing, ...]
    automata: tuple[Standing, ...]
    stars: tuple[StarRate, ...] = ()

    def as_json(self) -> str:
        fields = msgspec.structs.asdict(self)
        fields |= {standing.kind: standing for standing in fields.pop("automata")}
        if not self.stars:
            del fields["stars"]
        return msgspec.json.format(msgspec.json.encode(fields), indent=0).decode()

    def as_table(self) -> str:
        lines = [
            f"{count(self.games, 'game')}, {self.finished} finished, "
            f"{count(self.decisions, 'decision')} in {self.seconds:.1f} s",
            f"{'seat':<8}{'wins':>8}{f'{CONFIDENCE:.0%} interval':>19}{'mean score':>13}",
        ]
        for seat in (*self.seats, *self.automata):
            interval = "{:.1%} to {:.1%}".format(*seat.interval)
            lines.append(f"{seat.kind:<8}{seat.win_rate:>8.1%}{interval:>19}{seat.mean_score:>13.2f}")
        for number, star in enumerate(self.stars, 1):
            interval = "{:.1%} to {:.1%}".format(*star.interval)
            lines.append(f"{f'star {number}':<8}{star.rate:>8.1%}{interval:>19}   {star.goal}")
        return "\n".join([*lines, f"digest {self.digest}"])


def summarise(
    kinds: Sequence[str], played: Sequence[SimulatedGame], seconds: float, goals: Sequence[str] = ()
) -> Report:
    # A seat is known by its place in `kinds`, and an automaton by its name.
    results: defaultdict[int | str, list[tuple[float, int]]] = defaultdict(list)
    for game in played:
        if outcome := game.outcome:
            players: tuple[int | str, ...] = (*game.entrants, *outcome.automata)
            for place, player in enumerate(players):
                results[player].append((outcome.share(place), outcome.scores[place].total))
    return Report(
        games=len(played),
        finished=sum(game.outcome is not None for game in played),
        decisions=sum(game.decisions for game in played),
        seconds=round(seconds, _DIGITS),
        digest=sha256(b"".join(game.digest for game in played)).hexdigest(),
        seats=tuple(_standing(kind, results[entrant]) for entrant, kind in enumerate(kinds)),
        automata=tuple(_standing(name, results[name]) for name in results if isinstance(name, str)),
        stars=tuple(
            _star_rate(goal, [game.outcome.stars[index] for game in played if game.outcome])
            for index, goal in enumerate(goals)
        ),
    )


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """Where the true rate plausibly lies. Unlike the normal interval, it holds up near 0 and 1."""
    weight = Z_SCORE**2 / games
    centre = (rate + weight / 2) / (1 + weight)
    reach = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return round(max(0.0, centre - reach), _DIGITS), round(min(1.0, centre + reach), _DIGITS)


def _star_rate(goal: str, earned: Sequence[bool]) -> StarRate:
    if not earned:
        return StarRate(goal, 0.0, (0.0, 1.0))
    return StarRate(goal, round(fmean(earned), _DIGITS), wilson_interval(fmean(earned), len(earned)))


def _standing(kind: str, results: Sequence[tuple[float, int]]) -> Standing:
    if not results:
        return Standing(kind, 0.0, (0.0, 1.0), 0.0)
    rate, score = map(fmean, zip(*results, strict=True))
    return Standing(kind, round(rate, _DIGITS), wilson_interval(rate, len(results)), round(score, _DIGITS))
