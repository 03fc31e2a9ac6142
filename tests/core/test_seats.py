import msgspec
import pytest

from game.core.seats import Seat, clockwise, default_seats, mention, with_names


def named(*names: str) -> list[Seat]:
    return [Seat(name, "red", "human") for name in names]


def test_eight_default_seats_have_distinct_names_and_colours():
    seats = default_seats(["easy"] * 8)
    assert len({seat.name for seat in seats}) == len({seat.colour for seat in seats}) == 8


def test_only_a_human_seat_is_human():
    assert [seat.is_human for seat in default_seats(["hard", "human", "random"])] == [False, True, False]


@pytest.mark.parametrize("name", ["", "x" * 21])
def test_a_loaded_name_has_one_to_twenty_characters(name):
    with pytest.raises(msgspec.ValidationError, match="length"):
        msgspec.convert({"name": name, "colour": "red", "kind": "human"}, Seat)


@pytest.mark.parametrize(("first", "order"), [(0, [0, 1, 2, 3]), (2, [2, 3, 0, 1]), (3, [3, 0, 1, 2])])
def test_clockwise_goes_once_round_the_table(first, order):
    assert clockwise(first, 4) == order


def test_every_mention_becomes_a_name():
    text = f"{mention(1)} feeds {mention(0)}, who thanks {mention(1)}."
    assert with_names(text, named("Ana", "Bo")) == "Bo feeds Ana, who thanks Bo."


@pytest.mark.parametrize("name", ["{seat 1}", r"\1 \g<0>", "<b>%s {0}</b>", "Zoë 小雨"])
def test_a_name_shows_as_typed(name):
    assert with_names(f"{mention(0)} and {mention(1)}", named(name, "Bo")) == f"{name} and Bo"


def test_a_mention_of_an_absent_seat_is_left_alone():
    assert with_names(mention(2), named("Ana", "Bo")) == mention(2)
