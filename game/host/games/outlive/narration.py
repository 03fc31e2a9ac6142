"""Events in words, for the log and the results."""

from game.core.messages import Event
from game.core.outcome import Outcome
from game.core.seats import mention
from game.core.words import count, listed
from game.host.games.outlive.art import (
    EQUIPMENT,
    EVENT,
    HORDE_CARD,
    PRESSURE,
    RADIATION,
    SEARCH,
    art_of,
)
from game.host.games.outlive.horde_reasons import motive_text, obstacles_text
from game.host.narration import Epilogue, Line, SeatEnding
from game.rules.outlive import events as e
from game.rules.outlive.components.resources import CAN
from game.rules.outlive.components.shelter import place_name
from game.rules.outlive.content import Content
from game.rules.outlive.state import PublicState

HORDE = "The Horde"
_PHASES: dict[e.Phase, str] = {
    "draft": "The Draft",
    "setup": "Set-up",
    "dawn": "Dawn {}",
    "day": "Day {}",
    "night": "Night {}",
    "over": "The Convoy",
}
_SPENDING: dict[e.Why, str] = {
    "toll": "pays a toll of {}",
    "hunt": "spends {} on the hunt",
    "resisting": "resists with {}",
    "solving": "pays {}",
    "feeding": "serves {}",
    "building": "builds with {}",
    "fixing": "pays {}",
    "spoiling": "throws out {}",
}
_ICONS: dict[type[Event], str] = {
    **dict.fromkeys((e.SurvivorsMoved, e.SurvivorTurnedAway), "outlive/resource/survivor"),
    **dict.fromkeys((e.GaugeMoved, e.WaveStruck), RADIATION),
    **dict.fromkeys((e.HordeCardDrawn, e.EntrySkipped, e.EntryChosen, e.TwistApplied), HORDE_CARD),
    **dict.fromkeys((e.Looked, e.PileSeen, e.TilesLooted), SEARCH),
    **dict.fromkeys((e.Passed, e.FutureSeen), EVENT),
    e.Pressured: PRESSURE,
    e.Reshuffled: EQUIPMENT,
    e.HeroesRested: "outlive/board/bunker-door",
    e.RoomBuilt: "outlive/room/builders-yard",
}
_RANKS = (
    (0, "Straggler"),
    (30, "Scavenger"),
    (42, "Settler"),
    (52, "Warden"),
    (62, "Pathfinder"),
    (72, "Legend"),
)
"""The least score for each, in a game of `_USUAL_ROUNDS`."""
_USUAL_ROUNDS = 6
_TWISTS = {
    "raid": "The Horde raids the shelter.",
    "contagion": "The Horde’s sickness is catching.",
    "scorching": "The Horde destroys what it cannot carry.",
    "carrion": "The Horde finds carrion where events go unsolved.",
}
_LOSSES: dict[e.Why | None, str] = {"feeding": " to hunger", "radiation": " to radioactivity"}


def phase_name(phase: e.Phase, round_: int) -> str:
    return _PHASES[phase].format(round_)


def who(public: PublicState, tribe: int, *, opening: bool = True) -> str:
    """`opening` is whether the name begins a sentence."""
    if tribe != public.horde:
        return mention(tribe)
    return HORDE if opening else "the Horde"


def the(content: Content, location: str) -> str:
    """A location in the middle of a sentence. Cities have proper names."""
    return content.name(location) if location in content.cities else f"the {content.name(location)}"


def narrate(event: Event, public: PublicState) -> Line | None:
    """`public` may be from any later moment: it gives only names."""
    if isinstance(event, e.PhaseBegan):
        return Line(phase_name(event.phase, event.round), heading=True)
    for wording in (_of_rounds, _of_heroes, _of_shelters, _of_tiles, _of_tokens):
        if text := wording(event, public):
            return Line(text, icon=_icon(event, public))
    return None


def _icon(event: Event, public: PublicState) -> str:
    """The picture for the event's kind, or of its token or card, or else of its tribe's leader."""
    content = public.content
    match event:
        case e.TokensMoved():
            return art_of(content, event.resource)
        case e.SeaweedTaken():
            return art_of(content, "seaweed")
        case e.Boarded():
            return art_of(content, CAN)
    if icon := _ICONS.get(type(event)):
        return icon
    cards = [getattr(event, field, None) for field in ("card", "item", "prey", "tile", "leader")]
    if (tribe := getattr(event, "tribe", None)) is not None:
        cards.append(public.tribes[tribe].leader)
    return next((art_of(content, card) for card in cards if card), HORDE_CARD)


def _of_rounds(event: Event, public: PublicState) -> str | None:
    name = public.content.name
    match event:
        case e.TribeRevealed(seat, leader):
            return f"{mention(seat)} is led by {name(leader)}."
        case e.FutureSeen(_, cards):
            return f"You foresee {listed(map(name, cards))}."
        case e.FirstPlayerChosen(tribe):
            return f"{who(public, tribe)} becomes first player."
        case e.HeroesRested():
            return "The heroes lie down, and the valley is restocked."
        case e.Reshuffled(pile):
            return f"The {'Horde’s cards are' if pile == 'horde' else 'equipment is'} shuffled."
        case e.EventRevealed(card):
            return f"A new event: {name(card)}."
        case e.EventStruck(card):
            return f"In force: {name(card)}."
        case e.EventIgnored(seat, card):
            return f"{mention(seat)} is sealed against {name(card)}."
        case e.EventSolved(tribe, card):
            return f"{who(public, tribe)} solves {name(card)} for {public.content.event[card].points} SP."
        case e.TwistApplied(rule):
            return _TWISTS[rule]
        case e.Passed(tribe):
            return f"{who(public, tribe)} passes on the events."
        case e.TilesLooted(city, tiles):
            return f"{name(city)} loses {count(tiles, 'search tile')}."
    return None


def _of_heroes(event: Event, public: PublicState) -> str | None:
    name, entries = public.content.name, public.content.horde.entry
    match event:
        case e.HeroMoved(tribe, hero, source, target):
            strength = public.tribes[tribe].heroes[hero].strength
            deed = f"sends hero {strength} to" if source else f"places hero {strength} at"
            return f"{who(public, tribe)} {deed} {the(public.content, target)}."
        case e.HeroStood(tribe):
            return f"{who(public, tribe)} has a hero with nowhere to go."
        case e.Pressured(attacker, victim, _, owed):
            return f"{who(public, attacker)} pressures {mention(victim)} for {owed}."
        case e.SeaweedTaken(tribe):
            return f"{who(public, tribe)} takes the seaweed."
        case e.Boarded(tribe, location, slot):
            berth = public.content.location[location].slots[slot]
            return f"{who(public, tribe)} takes Cargo slot {berth.strength}."
        case e.HordeCardDrawn(card):
            return f"{HORDE} draws a card: {name(card)}."
        case e.EntrySkipped(entry, obstacles):
            why = obstacles_text(public.content, entries[entry], obstacles)
            return f"It skips {entries[entry].name}{f': {why}' if why else '.'}"
        case e.EntryChosen(entry, motive=motive):
            why = f" {motive_text(public.content, entries[entry], motive)}" if motive else ""
            return f"It follows {entries[entry].name}.{why}"
    return None


def _of_shelters(event: Event, public: PublicState) -> str | None:
    match event:
        case e.SurvivorsMoved(tribe, amount, None, _, why):
            verb = "recruits" if why == "recruiting" else "gains"
            return f"{who(public, tribe)} {verb} {count(amount, 'survivor')}."
        case e.SurvivorsMoved(tribe, amount, _, target, why) if target is None:
            return f"{who(public, tribe)} loses {count(amount, 'survivor')}{_LOSSES.get(why, '')}."
        case e.SurvivorsMoved(tribe, amount, _, target) if target is not None:
            return f"{mention(tribe)} moves {amount} into the {place_name(public, tribe, target)}."
        case e.SurvivorTurnedAway(seat):
            return f"{mention(seat)} has no place for a survivor."
        case e.GaugeMoved(seat, change):
            return f"{mention(seat)}’s gauge {'rises' if change > 0 else 'falls'} by {abs(change)}."
        case e.WaveStruck(seat, wave, blocked):
            return f"{mention(seat)} blocks {blocked} of a wave of {wave}."
        case e.RoomBuilt(seat, room):
            return f"{mention(seat)} builds the {place_name(public, seat, room)}."
    return None


def _of_tiles(event: Event, public: PublicState) -> str | None:
    name = public.content.name
    match event:
        case e.CardUsed(tribe, card):
            return f"{who(public, tribe)} uses {name(card)}."
        case e.Searched(tribe, city, tile):
            return f"{who(public, tribe)} searches {name(city)}: {name(tile)}."
        case e.TileDiscarded(seat, tile):
            return f"{mention(seat)} discards a search tile: {name(tile)}."
        case e.Looked(tribe, location):
            return f"{who(public, tribe)} looks through the {name(location)} pile."
        case e.PileSeen(_, _, tiles):
            return f"You see {listed(map(name, tiles))}."
        case e.PreyTracked(tribe, _, prey):
            return f"{who(public, tribe)} tracks down a {name(prey)}."
        case e.Hunted(tribe, _, prey):
            return f"{who(public, tribe)} kills a {name(prey)}."
        case e.EquipmentTaken(tribe, item) | e.EquipmentDrawn(tribe, item, True):
            return f"{who(public, tribe)} gets a broken {name(item)}."
        case e.EquipmentDrawn(tribe, item):
            return f"{who(public, tribe)} draws a second {name(item)}, and discards it."
        case e.EquipmentFixed(tribe, item):
            return f"{who(public, tribe)} fixes the {name(item)}."
        case e.EquipmentDiscarded(tribe, item):
            return f"{who(public, tribe)} discards the {name(item)}."
    return None


def _of_tokens(event: Event, public: PublicState) -> str | None:
    if not isinstance(event, e.TokensMoved) or event.why == "recruiting":  # The recruit has the line.
        return None
    tokens = public.content.amount(event.resource, event.amount)
    match event.source, event.target:
        case int(source), int(target):
            return f"{who(public, source)} hands {tokens} to {who(public, target, opening=False)}."
        case _, int(target):
            return f"{who(public, target)} gains {tokens}."
        case int(source), _:
            return f"{who(public, source)} {_SPENDING.get(event.why, 'loses {}').format(tokens)}."
        case str(location), _:
            return f"The {public.content.name(location)} loses {tokens}."
    return None


def epilogue(public: PublicState, outcome: Outcome) -> Epilogue:
    totals = sorted((score.total for score in outcome.scores), reverse=True)
    if len(outcome.winners) > 1:
        summary = f"The win is shared, at {totals[0]} Survival Points."
    elif totals[0] == totals[1]:
        summary = f"Level at {totals[0]} Survival Points, and the stores that are left decide it."
    else:
        margin = count(totals[0] - totals[1], "Survival Point")
        summary = f"{'Lost' if public.horde in outcome.winners else 'Won'} by {margin}."
    headline = "The Convoy has come"
    if public.horde is not None and len(outcome.winners) == 1:
        headline = "The Horde prevails" if public.horde in outcome.winners else "You outlived the Horde"
    if public.horde is not None:
        summary += _next_rank(outcome.scores[0].total, public.rounds, won=0 in outcome.winners)
    fates = []
    for tribe, score in enumerate(outcome.scores):
        won = tribe in outcome.winners
        fate = "Wins" if won else "Left behind"
        fate += "" if tribe == public.horde else f"\nRank: {rank(score.total, public.rounds, won=won)}"
        fates.append(SeatEnding(fate, won))
    return Epilogue(headline, summary, fates, outcome.scores)


def rank(points: int, rounds: int, *, won: bool) -> str:
    """The highest rank takes a win as well."""
    earned = [name for least, name in _ranks(rounds, won=won) if max(0, points) >= least]
    return earned[-1]


def _ranks(rounds: int, *, won: bool) -> list[tuple[int, str]]:
    return [(least * rounds // _USUAL_ROUNDS, name) for least, name in (_RANKS if won else _RANKS[:-1])]


def _next_rank(points: int, rounds: int, *, won: bool) -> str:
    higher = ((least, name) for least, name in _ranks(rounds, won=won)[1:] if least > points)
    return next((f" {least - points} more would have made you a {name}." for least, name in higher), "")
