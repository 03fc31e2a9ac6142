"""`Editor`: what the editor's dialogs share: the open pack, and which of its entries are secret."""

from collections.abc import Callable
from functools import partial

from game.editing.draft import PackDraft
from game.editing.forms.tables import table_holding
from game.editing.statements import Names
from scenes.app import Screen
from scenes.editor.cards import DraftCards
from scenes.editor.popup import QuestionPopup
from scenes.editor.session import EditSession
from scenes.games.registry import GAME_UIS


class Editor:
    def __init__(self, screen: Screen, game: str, *, at_table: bool = False) -> None:
        """`at_table` is for a match or a replay, which keeps its own cards and its secrets."""
        self.screen = screen
        self.game = game
        self.cover = GAME_UIS[game].cover
        self.at_table = at_table
        self.spoilers = False
        """The player has agreed to see answers."""
        self.last_shown: Names = ()
        """The entry whose form was last closed."""
        self.session = EditSession.of(screen.app, game)
        self.session.reread()
        self.cards = DraftCards(self.draft)

    @property
    def draft(self) -> PackDraft:
        return self.session.draft

    def title(self, path: Names) -> str:
        return self.cards.title(self.draft, path, discreet=not self.spoilers)

    def secret(self, path: Names) -> str:
        """What the form of an entry would give away, unless the player has agreed to that."""
        table = table_holding(self.game, path)
        return table.secret if table and not self.spoilers else ""

    def refusal(self, path: Names) -> str:
        """Why the form of an entry cannot be opened now."""
        secret = self.secret(path) if self.at_table else ""
        return secret and f"Not during a game, since it would show {secret}."

    def reveal(self, path: Names, then: Callable[[], None]) -> None:
        """Call `then`, which shows the form of an entry, once the player has agreed to see its secret."""
        if not (secret := self.secret(path)):
            then()
            return
        text = f"This will show {secret}. Anyone who is going to play should look away."
        QuestionPopup(self.screen, "Spoilers", text, {"Show it": partial(self._agree, then)}).open()

    def _agree(self, then: Callable[[], None]) -> None:
        self.spoilers = True
        then()
