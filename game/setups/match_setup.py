"""Everything that decides a deal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.match import Match
from game.core.rules import AnyRules
from game.core.seats import HUMAN, default_seats
from game.rules import GAMES, standard_rules
from game.storage.saves.encoding import is_standard


@dataclass(frozen=True, slots=True)
class MatchSetup:
    """A match that could start. It names its game rather than holding the rules, to be cheap to send."""

    game: str
    options: Struct
    kinds: tuple[str, ...]
    seed: int
    content: Struct | None = None
    """If packs have changed it."""

    @classmethod
    def of(cls, match: Match[Any, Any]) -> Self:
        """With the seats as they are now."""
        rules, kinds = match.rules, tuple(seat.kind for seat in match.seats)
        content = None if is_standard(rules) else rules.content
        return cls(rules.key, _unseated(rules, match.options, kinds), kinds, match.seed, content)

    @property
    def rules(self) -> AnyRules:
        return standard_rules(self.game) if self.content is None else GAMES[self.game](self.content)

    def start(self, name: str = "") -> Match[Any, Any]:
        """`name` is for the first human, in place of a stock name."""
        seats = list(default_seats(self.kinds))
        if name and HUMAN in self.kinds:
            stock = seats[self.kinds.index(HUMAN)].name
            swapped = {stock: name, name: stock}
            seats = [replace(seat, name=swapped.get(seat.name, seat.name)) for seat in seats]
        return Match.start(self.rules, self.options, seats, self.seed)


def _unseated(rules: AnyRules, options: Struct, kinds: Sequence[str]) -> Struct:
    """Without whatever `Rules.seated` would fill in again."""
    humans = [number for number, kind in enumerate(kinds) if kind == HUMAN]
    defaults, seated = rules.schema.options(), rules.seated(options, humans)
    for name in options.__struct_fields__:
        without = replace(options, **{name: getattr(defaults, name)})
        if rules.seated(without, humans) == seated:
            options = without
    return options
