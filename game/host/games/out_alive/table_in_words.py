"""Out Alive's table as text, for clients that show no board."""

from collections import Counter
from collections.abc import Iterator

from game.core.seats import mention
from game.core.words import count, listed, tally
from game.host.games.out_alive import spots, standings_text
from game.host.games.out_alive.card_text import brief, tools_of
from game.host.games.out_alive.readiness import gives, is_ready, lack_in_words
from game.host.games.out_alive.spots import Spot
from game.host.narration import Entry, Section
from game.rules.out_alive.content import lacking
from game.rules.out_alive.sets import camp_refusal
from game.rules.out_alive.state import HAND_LIMIT
from game.rules.out_alive.view import View


def table(view: View, seat: int | None) -> list[Section]:
    sections = []
    if seat is not None:
        sections += [
            Section("Your hand", list(_hand(view, seat)) or [Entry("No cards")], own=True),
            Section("Your camp", list(_camp(view, seat)), own=True),
        ]
    sections.append(Section(standings_text.round_title(view), list(_turn_and_piles(view))))
    rivals = (rival for rival in range(len(view.camps)) if rival != seat)
    sections += [Section(mention(rival), list(_camp(view, rival))) for rival in rivals]
    if view.options.is_match:
        sections.append(Section("Standings", list(_standings(view)), current=view.between_games))
    return sections


def spot_name(view: View, spot: Spot) -> str:
    if spot.what in ("deck", "discards"):
        return spot.what.capitalize()
    if spot.seat is None:
        return view.content.name(spot.card)
    return f"{mention(spot.seat)}’s {view.content.name(spot.card) if spot.card else 'camp'}"


def _hand(view: View, seat: int) -> Iterator[Entry]:
    for card, copies in Counter(view.hand).items():
        name, use = tally([view.content.name(card)] * copies), _use(view, seat, card)
        yield Entry(f"{name}. {use}" if use else name, card, spots.held(card))


def _use(view: View, seat: int, card: str) -> str:
    content = view.content
    if card in content.tool or card in content.injury:
        return brief(content, card, view.camps[seat].injuries).replace("\n", " ").removesuffix(".")
    if view.is_spare(seat, card):
        return "Spare: you have no place for it"
    use = gives(view, seat, card) if card in content.survival else "Rescue"
    return f"{use}: ready to play" if is_ready(view, card) else f"{use}: {_tools_held(view, card)}"


def _tools_held(view: View, card: str) -> str:
    if missing := lacking(view.hand, view.content.tools[card]):
        return f"you lack {tally(map(view.content.name, missing))}"
    return f"you hold {tools_of(view.content, card)}"


def _camp(view: View, seat: int) -> Iterator[Entry]:
    content, camp = view.content, view.camps[seat]
    summary = f"{count(view.hand_sizes[seat], 'card')} in hand. {_progress(view, seat)}"
    yield Entry(summary, spot=Spot("camp", seat))
    for card in camp.sets:
        text = f"{camp.need_of(content, card).title()}: {content.name(card)}, with {tools_of(content, card)}"
        yield Entry(text, card, Spot("set", seat, card))
    if seat == view.seat:
        yield from (Entry(lack_in_words(view, seat, need)) for need in view.unmet(seat))
    for card in camp.injuries:
        cure = _tools_held(view, card) if seat == view.seat else tools_of(content, card)
        yield Entry(f"Injury: {content.name(card)}. Cure: {cure}", card, Spot("injury", seat, card))
    if camp.shown:
        yield Entry(f"Seen to take {tally(map(content.name, camp.shown))}")


def _progress(view: View, seat: int) -> str:
    if seat == view.rescued:
        return "Rescued"
    if unmet := view.unmet(seat):
        return f"Needs {listed(map(str.title, unmet))}"
    return "Every need is met" if camp_refusal(view, seat) else "May signal"


def _standings(view: View) -> Iterator[Entry]:
    for seat in standings_text.ranked(view):
        yield Entry(f"{mention(seat)}: {standings_text.total(view, seat)}")
    yield Entry(standings_text.SCORING)


def _turn_and_piles(view: View) -> Iterator[Entry]:
    yield Entry("The game is over" if view.game_ended else f"{mention(view.turn)}’s turn")
    yield Entry(f"Deck: {count(view.deck_size, 'card')}", spot=spots.DECK)
    top = view.discards[-1] if view.discards else None
    yield Entry(f"Top discard: {view.content.name(top)}" if top else "No discards", top, spots.DISCARDS)
    if beneath := sorted(map(view.content.name, view.discards[:-1])):
        yield Entry(f"Beneath it: {tally(beneath)}")
    if view.has_hand_limit:
        yield Entry(f"Hand limit: {HAND_LIMIT} cards")
