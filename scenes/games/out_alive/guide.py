"""Out Alive in the reference."""

from collections.abc import Iterator

from game.host.games.out_alive.card_text import printed_cards, tools_of
from game.rules.out_alive.content import Content
from game.rules.out_alive.discarding import BreakingSet, Shedding
from game.rules.out_alive.drawing import DRAWN, Drawing
from game.rules.out_alive.rounds import DRY_ROUNDS, LAST_ROUND
from game.rules.out_alive.setup import DEALT, Intermission
from game.rules.out_alive.standings import RESCUE_POINTS
from game.rules.out_alive.state import HAND_LIMIT, HAND_LIMIT_ROUND, MOST_GAMES, SEATS_TO_A_DECK
from game.rules.out_alive.turns import Opening
from game.rules.out_alive.view import View
from scenes.reference.guide import Entry, Guide

_GROUPS = {"survival": "Survival", "tool": "Tools", "injury": "Injuries", "rescue": "Rescue"}
_CHAPTERS: dict[type, str] = {
    Opening: "opening",
    Drawing: "drawing",
    BreakingSet: "discarding",
    Shedding: "discarding",
    Intermission: "match",
}


def _entries(content: Content) -> Iterator[Entry]:
    printed = printed_cards(content)
    for table, group in _GROUPS.items():
        for key, card in getattr(content, table).items():
            yield Entry(f"{table}.{key}", group, printed[key], card.source, card.copies)


def _facts(content: Content) -> dict[str, object]:
    return {
        "dealt": DEALT,
        "drawn": DRAWN,
        "deck": len(content.deck),
        "seats_to_a_deck": SEATS_TO_A_DECK,
        "hand_limit": HAND_LIMIT,
        "hand_limit_round": HAND_LIMIT_ROUND,
        "dry_rounds": DRY_ROUNDS,
        "most_games": MOST_GAMES,
        "rescue_points": RESCUE_POINTS,
        "last_round": LAST_ROUND,
        "signal_tools": tools_of(content, next(key for key, card in content.rescue.items() if card.copies)),
    }


def _chapter(view: View) -> str:
    return "rescue" if view.over or not view.pending else _CHAPTERS.get(type(view.pending[0]), "sets")


GUIDE = Guide(_entries, _facts, _chapter)
