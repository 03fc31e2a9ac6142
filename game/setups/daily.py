"""The challenge of the day: for each game, a set-up that depends on nothing but the date."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.core.chance import derive
from game.core.match import Match
from game.rules import rules_type
from game.setups.match_setup import MatchSetup
from game.storage.results import Result, load_results

_DAY = timedelta(days=1)


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    """The seats and options of a day. Each game's themes come round in turn, with a new deal every time."""

    name: str
    about: str
    seats: tuple[str, ...]
    options: dict[str, Any] = {}


class Daily(NamedTuple):
    theme: Theme
    setup: MatchSetup


@cache
def themes() -> Mapping[str, tuple[Theme, ...]]:
    """By game."""
    data = (files("assets") / "daily.toml").read_bytes()
    return msgspec.toml.decode(data, type=dict[str, tuple[Theme, ...]])


def daily(game: str, day: date) -> Daily:
    schema = rules_type(game).schema.options
    theme = themes()[game][day.toordinal() % len(themes()[game])]
    return Daily(
        theme, MatchSetup(game, msgspec.convert(theme.options, schema), theme.seats, _seed(game, day))
    )


def mark_if_daily(match: Match[Any, Any], today: date) -> None:
    """Note that a new match is today's challenge, if it is. After a person's first result it is practice."""
    game = match.rules.key
    if (
        not match.practice
        and match.seed == _seed(game, today)
        and MatchSetup.of(match) == daily(game, today).setup
    ):
        name = next(seat.name for seat in match.seats if seat.is_human)
        match.daily = today
        match.practice |= today in daily_results(load_results().readable, game, name)


def daily_results(results: Iterable[Result], game: str, name: str) -> dict[date, Result]:
    """One person's first result at each day's challenge, from results that are given the oldest first."""
    first: dict[date, Result] = {}
    for result in results:
        if result.daily and result.game == game and result.human(name):
            first.setdefault(result.daily, result)
    return first


def streak(played: Mapping[date, Result], today: date) -> int:
    """The days in a row whose challenge was played to its end, won or lost. Today's may still be to come."""
    day, days = today if today in played else today - _DAY, 0
    while day in played and not played[day].conceded:
        day, days = day - _DAY, days + 1
    return days


def _seed(game: str, day: date) -> int:
    return derive("daily", game, day.isoformat())
