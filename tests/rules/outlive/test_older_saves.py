"""Positions that were saved under version 1 of the rules."""

from msgspec.structs import replace

from game.core.piles import without
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.older_saves import upgraded
from tests.rules.outlive.builder import ANA, RULES, Table, against_horde


def test_one_set_of_characters_becomes_one_for_each_city():
    state = Table().run().state
    older = state.copy()
    older.box = without(older.box, ("raider", "refugee", "merchant"))
    assert RULES.components(older) != RULES.components(state)
    assert RULES.components(upgraded(older)) == RULES.components(upgraded(state))


def test_a_pick_between_equal_heroes_gets_its_orders():
    state = against_horde("3@silent-peak 3@blackwood").horde_draws("dam").state
    older = replace(state, pending=(PickHordeHero(ANA, "dam"), *state.pending[1:]))
    assert upgraded(older).pending == state.pending
