"""Events in words, for the log and the results."""

from collections.abc import Iterable

from game.core.messages import Event
from game.core.seats import mention
from game.core.words import tally
from game.host.games.ravine.calls import reported_call
from game.host.games.ravine.card_text import hearts
from game.host.games.ravine.dares import dare
from game.host.narration import Line
from game.rules.ravine import events as e
from game.rules.ravine.actions import Say
from game.rules.ravine.content import Content, Fire, Ritual, Shelter
from game.rules.ravine.setup import SURE_HEARTS

_PHASES: dict[e.Phase, str] = {
    "crash": "The Crash",
    "night": "Night {}",
    "health-check": "Night {} · Health Check",
    "day": "Day {}",
    "prepare": "Day {} · Prepare",
    "dusk": "Day {} · Dusk",
    "rescued": "Rescued",
    "lost": "Lost to the Ravine",
}


def phase_name(phase: e.Phase, night: int) -> str:
    return _PHASES[phase].format(night)


def narrate(event: Event, content: Content) -> Line | None:
    match event:
        case e.NightRevealed(card):
            return Line(f"Night falls: {content.name(card)}", heading=True)
        case e.PhaseBegan(phase, night):
            return None if phase in ("health-check", "dusk") else Line(phase_name(phase, night), heading=True)
    text = (
        _of_health(event, content)
        or _of_night(event, content)
        or _of_day(event, content)
        or _of_cards(event, content)
    )
    return Line(text, spoiler=isinstance(event, e.HeartsThrown)) if text else None


def defence_in_words(event: e.Protected | e.Spared, content: Content) -> str:
    against = f"{content.name(event.cause)}: " if event.cause else ""
    if isinstance(event, e.Spared):
        whose = mention(event.seats[0]) if len(event.seats) == 1 else "the party"
        means = "the fire" if event.defence == "fire" else "being under cover"
        return f"{against}{means} saves {whose} {hearts(event.hearts)}."
    whom = "everyone" if event.target is None else mention(event.target)
    if event.target == event.seat:
        return f"{against}{whom} is protected by the {content.name(event.card)}."
    return f"{against}{mention(event.seat)}’s {content.name(event.card)} protects {whom}."


def defence_art(event: e.Protected | e.Spared, content: Content) -> str:
    if isinstance(event, e.Protected):
        return content.cards[event.card].art
    kind, usual = (Fire, "ravine/fire") if event.defence == "fire" else (Shelter, "ravine/shelter")
    return next((card.art for card in content.craft.values() if isinstance(card.effect, kind)), usual)


def _of_health(event: Event, content: Content) -> str | None:
    match event:
        case e.HeartsThrown(seat, faces):
            return f"{mention(seat)} crawls from the wreck with {hearts(SURE_HEARTS + sum(faces))}."
        case e.HeartsChanged(seat, change, cause):
            verb = "gains" if change > 0 else "loses"
            return f"{mention(seat)} {verb} {hearts(abs(change))} ({content.name(cause)})."
        case e.Died(seat, cause):
            return (
                f"{mention(seat)} dies ({content.name(cause)})."
                if cause
                else f"{mention(seat)} finds no food, and dies."
            )
        case e.Revived(seat, number):
            return f"{mention(seat)} returns from the dead with {hearts(number)}."
        case e.MadnessDrawn(seat, card):
            return f"{mention(seat)} goes mad: {content.name(card)}. {dare(content, card)}".rstrip()
        case e.Recovered(seat, card) if content.recovery(card) != "at-once":
            return f"{mention(seat)} recovers from {content.name(card)}."
        case e.Attacked(attacker, victim):
            return f"{mention(attacker)} attacks {mention(victim)}."
    return None


def _of_night(event: Event, content: Content) -> str | None:
    match event:
        case e.PlaceChosen(seat, inside):
            return f"{mention(seat)} {'takes a place in the Shelter' if inside else 'sleeps outside'}."
        case e.Protected() | e.Spared():
            return defence_in_words(event, content)
        case e.SheltersWrecked(cause):
            return f"The Shelters are wrecked ({content.name(cause)})."
        case e.CaveFound():
            return "The party moves into the Cave."
        case e.FireBanned():
            return "Everything is soaked: no fire tomorrow."
        case e.EmbersCaught():
            return "The embers of the blaze light tonight's fire."
    return None


def _of_day(event: Event, content: Content) -> str | None:
    match event:
        case e.SetOut(seat, paid):
            return f"{mention(seat)} pays {hearts(paid)} to forage." if paid else f"{mention(seat)} rests."
        case e.Found(seat, cards):
            return f"{mention(seat)} finds {_names(cards, content)}."
        case e.UhOhStruck(seat, card):
            return f"Uh-oh, {mention(seat)}: {content.name(card)}."
        case e.Foresaw(seat):
            return f"{mention(seat)} has a vision of the nights ahead."
        case e.VisionSeen(_, cards):
            return f"Your vision: {', then '.join(map(content.name, cards))}."
        case e.VisionTold(seat, cards):
            return f"{mention(seat)} tells the vision: {', then '.join(map(content.name, cards))}."
        case e.Said(seat, topic, to, item):
            return reported_call(seat, Say(topic, to, item), content)
        case e.Reshuffled(deck):
            return f"The {deck.capitalize()} discards are shuffled into a new deck."
        case e.Crafted(seat, item):
            verb = {Fire: "lights the", Ritual: "lays out the"}.get(type(content.effects[item]), "makes a")
            return f"{mention(seat)} {verb} {content.name(item)}."
    return None


def _of_cards(event: Event, content: Content) -> str | None:
    match event:
        case e.CardsLost(holder, cards, cause):
            who = "The camp pile" if holder is None else mention(holder)
            return f"{who} loses {_names(cards, content)} ({content.name(cause)})."
        case e.CardPassed(card, None, to):
            return f"{mention(to)} takes {content.name(card)} from the camp pile."
        case e.CardPassed(card, int(holder), to, True):
            return f"{mention(to)} snatches {content.name(card)} from {mention(holder)}."
        case e.CardPassed(card, int(holder), to):
            return f"{mention(holder)} gives {content.name(card)} to {mention(to)}."
        case e.Wasted(card, left):
            return f"{hearts(left)} of {content.name(card)} went to waste."
        case e.Asked(seat, holder, cards, offer, item):
            terms = (
                f", offering {content.name(offer)}"
                if offer
                else f" toward the {content.name(item)}"
                if item
                else ""
            )
            return f"{mention(seat)} asks {mention(holder)} for {_names(cards, content)}{terms}."
        case e.Answered(seat, agreed):
            return f"{mention(seat)} {'agrees' if agreed else 'says no'}."
        case e.Served(seat, card):
            return f"{mention(seat)} serves {content.name(card)}."
    return None


def _names(cards: Iterable[str], content: Content) -> str:
    return tally(map(content.name, cards))
