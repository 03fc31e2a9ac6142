"""Everything on Survivor's board, as short entries for a phone or a screen reader."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.seats import mention
from game.core.words import count
from game.host.decision import Spot
from game.host.games.survivor import spots, vote_count
from game.host.games.survivor.card_in_words import card_sections
from game.host.games.survivor.card_text import COUNCIL_TITLES, LETTERS, item_count
from game.host.games.survivor.narration import reported
from game.host.narration import Entry, Section
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Party
from game.rules.survivor.challenges.race import guesses_left
from game.rules.survivor.content import DECKS, Content
from game.rules.survivor.council.talk import Talk, last_pacts, said_at
from game.rules.survivor.state import TRIBES, mention_party
from game.rules.survivor.view import View, next_task_is


def table(content: Content, view: View, seat: int | None, humans: Sequence[int]) -> list[Section]:
    sections = [] if seat is None else _own_sections(content, view, seat)
    if view.challenge:
        sections += card_sections(content, view, view.challenge, humans)
    if not view.in_council:
        sections.append(
            Section("Team play" if view.phase != "individual" else "Race for immunity", [*_race(view)])
        )
    elif view.councils:
        sections.append(Section("The count", [*map(Entry, vote_count.in_words(view.council))], current=True))
        sections.append(Section(COUNCIL_TITLES[view.council.purpose][0], [*map(Entry, _council(view))]))
        sections.append(Section("Within earshot", [*_listeners(view, seat)]))
    biographies = [
        Entry(f"{mention(number)}, {castaway.job.lower()}. {castaway.biography}")
        for number, castaway in enumerate(content.castaway[key] for key in view.castaways)
        if number not in humans
    ]
    sections += [
        Section("Castaways", [_castaway(view, each, seat) for each in range(view.seats)]),
        Section("Supplies", [*_supplies(view)]),
        Section("Biographies", biographies),
    ]
    return [section for section in sections if section.entries]


def spot_name(view: View, spot: Spot) -> str:
    match spot:
        case spots.Who(party):
            return mention_party(party)
        case spots.Ear(seat):
            return f"A whisper to {mention(seat)}"
        case spots.Item(key):
            return view.island.item[key].name
        case spots.Option(number):
            return f"Choice ({LETTERS[number]})"
    return {spots.DIE: "The die", spots.PAPER: "Your paper", spots.ALOUD: "Say aloud"}[str(spot)]


def _own_sections(content: Content, view: View, seat: int) -> list[Section]:
    held = Counter(key for party in (view.tribe_of(seat), seat) for key in view.items(party) if key)
    items = [
        Entry(view.island.item[key].name + (f" ({copies})" if copies > 1 else ""), key, spots.Item(key))
        for key, copies in held.items()
    ]
    whose = f"Your tribe, {mention_party(view.tribe_of(seat))}" if view.phase == "team" else "Your items"
    sections = [
        Section(whose, items or [Entry("No items")], own=True),
        Section("Your secrets", [*_secrets(content, view)], own=True),
        Section("Your alliances", [*map(Entry, _alliances(view, seat))], own=True),
        Section("Your whispers", [*_whispers(view)], own=True),
    ]
    return sections[::-1] if view.in_council else sections


def _secrets(content: Content, view: View) -> Iterator[Entry]:
    if view.word:
        yield Entry(f"Your word to draw: {content.names(view.word)[0]}", spot=spots.PAPER)
    if view.slip and view.challenge:
        yield Entry(f"Your answer: ({LETTERS[view.slip.mark]})")
    elif view.slip:
        yield Entry(f"Your ballot: {mention(view.slip.mark)}")


def _alliances(view: View, seat: int) -> Iterator[str]:
    for other, pact in last_pacts(view.talk, seat).items():
        if other in view.out:
            continue
        if isinstance(pact.speech, AcceptAlliance):
            yield f"{mention(other)} is your ally."
        elif isinstance(pact.speech, OfferAlliance):
            yield f"{mention(other)} {'has your offer' if pact.speaker == seat else 'offers an alliance'}."
        else:
            yield f"Your alliance with {mention(other)} is broken."


def _whispers(view: View) -> Iterator[Entry]:
    """The latest first."""
    if not (view.in_council and view.councils):
        return
    for each in reversed([*said_at(view.talk, len(view.councils) - 1)]):
        if each.listener is not None:
            said = reported(each.speaker, each.speech)
            yield Entry(f"{mention(each.speaker)}, to {mention(each.listener)}: {said}.")


def _listeners(view: View, seat: int | None) -> Iterator[Entry]:
    if next_task_is(view, Talk) and seat in view.council.voters:
        ears = (spots.Ear(voter) for voter in view.council.voters if voter != seat)
        yield from (Entry(spot_name(view, ear), spot=ear) for ear in ears)


def _race(view: View) -> Iterator[Entry]:
    movers: Sequence[Party] = view.living() if view.phase == "individual" else TRIBES
    for party in sorted(movers, key=view.to_go):
        held = item_count(len(view.items(party))) + _face_up(view, party)
        items = "" if isinstance(party, int) else f" {held}."
        place = f"{count(view.to_go(party), 'space')} to go" if view.to_go(party) else "at the goal"
        yield Entry(f"{mention_party(party)}: {place}.{items}{_landings(view, party)}", spot=spots.Who(party))


def _face_up(view: View, party: Party) -> str:
    names = [view.island.item[key].name for key in view.items(party) if key]
    return f" ({', '.join(names)})" if names and view.options.open_items else ""


def _landings(view: View, party: Party) -> str:
    """The space that each roll would reach."""
    if not view.to_go(party):
        return ""
    ring, space = view.ring(party), view.space(party)
    faces = sorted(set(view.island.die.faces))
    return (
        " Ahead: "
        + ", ".join(f"{face} {(ring.category(space + face) or 'goal').capitalize()}" for face in faces)
        + "."
    )


def _council(view: View) -> Iterator[str]:
    council, number = view.council, len(view.councils) - 1
    yield COUNCIL_TITLES[council.purpose][1]
    for each in said_at(view.talk, number):
        if each.listener is None:
            yield f"{mention(each.speaker)} {reported(each.speaker, each.speech)}."
    seen = ((each.speaker, each.listener) for each in view.unheard_whispers if each.council == number)
    for speaker, listener in dict.fromkeys(seen):
        yield f"{mention(speaker)} whispered to {mention(listener)}."


def _castaway(view: View, seat: int, viewer: int | None) -> Entry:
    tribe = mention_party(view.tribe_of(seat))
    facts = (
        [tribe]
        if view.phase == "team"
        else [f"once of {tribe}", item_count(len(view.items(seat))).lower() + _face_up(view, seat)]
    )
    name = mention(seat) + (" (you)" if seat == viewer else "")
    return Entry(f"{name}: {', '.join((*facts, *_roles(view, seat)))}.", spot=spots.Who(seat))


def _roles(view: View, seat: int) -> Iterator[str]:
    if seat == view.winner:
        yield "Sole Survivor"
    if seat in view.out:
        yield "on the jury"
    if seat == view.chief:
        yield "Chief" if view.options.short else "Chief and immune"
    if view.phase == "jury" and view.immunities(seat):
        yield f"won {count(view.immunities(seat), 'immunity', 'immunities')}"
    if seat == view.reader and not view.in_council:
        yield "reader"
    if any(isinstance(task, Talk) and seat in task.ready for task in view.pending[:1]):
        yield "ready to vote"
    if seat in view.sealed:
        yield "has answered" if view.challenge else "has voted"
    if any(canvas.artist == seat for canvas in view.canvases):
        yield "artist"
    elif view.race and seat in view.race.runners:
        yield f"{count(guesses_left(view, seat), 'guess', 'guesses')} left" if view.canvases else "guessing"


def _supplies(view: View) -> Iterator[Entry]:
    yield Entry(
        f"The die: last rolled {view.die}." if view.die else "The die: not rolled yet.", spot=spots.DIE
    )
    if not view.in_council:
        yield Entry(f"The tray: {item_count(view.tray_left).lower()}.")
        for deck, left in zip(DECKS, view.cards_left, strict=True):
            yield Entry(f"{deck.capitalize()} deck: {count(left, 'card')}.")
