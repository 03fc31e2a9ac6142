"""Which matches count in the records. Any other is practice."""

from typing import Any

from game.core.match import Match


def counts_in_records(match: Match[Any, Any]) -> bool:
    # An older save may not be marked as practice, but its steps show a seat that changed hands.
    same_hands = all(step.by_human == match.seats[step.seat].is_human for step in match.steps)
    return same_hands and not match.practice and any(seat.is_human for seat in match.seats)


def mark_imported(match: Match[Any, Any]) -> None:
    """The match came from a file outside the library, so its players may be other people."""
    match.imported = match.practice = True


class PracticeRule:
    """Marks a match in play as practice when its seats change hands or its ending is undone.

    A change of seats that is put back before the next decision is forgiven.
    """

    def __init__(self, match: Match[Any, Any]) -> None:
        self._match = match
        self.before_decision()

    def before_decision(self) -> None:
        self._was_practice, self._kinds = self._match.practice, self._present_kinds()

    def after_reseating(self) -> None:
        under_way = bool(self._match.steps) and not self._match.outcome()
        changed = under_way and self._kinds != self._present_kinds()
        self._match.practice = self._was_practice or changed

    def before_undo(self) -> None:
        if self._match.outcome():
            self._was_practice = self._match.practice = True

    def _present_kinds(self) -> list[str]:
        return [seat.kind for seat in self._match.seats]
