from game.rules.ravine.actions import Choose, Craft
from game.rules.ravine.events import HeartsChanged
from tests.rules.ravine.builder import ANA, BO, Table


def test_health_caps_at_six():
    table = Table((6, 5, 0)).night("deer")
    assert (table.hearts, table.happened(HeartsChanged)) == ([6, 6, 0], [HeartsChanged(BO, 1, "deer")])


def test_the_dead_leave_every_card_on_the_camp_pile():
    table = Table((2, 4, 4), hands={ANA: "wood vodka basket"}, pile="grub").night("mountain")
    assert (table.dead, table.hands[ANA], table.pile) == ([ANA], "", "basket grub vodka wood")


def test_death_ends_even_lasting_madness():
    table = Table((2, 4, 4), hands={BO: "bone-pile " * 4}, afflictions={ANA: "pacifist"}).night("mountain")
    table.dawn().prepare().play(BO, Craft("bone-circle"), Choose(ANA))
    assert (table.hearts[ANA], table.afflictions[ANA], table.state.madness_discards) == (3, "", ("pacifist",))


def test_healing_that_adds_no_heart_cures_nothing():
    assert Table((6, 4, 4), afflictions={ANA: "copycat"}).night("owl").afflictions[ANA] == "copycat"


def test_one_heart_cures_every_card_that_ends_on_healing():
    table = Table(afflictions={ANA: "copycat pacifist blind-rage"}).night("owl")
    assert table.afflictions[ANA] == "pacifist"
