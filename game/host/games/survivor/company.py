"""Who the humans are, and which of them share the window."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.survivor.challenges.race import guessers
from game.rules.survivor.challenges.sos_words import artist_for, artists
from game.rules.survivor.view import View


class Company(NamedTuple):
    humans: Sequence[int]
    at_screen: Sequence[int]

    def on_phone(self, seat: int) -> bool:
        return seat in self.humans and seat not in self.at_screen

    def screen_guessers(self, view: View) -> list[int]:
        return [seat for seat in guessers(view) if seat in self.at_screen]

    def screen_artists(self, view: View) -> list[int]:
        return [seat for seat in artists(view) if seat in self.at_screen]

    def callers(self, view: View) -> list[int]:
        """Who calls out answers to the card in play. Those on phones still type theirs."""
        seats = self.screen_guessers(view) if view.options.spoken else []
        return [seat for seat in seats if seat in view.options.people]

    def scrap_artist(self, view: View) -> int | None:
        """Of two artists with one mouse, the one who draws on real paper, for a human to guess from."""
        sharing = self.screen_artists(view)
        if not view.options.spoken or len(sharing) < 2:
            return None
        watched = {artist_for(view, seat) for seat in guessers(view) if seat in self.humans}
        return next((seat for seat in reversed(sharing) if seat in watched), None)

    def shows_fingers(self, view: View) -> bool:
        """Whether Know Thy Neighbor is answered by a show of fingers, so that nobody need look away."""
        return view.options.spoken and len(self.humans) == len(self.at_screen) > 1
