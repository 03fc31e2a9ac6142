from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from game.commands.options import read_options
from game.core.errors import BadInputError


class Options(Struct, frozen=True):
    nights: Annotated[int, Meta(ge=4, le=41)] = 12
    very_short: bool = False
    horde: Literal["regular", "hard"] = "regular"
    expansions: Literal["all"] | tuple[Literal["radio", "ocean"], ...] = ()
    dice: tuple[int, ...] = (6,)

    def __post_init__(self) -> None:
        if self.very_short and self.nights > 12:
            raise ValueError("a very short game has at most 12 nights")


@pytest.mark.parametrize(
    ("assignments", "expected"),
    [
        ([], Options()),
        (["nights=5", "nights=8", "horde=hard"], Options(nights=8, horde="hard")),
        (["nights = 8"], Options(nights=8)),
        (["very-short=true"], Options(very_short=True)),
        (["expansions=all"], Options(expansions="all")),
        (["expansions=radio"], Options(expansions=("radio",))),
        (["expansions=radio, ocean"], Options(expansions=("radio", "ocean"))),
        (["dice=4,8"], Options(dice=(4, 8))),
        (["dice="], Options(dice=())),
    ],
)
def test_values_take_the_type_of_their_option(assignments, expected):
    assert read_options(assignments, Options) == expected


@pytest.mark.parametrize(
    ("assignments", "message"),
    [
        (["nights"], "--set takes KEY=VALUE"),
        (["night=8"], "did you mean 'nights'"),
        (["nights=3"], "nights cannot be '3': expected a whole number from 4 to 41"),
        (["very_short=maybe"], "very_short cannot be 'maybe': expected true or false"),
        (["horde="], "horde cannot be '': expected one of"),
        (["dice=4,x"], "expected a list, each a whole number"),
        (["horde=harder"], "did you mean 'hard'"),
        (["expansions=radio,oceans"], "unknown expansions 'oceans'; did you mean 'ocean'"),
        (["very_short=true", "nights=13"], "at most 12 nights"),
    ],
)
def test_a_bad_assignment_gets_advice(assignments, message):
    with pytest.raises(BadInputError, match=message):
        read_options(assignments, Options)
