"""What Survivor asks of its cards and its island."""

from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean
from typing import TypeVar

from game.core.errors import advice
from game.core.letters import length
from game.core.playability import ContentProblem, Playability, over_limit, shared_keys, unknown_keys
from game.core.seats import NAME_LIMIT
from game.rules.survivor.answers.matcher import bare
from game.rules.survivor.challenges.incidents import (
    ANY_ITEM,
    CertainEffect,
    Gamble,
    Hinder,
    Incident,
    Retreat,
)
from game.rules.survivor.content import DECKS, SIDES, Card, Content, Puzzle, faces
from game.rules.survivor.state import TRIBES

F = TypeVar("F")

_MOST_ITEM_KINDS, _MOST_ITEMS = 8, 80
_MOST_SPACES = {"outer": 40, "inner": 28}
_LONGEST_ANSWER = 32
_MOST_CLAUSES = 4
"""In the wording of one choice."""
_LEAST_HEADWAY = 0.5
"""Spaces a turn, for a player who always takes the worst choice and loses every gamble."""


def _faults(content: Content) -> Iterator[ContentProblem]:
    yield from shared_keys({kind: content.cards(kind) for kinds in DECKS.values() for kind in kinds})
    for category, kinds in DECKS.items():
        if not content.deck(category):
            yield ContentProblem(kinds[0], f"the {category.upper()} deck is empty")
    yield from _island(content)
    yield from _puzzles(content)
    for where, face in _sides("sos", content.sos):
        for word in (word for word in face if word not in content.word):
            hint = advice(word, content.word)
            yield ContentProblem(where, f"{word!r} is not in the table of words to draw; {hint}")
    for word in content.word:
        if not bare(word) or length(word) > _LONGEST_ANSWER:
            cause = (
                f"a word to draw has up to {_LONGEST_ANSWER} characters, with letters or digits among them"
            )
            yield ContentProblem(f"word.{word}", cause, since=3)
    for where, poll in _sides("neighbor", content.neighbor):
        if len({reply.text for reply in poll.options}) < len(poll.options):
            yield ContentProblem(f"{where}.options", "two options are the same")
    for where, incident in _sides("outlast", content.outlast):
        yield from _incident(where, incident, content)
    for key, castaway in content.castaway.items():
        if not castaway.tastes:
            yield ContentProblem(f"castaway.{key}.tastes", "a castaway needs at least one taste")


def _sides(table: str, cards: Mapping[str, Card[F]]) -> Iterator[tuple[str, F]]:
    """A card that is the same on both sides counts once."""
    for key, card in cards.items():
        if card.team == card.individual:
            yield f"{table}.{key}", card.team
        else:
            yield from ((f"{table}.{key}.{side}", card.face(side)) for side in SIDES)


def _island(content: Content) -> Iterator[ContentProblem]:
    island, items = content.island, len(content.island.every_item())
    yield from over_limit("island.item", len(island.item), _MOST_ITEM_KINDS, "kinds of item")
    yield from over_limit("island.item", items, _MOST_ITEMS, "items")
    if not items:
        yield ContentProblem("island.item", "there are no items to win")
    elif items < len(TRIBES) * island.supplies.starting_items:
        yield ContentProblem(
            "island.supplies.starting_items", f"{items} items are too few to give each tribe so many"
        )
    if ANY_ITEM in island.item:
        yield ContentProblem(
            f"island.item.{ANY_ITEM}", "on an OUTLAST card this key means any item; choose another"
        )
    worst = [max(_setback(course.effects) for course in face.choices) for face in faces(content.outlast)]
    for name, ring in (("outer", island.outer), ("inner", island.inner)):
        yield from over_limit(f"island.{name}.length", ring.length, _MOST_SPACES[name], "spaces")
        share = fmean(ring.category(space) == "outlast" for space in range(1, ring.length))
        if fmean(island.die.faces) - share * fmean(worst or [0]) < _LEAST_HEADWAY:
            cause = "OUTLAST cards could send players back as fast as the die moves them on, without end"
            yield ContentProblem(f"island.{name}.pattern", cause)


def _setback(effects: Iterable[CertainEffect | Gamble]) -> int:
    spaces = 0
    for effect in effects:
        if isinstance(effect, Gamble):
            spaces += max(_setback(effect.win), _setback(effect.lose))
        elif isinstance(effect, Retreat | Hinder):
            spaces += effect.spaces
    return spaces


def _puzzles(content: Content) -> Iterator[ContentProblem]:
    """The AI knows a puzzle by the words that are read out, and guesses a decoy in order to be wrong."""
    puzzles: list[tuple[str, Puzzle]] = [*_sides("riddle", content.riddle), *_sides("plank", content.plank)]
    openings: dict[str, str] = {}
    for where, puzzle in puzzles:
        if (first := openings.setdefault(puzzle.clues[0], where)) != where:
            yield ContentProblem(
                where, f"it begins with the very words of {first}, so nobody could tell them apart"
            )
        for text in (*puzzle.accepted, *puzzle.decoys):
            if not bare(text):
                yield ContentProblem(
                    where, f"{text!r} has no letters or digits, so it could not be typed as a guess"
                )
        right = {bare(answer) for answer in puzzle.accepted}
        for decoy in puzzle.decoys:
            if bare(decoy) in right:
                yield ContentProblem(
                    f"{where}.decoys", f"{decoy!r} is a right answer, and a decoy is a wrong one"
                )


def _incident(where: str, incident: Incident, content: Content) -> Iterator[ContentProblem]:
    for number, course in enumerate(incident.choices, 1):
        place = f"{where}.choices.{number}"
        yield from unknown_keys(f"{place}.spend", [course.spend], [*content.island.item, ANY_ITEM], "item")
        clauses = (1 + len(e.win) + len(e.lose) if isinstance(e, Gamble) else 1 for e in course.effects)
        yield from over_limit(f"{place}.effects", sum(clauses), _MOST_CLAUSES, "effects in one choice")


PLAYABILITY = Playability(
    _faults,
    longest={
        **dict.fromkeys(("answer", "synonyms", "decoys"), _LONGEST_ANSWER),
        "articles": 12,
        "name": 20,
        "job": 24,
        "flavour": 60,
        "author": NAME_LIMIT,
        "biography": 220,
        "question": 180,
        "hints": 130,
        "title": 32,
        "story": 170,
        "text": 56,
        "lookalikes": 200_000,
    },
    variants=[{"short": False}],
)
