from game.core.piles import without
from game.rules.ravine.actions import Choose, Use
from game.rules.ravine.events import MadnessDrawn
from game.rules.ravine.madness.health_check import MOST_DRAWS_A_SEAT
from tests.rules.ravine.builder import ANA, BO, CLEO, DEV, Table


def draws(table: Table) -> list[tuple[int, str]]:
    return [(event.seat, event.card) for event in table.happened(MadnessDrawn)]


def test_everyone_at_exactly_one_heart_draws_from_the_lead_onward():
    table = Table((1, 2, 1, 0), lead=BO).health_check("pacifist hoarder")
    assert draws(table) == [(CLEO, "pacifist"), (ANA, "hoarder")]


def test_staying_at_one_heart_draws_again_every_night_and_the_cards_stack():
    table = Table((1, 4, 4)).health_check("pacifist").dawn().night("starlight").health_check("blind-rage")
    assert table.afflictions[ANA] == "blind-rage pacifist"


def test_madness_spreads_to_each_player_whom_a_fit_brings_to_one_heart():
    table = Table((1, 2, 2, 2)).health_check("night-terrors hunger pacifist").play(BO, Choose(DEV))
    assert draws(table) == [(ANA, "night-terrors"), (BO, "hunger"), (DEV, "pacifist")]
    assert table.hearts == [1, 2, 2, 1]


def test_madness_spreads_back_to_a_seat_that_was_already_checked():
    table = Table((2, 4, 1)).health_check("night-terrors pacifist")
    assert draws(table) == [(CLEO, "night-terrors"), (ANA, "pacifist")]


def test_an_attacker_whom_a_weapon_brings_to_one_heart_draws_too():
    table = Table((1, 2, 2), hands={ANA: "spear"}).health_check("showdown pacifist")
    table.play(ANA, Choose(CLEO), Use("spear", ANA))
    assert draws(table) == [(ANA, "showdown"), (CLEO, "pacifist")]


def test_a_player_who_is_healed_and_drops_to_one_heart_again_draws_again():
    table = Table((1, 4, 1)).health_check("clarity night-terrors pacifist")
    assert draws(table) == [(ANA, "clarity"), (CLEO, "night-terrors"), (ANA, "pacifist")]


def test_a_deck_that_passes_one_heart_to_and_fro_still_ends_the_check():
    table = Table((1, 2, 0))
    state = table.state
    state.box, state.madness_deck = state.box + without(state.madness_deck, ["hunger"]), ("hunger",)
    assert len(draws(table.health_check())) == 3 * MOST_DRAWS_A_SEAT


def test_a_player_killed_by_an_earlier_fit_does_not_draw():
    table = Table((1, 1, 4)).health_check("night-terrors")
    assert (draws(table), table.dead) == ([(ANA, "night-terrors")], [BO])


def test_dawn_madness_from_a_mushroom_ends_at_the_very_next_dawn():
    table = Table().dawn().stack_madness("hoarder").forage({ANA: 1}, "moon-cap")
    assert table.night("starlight").afflictions[ANA] == "hoarder"
    assert table.dawn().afflictions[ANA] == ""
