"""Quick cards at set-up: the button, and what guests write. The editor is loaded only when needed."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.survivor.challenges.dealing import unplayed_quick_cards
from game.rules.survivor.rules import Survivor
from game.table.nodes import Control, Node
from game.table.theme import Layer
from game.table.widgets.buttons import button
from scenes.app import App, Screen
from scenes.games.survivor.recent_cards import recent_faces
from scenes.menus.match_plan import Plan

if TYPE_CHECKING:
    from game.phones.guest_cards import GuestCards

QUICK_CARDS = "quick-cards"
_TIP = "Type your own riddles, questions and words to draw. They come up in this game."


def quick_cards_button(screen: Screen, plan: Plan, box: FRect) -> list[Node]:
    """There is none in the other games."""
    if plan.rules.key != Survivor.key:
        return []
    content = plan.rules.content
    waiting = len(unplayed_quick_cards(content, recent_faces())) if content.quick_cards else 0
    text = f"Quick cards: {waiting}" if waiting else "Quick cards"
    return [button(QUICK_CARDS, text, box, Layer.DIALOG, Control(partial(_open, screen, plan), tip=_TIP))]


def guest_cards(app: App, game: str) -> "GuestCards | None":
    if game != Survivor.key:
        return None
    from game.editing.quick_cards import QuickCards
    from game.phones.guest_cards import GuestCards
    from scenes.editor.session import EditSession

    session = EditSession.of(app, game)
    session.reread()
    return GuestCards(QuickCards(lambda: session.draft))


def _open(screen: Screen, plan: Plan) -> None:
    from scenes.editor.editor import Editor
    from scenes.editor.quick.dialog import QuickCardsDialog

    QuickCardsDialog(Editor(screen, Survivor.key), plan.first_human).open()
