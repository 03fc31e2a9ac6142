"""What the review screen is showing: whose review, how far it has got, and which finding."""

from typing import Any

import msgspec

from game.core.match import Match
from game.review.decisions import human_seats
from game.review.job import ReviewJob
from game.review.report import Finding, Review
from game.storage.error_log import log_error

_STOPPED = "The review was stopped."


class ReviewSession:
    """`finished` holds the reviews that are done, by match and seat, and gains those that this one does."""

    def __init__(
        self, match: Match[Any, Any], seat: int | None, finished: dict[tuple[int, int], Review]
    ) -> None:
        self.humans = human_seats(match)
        self.seat = seat if seat in self.humans else self.humans[0]
        self.index = 0
        self.job: ReviewJob | None = None
        self.percent = 0
        self.stopped_because = ""
        self._match = match
        self._finished = finished
        moves = [(step.seat, step.action, step.by_human) for step in match.steps]
        self._match_key = hash(
            msgspec.json.encode((match.rules.content, match.options, match.seats, match.seed, moves))
        )
        self.start()

    @property
    def review(self) -> Review | None:
        return self._finished.get((self._match_key, self.seat))

    @property
    def finding(self) -> Finding | None:
        return self.review.findings[self.index] if self.review and self.review.findings else None

    def start(self) -> None:
        self.cancel()
        self.index = self.percent = 0
        if not self.review:
            self.job = ReviewJob(self._match, self.seat)

    def cancel(self) -> None:
        if self.job:
            self.job.cancel()
            self.job, self.stopped_because = None, _STOPPED

    def turn_to_human(self, step: int) -> None:
        self.seat = self.humans[(self.humans.index(self.seat) + step) % len(self.humans)]
        self.start()

    def show(self, index: int) -> None:
        self.index = index

    def update(self) -> bool:
        """Returns whether there is anything new to show."""
        if (job := self.job) is None:
            return False
        if job.running:
            before, self.percent = self.percent, job.percent
            return self.percent != before
        self.job = None
        if job.review:
            self._finished[self._match_key, self.seat] = job.review
        else:
            self.stopped_because = f"The review met an error. {log_error(job.failure or '')}".strip()
        return True
