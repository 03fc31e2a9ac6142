"""Putting an AI level in a seat of an arranged table."""

from game.ai import decide
from game.ai.policy import Choice, Situation
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.ravine.actions import Ready
from tests.rules.ravine.builder import ANA, RULES, Table


def choice(table: Table, seat: int = ANA, level: str = "medium", humans: tuple[int, ...] = ()) -> Choice:
    view, chance = RULES.view(table.state, seat), Chance.seeded(1)
    return decide(
        level, Situation(RULES, view, seat, table.actions(seat), chance, seat in humans, humans=humans)
    )


def move(table: Table, seat: int = ANA, level: str = "medium") -> Action:
    return choice(table, seat, level).action


def play_out(table: Table, level: str = "medium", humans: tuple[int, ...] = ()) -> list[Action]:
    """Have `level` play until the phase ends or only `humans` can act. Gives all but getting ready."""
    done = []
    while seats := [seat for seat in table.to_act if seat not in humans]:
        done.append(choice(table, seats[0], level, humans).action)
        table.play(seats[0], done[-1])
    return [action for action in done if action != Ready()]


def foreseeing(table: Table, nights: str) -> Table:
    """The whole camp has been told of the next Night card."""
    table.stack_nights(nights).state.foretold = table.state.night + 1
    return table
