import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.outlive.actions import Build
from game.rules.outlive.challenges import goals as g
from game.rules.outlive.challenges.progress import progress
from game.rules.outlive.challenges.wording import goal_text
from game.rules.outlive.options import Options
from tests.packs.written import applied, told
from tests.rules.outlive.builder import ANA, CONTENT, HORDE, RULES, Table

GOALS = 'goals = [{ type = "win" }, { type = "points", least = 1 }, { type = "kills", least = 0 }]'
NEW = f'[scenario.mine]\nname = "Mine"\nstory = "Once."\nart = "🐻"\n{GOALS}\n'


def played(scenario, until, rules=RULES):
    state, chance = rules.setup(Options(scenario=scenario), 1, seed=1), Chance.seeded(1)
    while not until(state):
        rules.apply(state, ANA, chance.pick(rules.actions(state, ANA)))
    return state


def on_day_one(scenario):
    return played(scenario, lambda state: state.phase == "day")


def test_twelve_scenarios_ship_as_house_content():
    assert [CONTENT.scenario[key].source for key in RULES.scenarios()] == ["house"] * 12


@pytest.mark.parametrize("key", CONTENT.scenario)
def test_a_scenario_plays_to_its_stars_and_keeps_its_cards_and_its_numbers_in_a_save(key):
    first, last = RULES.setup(Options(scenario=key), 1, seed=1), played(key, lambda state: state.over)
    assert RULES.components(last) == RULES.components(first)
    assert RULES.restore(RULES.position(last), last.options).content == last.content
    assert RULES.outcome(last).stars == tuple(goal.met for goal in RULES.goal_progress(RULES.view(last, ANA)))
    assert len(RULES.outcome(last).stars) == 3


def test_a_given_leader_and_rooms_skip_the_draft_and_a_built_room_is_not_built_again():
    state = RULES.setup(Options(scenario="the-long-dry"), 1, seed=1)
    tribe = state.tribes[ANA]
    assert (tribe.leader, [room.card for room in tribe.rooms if room.built]) == ("erin", ["well"])
    assert [room.card for room in tribe.rooms[3:]] == ["well", "rain-catcher", "infirmary", "pantry"]
    assert RULES.actions(state, ANA) == [Build(room) for room in (0, 1, 2, 4, 5, 6)]


def test_named_events_come_first_even_from_outside_the_deck_and_everyone_knows_them():
    state = on_day_one("the-long-dry")
    view = RULES.view(state, None)
    assert (state.revealed, view.foreseen) == (("drought",), ("wildfire",))
    guess = RULES.sample(view, Chance.seeded(2)).future
    assert (guess[0], len(set(guess))) == ("wildfire", 5)


def test_a_scenario_hands_out_its_extras_equipment_and_numbers():
    game = on_day_one("big-game")
    assert (game.tribes[ANA].fixed, game.tribes[ANA].broken) == (("shotgun", "thermal-sensor"), ())
    assert "mutant-bear" in sum(game.piles.values(), ())
    assert on_day_one("early-convoy").rounds == 4
    assert len(on_day_one("the-museum").sites["blackwood"].display) == 4
    assert len(on_day_one("the-old-guard").tribes[ANA].heroes) == 3
    assert len(on_day_one("the-siege").tribes[HORDE].heroes) == 5
    assert on_day_one("deep-snow").content.walks["dam"] == ("dam", "military-base", "forest")


@pytest.mark.parametrize(
    ("met", "missed", "text", "standing"),
    [
        (g.Win(13), g.Win(14), "Beat the Horde by 14 SP.", "13 ahead"),
        (g.Points(20), g.Points(21), "Score 21 SP.", "20 of 21"),
        (g.FullRooms(2), g.FullRooms(3), "End with 3 full rooms.", "2 of 3"),
        (g.Survivors(8), g.Survivors(9), "End with 9 survivors.", "8 of 9"),
        (g.FixedEquipment(3), g.FixedEquipment(4), "End with 4 fixed equipment.", "3 of 4"),
        (g.Pairs(1), g.Pairs(2), "End with 2 pairs of fixed equipment.", "1 of 2"),
        (g.SolvedEvents(1), g.SolvedEvents(2), "Solve 2 events.", "1 of 2"),
        (g.Kills(2), g.Kills(3), "Kill 3 prey.", "2 of 3"),
        (g.Claim("epidemic"), g.Claim("wildfire"), "Solve the Wildfire.", "lost to the Horde"),
        (g.Claim("hare"), g.Claim("bison"), "Kill the Bison.", "not yet"),
        (g.Claim("well"), g.Claim("pantry"), "Fill the Pantry.", "not yet"),
        (g.LowGauge(-1), g.LowGauge(-2), "End with a gauge of −2 or less.", "it is −1"),
        (g.SmallHorde(2), g.SmallHorde(1), "Leave the Horde at most 1 survivor.", "it has 2"),
        (g.HordeEvents(1), g.HordeEvents(0), "Let the Horde solve no event.", "it has 1"),
    ],
)
def test_a_goal_is_met_at_its_number_and_not_beyond(met, missed, text, standing):
    table = Table(1, rooms="well forge pantry:2", fixed="axe bow crowbar", trophies="hare hare", gauge=-1)
    table.give(ANA, solved="epidemic").give(HORDE, airlock=2, solved="wildfire")
    assert progress(table.state, met).met
    assert (progress(table.state, missed), goal_text(missed, CONTENT)) == ((False, standing), text)


def test_a_shared_win_earns_no_star():
    assert progress(Table(1).state, g.Win()) == (False, "level")


@pytest.mark.parametrize(
    ("options", "seats", "refusal"),
    [
        (Options(scenario="hot-zone"), 2, "scenario=hot-zone cannot go with 2"),
        (Options(escalation=1), 3, "escalation=1 cannot go with 3"),
        (Options(scenario="hot-zon"), 1, "hot-zone"),
    ],
)
def test_set_up_refuses_what_cannot_be_played(options, seats, refusal):
    assert refusal in RULES.setup_refusal(options, seats)


def test_a_pack_adds_a_scenario():
    rules = applied(NEW + 'changes = [{ type = "waves", waves = [1] }]', game="outlive").rules
    assert rules.scenarios()["mine"].changes == ("The game lasts 1 round, with waves of 1.",)
    assert rules.outcome(played("mine", lambda state: state.over, rules)).stars[2]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ('type = "your-leader", leader = "erim"', "there is no leader called 'erim'"),
        ('type = "your-rooms", rooms = ["workshop"]', "there is no advanced room called 'workshop'"),
        ('type = "event-order", events = ["rats", "rats"]', "it names 'rats' twice"),
        ('type = "your-heroes", strengths = [3, 3, 3, 3, 3]', "room for 4 heroes, not 5"),
        ('type = "you-start", survivors = 4', "room for 7 in the airlock, not 8"),
        ('type = "stock", location = "dam", tokens = 40', "room for 18 tokens"),
        ('type = "ambuhs"', "did you mean 'ambush'"),
    ],
)
def test_a_packs_scenario_that_cannot_be_played_is_refused_with_the_reason(change, reason):
    assert reason in told(NEW + f"changes = [{{ {change} }}]", game="outlive")


def test_a_pack_that_removes_a_card_still_applies_and_loses_only_the_scenario_that_names_it():
    rules = applied("[event.drought]\nremove = true", game="outlive").rules
    assert CONTENT.scenario.keys() - rules.scenarios().keys() == {"the-long-dry"}
    assert rules.setup_refusal(Options(scenario="the-long-dry"), 1) == (
        "The Long Dry needs the event 'drought', which a pack has taken out"
    )


def test_escalation_cannot_go_past_the_twists_that_there_are():
    rules = type(RULES)(replace(CONTENT, twist={}))
    assert rules.setup_refusal(Options(escalation=1), 1).endswith("and there are 0")
