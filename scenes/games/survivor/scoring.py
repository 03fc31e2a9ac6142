"""Survivor in the records and the charts."""

from game.rules.survivor.events import Rolled
from game.rules.survivor.view import View
from scenes.records.scoring import Luck, Progress, Scoring


def _items(view: View) -> list[int]:
    return [len(view.items(view.party(seat))) for seat in range(view.seats)]


SCORING = Scoring(
    best="Outlasted + votes",
    unit="Items",
    progress=Progress("Survival Items, card by card", "Card", lambda view: len(view.seen), _items),
    luck=Luck(
        "Rolls of the die",
        lambda content: [str(face) for face in sorted(content.island.die.faces)],
        lambda event: [str(event.face)] if isinstance(event, Rolled) else [],
    ),
)
