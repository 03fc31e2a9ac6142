"""Asks the rules which plays a view's hand could make, whoever's turn it is."""

from msgspec.structs import replace

from game.core.words import listed, tally
from game.rules.out_alive.content import Cards, Need, lacking
from game.rules.out_alive.discarding import BreakingSet
from game.rules.out_alive.sets import complete_sets, signal_refusal, tools_refusal
from game.rules.out_alive.view import View


def is_breaking_a_set(view: View) -> bool:
    return bool(view.pending) and isinstance(view.pending[0], BreakingSet)


def is_ready(view: View, card: str) -> bool:
    """Whether a Survival card or a Signal in the hand could be played on its owner's turn."""
    content, seat = view.content, view.seat
    if seat is None or (seat == view.turn and is_breaking_a_set(view)):
        return False
    if card in content.survival:
        return card in complete_sets(view, seat, view.hand)
    return card in content.rescue and not signal_refusal(view, seat, view.hand, card)


def ready_cards(view: View) -> list[str]:
    return [card for card in dict.fromkeys(view.hand) if is_ready(view, card)]


def nearest_set(view: View, seat: int, need: Need) -> str | None:
    """The Survival card in the hand that lacks the fewest Tools to meet `need`."""
    content = view.content
    held = [card for card in view.hand if card in content.survival and need in view.open_needs(seat, card)]
    return min(held, key=lambda card: len(lacking(view.hand, content.tools[card])), default=None)


def lack_in_words(view: View, seat: int, need: Need) -> str:
    content, title = view.content, need.title()
    if (card := nearest_set(view, seat, need)) is None:
        return f"{title}: find a {title} card"
    if missing := lacking(view.hand, content.tools[card]):
        return f"{title}: {content.name(card)} lacks {tally(map(content.name, missing))}"
    return f"{title}: {content.name(card)} is ready"


def gives(view: View, seat: int, card: str) -> str:
    """What a Survival card could still give `seat`, such as "Water or Fire"."""
    return listed(map(str.title, view.open_needs(seat, card)), "or")


def curable(view: View, seat: int) -> list[str]:
    return [card for card in view.camps[seat].injuries if not tools_refusal(view.content, view.hand, card)]


def plays(view: View, seat: int) -> list[str]:
    """The sets that could be laid now, a Signal that would win, and the Injuries that could be cured."""
    return [*ready_cards(view), *curable(view, seat)]


def opened_by(view: View, seat: int, card: str) -> str | None:
    """A play that one more card in the hand would make possible."""
    before = plays(view, seat)
    after = plays(replace(view, hand=(*view.hand, card)), seat)
    return next((each for each in after if each not in before), None)


def wanted_to_signal(view: View, seat: int) -> Cards:
    """The cures, the Signal and the Tools that the hand lacks, by the shortest way to a rescue."""
    content = view.content
    cures = tuple(tool for injury in view.camps[seat].injuries for tool in content.tools[injury])
    ways = (lacking(view.hand, (*cures, *content.with_tools(signal))) for signal in content.rescue)
    return min(ways, key=len)
