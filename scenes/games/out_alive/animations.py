"""How long each of Out Alive's events is shown, and the words that float up from a camp."""

from game.core.messages import Event
from game.rules.out_alive import events as e
from game.rules.out_alive.content import Content
from game.table import theme
from game.table.floating_text import float_text
from game.table.piles import DEAL_SECONDS
from game.table.stage import Stage
from scenes.games.out_alive.layout import Site
from scenes.games.out_alive.piles import TRAVEL_SECONDS
from scenes.games.out_alive.scenery.camps import above
from scenes.games.out_alive.scenery.rescue import RESCUE_SECONDS

_SECONDS: dict[type[Event], float] = {
    e.GameBegan: 1.4,
    e.RoundBegan: 0,
    e.TurnBegan: 0.15,
    e.Passed: 0.25,
    e.Drew: TRAVEL_SECONDS + DEAL_SECONDS,
    e.Saw: 0,
    e.Reshuffled: 0.9,
    e.Laid: 1.1,
    e.Injured: 1.4,
    e.SetLost: 0.9,
    e.Cured: 0.8,
    e.Signalled: RESCUE_SECONDS,
    e.SearchCalledOff: 1.5,
}
_OWN_SECONDS = 0.25
"""Players know what they have just done, and need not wait for the cards to land."""


def seconds_for(event: Event, viewer: int | None) -> float:
    if isinstance(event, e.Laid | e.Injured | e.Cured | e.TookDiscard) and event.seat == viewer:
        return _OWN_SECONDS
    return _SECONDS.get(type(event), TRAVEL_SECONDS)


def announce(stage: Stage, content: Content, event: e.Laid | e.SetLost | e.Cured, site: Site) -> None:
    if isinstance(event, e.Cured):
        float_text(stage, "Cured", theme.GOOD, above(site, None))
        return
    if isinstance(event, e.Laid):
        need = content.need(event.card, event.second)
        float_text(stage, f"+{need.title()}", theme.CREAM, above(site, need))
    elif lost := content.injury[event.injury].ruins:
        float_text(stage, f"−{lost.title()}", theme.BAD, above(site, lost))
