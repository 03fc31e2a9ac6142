from collections import Counter
from dataclasses import replace
from typing import get_args

from game.ai.outlive.day.haul_reasons import LONGEST
from game.ai.outlive.levels import HARD
from game.ai.outlive.policy import play
from game.ai.policy import Situation
from game.ai.search import Budget
from game.core.chance import Chance
from game.core.seats import mention
from game.core.task_stack import Question
from game.host.games.outlive.offers import offer
from game.rules.outlive.actions import Move
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.tribe import Hero, Room
from game.rules.outlive.options import Options
from game.rules.outlive.position import AnyTask
from game.rules.outlive.state import Hand
from tests.ai.outlive.positions import LAST_ROUND, ME, RIVAL, RULES, Position, choice

HASTY = replace(HARD, routes=2, search=replace(HARD.search, budget=Budget(2, batch=1), plans=2))
OF_A_KIND = 3
"""How many decisions of each kind are asked about in a game."""


def careless_game(seats, seed):
    """Each state of a game played at random, by tribes that start with whatever brings a rare decision."""
    state, chance = RULES.setup(Options(expansions=("all",)), seats, seed), Chance.seeded(seed)
    state.hands, equipped = (Hand(("mary",), state.hands[0].rooms), *state.hands[1:]), 0
    while waiting := RULES.to_act(state):
        if equipped < state.round:
            equipped = state.round
            state.crises = tuple(dict.fromkeys((*state.crises, "epidemic", "sandstorm")))
            set_pile(state, "blackwood", ("merchant",))
            for tribe in state.tribes[:seats]:
                tribe.leader, tribe.broken = "charles", ("axe",)
                tribe.fixed = ("goty", "baseball-bat", "shotgun", "thermal-sensor", "link")
                full = Room("war-room", True, 4), Room("trading-post", True, 3), Room("forge", True, 3)
                full += (Room("council-room", True, 4),)
                tribe.rooms = (*full, *tribe.rooms[len(full) :])
                tribe.stores = {resource: 3 + held for resource, held in tribe.stores.items()}
        yield state, waiting[0]
        RULES.apply(state, waiting[0], chance.pick(RULES.actions(state, waiting[0])))


def test_every_kind_of_decision_gets_a_move_that_the_board_offers_and_a_short_reason():
    met = set()
    for seats, seed in ((1, 1), (3, 2)):
        asked = Counter()
        for state, seat in careless_game(seats, seed):
            kind = type(state.pending[0])
            asked[kind, state.round == LAST_ROUND] += 1
            if asked[kind, state.round == LAST_ROUND] <= OF_A_KIND:
                view, actions = RULES.view(state, seat), RULES.actions(state, seat)
                hint = play(HASTY, Situation(RULES, view, seat, actions, Chance.seeded(seed)))
                assert hint.action in actions
                assert hint.action in [move.action for move in offer(view, seat).moves]
                assert 0 < len(hint.reason) <= LONGEST, hint
                met.add(kind)
    assert {task for task in get_args(AnyTask) if issubclass(task, Question)} - met == set()


def test_a_move_for_an_event_names_the_event_and_its_points():
    position = Position(crises=["cave-in"], water=1).strip(but=["forest", "mine"]).day(Hero(4, "fairground"))
    assert (
        choice(position.state, "hard").reason
        == "You get 4 wood, towards solving the Cave-in tonight for 3 SP."
    )


def test_a_move_for_another_heros_toll_says_so():
    position = Position(round=LAST_ROUND).strip(but=["dam", "fairground"])
    position.day(Hero(5, "military-base"), Hero(3, "mine"))
    assert "pay the toll at the Dam" in choice(position.state, "hard").reason


def test_a_move_for_pressure_names_the_victim_and_no_more_than_they_have():
    position = Position(water=1).strip(but=["forest", "mine"])
    position.rival.stores["can"] = 1
    position.day(Hero(5, "fairground"), rivals=(Hero(3, "mine", active=True),))
    assert f"{mention(RIVAL)} owes you 1 " in choice(position.state, "hard").reason


def test_a_reason_that_counts_later_actions_says_so():
    position = Position(round=LAST_ROUND, crises=["cave-in"], wood=2).strip(but=["forest"])
    set_pile(position.state, "forest", ("hare",))
    RULES.apply(position.day(Hero(5, "dam")).state, ME, Move(0, "forest"))
    assert choice(position.state, "hard").reason.startswith("The whole turn gives 3 meat and 2 wood")
