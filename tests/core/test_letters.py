import msgspec
import pytest

from game.core.letters import first_letters, length, one_line
from game.core.seats import NAME_LIMIT, Seat

FAMILY = "👨\u200d👩\u200d👧"


@pytest.mark.parametrize(("text", "letters"), [("Ana", 3), ("अनु", 2), ("ที่นี่", 2), (FAMILY, 1), ("🇯🇵🇫🇷", 2)])
def test_length_counts_what_a_reader_sees(text, letters):
    assert length(text) == letters


def test_a_pile_of_accents_does_not_escape_a_limit():
    assert length("e" + "\u0301" * 999) == 100


def test_text_is_cut_between_letters():
    assert first_letters(FAMILY * 3, 2) == FAMILY * 2


def test_one_line_keeps_joiners_and_ideographic_spaces():
    assert one_line(f" 山田\u3000太郎\n\t\0{FAMILY} ") == f"山田\u3000太郎 {FAMILY}"


def test_a_name_of_twenty_long_letters_is_stored_whole():
    seat = Seat(FAMILY * NAME_LIMIT, "red", "human")
    assert msgspec.json.decode(msgspec.json.encode(seat), type=Seat) == seat
