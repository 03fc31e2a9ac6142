import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.saves.delta import difference, patched

values = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xy"), inner),
    max_leaves=8,
)


@given(values, values)
def test_a_delta_gives_the_new_value_in_its_order_and_leaves_the_old(old, new):
    before = deepcopy(old)
    assert json.dumps(patched(old, difference(old, new))) == json.dumps(new)
    assert old == before


def test_a_delta_holds_only_what_changed():
    old = {"deck": ["a", "b", "c"], "players": [{"hearts": 3}, {"hearts": 4}], "fire": True}
    new = {"deck": ["b", "c"], "players": [{"hearts": 3}, {"hearts": 5}], "fire": True}
    assert difference(old, new) == {"deck": [0, 1, []], "players": {"1": {"hearts": [5]}}}


@pytest.mark.parametrize(
    ("old", "delta"),
    [({"a": 1}, {"b": [2]}), ([1], {"-1": [2]}), ([1], [0, 2, []]), (1, {}), (1, 2), (1, [])],
)
def test_a_delta_that_does_not_fit_is_refused(old, delta):
    with pytest.raises(ValueError, match="does not fit"):
        patched(old, delta)
