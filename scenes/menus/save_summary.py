"""A saved game's level and score, in words."""

from typing import NamedTuple

from game.core.errors import BadInputError
from game.storage.saves.library import Saved, details
from game.storage.saves.save_file import reporting_damage
from scenes.games.registry import GAME_UIS
from scenes.records.standings import difficulty


class Summary(NamedTuple):
    level: str = ""
    score: str = ""
    """The points in the order of the seats."""
    named_scores: str = ""


def summary_of(saved: Saved) -> Summary:
    """Empty if the save is damaged. Opening it says how."""
    if saved.problem:
        return Summary()
    scoring = GAME_UIS[saved.game].scoring
    try:
        options, house_rules, view = details(saved.path)
        scoring = scoring.under(options)
        with reporting_damage(saved.path):
            points = scoring.progress.measure(view)
    except BadInputError:
        return Summary()
    automata = [scoring.ladder.automaton] if scoring.ladder and len(points) > len(saved.seats) else []
    level = difficulty(saved.game, {*(seat.kind for seat in saved.seats), *automata}, options, scoring)
    if scoring.levels and level == scoring.levels.others:
        level = f"{options[scoring.levels.option]} {scoring.levels.option}"
    level = f"Daily, {level}" if saved.daily else level
    names = [*(seat.name for seat in saved.seats), *map(str.capitalize, automata)]
    return Summary(
        f"{level}, pack" if house_rules else level,
        f"{scoring.unit} {'–'.join(map(str, points))}",
        f"{scoring.unit}: " + ", ".join(f"{name} {each}" for name, each in zip(names, points, strict=False)),
    )
