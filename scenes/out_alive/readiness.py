"""What the hand on show is ready to do, whoever's turn it is."""

from game.rules.out_alive.content import lacking
from game.rules.out_alive.view import View


def is_ready(view: View, card: str) -> bool:
    """Whether a Survival card or a Signal in the hand has its Tools, and a place to go."""
    content, seat = view.content, view.seat
    if seat is None or card not in content.tools or lacking(view.hand, content.tools[card]):
        return False
    if card in content.survival:
        return not view.is_spare(seat, card)
    return card in content.rescue and not view.unmet(seat) and not view.camps[seat].injuries


def ready_cards(view: View) -> list[str]:
    return [card for card in dict.fromkeys(view.hand) if is_ready(view, card)]


def curable(view: View, seat: int) -> list[str]:
    return [card for card in view.camps[seat].injuries if not lacking(view.hand, view.content.tools[card])]
