"""What the Night would do to a tribe as things stand, in words: its food, its water and the wave."""

from typing import NamedTuple

from game.core.words import count, listed
from game.host.games.outlive.art import EQUIPMENT, RADIATION, art_of
from game.rules.outlive.challenges.changes import Raid
from game.rules.outlive.challenges.horde_twists import raid_losses
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.resources import MEAT, SURVIVOR, WATER
from game.rules.outlive.components.tribe import AIRLOCK
from game.rules.outlive.night.feeding import BeforeFeeding, Feeding
from game.rules.outlive.night.forecast import forecast, next_round, radiation_deaths, rations
from game.rules.outlive.night.radiation import blocked, wave
from game.rules.outlive.night.rations import supplies_owed
from game.rules.outlive.previews.horde import horde_night
from game.rules.outlive.view import View

_FOOD, _WATER = "Occupied rooms eat meat, cans or water.", "The airlock drinks only water."
_WAVE = "Each survivor in the airlock blocks 1 of the wave, and the rest raises the gauge."
_UNMANNED = " Those who go short at the meal are lost first, and block nothing."


class Reading(NamedTuple):
    art: str
    heading: str
    verdict: str
    bad: bool
    detail: str


def readings(view: View, tribe: int) -> list[Reading]:
    fed = _has_eaten(view, tribe)
    if view.phase in ("draft", "over") or (fed and (view.round == view.rounds or tribe == view.horde)):
        return []
    if tribe == view.horde:
        return _of_horde(view)
    if isinstance(meal := _meal(view, tribe), Feeding):
        return _of_meal(view, meal)
    return _of_next_night(view, tribe) if fed else _of_shelter(view, tribe)


def raid_warning(view: View, seat: int) -> str:
    rule = in_force(view, Raid)
    if rule and view.round < view.rounds and raid_losses(view, seat):
        return f"With fewer than {rule.guards} in the airlock, the Horde will raid you at Dawn."
    return ""


def horde_night_text(view: View) -> str:
    """The Horde's whole Night in one sentence."""
    night, name = horde_night(view), view.content.name
    deeds = [f"solve {listed(map(name, night.solved))}"] if night.solved else []
    deeds += [f"go {short} short"] if (short := night.supplies_owed - night.supplies) > 0 else []
    deeds += [f"recruit {night.recruits}"] if night.recruits else []
    deeds += [f"fix {len(night.fixed)}"] if night.fixed else []
    return f"So far, tonight it would {listed(deeds) if deeds else 'only eat'}."


def _meal(view: View, seat: int) -> BeforeFeeding | Feeding | None:
    meals = (task for task in view.pending if isinstance(task, BeforeFeeding | Feeding))
    return next((meal for meal in meals if meal.seat == seat), None)


def _has_eaten(view: View, tribe: int) -> bool:
    if view.phase != "night" or view.turn is None or view.step in (None, "events"):
        return False
    order = view.order()
    return _meal(view, tribe) is None if tribe == view.turn else order.index(tribe) < order.index(view.turn)


def _ration(art: str, heading: str, held: int, needed: int, rule: str) -> Reading:
    if held < needed:
        verdict = f"{needed - held} short of {needed}"
    else:
        verdict = f"{held - needed} to spare" if held > needed else "Just enough" if held else "None needed"
    return Reading(art, heading, verdict, held < needed, f"{needed} needed, and {held} in store. {rule}")


def _wave(view: View, seat: int, heading: str, rise: int, note: str = "") -> Reading:
    verdict = f"Gauge +{rise}" if rise else "All blocked"
    if deaths := radiation_deaths(view, seat, rise):
        verdict = f"{deaths} would die"
        note += f" The gauge stops at {view.content.shelter.gauge}, and each step beyond costs a survivor."
    return Reading(RADIATION, heading, verdict, rise > 0, _WAVE + note)


def _of_shelter(view: View, seat: int) -> list[Reading]:
    night, content = forecast(view, seat), view.content
    loss = f" As things stand, {count(night.starved, 'survivor')} would be lost." if night.starved else ""
    note = _UNMANNED if night.blocked < blocked(view, seat) else ""
    return [
        _ration(art_of(content, MEAT), "Food tonight", night.food, night.food_needed, _FOOD + loss),
        _ration(art_of(content, WATER), "Water tonight", night.water, night.water_needed, _WATER + loss),
        _wave(view, seat, f"Wave of {night.wave}", night.radiation, note),
    ]


def _of_meal(view: View, meal: Feeding) -> list[Reading]:
    """Only what is still owed: the supplies already served have left the stores."""
    left, parched, content = rations(view, meal.seat, meal.owed), meal.unfed.count(AIRLOCK), view.content
    hungry = len(meal.unfed) - parched
    return [
        _remaining_ration(art_of(content, MEAT), "Food", left.food, left.food_needed, hungry, _FOOD),
        _remaining_ration(art_of(content, WATER), "Water", left.water, left.water_needed, parched, _WATER),
    ]


def _remaining_ration(art: str, name: str, held: int, needed: int, unfed: int, rule: str) -> Reading:
    """Those who have gone short, perhaps with no choice, are lost only when the meal ends."""
    if not unfed:
        return _ration(art, f"{name} still to serve", held, needed, rule)
    short = unfed + max(0, needed - held)
    return Reading(art, f"{name} tonight", f"{short} short", True, f"Each one short costs a survivor. {rule}")


def _of_next_night(view: View, seat: int) -> list[Reading]:
    """After the meal, what matters is how much each recruit and each room adds to the next one."""
    needs, content = rations(view, seat, supplies_owed(view, seat)), view.content
    struck = not (view.step in ("feed", "radiation") and view.turn == seat)
    then = next_round(view) if struck else view
    strength = wave(then, seat)
    return [
        Reading(art_of(content, MEAT), "Next Night", f"{needs.food_needed} food", False, _FOOD),
        Reading(art_of(content, WATER), "Next Night", f"{needs.water_needed} water", False, _WATER),
        _wave(
            view, seat, f"{'Next wave' if struck else 'Wave of'} {strength}", strength - blocked(then, seat)
        ),
    ]


def _of_horde(view: View) -> list[Reading]:
    night, content, printed = horde_night(view), view.content, view.content.horde
    food = "Each one short costs it a survivor."
    growth = f"Each supply left over recruits a survivor, up to {printed.most_recruits}."
    recruits = f"{night.recruits}, for {night.recruits * printed.survivor_points} SP"
    deeds = {"solve": night.solved, "fix": night.fixed}
    work = [f"{verb} {listed(map(content.name, cards))}" for verb, cards in deeds.items() if cards]
    counts = ", ".join(f"{verb} {len(cards)}" for verb, cards in deeds.items() if cards)
    return [
        _ration(art_of(content, MEAT), "Food tonight", night.supplies, night.supplies_owed, food),
        Reading(
            art_of(content, SURVIVOR), "Recruits", recruits if night.recruits else "None yet", False, growth
        ),
        Reading(
            EQUIPMENT,
            "It would",
            counts or "fix nothing",
            bool(night.solved),
            f"Tonight it would {', and '.join(work) or 'solve and fix nothing'}.",
        ),
    ]
