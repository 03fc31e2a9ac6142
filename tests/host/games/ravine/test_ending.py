from game.host.games.ravine.ending import epilogue
from game.rules.ravine.state import Options
from tests.rules.ravine.builder import RULES, Table


def ending(table):
    return epilogue(RULES.view(table.night("the-rescue").state, None), table.events)


def test_the_rescued_rank_by_hearts_and_the_dead_by_how_long_they_lasted():
    table = Table((2, 5, 1, 6, 5)).night("bats").dawn().dusk().night("terror")
    told = ending(table)
    assert [fate.place for fate in told.fates] == [4, 2, 5, 1, 2]
    assert (told.headline, told.fates[0].text) == ("Most Came Home", "Terror,\nnight 3")


def test_a_rescue_that_misses_a_scenarios_first_goal_says_which():
    table = Table()
    table.state.options = Options(scenario="old-bones")
    assert ending(table).summary == "Everyone lived, but the first goal was missed: Lay out the Bone Circle."
