"""How long each of Ravine's events is shown, and the numbers that float up from the hearts."""

from game.core.messages import Event
from game.rules.ravine import events as e
from game.rules.ravine.view import View
from game.table.floating_text import float_change
from game.table.piles import DEAL_SECONDS
from game.table.stage import Stage
from scenes.games.ravine.layout import Layout
from scenes.games.ravine.players.hands import TRAVEL_SECONDS
from scenes.match.board import UNTIL_CLICKED

_DEFAULT_SECONDS = 0.4
_READING_SECONDS = 2.4
_SECONDS: dict[type[Event], float] = {
    e.Answered: 0.1,
    e.Asked: 0.2,
    e.Attacked: 1.0,
    e.CaveFound: 1.0,
    e.Deferred: 0,
    e.Died: 1.6,
    e.LotsDrawn: 0,
    e.PlaceChosen: 0.15,
    e.Protected: 1.7,
    e.Readied: 0.1,
    e.Revived: 1.4,
    e.Said: 0.6,
    e.Served: 0.15,
    e.SheltersWrecked: 1.0,
    e.Spared: 2.2,
}
_PHASE_SECONDS: dict[e.Phase, float] = {
    "health-check": 0.5,
    "day": 0.9,
    "dusk": 0.1,
    "rescued": 3.2,
    "lost": 1.5,
}


def seconds_for(event: Event, *, has_readers: bool) -> float:
    """With `has_readers`, a card that is held up waits for a human to have read it."""
    match event:
        case e.PhaseBegan(phase):
            return _PHASE_SECONDS.get(phase, _DEFAULT_SECONDS)
        case e.NightRevealed() | e.MadnessDrawn() | e.VisionTold() if has_readers:
            return UNTIL_CLICKED
        case e.NightRevealed() | e.UhOhStruck() | e.VisionTold():
            return _READING_SECONDS
        case e.MadnessDrawn():
            return 3 * _READING_SECONDS
        case e.VisionSeen():
            return UNTIL_CLICKED
        case e.Found(_, cards):
            return TRAVEL_SECONDS + DEAL_SECONDS * len(cards)
    return _SECONDS.get(type(event), _DEFAULT_SECONDS)


def float_hearts(stage: Stage, view: View, layout: Layout, seat: int, change: int) -> None:
    """Show `change` rising from the token that turned over."""
    tokens = layout.hearts(seat, view.options.heart_tokens)
    at = tokens[min(len(tokens) - 1, max(0, view.players[seat].hearts - (change > 0)))]
    float_change(stage, change, at)
