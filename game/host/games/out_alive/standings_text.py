"""The standings of a match, in words."""

from game.core.seats import mention
from game.core.words import count, listed
from game.rules.out_alive.standings import RESCUE_POINTS, next_first, places, standings
from game.rules.out_alive.view import View

SCORING = f"A point for each need, and {RESCUE_POINTS} more for a rescue."


def game_title(view: View) -> str:
    return f"Game {view.game} of {view.options.games}"


def round_title(view: View) -> str:
    return f"{game_title(view)}, round {view.round}" if view.options.is_match else f"Round {view.round}"


def ranked(view: View) -> list[int]:
    """The seats, the leader first."""
    return sorted(range(len(view.camps)), key=places(view).__getitem__)


def total(view: View, seat: int) -> str:
    points, rescues = standings(view)[seat]
    return f"{count(points, 'point')}, {count(rescues, 'rescue')}"


def leaders(view: View) -> list[int]:
    return [seat for seat, place in enumerate(places(view)) if place == 1]


def margin(view: View) -> str:
    """How a sole leader is ahead, to follow "leads" or "wins"."""
    first, second, *_ = sorted(standings(view), reverse=True)
    return f"by {count(lead, 'point')}" if (lead := first.points - second.points) else "on rescues"


def between_games(view: View) -> str:
    ahead = leaders(view)
    lead = f"{mention(ahead[0])} leads {margin(view)}" if len(ahead) == 1 else "The lead is shared"
    return f"{lead}. {mention(next_first(view))} goes first in game {view.game + 1}."


def final(view: View) -> str:
    ahead, games = leaders(view), count(view.options.games, "game")
    if len(ahead) == 1:
        return f"After {games}, {mention(ahead[0])} wins {margin(view)}."
    return f"After {games}, {listed(map(mention, ahead))} share the win."
