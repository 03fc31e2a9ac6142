"""The Horde in words: its board, the card that it is following and the cards that are left."""

from collections.abc import Iterator

from game.core.words import count
from game.host.games.outlive.card_text import twists_in_force
from game.host.games.outlive.horde_reasons import motive_text, obstacles_text
from game.host.games.outlive.narration import HORDE
from game.host.games.outlive.preview_text import amounts, card_preview_text, guess_text, horde_card_name
from game.host.games.outlive.table_in_words import tribes
from game.host.narration import Entry, Section
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.previews.horde import card_previews, cards_left, draws_again_today
from game.rules.outlive.previews.trials import trial_state
from game.rules.outlive.view import View


def sections(view: View) -> Iterator[Section]:
    horde = horde_of(view)
    yield Section("Twists in force", [Entry(f"{each.title}. {each.rules}") for each in twists_in_force(view)])
    if view.phase == "day" and view.turn == horde and view.horde_cards:
        yield Section("The Horde’s card", [*_card(view)])
    elif draws_again_today(view):
        previews = card_previews(trial_state(view))
        entries = [Entry(card_preview_text(view, each), each.card) for each in previews]
        entries += [Entry(doubt)] if (doubt := guess_text(view)) else []
        yield Section("The Horde’s cards, if drawn now", entries)
    elif not view.over:
        left = [Entry(f"{horde_card_name(view.content, card)} card", card) for card in cards_left(view)]
        yield Section("The Horde’s cards left", left or [Entry("None: all are shuffled for its next turn.")])
    held = view.tribes[horde]
    holdings = Entry(f"{count(held.survivors, 'survivor')}. Holds {amounts(view.content, held.stores)}.")
    entries = [*tribes.standing(view, horde), holdings, *tribes.heroes(view, horde)]
    entries += [*tribes.equipment(view, horde), *tribes.forecast(view, horde)]
    yield Section(f"{HORDE} ({view.options.horde})", entries)


def _card(view: View) -> Iterator[Entry]:
    content, card = view.content, view.horde_cards[-1]
    yield Entry(f"{horde_card_name(content, card)} card", card)
    for key, obstacles in zip(content.horde.card[card].entries, view.obstacles, strict=False):
        entry = content.horde.entry[key]
        yield Entry(f"Skipped {entry.name}: {obstacles_text(content, entry, obstacles)}")
    if view.entry:
        entry = content.horde.entry[view.entry]
        why = f" {motive_text(content, entry, view.motive)}" if view.motive else ""
        yield Entry(f"Follows {entry.name}.{why}")
