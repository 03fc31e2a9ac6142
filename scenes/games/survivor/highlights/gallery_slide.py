"""The gallery: each drawing is drawn again, and then its wrong guesses appear under it."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.core.strokes import Stroke, Strokes
from game.host.games.survivor.highlights.gallery import Exhibit
from game.storage.disk import in_plain_words
from game.storage.home import picture_folder
from game.storage.saved_pictures import save_picture
from game.table import theme
from game.table.arrange import Column, columns
from game.table.nodes import Control, Node, Pose, centre_of
from game.table.sound.names import Jingle, PieceSound
from game.table.theme import Layer, Style
from game.table.widgets.buttons import button
from game.table.widgets.panels import Panel, label, paragraph
from scenes.games.survivor.highlights.exhibit_pictures import Framed, Placard, placard, png
from scenes.match.board import PlayerLook
from scenes.match.overlays.slide_show import Cue, Slide

_A_SLIDE, _WIDEST = 4, 400
_WORD, _CREDIT, _GUESS, _VERDICT, _SAVE, _INSET = 34, 24, 29, 28, (170, 34), 8
_LINES, _LONGEST_LINE = 4, 40
"""For wrong guesses. If they need more, they are run together without their guessers."""
_INK_STEPS = 14
_HANGING, _INKING, _GUESSING = Cue(0.6, PieceSound.PAT), Cue(0.09), Cue(0.8, PieceSound.TAP)
_ON_SCRAP = "Drawn on real paper. Hold it up!"


def gallery_slides(cards: Sequence[Sequence[Exhibit]], looks: Sequence[PlayerLook]) -> list[Slide]:
    """The two drawings of one word hang side by side."""
    pages: list[list[Exhibit]] = []
    for drawings in cards:
        if not pages or len(pages[-1]) + len(drawings) > _A_SLIDE:
            pages.append([])
        pages[-1] += drawings
    return [GallerySlide(page, looks) for page in pages]


def _runs_together(words: Placard) -> bool:
    return len(words.guesses) > _LINES or any(len(guess) > _LONGEST_LINE for guess in words.guesses)


def _lines(words: Placard) -> int:
    return _LINES if _runs_together(words) else len(words.guesses)


def _cues(exhibit: Exhibit, words: Placard) -> list[Cue]:
    verdict = Cue(0.8, Jingle.RIGHT if exhibit.solution else None)
    inking = _INKING if exhibit.strokes else Cue(0)
    return [_HANGING, *[inking] * _INK_STEPS, *[_GUESSING] * _lines(words), verdict]


def _first_part(strokes: Strokes, share: float) -> Strokes:
    left, shown = round(share * sum(len(stroke.points) for stroke in strokes)), []
    for stroke in strokes:
        if left > 0:
            shown.append(Stroke(stroke.points[:left], stroke.nib))
        left -= len(stroke.points)
    return tuple(shown)


class GallerySlide(Slide):
    section = "Gallery"
    title = "Tonight's gallery"
    caption = "The island's finest works, and what the critics made of them."

    def __init__(self, exhibits: Sequence[Exhibit], looks: Sequence[PlayerLook]) -> None:
        self._exhibits = exhibits
        self._placards = [placard(exhibit, looks) for exhibit in exhibits]
        self._cues = [*map(_cues, exhibits, self._placards)]
        self._saved: set[int] = set()
        self.cues = [cue for cues in self._cues for cue in cues]

    def nodes(self, box: FRect, reached: int) -> Iterator[Node]:
        for index, column in enumerate(columns(box, len(self._exhibits), theme.GAP, _WIDEST)):
            if reached > 0:
                yield from self._exhibit(index, column, reached - 1)
            reached -= len(self._cues[index])

    def _exhibit(self, index: int, box: FRect, steps: int) -> Iterator[Node]:
        exhibit, lines = self._exhibits[index], max(map(_lines, self._placards))
        height = _WORD + _CREDIT + lines * _GUESS + _VERDICT + _SAVE[1] + 2 * _INSET
        below, side = box.move_to(h=height, bottom=box.bottom), min(box.w, box.h - height - _INSET)
        words, strokes = self._placards[index], _first_part(exhibit.strokes, steps / _INK_STEPS)
        framed = Framed((side, side), strokes, "" if exhibit.strokes else _ON_SCRAP)
        yield Node(("exhibit", index), framed, Pose(box.centerx, below.top - _INSET - side / 2), Layer.DIALOG)
        yield Node(("placard", index), Panel(below.size), centre_of(below), Layer.DIALOG)
        rows = Column(below.inflate(-2 * theme.GAP, -_INSET), 0)
        yield label(
            ("word", index), words.word, Style("title", 26, theme.GOLD), rows.take(_WORD), Layer.DIALOG
        )
        yield label(("credit", index), words.credit, theme.STRONG, rows.take(_CREDIT), Layer.DIALOG)
        yield from _reception(index, words, rows, max(0, steps - _INK_STEPS), solved=bool(exhibit.solution))
        if exhibit.strokes:
            place = FRect((0, 0), _SAVE).move_to(midbottom=(box.centerx, box.bottom - _INSET))
            tip = f"Keep it as a PNG file ({index + 1})"
            control = Control(partial(self._save, index, words), tip=tip, hotkeys=(pygame.K_1 + index,))
            text = "Save again" if index in self._saved else "Save picture"
            yield button(("save-picture", index), text, place, Layer.DIALOG, control)

    def _save(self, index: int, words: Placard) -> None:
        picture = png(self._exhibits[index].strokes, words)
        try:
            path = save_picture(f"survivor {words.word} {words.credit}", picture)
        except OSError as error:
            self.caption = f"The picture could not be saved in {picture_folder()}: {in_plain_words(error)}."
            self.caption_colour = theme.BAD
        else:
            self.caption, self.caption_colour = f"Saved as {path}", theme.GOOD
            self._saved.add(index)


def _reception(index: int, words: Placard, rows: Column, steps: int, *, solved: bool) -> Iterator[Node]:
    style = Style("italic", 23, theme.BAD)
    if not _runs_together(words):
        for number, guess in enumerate(words.guesses[:steps]):
            yield label(("mistake", index, number), guess, style, rows.take(_GUESS), Layer.DIALOG)
    elif steps:
        yield paragraph(
            ("mistakes", index), words.mistaken_for, style, rows.take(_LINES * _GUESS), Layer.DIALOG
        )
    if steps > _lines(words):
        verdict = theme.BODY.coloured(theme.GOOD if solved else theme.MUTED)
        yield label(("reception", index), words.verdict, verdict, rows.take(_VERDICT), Layer.DIALOG)
