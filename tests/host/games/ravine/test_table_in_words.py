import pytest

from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.host.games.ravine.hosted import HostedRavine
from tests.host.hosting import new_match
from tests.rules.ravine.builder import ANA, BO, CONTENT, RULES, Table

SEATS = default_seats(["human"] * 3)
GAME = HostedRavine(CONTENT, SEATS)


def words(view, seat):
    return {
        with_names(section.title, SEATS): [with_names(entry.text, SEATS) for entry in section.entries]
        for section in GAME.table(view, seat)
    }


@pytest.mark.parametrize("seats", RULES.seat_counts)
def test_every_moment_of_a_random_game_can_be_told_and_every_move_is_named(seats):
    match, chance, cards = new_match("ravine", "random " * seats, seats), Chance.seeded(seats), GAME.cards()
    while (waiting := match.to_act()) and len(match.steps) < 250:
        seat = chance.pick(waiting)
        view, legal = match.view(seat), match.actions(seat)
        listed = {entry.spot for section in GAME.table(view, seat) for entry in section.entries} | {None}
        moves = GAME.offer(view, seat).moves
        for move in moves:
            assert move.label
            assert all(GAME.spot_name(view, spot) for spot in {move.source, move.target} - {None})
        reachable = {move.action for move in moves if {move.source, move.target} <= listed}
        assert {move.action for move in moves} & set(legal) <= reachable
        kind = chance.pick(list(dict.fromkeys(map(type, legal))))
        for moment in match.play(seat, chance.pick([each for each in legal if isinstance(each, kind)])):
            for viewer in (seat, None):
                sections = GAME.table(moment.view(viewer), viewer)
                assert sections[0].own == (viewer is not None)
                entries = [entry for section in sections for entry in section.entries]
                assert all(entry.text and (entry.card is None or entry.card in cards) for entry in entries)


def test_a_night_says_what_each_player_holds_and_will_lose():
    table = Table((4, 2, 3), hands={ANA: "blanket wood wood", BO: "stone"}).night("heavy-rain")
    told = words(RULES.view(table.state, ANA), ANA)
    assert told["Your cards"] == ["Blanket", "2 Wood"]
    assert told["You"] == [
        "4 of 6 hearts. Will lose 2. Has the lead",
        "No fire warms you",
        "You have cover",
        "You have no weapon to use",
    ]
    assert told["Bo"] == ["2 of 6 hearts. Will die", "Stone"]
    assert told["Night 2"] == ["Tonight: Heavy Rain", "10 Night cards left. The Rescue is one of the last 3"]
    assert "Fire: costs Wood. The camp has the materials" in told["Crafting"]


def test_a_vision_is_told_only_to_its_owner():
    table = Table().stack_nights("cougar owl").forage({ANA: 1}, "dream-cap")
    assert words(RULES.view(table.state, ANA), ANA)["Your vision"] == ["Night 2: Cougar", "Night 3: Owl"]
    assert "Cougar" not in str(words(RULES.view(table.state, BO), BO))
