"""The pack that a player's edits go to unless they choose another, and its tick at set-up."""

from collections.abc import Mapping
from contextlib import suppress

from game.editing.draft import PackDraft
from game.packs import folders
from game.packs.pack import stem
from game.packs.problems import PackError
from game.rules import GAMES

Ticks = Mapping[str, tuple[str, ...]]
"""`Settings.last_packs`: for each game, the file names of the packs that set-up has ticked."""


def open_own_pack(game: str, ticks: Ticks | None = None) -> PackDraft:
    """Such as "My Ravine cards". A file of that name that cannot be edited is left alone."""
    name, chosen = f"my-{game}-cards", (ticks or {}).get(game, ())
    own = [path for path in folders.installed_packs() if stem(path).rstrip("-0123456789") == name]
    for path in sorted(own, key=lambda path: (path.name not in chosen, len(path.name))):
        with suppress(PackError):
            if (draft := PackDraft.open(path)).game == game:
                return draft
    return PackDraft.new(game, f"My {GAMES[game].title} cards", next(folders.free_names(name)))


def ticked(ticks: Ticks, draft: PackDraft) -> dict[str, tuple[str, ...]]:
    """`ticks` with a saved draft among them: in place of the file that it was copied from, or else last."""
    names, own = ticks.get(draft.game, ()), draft.path.name
    replaced = (own if draft.replaces and name == draft.replaces.name else name for name in names)
    return {**ticks, draft.game: tuple(dict.fromkeys((*replaced, own)))}
