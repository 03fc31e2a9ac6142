"""Survivor's quick cards: a few typed words become a card that comes up in the next game."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from game.core.chance import Chance
from game.core.errors import BadInputError
from game.core.letters import length, one_line
from game.core.playability import LONGEST_NAME, LONGEST_WORD, has_long_word
from game.editing.draft import PackDraft
from game.packs import values
from game.packs.syntax import KEY_LETTERS, plain
from game.rules.survivor.answers.matcher import bare
from game.rules.survivor.content import TRAITS, Content, Kind, faces
from game.rules.survivor.island.components import WORDS_ON_A_FACE
from game.rules.survivor.playability import PLAYABILITY

MOST_CARDS = 500
"""Quick cards in one pack."""
_LONGEST = PLAYABILITY.longest


class Blank(NamedTuple):
    label: str
    longest: int
    example: str


class Form(NamedTuple):
    title: str
    about: str
    blanks: tuple[Blank, ...]


FORMS: dict[Kind, Form] = {
    "riddle": Form(
        "Riddle",
        "The others guess the answer. It is never put to its author.",
        (
            Blank("Riddle", _LONGEST["question"], "I sleep all day in Grandpa’s chair."),
            Blank("Answer", _LONGEST["answer"], "the cat"),
        ),
    ),
    "neighbor": Form(
        "Question",
        "Know Thy Neighbor: the others predict which answer the reader picks.",
        (
            Blank("Question", _LONGEST["question"], "Which chore would you never do again?"),
            Blank("Answer a", _LONGEST["text"], "The dishes"),
            Blank("Answer b", _LONGEST["text"], "The ironing"),
            Blank("Answer c", _LONGEST["text"], "The weeding"),
        ),
    ),
    "sos": Form(
        "Word to draw",
        "Its author draws it. A word that is new to the game waits until people draw and people guess.",
        (Blank("Word", _LONGEST["answer"], "camper van"),),
    ),
}


class QuickCardError(BadInputError):
    def __init__(self, message: str, blank: int = 0) -> None:
        super().__init__(message)
        self.blank = blank
        """The index of the one to put right."""


class QuickCard(NamedTuple):
    kind: Kind
    key: str
    texts: tuple[str, ...]

    @property
    def summary(self) -> str:
        first, *others = self.texts
        return f"{first} ({', '.join(others)})" if others else first


class QuickCards:
    """Adds to the draft that `draft` gives, and remembers who added what. Saving is left to its owner."""

    def __init__(self, draft: Callable[[], PackDraft]) -> None:
        self._draft = draft
        self._added: dict[object, list[QuickCard]] = {}
        self._new_words: set[str] = set()

    def cards_of(self, writer: object) -> list[QuickCard]:
        """The oldest first, less any that have been removed in another way."""
        return [card for card in self._added.get(writer, ()) if self._draft().given((card.kind, card.key))]

    def add(self, writer: object, author: str, kind: Kind, typed: Sequence[str]) -> QuickCard:
        """Raises `QuickCardError`, whose message quotes no other card. `author` may be empty."""
        draft, texts = self._draft(), _checked(FORMS[kind], typed)
        _check_room(draft.content, kind, texts)
        digest = f"{crc32(ascii(texts).encode()):08x}"  # A key is shown in places where the words are not.
        with draft.one_step((kind,)):
            face = self._face(draft, kind, texts)
            card = QuickCard(kind, draft.add(kind, face | {"quick": True}, f"quick-{digest}"), texts)
            _sign(draft, card, author)
        self._added.setdefault(writer, []).append(card)
        return card

    def sign(self, writer: object, author: str) -> None:
        """Put another name to all of a writer's cards."""
        for card in self.cards_of(writer):
            _sign(self._draft(), card, author)

    def remove(self, writer: object, key: str) -> None:
        """Nothing happens unless it is that writer's."""
        draft = self._draft()
        for card in (card for card in self.cards_of(writer) if card.key == key):
            with draft.one_step((card.kind,)):
                draft.remove(card.kind, key)
                if card.kind == "sos":
                    self._remove_unused(draft, _word_key(card.texts[0]))
            self._added[writer].remove(card)

    def _face(self, draft: PackDraft, kind: Kind, texts: tuple[str, ...]) -> dict[str, object]:
        first, *others = texts
        if kind == "riddle":
            return {"question": first, "answer": others[0]}
        if kind == "neighbor":  # Castaways answer by traits, which nobody wants to type.
            replies = zip(others, Chance.seeded(first).shuffled(TRAITS), strict=False)
            return {"question": first, "options": [{"text": text, "trait": each} for text, each in replies]}
        if (word := _word_key(first)) not in draft.content.word:
            draft.add_as(("word", word), {})
            self._new_words.add(word)
        return {"team": [word] * WORDS_ON_A_FACE}

    def _remove_unused(self, draft: PackDraft, word: str) -> None:
        written = {key: card for key, card in draft.content.sos.items() if draft.given(("sos", key))}
        if word in self._new_words and not any(word in face for face in faces(written)):
            draft.remove("word", word)


def _sign(draft: PackDraft, card: QuickCard, author: str) -> None:
    name = values.without_control_characters(one_line(author))
    draft.set((card.kind, card.key, "author"), name)
    draft.set((card.kind, card.key, "flavour"), name and f"From {name}")
    draft.end_step()


def _checked(form: Form, typed: Sequence[str]) -> tuple[str, ...]:
    """A pack's checks take too long to run for each message from a phone, so their limits are kept here."""
    if len(typed) != len(form.blanks):
        raise QuickCardError("That is not a kind of card.")
    texts = tuple(
        values.prose(values.without_control_characters(one_line(t)), None, needed=False) for t in typed
    )
    for index, (blank, text) in enumerate(zip(form.blanks, texts, strict=True)):
        if not text:
            raise QuickCardError(f"“{blank.label}” is empty.", index)
        if length(text) > blank.longest:
            room = f"there is room for {blank.longest}"
            raise QuickCardError(f"“{blank.label}” has {length(text)} characters, and {room}.", index)
        if has_long_word(text):
            raise QuickCardError(f"A word of over {LONGEST_WORD} letters does not fit on a card.", index)
        if index > 1 and text in texts[1:index]:
            raise QuickCardError("Two of the answers are the same.", index)
    return texts


def _check_room(content: Content, kind: Kind, texts: tuple[str, ...]) -> None:
    if len(content.quick_cards) >= MOST_CARDS:
        raise QuickCardError(f"This pack has its {MOST_CARDS} quick cards.")
    guess = _word_key(texts[-1]) if kind == "sos" else texts[-1]
    if kind != "neighbor" and not bare(guess):
        raise QuickCardError("It needs letters or digits, or nobody could guess it.", len(texts) - 1)
    if kind == "sos" and (length(guess) > _LONGEST["answer"] or len(guess) > LONGEST_NAME):
        raise QuickCardError("That word is too long.")
    if kind == "riddle" and any(each.clues[0] == texts[0] for each in content.puzzles):
        raise QuickCardError("That riddle is in the game already.")


def _word_key(text: str) -> str:
    return re.sub(rf"[^{KEY_LETTERS}]+", "-", plain(re.sub("['’]", "", text))).strip("-")
