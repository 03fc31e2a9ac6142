import pytest

from game.core.chance import Chance
from game.core.seats import default_seats, with_names
from game.host.games.out_alive.hosted import HostedOutAlive
from game.rules.out_alive.state import GameResult
from tests.host.hosting import new_match
from tests.rules.out_alive.builder import ANA, BO, CONTENT, FOUR_SETS, RULES, Table

SEATS = default_seats(["human"] * 3)
GAME = HostedOutAlive(CONTENT, SEATS)


def words(view, seat):
    return {
        with_names(section.title, SEATS): [with_names(entry.text, SEATS) for entry in section.entries]
        for section in GAME.table(view, seat)
    }


@pytest.mark.parametrize("seats", RULES.seat_counts)
def test_every_moment_of_a_random_game_can_be_told_and_every_move_is_named(seats):
    match, chance, cards = (
        new_match("out-alive", "random " * seats, seats),
        Chance.seeded(seats),
        GAME.cards(),
    )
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


def test_the_hand_says_what_is_ready_and_a_rival_shows_only_a_count():
    table = Table(
        "flint-fire flint tarp-tent",
        hands={BO: "signal mirror"},
        sets={BO: "fresh-fish"},
        injuries={BO: "snakebite"},
    )
    told = words(table.view(ANA), ANA)
    assert told["Your hand"][1:] == [
        "Flint Fire. Fire or Food: ready to play",
        "Tarp Tent. Shelter or Water: you lack Tarp",
    ]
    assert told["Bo"] == [
        "2 cards in hand. Needs Water, Shelter and Fire",
        "Food: Fresh Fish, with Fishing Line",
        "Injury: Snakebite. Cure: Knife",
    ]


def test_a_complete_camp_is_announced():
    assert words(Table(sets={BO: FOUR_SETS}).view(None), None)["Bo"][0] == "0 cards in hand. May signal"


def test_a_match_tells_its_standings_with_the_leader_first():
    told = words(Table(games=3, earlier=(GameResult((3, 4, 1), BO),)).view(ANA), ANA)
    assert told["Standings"][:3] == [
        "Bo: 7 points, 1 rescue",
        "Ana: 3 points, 0 rescues",
        "Cleo: 1 point, 0 rescues",
    ]
    assert "Game 2 of 3, round 5" in told
