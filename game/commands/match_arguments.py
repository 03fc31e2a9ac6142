"""What `GAME [MATCH]` or `CODE` on the command line asks for."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from game.ai import policies
from game.commands.autoplay import USUAL_LEVEL
from game.commands.options import comma_list, read_options
from game.core.chance import fresh_seed
from game.core.errors import BadInputError, unknown
from game.core.seats import HUMAN
from game.core.words import count
from game.packs.checking import apply_packs
from game.packs.folders import locate
from game.packs.pack import Pack, read_pack
from game.rules import GAMES
from game.setups.codes import read_code
from game.setups.daily import daily
from game.setups.match_setup import MatchSetup

_SHORTEST_CODE = 14
"""Longer than any misspelling of a game's name that is worth correcting."""


def read_lineup(arguments: Namespace, *, for_a_player: bool = False) -> MatchSetup:
    """Unless told otherwise, a player gets the first seat and a new deal; other commands repeat exactly."""
    packs, fixed = [read_pack(locate(path)) for path in arguments.pack], has_fixed_deal(arguments)
    setup = _fixed_deal(arguments, packs) if fixed else _typed_deal(arguments, packs, for_a_player)
    if arguments.seats is not None:
        setup = _reseated(setup, tuple(comma_list(arguments.seats)), same_number=fixed)
    if reason := setup.rules.setup_refusal(setup.options, len(setup.kinds)):
        raise BadInputError(reason)
    return setup


def has_fixed_deal(arguments: Namespace) -> bool:
    """Whether a code stands in place of GAME, or a day's challenge is asked for."""
    return bool(arguments.daily) or _is_code(arguments.game)


def without_humans(setup: MatchSetup) -> MatchSetup:
    return replace(setup, kinds=tuple(USUAL_LEVEL if kind == HUMAN else kind for kind in setup.kinds))


def _is_code(game: str) -> bool:
    return game not in GAMES and (len(game) >= _SHORTEST_CODE or any(map(str.isdigit, game)))


def _typed_deal(arguments: Namespace, packs: Sequence[Pack], for_a_player: bool) -> MatchSetup:
    rules = apply_packs(arguments.game, packs).rules
    options = read_options(arguments.set, rules.schema.options)
    seats = briefing.seats if (briefing := rules.briefing(options)) else rules.usual_seats
    kinds = (HUMAN if for_a_player else USUAL_LEVEL, *[USUAL_LEVEL] * (seats - 1))
    usual_seed = fresh_seed() if for_a_player else 0
    seed = usual_seed if arguments.seed is None else arguments.seed
    return MatchSetup(rules.key, options, kinds, seed, rules.content if packs else None)


def _fixed_deal(arguments: Namespace, packs: Sequence[Pack]) -> MatchSetup:
    if not _is_code(arguments.game):
        _refuse_beside("--daily", seed=arguments.seed is not None, set=arguments.set, pack=packs)
        return daily(arguments.game, arguments.daily).setup
    _refuse_beside("a code", seed=arguments.seed is not None, set=arguments.set, daily=arguments.daily)
    contents = read_code(arguments.game, packs)
    if packs and not contents.packs:
        raise BadInputError("that code was made without packs, so --pack cannot go with it")
    return contents.setup


def _refuse_beside(source: str, **flags: object) -> None:
    if flag := next((flag for flag, given in flags.items() if given), None):
        raise BadInputError(f"--{flag} cannot go with {source}, which fixes the deal")


def _reseated(setup: MatchSetup, kinds: tuple[str, ...], *, same_number: bool) -> MatchSetup:
    known = [HUMAN, *policies(setup.game)]
    for kind in kinds:
        if kind not in known:
            raise unknown("seat", kind, known)
    if same_number and len(kinds) != len(setup.kinds):
        raise BadInputError(f"that deal is for {count(len(setup.kinds), 'seat')}, not {len(kinds)}")
    return replace(setup, kinds=kinds)
