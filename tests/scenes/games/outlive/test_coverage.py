"""Random games that meet every decision and every event, each of which must have its place on the table."""

from functools import cache
from typing import get_args

from game.core.chance import Chance
from game.core.match import Match
from game.core.piles import without
from game.core.seats import default_seats, with_names
from game.core.task_stack import Task
from game.host.games.outlive.hosted import HostedOutlive
from game.host.games.outlive.narration import narrate
from game.host.games.outlive.offers import offer
from game.rules.outlive import events as e
from game.rules.outlive.actions import AnyAction
from game.rules.outlive.components.tribe import Room
from game.rules.outlive.options import Options
from game.rules.outlive.position import AnyTask
from tests.rules.outlive.builder import CONTENT, RULES
from tests.scenes.screens import sit

OPTIONS = Options(expansions=("all",))
GAMES = ((1, 0), (1, 1), (1, 2), (2, 3), (2, 4), (3, 5), (4, 6))
"""Seats and seeds."""
UNSPOKEN = {e.StepBegan, e.Drafted, e.Restocked, e.TurnEnded}
"""The table shows these, and a line for each would bury the rest."""
RARE_EVENTS = (e.SurvivorTurnedAway(0), e.HeroStood(1, 0), e.FutureSeen(0, ("rats",)))
RARE_ROOMS = ("war-room", "trading-post", "map-room", "bunker-seal", "scrapyard", "rain-catcher", "workshop")


def enrich(state, chance):
    """Random play builds and fixes too little to meet the rare decisions."""
    for seat, tribe in enumerate(state.tribes[: state.seats]):
        tribe.stores = dict.fromkeys(tribe.stores, 6)
        rooms = chance.shuffled(RARE_ROOMS)[:4]
        tribe.rooms = (*(Room(card, True, CONTENT.room[card].slots) for card in rooms), *tribe.rooms[:3])
        tribe.fixed = tuple(dict.fromkeys(item for item in state.equipment_deck if not tribe.owns(item)))[:14]
        tribe.leader = ("charles", "bob", "jeanne", "gaia")[seat]
        state.equipment_deck = without(state.equipment_deck, tribe.fixed)


@cache
def decisions():
    """Each as its state, the seat, and the events that followed."""
    found = []
    for seats, seed in GAMES:
        state, chance, rich = RULES.setup(OPTIONS, seats, seed), Chance.seeded(seed), False
        while not state.over:
            if state.round and not rich:
                enrich(state, chance)
                rich = True
            seat, before = RULES.to_act(state)[0], state.copy()
            found.append((before, seat, RULES.apply(state, seat, chance.pick(RULES.actions(state, seat)))))
    return found


def test_every_legal_action_of_every_task_has_a_move():
    tasks, kinds = set(), set()
    for state, seat, _ in decisions():
        legal, moves = set(RULES.actions(state, seat)), offer(RULES.view(state, seat), seat).moves
        assert legal <= {move.action for move in moves}, state.pending[0]
        assert sum(move.primary for move in moves) <= 1
        tasks.add(type(state.pending[0]))
        kinds |= set(map(type, legal))
    assert tasks == {task for task in get_args(AnyTask) if task.waiting is not Task.waiting}
    assert kinds == set(get_args(AnyAction))


def test_a_decision_without_a_hand_over_has_the_same_moves_from_an_onlookers_view():
    hosted, spared = HostedOutlive(CONTENT, ()), 0
    for state, seat, _ in decisions():
        own, public = RULES.view(state, seat), RULES.view(state, None)
        if own != public and not hosted.is_private(own, seat):
            spared += 1
            moves = offer(public, seat).moves
            assert set(RULES.actions(state, seat)) <= {move.action for move in moves}, state.pending[0]
    assert spared


def test_every_move_can_be_reached_with_the_mouse_at_the_widest_choice_of_each_task(app):
    by_width = sorted(decisions(), key=lambda each: len(RULES.actions(*each[:2])))
    for state, seat, _ in {type(each[0].pending[0]): each for each in by_width}.values():
        kinds = ["human" if each == seat else "random" for each in range(state.seats)]
        robot = sit(app, Match(RULES, OPTIONS, default_seats(kinds), 1, [state]))
        moves, picker = robot.wait_for_turn(), robot.match_screen.flow.picker
        for move in moves:
            if move.source != picker.held:
                robot.click(picker.places[move.source] if picker.held is None else ("prompt", "Cancel"))
            if move.source != picker.held:
                robot.click(picker.places[move.source])
            key = ("prompt", move.label) if move.target is None else picker.places[move.target]
            robot.find(key)
            control = robot.node(key).control
            assert control.activate, move
            assert not control.refusal, move


def test_every_event_can_be_narrated():
    spoken, silent = set(), set()
    for state, _, events in [*decisions(), (decisions()[0][0], 0, RARE_EVENTS)]:
        for event in events:
            line = narrate(event, state)
            (spoken if line else silent).add(type(event))
            assert not line or "{" not in with_names(line.text, default_seats(["human"] * state.seats))
    assert silent == UNSPOKEN
    assert spoken == set(get_args(e.AnyEvent)) - UNSPOKEN
