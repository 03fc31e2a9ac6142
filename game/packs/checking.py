"""Applying packs in order, and accepting the result only if it can be played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from game.core.playability import ContentProblem
from game.core.rules import AnyRules
from game.core.words import count
from game.packs.added_cards import with_added_words, without_quick_cards
from game.packs.changes import changes
from game.packs.merging import MergedEntries, Merger
from game.packs.older_events import with_named_events
from game.packs.pack import Pack
from game.packs.problems import MOST_PROBLEMS, PackError, Problem, UnreadablePackError
from game.packs.setup_checks import random_play_problems, restrictions
from game.pictures import limits, store
from game.rules import GAMES, standard_rules
from game.rules.survivor.content import Content as SurvivorContent

MOST_PACKS = 16


@dataclass(frozen=True)
class Applied:
    rules: AnyRules
    changes: Sequence[str] = ()
    notes: Sequence[str] = ()
    """Such as the seat counts at which it cannot be played."""


@dataclass(frozen=True)
class Merged:
    """Content with all that fits of some packs laid over it. It may not be playable."""

    packs: Sequence[Pack]
    content: Any
    misfits: Sequence[Problem]
    lost: Sequence[str]
    """The entries that could not be added or removed, each with its table."""

    def all_problems(self) -> list[Problem]:
        """All that can be found without playing."""
        flaws = standard_rules(self.packs[0].game).playability.flaws(self.content)
        own = (flaw for flaw in flaws if not any(_follows(flaw, each) for each in self.lost))
        return [*self.misfits, *_blamed(self.packs, chain(own, _excess_pictures(self.content)))]


def merge_packs(game: str, packs: Sequence[Pack], earlier: MergedEntries | None = None) -> Merged:
    standard = standard_rules(game)
    content, problems, lost = with_named_events(standard.content, packs), list[Problem](), list[str]()
    for pack in packs:
        merger = Merger(pack, standard.playability.longest, earlier)
        try:
            content = merger.over(content)
        except PackError as too_many:
            return Merged(packs, standard.content, too_many.problems, ())
        problems += (*pack.slips, *merger.problems)
        lost += merger.lost
    if isinstance(content, SurvivorContent):
        content = with_added_words(content)
    return Merged(packs, content, problems, lost)


def apply_packs(game: str, packs: Sequence[Pack]) -> Applied:
    """The rules of `game` with `packs` laid over its content, or `PackError` with all that is wrong."""
    standard = standard_rules(game)
    if not packs:
        return Applied(standard)
    _check_choice(standard, packs)
    merged = merge_packs(game, packs)
    content, problems = merged.content, merged.all_problems()
    rules = type(standard)(content)
    if not (changed := _changes(standard.content, content)) and not problems:
        return Applied(standard, (), _notes(packs))
    if problems := problems or _blamed(packs, random_play_problems(rules)):
        raise PackError(problems)
    return Applied(rules, changed, [*_notes(packs), *restrictions(rules)])


def _changes(standard: Any, content: Any) -> list[str]:
    if not isinstance(content, SurvivorContent):
        return changes(standard, content)
    others, quick = without_quick_cards(content, standard)
    return [*changes(standard, others), *[f"Adds {count(quick, 'quick card')}"] * bool(quick)]


def _check_choice(rules: AnyRules, packs: Sequence[Pack]) -> None:
    if len(packs) > MOST_PACKS:
        raise UnreadablePackError(packs[MOST_PACKS].path, f"at most {MOST_PACKS} packs can be used at once")
    for pack in packs:
        if pack.game != rules.key:
            cause = f"this pack is for {GAMES[pack.game].title}, not {rules.title}"
            raise UnreadablePackError(pack.path, cause, pack.lines.get("game"))


def _excess_pictures(content: object) -> Iterator[ContentProblem]:
    """Packs that each fit may not fit one save."""
    try:
        limits.check_total([*map(len, store.used_by(content).values())])
    except limits.PictureError as error:
        yield ContentProblem("", str(error))


def _notes(packs: Sequence[Pack]) -> list[str]:
    return [note for pack in packs for note in pack.notes]


def _follows(flaw: ContentProblem, lost: str) -> bool:
    """Whether a flaw may come only of an entry that was left out for a problem of its own."""
    table, _, key = lost.rpartition(".")
    return flaw.where in ("", table) or f"called {key!r}" in flaw.cause


def _blamed(packs: Sequence[Pack], flaws: Iterable[ContentProblem]) -> list[Problem]:
    """Each flaw is laid at the door of the last pack to come nearest to it."""
    return [
        max(reversed(packs), key=lambda pack: len(pack.nearest(flaw.where))).problem(flaw.where, flaw.cause)
        for flaw in islice(flaws, MOST_PROBLEMS)
    ]
