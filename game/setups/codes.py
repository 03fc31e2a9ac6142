"""A set-up as a short code, which gives the same deal on any copy of the same version."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from game.core.chance import LARGEST_SEED
from game.core.errors import BadInputError
from game.core.match import Match
from game.core.rules import AnyRules
from game.core.seats import HUMAN
from game.packs.checking import apply_packs
from game.packs.folders import installed_packs
from game.packs.pack import Pack, read_pack
from game.packs.problems import PackError
from game.rules import GAMES, standard_rules
from game.setups.code_text import number_in, spell
from game.setups.digits import DigitReader, DigitWriter
from game.setups.match_setup import MatchSetup
from game.setups.option_digits import layout, read_options, write_options
from game.storage.saves.decoding import LoadedMatch
from game.storage.saves.encoding import is_standard

# The first three digits keep these bases for good, so that any version can say what a code is for.
_GAMES, _VERSIONS, _EDITIONS = 8, 64, 2**12
_PACK_CHECKS = 2**16
_NOT_A_CODE = "that is not a Firelight code"


class CodeContents(NamedTuple):
    setup: MatchSetup
    packs: Sequence[Pack]


def code_of(setup: MatchSetup) -> str:
    rules, out = setup.rules, DigitWriter()
    out.put([*GAMES].index(setup.game), _GAMES)
    out.put(rules.version, _VERSIONS)
    out.put(_edition(setup.game), _EDITIONS)
    out.put(packed := not is_standard(rules), 2)
    if packed:
        out.put(_pack_check(rules), _PACK_CHECKS)
    out.put(rules.seat_counts.index(len(setup.kinds)), len(rules.seat_counts))
    for kind in setup.kinds:
        out.put(_kinds(rules).index(kind), len(_kinds(rules)))
    write_options(out, rules, setup.options)
    out.put_last(setup.seed + 1)  # Never 0, or the options before it could be cut short.
    return spell(out.number)


def match_code(match: Match[Any, Any]) -> str | None:
    """`None` for a match from an earlier version, whose deal this one may not repeat."""
    if isinstance(match, LoadedMatch):
        same_cards = match.house_rules or is_standard(match.rules)
        if not same_cards or match.rules_versions != (match.rules.version,):
            return None
    return code_of(MatchSetup.of(match))


def read_code(text: str, chosen: Sequence[Pack] = ()) -> CodeContents:
    """What `text` stands for, or `BadInputError` with the cause.

    If it was made with packs, the `chosen` ones are tried together, and then each installed one by itself.
    """
    digits = DigitReader(number_in(text))
    standard = _read_game(digits)
    rules, packs = (
        _find_packs(standard, digits.take(_PACK_CHECKS), chosen) if digits.take(2) else (standard, ())
    )
    seats = rules.seat_counts[digits.take(len(rules.seat_counts))]
    kinds = tuple(_kinds(rules)[digits.take(len(_kinds(rules)))] for _ in range(seats))
    try:
        options = read_options(digits, rules)
    except (ValueError, RecursionError) as error:
        raise BadInputError(_NOT_A_CODE) from error
    seed = digits.rest - 1
    if not 0 <= seed <= LARGEST_SEED:
        raise BadInputError(_NOT_A_CODE)
    if reason := rules.setup_refusal(options, seats):
        raise BadInputError(reason)
    return CodeContents(MatchSetup(rules.key, options, kinds, seed, rules.content if packs else None), packs)


def _read_game(digits: DigitReader) -> AnyRules:
    game, version, edition = digits.take(_GAMES), digits.take(_VERSIONS), digits.take(_EDITIONS)
    if not (version and digits.rest):
        raise BadInputError(_NOT_A_CODE)
    if game >= len(GAMES):
        raise BadInputError("that code is for a game that this version of Firelight does not have")
    rules = standard_rules([*GAMES][game])
    if version != rules.version:
        age, who = (
            ("a newer", "update") if version > rules.version else ("an older", "its sender must update")
        )
        raise BadInputError(f"that code is from {age} Firelight, with other rules for {rules.title}; {who}")
    if edition != _edition(rules.key):
        raise BadInputError(
            f"that code is from another version of Firelight, with other cards or options for {rules.title}"
        )
    return rules


def _find_packs(standard: AnyRules, check: int, chosen: Sequence[Pack]) -> tuple[AnyRules, Sequence[Pack]]:
    for packs in _pack_lists(chosen):
        with suppress(PackError):  # Such as for a pack of another game.
            rules = apply_packs(standard.key, packs).rules
            if not is_standard(rules) and _pack_check(rules) == check:
                return rules, packs
    raise BadInputError(
        f"that code is for {standard.title} with a pack that does not match yours; "
        "add its sender's packs, and choose them in the same order"
    )


def _pack_lists(chosen: Sequence[Pack]) -> Iterator[Sequence[Pack]]:
    yield chosen
    for path in installed_packs():
        with suppress(PackError):
            yield [read_pack(path)]


def _kinds(rules: AnyRules) -> tuple[str, ...]:
    return HUMAN, *rules.ai_kinds


@cache
def _edition(game: str) -> int:
    """A check of all that a code depends on, besides the version of the rules and any packs."""
    rules = standard_rules(game)
    parts = rules.content, layout(rules), _kinds(rules), [*rules.seat_counts]
    return crc32(msgspec.json.encode(parts)) % _EDITIONS


def _pack_check(rules: AnyRules) -> int:
    return crc32(msgspec.json.encode(rules.content)) % _PACK_CHECKS
