import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.host.games.outlive.hosted import HostedOutlive
from game.host.games.outlive.spots import Choice
from game.rules.outlive.day.turns import Turn
from tests.host.games.outlive.random_games import decisions
from tests.host.hosting import new_match
from tests.rules.outlive.builder import ANA, BO, CONTENT, HORDE, RULES, Table, against_horde

HOSTED = HostedOutlive(CONTENT, ())
CARDS = HOSTED.cards()
SEATS = default_seats(["human"] * 4)


def words(table, seat=ANA):
    sections = HOSTED.table(RULES.view(table.state, seat), seat)
    return {
        with_names(section.title, SEATS): [with_names(entry.text, SEATS) for entry in section.entries]
        for section in sections
    }


def test_every_source_and_target_has_a_name_and_all_but_the_tiles_are_entries():
    for state, seat, _ in decisions()[::5]:
        view = RULES.view(state, seat)
        listed = {entry.spot for section in HOSTED.table(view, seat) for entry in section.entries}
        spots = {spot for move in HOSTED.offer(view, seat).moves for spot in (move.source, move.target)}
        assert all(HOSTED.spot_name(view, spot) for spot in spots - {None})
        assert {spot for spot in spots if not isinstance(spot, Choice)} <= listed


@pytest.mark.parametrize("seats", RULES.seat_counts)
def test_the_table_can_be_told_in_the_middle_of_any_effect(seats):
    options = {"expansions": ("all",), "escalation": len(CONTENT.twist) * (seats == 1)}
    match, chance = new_match("outlive", "human " * seats, seats, **options), Chance.seeded(seats)
    moments = []
    while waiting := match.to_act():
        moments += match.play(waiting[0], chance.pick(match.actions(waiting[0])))
    for index, moment in list(enumerate(moments))[:: 2 * seats - 1]:
        seat = (None, 0)[index % 2]
        sections = HOSTED.table(moment.view(seat), seat)
        assert {entry.card for section in sections for entry in section.entries} - {None} <= CARDS.keys()
        assert [each.own for each in sections] == sorted((each.own for each in sections), reverse=True)
        assert any(each.own for each in sections) == (seat is not None)


def test_a_seat_reads_where_its_heroes_can_go_and_what_it_would_cost():
    table = Table(heroes="4@dam 3@silent-peak*", ammunition=3).give(BO, heroes="3@forest* 5@mine")
    told = words(table.site("forest", pile="bison hare").run(Turn(ANA)))
    assert told["Your heroes"] == [
        "Hero 4 at the Dam is yet to move.",
        "Hero 3 at Silent Peak has been out today. It is open to pressure of up to 2, from Bo.",
    ]
    assert told["Hero 4 at the Dam could go to"][:2] == [
        "Military Base: 4 ammunition; or the seaweed. It is open to pressure of up to 1, from Bo.",
        f"Forest: 4 wood; or the Bison, {CONTENT.prey['bison'].meat[0]} meat for 4 actions and 3 ammunition."
        " Bo would owe 1.",
    ]
    assert told["Forest"][-1] == "Heroes: Bo’s 3 (out today)."


def test_the_hordes_cards_say_what_each_would_do():
    table = against_horde("5@dam").give(ANA, heroes="3@forest* 4@mine", wood=2, metal=2)
    table.state.horde_cards = tuple(card for card in CONTENT.horde.card if card[:4] not in ("mine", "base"))
    table.state.horde_deck = ("base-first", "mine-first")
    told = words(table.run(Turn(ANA)))
    assert told["The Horde’s cards, if drawn now"] == [
        "Mine card: hero 5 goes to the Forest for 5 wood, and pressures you for 2.",
        "Military Base card: hero 5 goes to the Military Base for 1 survivor and 4 ammunition.",
    ]
    assert told["Your heroes"][0].endswith("1 of the Horde’s 2 cards would pressure it, for up to 2.")
    doubt = words(table.give(HORDE, fixed="thermal-sensor"))["The Horde’s cards, if drawn now"][-1]
    assert doubt == "With its Thermal Sensor, a hunt may go another way."


def test_the_twists_in_force_are_told_and_so_is_a_raid_that_is_coming():
    table = against_horde("3@dam").give(ANA, airlock=1, can=1)
    assert "Twists in force" not in words(table)
    table.state.options = replace(table.state.options, escalation=len(CONTENT.twist))
    told = words(table)
    assert [line.split(".")[0] for line in told["Twists in force"]] == [
        each.name for each in CONTENT.twist.values()
    ]
    assert told["Your Night, as things stand"][-1].endswith("the Horde will raid you at Dawn.")


def test_only_the_seat_that_looked_through_a_pile_reads_it():
    table = Table(looked=("blackwood",)).site("blackwood", pile="pills wood")
    assert words(table)["What only you know"] == ["The Blackwood pile, from the top: Seaweed Pills and Wood."]
    assert words(table)["Blackwood"][1] == "Search pile: 2 tiles. Next tile: Seaweed Pills 100%."
    assert "What only you know" not in words(table, BO)
    assert "100%" not in words(table, BO)["Blackwood"][1]
