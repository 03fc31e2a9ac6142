"""What is face down is rearranged directly, so that these do not rest on `sample`."""

import pytest

from game.core.chance import Chance
from game.rules.outlive.actions import KeepLeader, Look
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.events import PileSeen
from game.rules.outlive.options import Options
from game.rules.outlive.state import Hand, State
from tests.rules.outlive.builder import ANA, BO, HORDE, RULES, Table
from tests.secrecy.leaks import catches, state_in_views


def who_can_tell(one: State, other: State) -> list[int | None]:
    assert one != other

    def seen(state, seat):
        return RULES.view(state, seat), [] if seat is None else RULES.actions(state, seat)

    return [seat for seat in (*range(one.seats), None) if seen(one, seat) != seen(other, seat)]


def reordered(state: State, location: str) -> State:
    """The top of a prey pile is face up, and stays."""
    twin, pile = state.copy(), state.piles[location]
    shown = 1 if state.sites[location].prey else 0
    set_pile(twin, location, pile[:shown] + pile[shown:][::-1])
    return twin


@catches(state_in_views)
@pytest.mark.parametrize("location", ["forest", "mine", "fairground", "silent-peak", "blackwood"])
def test_nobody_knows_the_order_of_a_pile(location):
    state = Table(fixed="thermal-sensor link", rooms="map-room").visit(location, 5).state
    assert who_can_tell(state, reordered(state, location)) == []


@catches(state_in_views)
@pytest.mark.parametrize("deck", ["future", "equipment_deck", "horde_deck", "box"])
def test_nobody_knows_the_order_of_a_deck(deck):
    state = Table(1).visit("mine").state
    twin = state.copy()
    setattr(twin, deck, getattr(state, deck)[::-1])
    assert who_can_tell(state, twin) == []


@catches(state_in_views)
def test_nobody_knows_what_chance_will_bring():
    state = Table().visit("mine").state
    twin = state.copy()
    twin.chance = Chance.seeded(2)
    assert who_can_tell(state, twin) == []


@catches(state_in_views)
@pytest.mark.parametrize("location", ["mine", "blackwood"])
def test_only_the_seat_that_looked_knows_a_pile(location):
    table = Table(fixed="thermal-sensor", rooms="map-room").visit(location).play(Look(location))
    assert who_can_tell(table.state, reordered(table.state, location)) == [ANA]
    (seen,) = table.happened(PileSeen)
    assert [seat for seat in (ANA, BO, None) if seen.visible_to(seat)] == [ANA]


@catches(state_in_views)
def test_the_hordes_thermal_sensor_shows_the_player_nothing():
    table = Table(1, heroes="3@dam").give(HORDE, heroes="5@silent-peak", fixed="thermal-sensor")
    table.site("mine", pile="hare bison stag goat").horde_draws("hunt").run(Turn(ANA))
    assert (table.horde.trophies, table.happened(PileSeen)) == (("stag",), [])
    assert who_can_tell(table.state, reordered(table.state, "mine")) == []


@catches(state_in_views)
def test_a_draft_hand_is_known_only_to_its_seat():
    state = RULES.setup(Options(), 2, seed=1)
    twin = state.copy()
    twin.hands = (state.hands[ANA], Hand(("gaia", "bob"), ("forge",) * 6))
    assert who_can_tell(state, twin) == [BO]


@catches(state_in_views)
def test_the_leader_kept_is_secret_until_the_draft_is_over():
    state = RULES.setup(Options(), 2, seed=1)
    twin, (first, second) = state.copy(), state.hands[BO].leaders
    assert RULES.apply(state, BO, KeepLeader(first)) == RULES.apply(twin, BO, KeepLeader(second))
    assert who_can_tell(state, twin) == [BO]
