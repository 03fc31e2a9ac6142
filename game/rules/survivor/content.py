"""The shape of Survivor's cards and castaways."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args

from msgspec import Meta, Struct

from game.core.content import Source
from game.rules.survivor.answers.matcher import Matcher, bare, vocabulary
from game.rules.survivor.answers.numbers import Language
from game.rules.survivor.challenges.incidents import Incident
from game.rules.survivor.island.components import Category, Entry, Island

F = TypeVar("F")

Side = Literal["team", "individual"]
Kind = Literal["riddle", "plank", "neighbor", "sos", "outlast"]
Trait = Literal[
    "bold", "careful", "sociable", "solitary", "practical", "dreamy", "indulgent", "driven", "kind", "sly"
]
Temper = Annotated[int, Meta(ge=0, le=10)]

TRAITS: tuple[Trait, ...] = get_args(Trait)
SIDES: tuple[Side, ...] = ("team", "individual")
DECKS: dict[Category, tuple[Kind, ...]] = {
    "outwit": ("riddle", "plank"),
    "outplay": ("neighbor", "sos"),
    "outlast": ("outlast",),
}


class Puzzle(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    answer: str
    synonyms: tuple[str, ...] = ()
    decoys: tuple[str, ...] = ()
    """Plausible wrong guesses, for AI seats."""

    @property
    def clues(self) -> tuple[str, ...]:
        """What is read out, one at a time."""
        raise NotImplementedError

    @property
    def accepted(self) -> tuple[str, ...]:
        return self.answer, *self.synonyms


class Riddle(Puzzle, frozen=True):
    question: str

    @property
    def clues(self) -> tuple[str, ...]:
        return (self.question,)


class Plank(Puzzle, frozen=True):
    hints: tuple[str, str, str]

    @property
    def clues(self) -> tuple[str, ...]:
        return self.hints


class Reply(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    trait: Trait


class Poll(Struct, frozen=True, forbid_unknown_fields=True):
    """A Know Thy Neighbor face."""

    question: str
    options: tuple[Reply, Reply, Reply]


class Card(Entry, Generic[F], frozen=True):
    team: F
    individual: F
    flavour: str = ""
    author: str = ""
    quick: bool = False

    def face(self, side: Side) -> F:
        return self.team if side == "team" else self.individual


class Word(Struct, frozen=True, forbid_unknown_fields=True):
    """Something to draw. Its key is its name, with hyphens for spaces."""

    synonyms: tuple[str, ...] = ()
    source: Source = "house"
    people_only: bool = False
    """AI seats can neither draw it nor guess it."""


class Castaway(Entry, frozen=True):
    name: str
    job: str
    art: str
    biography: str
    tastes: tuple[Trait, ...]
    """The strongest first."""
    loyalty: Temper
    grudge: Temper
    cunning: Temper


class Spelling(Entry, frozen=True):
    lookalikes: str = ""
    """Real words that the English dictionary lacks, with spaces between them."""
    articles: tuple[str, ...] = ()
    """Ignored in front of an answer, as the English ones are."""
    language: Language = "en"
    """Whose number words are read, besides those of English."""


class Content(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    island: Island
    riddle: dict[str, Card[Riddle]]
    plank: dict[str, Card[Plank]]
    neighbor: dict[str, Card[Poll]]
    sos: dict[str, Card[tuple[str, str, str]]]
    outlast: dict[str, Card[Incident]]
    word: dict[str, Word]
    castaway: dict[str, Castaway]
    spelling: Spelling

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """The kind of each card, by its key."""
        return {key: kind for kinds in DECKS.values() for kind in kinds for key in self.cards(kind)}

    @cached_property
    def quick_cards(self) -> dict[str, Kind]:
        """The `kinds` of those that come up first until they have been played."""
        return {key: kind for key, kind in self.kinds.items() if self.cards(kind)[key].quick}

    @cached_property
    def drawable(self) -> tuple[str, ...]:
        """The name of each S.O.S. word."""
        return tuple(self.names(word)[0] for word in self.word)

    @cached_property
    def needing_people(self) -> dict[Side, frozenset[str]]:
        """For each side, the S.O.S. cards that have only words that AI seats can neither draw nor guess."""
        for_people = {key for key, word in self.word.items() if word.people_only}
        return {
            side: frozenset(key for key, card in self.sos.items() if for_people.issuperset(card.face(side)))
            for side in SIDES
        }

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        return [*faces(self.riddle), *faces(self.plank)]

    @cached_property
    def _decoys(self) -> dict[tuple[str, ...], tuple[str, ...]]:
        """The decoys that go with each set of right answers."""
        decoys: dict[tuple[str, ...], tuple[str, ...]] = {}
        for puzzle in self.puzzles:
            decoys[puzzle.accepted] = decoys.get(puzzle.accepted, ()) + puzzle.decoys
        return decoys

    @cached_property
    def _matcher(self) -> Matcher:
        answers = (text for puzzle in self.puzzles for text in (*puzzle.accepted, *puzzle.decoys))
        names = (name for word in self.word for name in self.names(word))
        own_words = vocabulary((*self.spelling.lookalikes.split(), *answers, *names))
        subjects = frozenset(map(bare, (*(puzzle.answer for puzzle in self.puzzles), *self.drawable)))
        return Matcher(self.spelling.language, self.spelling.articles, own_words, subjects)

    def cards(self, kind: Kind) -> Mapping[str, Card[Any]]:
        cards: Mapping[str, Card[Any]] = getattr(self, kind)
        return cards

    def deck(self, category: Category) -> list[str]:
        return [key for kind in DECKS[category] for key in self.cards(kind)]

    def puzzle(self, card: str, side: Side) -> Puzzle:
        return self.riddle[card].face(side) if card in self.riddle else self.plank[card].face(side)

    def names(self, word: str) -> tuple[str, ...]:
        """What counts as guessing an S.O.S. word, its own name first."""
        return word.replace("-", " "), *self.word[word].synonyms

    def accepts(self, guess: str, answers: tuple[str, ...]) -> bool:
        return self._matcher.accepts(guess, answers, self._decoys.get(answers, ()))

    def prepare(self) -> None:
        """Judge a misspelling, since the first takes some frames to load the dictionary and the libraries."""
        self.accepts("survivr", ("survivor",))


def faces(cards: Mapping[str, Card[F]]) -> Iterator[F]:
    return (card.face(side) for card in cards.values() for side in SIDES)


def face_name(card: str, side: Side) -> str:
    """How `seen` and the `recent` option name one side of a card."""
    return f"{card}/{side}"


def word_name(word: str) -> str:
    """How they name an S.O.S. word. A face has three, and only the one that was drawn counts as seen."""
    return f"{word}/drawn"
