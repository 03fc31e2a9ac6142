import pytest

from game.ai import LEVELS
from game.core.seats import mention
from game.rules.outlive.actions import Board, Gather, Hunt, Kill, Look, Move, TakeEquipment, TakeSeaweed, Use
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.tribe import Hero
from tests.ai.outlive.positions import LAST_ROUND, PLANNING_LEVELS, RIVAL, RULES, Position, choice


@pytest.mark.parametrize("level", LEVELS)
def test_a_hero_takes_the_best_cargo_slot_that_it_can(level):
    position = Position(fixed=["grappling-hook"]).strip(but=["cargo-ship"]).day(Hero(5, "mine"))
    assert position.play_out(level)[:2] == [Move(0, "cargo-ship"), Board(3)]


@pytest.mark.parametrize("level", PLANNING_LEVELS)
@pytest.mark.parametrize(("event", "source"), [("cave-in", "forest"), ("power-surge", "mine")])
def test_it_fetches_what_the_event_costs(level, event, source):
    position = Position(crises=[event], water=1).strip(but=["forest", "mine"]).day(Hero(4, "fairground"))
    assert position.move(level) == Move(0, source)


@pytest.mark.parametrize("level", PLANNING_LEVELS)
def test_it_stays_away_from_the_dam_without_the_toll(level):
    def destination(chips):
        position = Position(round=LAST_ROUND, microchip=chips).strip(but=["dam"])
        return position.day(Hero(5, "blackwood")).move(level).to

    assert destination(1) == "dam"
    assert destination(0) != "dam"


def test_hard_fetches_the_toll_with_one_hero_so_that_another_can_draw_water():
    position = Position(round=LAST_ROUND).strip(but=["dam", "fairground"])
    done = position.day(Hero(5, "military-base"), Hero(3, "mine")).play_out("hard")
    assert done[0] == Move(1, "fairground")
    assert done[-2:] == [Move(0, "dam"), Gather(5)]


@pytest.mark.parametrize("level", PLANNING_LEVELS)
def test_a_weak_hero_brings_down_big_prey_with_its_weapon_and_ammunition(level):
    position = Position(round=LAST_ROUND, ammunition=3, fixed=["shotgun"]).strip()
    set_pile(position.state, "forest", ("bison",))
    assert position.day(Hero(3, "dam")).play_out(level)[:2] == [Move(0, "forest"), Hunt("forest", "bison")]
    assert position.me.trophies == ("bison",)


def test_ammunition_that_would_be_left_over_frees_actions_for_gathering():
    position = Position(round=LAST_ROUND, ammunition=4, crises=["cave-in"]).strip(but=["forest"])
    set_pile(position.state, "forest", ("stag",))
    assert position.day(Hero(5, "dam")).play_out()[-2:] == [Kill(4), Gather(4)]


def test_the_thermal_sensor_finds_better_prey_under_the_top():
    position = Position(round=LAST_ROUND, ammunition=2, fixed=["thermal-sensor"]).strip()
    set_pile(position.state, "forest", ("hare", "bison"))
    assert position.day(Hero(5, "dam")).play_out()[1:3] == [Look("forest"), Hunt("forest", "bison")]


@pytest.mark.parametrize(("gauge", "wanted"), [(3, True), (0, True), (-3, False)])
def test_the_seaweed_is_taken_only_when_there_is_a_gauge_to_lower(gauge, wanted):
    position = Position(gauge=gauge, water=1).strip(but=["military-base"]).day(Hero(3, "dam"))
    assert (TakeSeaweed() in position.play_out()) == wanted


@pytest.mark.parametrize(("owned", "match"), [("shotgun", "bear-trap"), ("bear-trap", "shotgun")])
def test_it_takes_the_equipment_that_completes_a_pair(owned, match):
    position = Position(round=LAST_ROUND, fixed=[owned], wood=2, metal=2).strip()
    position.state.sites["blackwood"].display = ("axe", match, "bow")
    assert position.day(Hero(3, "forest")).play_out()[1] == TakeEquipment(match)


@pytest.mark.parametrize("level", PLANNING_LEVELS)
@pytest.mark.parametrize("location", ["forest", "mine"])
def test_it_goes_where_it_can_pressure_a_rival_and_says_so(level, location):
    position = Position(water=1).strip(but=["forest", "mine"])
    position.rival.stores["can"] = 2
    chosen = choice(
        position.day(Hero(5, "fairground"), rivals=(Hero(3, location, active=True),)).state, level
    )
    assert chosen.action == Move(0, location)
    assert mention(RIVAL) in chosen.remark


@pytest.mark.parametrize("level", PLANNING_LEVELS)
@pytest.mark.parametrize(("bully", "safe"), [("dam", "mine"), ("silent-peak", "forest")])
def test_a_weak_hero_keeps_out_of_a_strong_rivals_reach(level, bully, safe):
    position = Position(
        round=LAST_ROUND, airlock=7, water=3, crises=["cave-in", "power-surge"], wood=1, metal=1
    )
    position.strip(but=["forest", "mine"]).day(Hero(3, "fairground"), rivals=(Hero(5, bully),))
    assert position.move(level) == Move(0, safe)


def pressured(position: Position) -> Position:
    position.strip().day(Hero(3, "forest", active=True), rivals=(Hero(5, "dam"),), turn=RIVAL)
    RULES.apply(position.state, RIVAL, Move(0, "forest"))
    return position


def test_a_victim_gives_up_what_it_does_not_need_for_an_event():
    position = pressured(Position(crises=["cave-in"], wood=4, metal=2, water=1))
    position.play_out()
    assert (position.rival.stores["metal"], position.rival.stores["wood"]) == (2, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_a_victim_uses_its_armour_before_it_pays(level):
    assert pressured(Position(fixed=["battle-gear"], wood=4)).move(level) == Use("battle-gear")
