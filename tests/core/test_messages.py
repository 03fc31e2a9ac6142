import msgspec

from game.core.messages import Event, Secret


class CardSeen(Secret, frozen=True):
    card: str = "ace"


def test_an_event_is_public_and_allows_undo_unless_it_says_otherwise():
    assert Event().visible_to(0)
    assert Event().visible_to(None)
    assert Event().bars_undo is None


def test_a_secret_is_for_its_own_seat_only():
    assert [CardSeen(0).visible_to(seat) for seat in (0, 1, None)] == [True, False, False]


def test_a_message_is_saved_under_its_name_without_its_defaults():
    assert msgspec.to_builtins(CardSeen(2)) == {"type": "card-seen", "seat": 2}
