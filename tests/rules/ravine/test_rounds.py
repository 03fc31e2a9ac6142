"""Whole rounds, from a real set-up."""

from game.core.messages import Event
from game.rules.ravine.events import NightRevealed, PhaseBegan
from game.rules.ravine.state import Options, State
from tests.rules.ravine.builder import RULES


def idle_through(*nights: str) -> tuple[State, list[Event]]:
    """Three players take the most passive action every time."""
    state, events = RULES.setup(Options(), 3, seed=1), []
    state.night_deck = nights
    while seats := RULES.to_act(state):
        events += RULES.apply(state, seats[0], RULES.actions(state, seats[0])[0])
    return state, events


def test_the_game_opens_with_a_night_and_repeats_its_round_until_the_rescue():
    _, events = idle_through("starlight", "crickets", "the-rescue")
    steps = [
        event.card if isinstance(event, NightRevealed) else event.phase
        for event in events
        if isinstance(event, NightRevealed | PhaseBegan)
    ]
    day = ["health-check", "day", "prepare", "dusk"]
    assert steps == ["starlight", *day, "crickets", *day, "the-rescue", "rescued"]


def test_the_first_night_has_no_fire():
    calm, _ = idle_through("starlight", "the-rescue")
    fearful, _ = idle_through("fear", "the-rescue")
    assert [player.hearts + 1 for player in fearful.players] == [player.hearts for player in calm.players]


def test_nights_after_the_rescue_are_never_played():
    state, _ = idle_through("starlight", "the-rescue", "bear")
    assert (state.nights, state.night_deck) == (("starlight", "the-rescue"), ("bear",))
