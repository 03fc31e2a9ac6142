import pytest

from game.ai import LEVELS
from game.core.seats import mention
from game.rules.outlive.actions import Board, Gather, Hunt, Kill, Look, Move, TakeEquipment, TakeSeaweed, Use
from game.rules.outlive.piles import lay
from game.rules.outlive.tribe import Hero
from tests.ai.outlive.camp import LAST_ROUND, RIVAL, RULES, THINKERS, Camp, choice


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_takes_the_best_cargo_slot_that_it_can(level):
    camp = Camp(fixed=["grappling-hook"]).strip(but=["cargo-ship"]).day(Hero(5, "mine"))
    assert camp.play_out(level)[:2] == [Move(0, "cargo-ship"), Board(3)]


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("event", "source"), [("cave-in", "forest"), ("power-surge", "mine")])
def test_it_fetches_what_the_event_costs(level, event, source):
    camp = Camp(crises=[event], water=1).strip(but=["forest", "mine"]).day(Hero(4, "fairground"))
    assert camp.move(level) == Move(0, source)


@pytest.mark.parametrize("level", THINKERS)
def test_it_stays_away_from_the_dam_without_the_toll(level):
    def destination(chips):
        camp = Camp(round=LAST_ROUND, microchip=chips).strip(but=["dam"])
        return camp.day(Hero(5, "blackwood")).move(level).to

    assert destination(1) == "dam"
    assert destination(0) != "dam"


def test_hard_fetches_the_toll_with_one_hero_so_that_another_can_draw_water():
    camp = Camp(round=LAST_ROUND).strip(but=["dam", "fairground"])
    done = camp.day(Hero(5, "military-base"), Hero(3, "mine")).play_out("hard")
    assert done[0] == Move(1, "fairground")
    assert done[-2:] == [Move(0, "dam"), Gather(5)]


@pytest.mark.parametrize("level", THINKERS)
def test_a_weak_hero_brings_down_big_prey_with_its_weapon_and_ammunition(level):
    camp = Camp(round=LAST_ROUND, ammunition=3, fixed=["shotgun"]).strip()
    lay(camp.state, "forest", ("bison",))
    assert camp.day(Hero(3, "dam")).play_out(level)[:2] == [Move(0, "forest"), Hunt("forest", "bison")]
    assert camp.me.trophies == ("bison",)


def test_ammunition_that_would_be_left_over_frees_actions_for_gathering():
    camp = Camp(round=LAST_ROUND, ammunition=4, crises=["cave-in"]).strip(but=["forest"])
    lay(camp.state, "forest", ("stag",))
    assert camp.day(Hero(5, "dam")).play_out()[-2:] == [Kill(4), Gather(4)]


def test_the_thermal_sensor_finds_better_prey_under_the_top():
    camp = Camp(round=LAST_ROUND, ammunition=2, fixed=["thermal-sensor"]).strip()
    lay(camp.state, "forest", ("hare", "bison"))
    assert camp.day(Hero(5, "dam")).play_out()[1:3] == [Look("forest"), Hunt("forest", "bison")]


@pytest.mark.parametrize(("gauge", "wanted"), [(3, True), (0, False)])
def test_the_seaweed_is_taken_only_when_there_is_a_gauge_to_lower(gauge, wanted):
    camp = Camp(gauge=gauge, water=1).strip(but=["military-base"]).day(Hero(3, "dam"))
    assert (TakeSeaweed() in camp.play_out()) == wanted


@pytest.mark.parametrize(("owned", "match"), [("shotgun", "bear-trap"), ("bear-trap", "shotgun")])
def test_it_takes_the_equipment_that_completes_a_pair(owned, match):
    camp = Camp(round=LAST_ROUND, fixed=[owned], wood=2, metal=2).strip()
    camp.state.sites["blackwood"].display = ("axe", match, "bow")
    assert camp.day(Hero(3, "forest")).play_out()[1] == TakeEquipment(match)


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize("location", ["forest", "mine"])
def test_it_goes_where_it_can_pressure_a_rival_and_says_so(level, location):
    camp = Camp(water=1).strip(but=["forest", "mine"])
    camp.rival.stores["can"] = 2
    chosen = choice(camp.day(Hero(5, "fairground"), rivals=(Hero(3, location, active=True),)).state, level)
    assert chosen.action == Move(0, location)
    assert mention(RIVAL) in chosen.remark


@pytest.mark.parametrize("level", THINKERS)
@pytest.mark.parametrize(("bully", "safe"), [("dam", "mine"), ("silent-peak", "forest")])
def test_a_weak_hero_keeps_out_of_a_strong_rivals_reach(level, bully, safe):
    camp = Camp(round=LAST_ROUND, airlock=7, water=3, crises=["cave-in", "power-surge"], wood=1, metal=1)
    camp.strip(but=["forest", "mine"]).day(Hero(3, "fairground"), rivals=(Hero(5, bully),))
    assert camp.move(level) == Move(0, safe)


def pressured(camp: Camp) -> Camp:
    camp.strip().day(Hero(3, "forest", active=True), rivals=(Hero(5, "dam"),), turn=RIVAL)
    RULES.apply(camp.state, RIVAL, Move(0, "forest"))
    return camp


def test_a_victim_gives_up_what_it_does_not_need_for_an_event():
    camp = pressured(Camp(crises=["cave-in"], wood=4, metal=2, water=1))
    camp.play_out()
    assert (camp.rival.stores["metal"], camp.rival.stores["wood"]) == (2, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_victim_uses_its_armour_before_it_pays(level):
    assert pressured(Camp(fixed=["battle-gear"], wood=4)).move(level) == Use("battle-gear")
