"""The packs that there are for a game, and those chosen for a match."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.packs.checking import Applied, apply_packs
from game.packs.folders import installed_packs
from game.packs.pack import Pack, read_pack, stem
from game.packs.problems import PackError


class PackChoice:
    """A pack with problems can stay chosen, so that its author sees them go while editing it."""

    def __init__(self, game: str, file_names: Sequence[str] = ()) -> None:
        """Those of `file_names` that are still there begin as chosen."""
        self.game = game
        self.chosen: list[Path] = []
        """In the order that they apply."""
        self.result: Applied | PackError = apply_packs(game, ())
        self._read: dict[Path, Pack | PackError] = {}
        self._stamps: dict[Path, tuple[int, int]] = {}
        self.refresh()
        if file_names:
            by_name = {path.name: path for path in reversed(self.offered)}
            self.choose_only([by_name[name] for name in file_names if name in by_name])

    @property
    def offered(self) -> list[Path]:
        """A file whose game cannot be told is offered for all, or nobody would learn why."""
        read = self._read.items()
        return [path for path, pack in read if isinstance(pack, PackError) or pack.game == self.game]

    @property
    def packs(self) -> list[Pack]:
        """Those of the chosen that can be read."""
        return [pack for path in self.chosen if isinstance(pack := self._read[path], Pack)]

    def name(self, path: Path) -> str:
        return pack.name if isinstance(pack := self._read[path], Pack) else stem(path)

    def about(self, path: Path) -> str:
        return pack.about if isinstance(pack := self._read[path], Pack) else ""

    def toggle(self, path: Path) -> None:
        self.chosen = [each for each in (*self.chosen, path) if each != path or path not in self.chosen]
        self._apply()

    def choose(self, path: Path) -> None:
        """Last, and in place of any earlier draft of the same name."""
        if path in self.offered:
            self.chosen = [*(each for each in self.chosen if self.name(each) != self.name(path)), path]
            self._apply()

    def choose_only(self, paths: Sequence[Path]) -> None:
        self.chosen = [path for path in paths if path in self.offered]
        self._apply()

    def refresh(self) -> bool:
        """Read whatever has changed in the folder, and say whether anything had."""
        stamps = {}
        for path in installed_packs():
            with suppress(OSError):  # An editor may be replacing it.
                stamps[path] = (found := path.stat()).st_mtime_ns, found.st_size
        if stamps == self._stamps:
            return False
        self._read = {
            path: self._read[path] if stamp == self._stamps.get(path) else _read(path)
            for path, stamp in stamps.items()
        }
        self._stamps = stamps
        self.chosen = [path for path in self.chosen if path in self.offered]
        self._apply()
        return True

    def _apply(self) -> None:
        unread = [error for path in self.chosen if isinstance(error := self._read[path], PackError)]
        try:
            self.result = unread[0] if unread else apply_packs(self.game, self.packs)
        except PackError as error:
            self.result = error


def _read(path: Path) -> Pack | PackError:
    try:
        return read_pack(path)
    except PackError as error:
        return error
