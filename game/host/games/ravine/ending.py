"""How a game ended, with the party ranked by who came home."""

from collections.abc import Iterable

from game.core.messages import Event
from game.core.words import count
from game.host.games.ravine.card_text import hearts
from game.host.narration import Epilogue, SeatEnding
from game.rules.ravine import events as e
from game.rules.ravine.challenges.progress import has_won
from game.rules.ravine.challenges.wording import goal_in_words
from game.rules.ravine.view import View


def epilogue(view: View, events: Iterable[Event]) -> Epilogue:
    fates, saved, seats = _fates(view, events), len(view.living()), len(view.players)
    if not saved:
        return Epilogue("Lost to the Ravine", f"Nobody was left after {count(view.night, 'night')}.", fates)
    who = "Everyone" if saved == seats else f"{saved} of {seats}"
    if view.scenario and not has_won(view):
        goal = goal_in_words(view.content, view.scenario.goals[0])
        return Epilogue("The Scenario Is Lost", f"{who} lived, but the first goal was missed: {goal}.", fates)
    summary = f"{who} came home on night {view.night}. The party wins."
    return Epilogue(_headline(saved, seats), summary, fates)


def _headline(saved: int, seats: int) -> str:
    if saved == seats:
        return "Nobody Left Behind"
    if saved == 1:
        return "A Sole Survivor"
    return "Most Came Home" if 2 * saved > seats else "A Costly Rescue"


def _fates(view: View, events: Iterable[Event]) -> list[SeatEnding]:
    """The rescued come first, by their hearts, and then the dead, by how long they lasted."""
    deaths: dict[int, tuple[int, str]] = {}
    half_days, when = 0, "night 1"
    for event in events:
        if isinstance(event, e.PhaseBegan) and event.phase in ("day", "dusk"):
            half_days += 1
            when = f"day {event.night}" if event.phase == "day" else f"night {event.night + 1}"
        elif isinstance(event, e.Died):
            cause = view.content.name(event.cause) if event.cause else "Starved"
            deaths[event.seat] = half_days, f"{cause},\n{when}"
    endings = [
        (player.alive, *((player.hearts, f"Rescued with\n{hearts(player.hearts)}") if player.alive else died))
        for seat, player in enumerate(view.players)
        for died in [deaths.get(seat, (0, "Lost"))]
    ]
    return [
        SeatEnding(text, alive, 1 + sum(other[:2] > (alive, merit) for other in endings))
        for alive, merit, text in endings
    ]
