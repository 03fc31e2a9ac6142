"""The field that a picture is being chosen for."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.core.card_text import CardText
from game.pictures.limits import PictureError
from game.storage.disk import in_plain_words
from scenes.editor.editor import Editor


class Target(NamedTuple):
    editor: Editor
    card: CardText
    art: str
    """The field's present value."""
    enter: Callable[[str], None]

    def crop(self, path: Path, first: Callable[[], None] = lambda: None) -> None:
        """Call `first` and open the dialog that crops this file, or else say why it cannot be used."""
        from game.pictures.decoding import read_picture  # Late: these load Pillow.
        from scenes.editor.pictures.crop_dialog import CropDialog

        try:
            image = read_picture(path)
        except (PictureError, OSError) as error:
            self.editor.screen.app.notices.append(f"{path.name} cannot be used: {in_plain_words(error)}.")
        else:
            first()
            CropDialog(self, image).open()
