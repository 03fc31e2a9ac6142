"""How a game ended."""

from msgspec import Struct


class Score(Struct, frozen=True):
    lines: tuple[tuple[str, int], ...]
    """What the points were for, and how many."""

    @property
    def total(self) -> int:
        return sum(points for _, points in self.lines)


class Outcome(Struct, frozen=True):
    """Players are numbered as the seats are, followed by any automata that the rules themselves run."""

    winners: tuple[int, ...]
    scores: tuple[Score, ...]
    cooperative: bool = False
    automata: tuple[str, ...] = ()
    stars: tuple[bool, ...] = ()
    """In a scenario, whether each of its goals was met."""

    def share(self, player: int) -> float:
        """How much of a win `player` has: all of it in a party, a fraction of a shared win among rivals."""
        if player not in self.winners:
            return 0.0
        return 1.0 if self.cooperative else 1 / len(self.winners)
