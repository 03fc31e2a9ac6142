"""A match and its twin give the same board, log and hint at every game's table."""

from functools import cache

import pygame
import pytest

from game.commands.autoplay import autoplay
from game.core.chance import Chance
from game.host.host import Host
from game.rules import GAMES
from tests.host.hosting import new_match
from tests.scenes.match.test_hints import at_a_choice
from tests.scenes.screens import nodes_on_screen, pixels, sit
from tests.secrecy.leaks import cards_in_views, catches, fingerprint, secret_events_told_to_all
from tests.secrecy.twins import twin_match

each_game = pytest.mark.parametrize("game", GAMES)


SEEDS = {"ravine": 46, "outlive": 3, "survivor": 21, "out-alive": 0}
"""In each of these games of random play, another seat is soon told a secret."""
OPTIONS = {"outlive": {"expansions": ("all",)}}


@cache
def _played(game):
    match = new_match(game, "human random random random", SEEDS[game], **OPTIONS.get(game, {}))

    def play_until(is_far_enough):
        while not (tuple(match.to_act()) == (0,) and is_far_enough()):
            assert match.to_act(), "the game ended first: choose another seed"
            autoplay(match, 1, "random")
        return match.branch(len(match.steps))

    def is_told():
        return any(not event.visible_to(0) for step in match.steps for event in step.events)

    return play_until(lambda: True), play_until(lambda: len(match.steps) > 30 and is_told())


def with_its_twin(match):
    return match.branch(len(match.steps)), twin_match(match, 0, Chance.seeded("twin"))


@pytest.fixture
def played(game):
    """Seat 0's first decision, and one after another seat was told a secret. No leak is in place yet."""
    return _played(game)


@catches(cards_in_views)
@each_game
def test_what_a_seat_does_not_know_changes_no_word_key_or_pixel(app, played):
    def screen(match):
        return pixels(sit(app, match)), nodes_on_screen()

    for match in played:
        real, imagined = map(screen, with_its_twin(match))
        assert real == imagined


@catches(secret_events_told_to_all)
@each_game
def test_what_a_seat_does_not_know_changes_no_line_of_the_log(app, unpainted, played):
    def lines(match):
        flow = sit(app, match).match_screen.flow
        return [*flow.on_screen.log()]

    real, imagined = map(lines, with_its_twin(played[-1]))
    assert real == imagined


def advice_from_the_state(patch):
    def advice(host, seat, honest=Host.advice):
        choice = honest(host, seat)
        return choice and choice._replace(reason=str(fingerprint(host._match.rules, host._match.state)))

    patch.setattr(Host, "advice", advice)


@catches(advice_from_the_state)
@each_game
def test_what_a_seat_does_not_know_changes_no_hint(app, unpainted, game):
    def hint(match):
        robot = sit(app, match)
        robot.press(pygame.K_h)
        robot.wait_until(lambda: robot.node(("hint", "Do it")))
        return nodes_on_screen()

    real, imagined = map(hint, with_its_twin(at_a_choice(app, game)[1]))
    assert real == imagined
