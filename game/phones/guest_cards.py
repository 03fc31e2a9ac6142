"""The quick cards that guests write while they wait. Each guest is told only of their own."""

from typing import TYPE_CHECKING

from game.editing.quick_cards import FORMS, QuickCardError, QuickCards
from game.phones import incoming, limits, outgoing

if TYPE_CHECKING:
    from game.phones.guests import Guest

_FORMS = [
    outgoing.CardForm(
        kind, form.title, form.about, [outgoing.CardBlank(b.label, b.example) for b in form.blanks]
    )
    for kind, form in FORMS.items()
]


class GuestCards:
    def __init__(self, cards: QuickCards) -> None:
        self._cards = cards
        self._signed: dict[Guest, str] = {}
        """The name that each writer's cards bear."""

    @property
    def count(self) -> int:
        return sum(len(self._cards.cards_of(guest)) for guest in self._signed)

    def handle(self, guest: "Guest", message: incoming.CardMessage) -> str | None:
        """Returns why not, if it is refused."""
        if isinstance(message, incoming.RemoveCard):
            self._cards.remove(guest, message.id)
            return None
        if len(self._cards.cards_of(guest)) >= limits.CARDS_A_GUEST:
            return f"You have written {limits.CARDS_A_GUEST} cards, which is the most for one game."
        try:
            self._cards.add(guest, guest.name, message.kind, message.texts)
        except QuickCardError as error:
            return str(error)
        self._signed.setdefault(guest, guest.name)
        return None

    def follow_name(self, guest: "Guest") -> None:
        """A card is kept from its author by name, so it must bear the name of their seat."""
        if self._signed.get(guest, guest.name) != guest.name:
            self._signed[guest] = guest.name
            self._cards.sign(guest, guest.name)

    def page(self, guest: "Guest") -> outgoing.Writing:
        own = [outgoing.OwnCard(card.key, card.summary) for card in reversed(self._cards.cards_of(guest))]
        return outgoing.Writing(_FORMS, own, limits.CARDS_A_GUEST)
