import pytest

from game.host.games.out_alive.offers import offer
from tests.rules.out_alive.builder import ANA, FOUR_SETS, Table


@pytest.mark.parametrize(
    ("top", "ending"),
    [("branches", "gives you Fire."), ("knife", "cures your Snakebite."), ("pot", "and draw one.")],
)
def test_the_draw_prompt_says_what_the_top_discard_would_do(top, ending):
    table = Table("match-fire matches", discards=top, injuries={ANA: "snakebite"}, drawn=False)
    assert offer(table.view(ANA), ANA).prompt.endswith(ending)


def test_once_camp_is_made_the_prompt_lists_what_a_rescue_still_needs():
    table = Table("signal pot", sets={ANA: FOUR_SETS}, injuries={ANA: "snakebite"})
    assert offer(table.view(ANA), ANA).prompt.endswith("To win, find: Knife and Mirror.")
