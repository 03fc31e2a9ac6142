"""Survivor's table in words."""

import pytest

from game.core.chance import Chance
from game.host.games.registry import hosted_game
from game.rules.survivor.actions import DrawLive, Guess, OfferAlliance, Pass, Propose, Suggest
from tests.host.hosting import hosted, new_match
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, PAGONG, RIDDLE, SOS, TAGI, Table, match_at

EVERYONE = ANA, BO, CLEO, DEV


def words(table, seat):
    sections = hosted(match_at(table))[1][seat].table()
    return {section.title: [entry.text for entry in section.entries] for section in sections}


def entries(game, view, seat):
    return [entry for section in game.table(view, seat) for entry in section.entries]


@pytest.mark.parametrize("seats", range(4, 9))
def test_every_moment_of_a_random_game_has_words_and_every_spot_a_name(seats):
    match, chance = new_match("survivor", "human " * seats, seats, short=seats > 5), Chance.seeded(seats)
    game = hosted_game("survivor", match.rules.content, match.seats)
    cards = {None, *game.cards()}
    while not match.outcome():
        seat = match.to_act()[0]
        view, legal = match.view(seat), match.actions(seat)
        if not game.tick(view):
            listed = {None, *(entry.spot for entry in entries(game, view, seat))}
            for move in game.offer(view, seat).moves:
                assert all(game.spot_name(view, spot) for spot in {move.source, move.target} - {None})
                assert move.action not in legal or {move.source, move.target} <= listed
        for moment in match.play(seat, match.rules.improvise(chance.pick(legal), chance)):
            viewer = chance.pick((seat, None))
            assert all(
                each.text and each.card in cards for each in entries(game, moment.view(viewer), viewer)
            )


def test_a_tribe_at_a_riddle():
    table = Table(people=EVERYONE, items={TAGI: "map rice rice", PAGONG: "map"}).draw(RIDDLE)
    said = words(table.play(DEV, Suggest("net")), BO)
    assert next(iter(said.items())) == ("Your tribe, Tagi", ["Map to Water Well", "Rice (2)"])
    assert said["The card: Riddle"][1:] == [*table.state.challenge.clues]
    assert said["Guesses"] == ["Dev suggests “net”."]
    assert said["Team play"][0] == "Pagong: 13 spaces to go. 1 item. Ahead: 1 Outwit, 2 Outwit, 3 Outwit."
    assert said["Castaways"] == [
        "Ana: Pagong, reader.",
        "Bo (you): Tagi, guessing.",
        "Cleo: Pagong.",
        "Dev: Tagi, guessing.",
    ]


def test_only_the_artist_is_told_the_word():
    table = Table(merged=True, people=EVERYONE).draw(SOS).roll(1).each(DrawLive()).play(BO, Guess("rope"))
    assert words(table, ANA)["Your secrets"] == ["Your word to draw: sun"]
    assert "Your secrets" not in words(table, BO)
    assert "Ana is drawing." in words(table, BO)["The card: S.O.S."]


def test_a_whisper_is_worded_for_its_listener_and_only_seen_by_the_others():
    table = Table(merged=True, people=EVERYONE).council()
    table.play(ANA, OfferAlliance(BO)).play(BO, Propose(CLEO)).play(CLEO, Pass())
    assert words(table, BO)["Your alliances"] == ["Ana offers an alliance."]
    assert words(table, BO)["Your whispers"][0] == "Ana, to Bo: offers Bo an alliance."
    assert words(table, None)["Tribal Council"] == [
        "Whoever has the most votes wins the game.",
        "Bo urges the name of Cleo.",
        "Ana whispered to Bo.",
    ]
