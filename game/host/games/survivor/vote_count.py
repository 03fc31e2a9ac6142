"""The running count while the ballots are read. It follows from the names read so far, and nothing else."""

from collections import Counter

from game.core.seats import mention
from game.core.words import count, listed
from game.rules.survivor.records import Council


def unread(council: Council) -> int:
    return len(council.voters) - len(council.read)


def is_settled(council: Council) -> bool:
    """Whether the unread ballots could no longer catch the leader."""
    first, second, *_ = *sorted(Counter(council.read).values(), reverse=True), 0, 0
    return first - second > unread(council)


def standing(council: Council) -> str:
    """For example: 2 votes for Ana. 1 vote each for Bo and Cleo."""
    level: dict[int, list[str]] = {}
    for seat, votes in Counter(council.read).most_common():
        level.setdefault(votes, []).append(mention(seat))
    return " ".join(
        f"{count(votes, 'vote')} {'each for' if len(names) > 1 else 'for'} {listed(names)}."
        for votes, names in level.items()
    )


def outlook(council: Council) -> str:
    left = unread(council)
    if not left:
        return "That was the last ballot."
    if is_settled(council):
        return f"That is enough, with {count(left, 'ballot')} left."
    return "It all comes down to the last ballot…" if left == 1 else f"{left} ballots left."


def in_words(council: Council) -> list[str]:
    """Empty until a ballot has been read."""
    if not council.read:
        return []
    return [standing(council), *([outlook(council)] if unread(council) else [])]
