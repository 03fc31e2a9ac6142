"""What `GAME [MATCH]` on the command line asks for."""

from argparse import Namespace
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from game.ai import policies
from game.commands.autoplay import USUAL_LEVEL
from game.commands.options import comma_list, read_options
from game.core.chance import fresh_seed
from game.core.errors import BadInputError, unknown
from game.core.match import Match
from game.core.rules import AnyRules
from game.core.seats import HUMAN, default_seats
from game.packs.checking import apply_packs
from game.packs.folders import locate
from game.packs.pack import read_pack
from game.rules import GAMES, standard_rules


@dataclass(frozen=True, slots=True)
class MatchArguments:
    """A match that could start. It names its game rather than holding the rules, to be cheap to send."""

    game: str
    options: Struct
    kinds: tuple[str, ...]
    seed: int
    content: Struct | None = None
    """If packs have changed it."""

    @property
    def rules(self) -> AnyRules:
        return standard_rules(self.game) if self.content is None else GAMES[self.game](self.content)

    def start(self) -> Match[Any, Any]:
        return Match.start(self.rules, self.options, default_seats(self.kinds), self.seed)


def read_lineup(arguments: Namespace, *, for_a_player: bool = False) -> MatchArguments:
    """Unless told otherwise, a player gets the first seat and a new deal; other commands repeat exactly."""
    rules = apply_packs(arguments.game, [read_pack(locate(path)) for path in arguments.pack]).rules
    options = read_options(arguments.set, rules.schema.options)
    usual_kinds = [HUMAN if for_a_player else USUAL_LEVEL] + [USUAL_LEVEL] * (rules.usual_seats - 1)
    usual_seed = fresh_seed() if for_a_player else 0
    kinds = usual_kinds if arguments.seats is None else comma_list(arguments.seats)
    known = [HUMAN, *policies(rules.key)]
    for kind in kinds:
        if kind not in known:
            raise unknown("seat", kind, known)
    if reason := rules.setup_refusal(options, len(kinds)):
        raise BadInputError(reason)
    seed = usual_seed if arguments.seed is None else arguments.seed
    return MatchArguments(rules.key, options, tuple(kinds), seed, rules.content if arguments.pack else None)
