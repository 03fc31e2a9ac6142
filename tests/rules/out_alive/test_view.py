from game.core.chance import Chance
from game.rules.out_alive.actions import Discard, Draw, Lay, PickUp, TakeDiscard
from game.rules.out_alive.events import Drew
from tests.rules.out_alive.builder import ANA, BO, CLEO, RULES, Table
from tests.secrecy.leaks import catches, secret_events_told_to_all, state_in_views


@catches(state_in_views)
def test_a_rival_sees_only_the_size_of_a_hand():
    one, other = Table("rope knife"), Table("signal mirror")
    assert (one.view(BO), one.view(None)) == (other.view(BO), other.view(None))
    assert (one.view(BO).hand_sizes[ANA], one.view(ANA).hand) == (2, ("knife", "rope"))


@catches(secret_events_told_to_all)
def test_a_rival_sees_only_how_many_cards_were_drawn():
    assert [event for event in Table(drawn=False).play(Draw()) if event.visible_to(BO)] == [Drew(ANA, 2)]


def test_a_taken_discard_is_remembered_until_a_copy_is_seen_to_leave():
    table = Table("flint flint-fire", discards="flint", drawn=False)
    table.play(TakeDiscard())
    assert table.view(BO).known_hand(ANA) == ("flint",)
    table.play(Lay("flint-fire"))
    assert table.view(BO).known_hand(ANA) == ()


def test_a_set_that_was_picked_up_is_remembered():
    table = Table(sets={ANA: "snare"})
    table.play(PickUp("snare"), Discard("rope"))
    assert table.view(BO).known_hand(ANA) == ("snare", "branches")


def test_samples_leave_remembered_cards_where_they_are():
    table = Table(discards="cut", drawn=False)
    table.play(TakeDiscard())
    hands = {RULES.sample(table.view(BO), Chance.seeded(seed)).hands[ANA] for seed in range(8)}
    assert len(hands) > 1
    assert all("cut" in hand for hand in hands)


def test_samples_deal_the_deck_only_from_the_discards_that_were_reshuffled():
    table = Table(discards="rope rope rope knife knife flint", drawn=False)
    table.state.hands[CLEO], table.state.deck = tuple(sorted(table.state.deck)), ()
    table.play(Draw())
    decks = {RULES.sample(table.view(BO), Chance.seeded(seed)).deck for seed in range(8)}
    assert len(decks) > 1
    assert {card for deck in decks for card in deck} == {"rope", "knife"}
