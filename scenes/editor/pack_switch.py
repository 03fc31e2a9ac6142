"""Choosing which pack the edits go to."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.words import sentence
from game.editing.draft import PackDraft
from game.editing.forms.fields import Option
from game.editing.own_pack import open_own_pack
from game.packs import folders
from game.packs.pack import Pack, read_pack
from game.packs.problems import PackError
from game.packs.syntax import plain
from scenes.editor.chooser import Chooser
from scenes.editor.editor import Editor
from scenes.editor.name_prompt import NamePrompt

_LONGEST_NAME = 40
_NEW = Option(None, "A new pack", "For another set of house rules, or for cards to send to a friend.")


def choose_pack(editor: Editor) -> None:
    options = {option.value: option for option in _packs(editor)}
    choose = partial(_choose, editor)
    Chooser(
        editor.screen, "Save edits in", [*options.values(), _NEW], choose, options[editor.draft.path]
    ).open()


def edit_pack(editor: Editor, path: Path) -> bool:
    """Says why, if it cannot."""
    if path == editor.draft.path:
        return True
    own = open_own_pack(editor.game, editor.screen.app.settings.last_packs)
    try:
        return _switch(editor, own if path == own.path else PackDraft.open(path))
    except PackError as error:
        editor.screen.app.notices.append(
            sentence(f"that pack cannot be edited here: {error.problems[0].cause}")
        )
        return False


def packs_for(game: str) -> Iterator[Pack]:
    """The installed ones that can be read."""
    for path in folders.installed_packs():
        with suppress(PackError):
            if (pack := read_pack(path)).game == game:
                yield pack


def _packs(editor: Editor) -> Iterator[Option]:
    """The player's own and the open one are offered even before they have a file."""
    for draft in (open_own_pack(editor.game, editor.screen.app.settings.last_packs), editor.draft):
        yield Option(draft.path, draft.name, draft.path.name)
    for pack in packs_for(editor.game):
        about = "The example. Edits go to a copy." if folders.is_shipped(pack.path) else pack.path.name
        yield Option(pack.path, pack.name, about)


def _choose(editor: Editor, option: Option) -> None:
    if option is _NEW:
        NamePrompt(editor.screen, "A new pack", _LONGEST_NAME, partial(_start, editor)).open()
    else:
        edit_pack(editor, option.value)


def _start(editor: Editor, name: str) -> None:
    """The file's name starts with the game's, so that it is never one that a system reserves."""
    words = plain("".join(each if each.isalnum() else " " for each in f"{editor.game} {name}"))
    _switch(editor, PackDraft.new(editor.game, name, next(folders.free_names(words[:_LONGEST_NAME]))))


def _switch(editor: Editor, draft: PackDraft) -> bool:
    if not (switched := editor.session.switch_to(draft)):
        editor.screen.app.notices.append(f"{editor.draft.name} stays open until its edits have been saved.")
    return switched
