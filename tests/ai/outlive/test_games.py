import pytest

from game.ai import LEVELS
from game.rules.outlive.actions import KeepLeader, ReturnRoom
from game.rules.outlive.options import Options
from game.rules.outlive.state import Hand
from tests.ai.outlive.positions import ME, PLANNING_LEVELS, RULES, choice

LONGEST_REMARK = 60


@pytest.mark.parametrize("levels", [("medium",), ("easy", "medium") * 2], ids=["solo", "four seats"])
def test_a_whole_game_with_every_extra_is_played_legally_with_a_few_short_remarks(levels):
    state, choices = RULES.setup(Options(expansions=("all",)), len(levels), 1), []
    while seats := RULES.to_act(state):
        choices.append(choice(state, levels[seats[0]], seats[0], seed=len(choices)))
        RULES.apply(state, seats[0], choices[-1].action)
    remarks = [each.remark for each in choices if each.remark]
    assert 0 < len(remarks) < len(choices) / 3
    assert max(map(len, remarks)) <= LONGEST_REMARK


@pytest.mark.parametrize("level", PLANNING_LEVELS)
def test_the_draft_returns_a_large_room_whose_power_does_nothing_against_the_horde(level):
    state = RULES.setup(Options(), 1, 1)
    state.hands = (Hand(("erin",), ("pantry", "nursery", "war-room", "smokehouse", "well")),)
    assert choice(state, level).action == ReturnRoom("war-room")


@pytest.mark.parametrize("level", LEVELS)
def test_the_draft_is_played_in_silence(level):
    state = RULES.setup(Options(), 2, 1)
    while ME in RULES.to_act(state) and state.phase == "draft":
        chosen = choice(state, level)
        assert isinstance(chosen.action, KeepLeader | ReturnRoom)
        assert not chosen.remark
        RULES.apply(state, ME, chosen.action)
    assert len(state.hands[ME].rooms) == state.content.setup.rooms_kept
