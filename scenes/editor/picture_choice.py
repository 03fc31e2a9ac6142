"""The chooser that a picture field opens."""

from collections.abc import Callable

from game.editing.forms.fields import Option, PictureField
from game.editing.forms.hints import in_words
from game.packs.art import own_art
from scenes.editor.chooser import Chooser
from scenes.editor.editor import Editor


def choose_picture(editor: Editor, field: PictureField, enter: Callable[[str], None]) -> None:
    """`enter` takes the field's new value."""
    names = [name for name in own_art() if name.startswith(f"{editor.game}/")]
    options = [Option(name, in_words(name.rpartition("/")[2]), art=name) for name in names]
    chosen = next((option for option in options if option.value == field.value), None)
    Chooser(editor.screen, field.label, options, lambda option: enter(option.value), chosen).open()
