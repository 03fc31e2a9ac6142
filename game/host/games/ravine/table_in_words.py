"""Ravine's table as text, for clients that show no board."""

from collections import Counter
from collections.abc import Iterator

from game.core.seats import mention
from game.core.words import count, listed, tally
from game.host.decision import Spot
from game.host.games.ravine import spots
from game.host.games.ravine.calls import reported_call
from game.host.games.ravine.card_text import hearts
from game.host.games.ravine.dares import dare
from game.host.games.ravine.narration import phase_name
from game.host.narration import Entry, Section
from game.rules.ravine.day import MOST_HEARTS_PAID, cards_drawn
from game.rules.ravine.night.defence import has_sure_cover, is_armed
from game.rules.ravine.night.nightfall import pending_damage
from game.rules.ravine.night.shelter import has_cover, places
from game.rules.ravine.night.threat import is_warm
from game.rules.ravine.prepare.crafting import craft_cost
from game.rules.ravine.setup import RESCUE_WINDOW
from game.rules.ravine.talk import TalkingTask
from game.rules.ravine.view import View


def table(view: View, seat: int | None) -> list[Section]:
    """Sections with no entries are left out."""
    others = [other for other in range(len(view.players)) if other != seat]
    sections = [
        *(() if seat is None else _own_sections(view, seat)),
        Section(phase_name(view.phase, view.night), list(_nights(view))),
        Section("Camp", list(_camp(view))),
        Section("Plans", list(_plans(view))),
        *(Section(mention(other), [_health(view, other), *_cards(view, other)]) for other in others),
        Section("Camp pile", list(_cards(view, None))),
        Section("Crafting", [_recipe(view, seat, item) for item in view.content.craft]),
        Section("Decks", list(_decks(view))),
        Section("Nights so far", [_night(view, n, card) for n, card in enumerate(view.nights, 1)]),
    ]
    return [section for section in sections if section.entries]


def spot_name(view: View, spot: Spot) -> str:
    match spot:
        case spots.Held(None, card):
            return f"{view.content.name(card)} in the camp pile"
        case spots.Held(int(holder), card):
            return f"{mention(holder)}’s {view.content.name(card)}"
        case spots.Mat(seat) | spots.Figure(seat):
            return mention(seat)
        case spots.Recipe(item):
            return f"{view.content.name(item)} recipe"
        case spots.Stake(paid) | spots.ForageTile(paid):
            return f"Forage for {hearts(paid)}" if paid else "Rest"
        case spots.SHELTER:
            return "Shelter"
        case spots.SAY:
            return "Say"
    raise ValueError(f"{spot!r} is not on Ravine's table")


def peril(view: View, seat: int) -> str:
    """What the face-up Night card will cost `seat`, until it has struck."""
    if not (damage := pending_damage(view, seat)):
        return ""
    return "Will die" if damage >= view.players[seat].hearts else f"Will lose {damage}"


def status(view: View, seat: int) -> str:
    player = view.players[seat]
    if not player.alive:
        return "Dead"
    match view.phase:
        case "day" if player.foraging is not None:
            return "Foraging" if player.foraging else "Resting"
        case "prepare" if player.ready:
            return "Ready"
        case "day" | "prepare" if any(c.seat == seat and c.say.topic == "help" for c in view.calls):
            return "Needs help"
        case "night" if player.protected:
            return "Protected"
        case "dusk" | "night" if has_cover(view, seat):
            return "Sheltered"
        case "rescued":
            return "Rescued"
    return ""


def _own_sections(view: View, seat: int) -> Iterator[Section]:
    yield Section("Your cards", list(_cards(view, seat)) or [Entry("No cards")], own=True)
    foreseen = [_night(view, number, card) for number, card in enumerate(view.vision, view.night + 1)]
    yield Section("Foreseen" if view.foretold > view.night else "Your vision", foreseen, own=True)
    yield Section("You", [_health(view, seat), *_protection(view, seat)], own=True)
    player = view.players[seat]
    if view.phase == "day" and player.alive and player.foraging is None:
        yield Section("Your day", list(_forages(view, seat)), own=True)
    if player.alive and view.others(seat) and view.pending and isinstance(view.pending[0], TalkingTask):
        yield Section("Talk", [Entry("Say something to your teammates", spot=spots.SAY)], own=True)


def _cards(view: View, holder: int | None) -> Iterator[Entry]:
    name = view.content.name
    for card, copies in Counter(view.cards_of(holder)).items():
        yield Entry(tally([name(card)] * copies), card, spots.Held(holder, card))
    for affliction in () if holder is None else view.players[holder].afflictions:
        act = dare(view.content, affliction.card) if affliction.card in view.content.madness else ""
        yield Entry(f"Suffering from {name(affliction.card)}{act and f'. The dare: {act}'}", affliction.card)


def _health(view: View, seat: int) -> Entry:
    player = view.players[seat]
    parts = (
        f"{player.hearts} of {hearts(view.full_health(seat))}" if player.alive else "",
        peril(view, seat) or status(view, seat),
        "Has the lead" if seat == view.lead else "",
    )
    return Entry(". ".join(filter(None, parts)), spot=spots.Mat(seat))


def _protection(view: View, seat: int) -> Iterator[Entry]:
    if view.players[seat].alive:
        yield Entry("A fire warms you" if is_warm(view, seat) else "No fire warms you")
        yield Entry("You have cover" if has_sure_cover(view, seat) else "You have no sure cover")
        yield Entry("You are armed" if is_armed(view, seat) else "You have no weapon to use")


def _forages(view: View, seat: int) -> Iterator[Entry]:
    yield Entry("Rest", spot=spots.ForageTile(0))
    for paid in range(1, MOST_HEARTS_PAID + 1):
        drawn = count(cards_drawn(view, seat, paid), "card")
        yield Entry(f"{hearts(paid)} for {drawn}", spot=spots.ForageTile(paid))


def _nights(view: View) -> Iterator[Entry]:
    if view.phase in ("night", "health-check", "rescued"):
        yield Entry(f"Tonight: {view.tonight.name}", view.nights[-1])
    if not view.over:
        left = count(view.nights_left, "Night card")
        yield Entry(f"{left} left. The Rescue is one of the last {RESCUE_WINDOW}")


def _night(view: View, number: int, card: str) -> Entry:
    return Entry(f"Night {number}: {view.content.name(card)}", card)


def _camp(view: View) -> Iterator[Entry]:
    unlit = "Too wet for a fire today" if view.fire_banned else "The fire is out"
    yield Entry("The fire is lit" if view.fire else unlit)
    if view.embers:
        yield Entry("Embers will light the next night’s fire")
    if view.cave:
        yield Entry("The Cave gives weather cover")
    if view.shelters:
        room = f"{count(len(view.shelters), 'Shelter')}, with {count(places(view), 'place')}"
        yield Entry(room, view.shelters[0], spots.SHELTER)


def _plans(view: View) -> Iterator[Entry]:
    for call in view.calls:
        agreed = f"Agreed: {listed(map(mention, call.agreed))}" if call.agreed else "Nobody has agreed"
        yield Entry(f"{reported_call(call.seat, call.say, view.content)} {agreed}")


def _recipe(view: View, seat: int | None, item: str) -> Entry:
    def materials(numbers: dict[str, int]) -> str:
        return tally(map(view.content.name, Counter(numbers).elements()))

    text = f"{view.content.name(item)}: costs {materials(view.content.craft[item].recipe)}"
    if seat is not None:
        missing = craft_cost(view, seat, item).missing
        text += f". Missing {materials(missing)}" if missing else ". The camp has the materials"
    return Entry(text, item, spots.Recipe(item))


def _decks(view: View) -> Iterator[Entry]:
    yield Entry(f"Forage deck: {count(view.forage_left, 'card')}")
    yield Entry(f"Madness deck: {count(view.madness_left, 'card')}")
    if discards := view.forage_discards:
        top = discards[-1]
        yield Entry(f"Discards: {count(len(discards), 'card')}, {view.content.name(top)} on top", top)
