from functools import cache
from itertools import combinations

import numpy as np
import pytest

from game.table.sound.limiter import Limiter
from game.table.sound.names import AmbientCall, AmbientLoop, Jingle, PieceSound
from game.table.sound.recipes import CEILING, RECIPES, loudness, render
from game.table.sound.synthesis import RATE, layered

rendered = cache(render)


def decibels(level):
    return 20 * np.log10(level)


def assert_sound(wave, name):
    assert np.abs(wave).max() <= CEILING + 1e-6
    assert np.abs(wave.mean(axis=1)).max() < 1e-5
    assert -4 < decibels(loudness(wave)) - RECIPES[name].decibels < 0.01


@pytest.mark.parametrize("name", [*PieceSound, *Jingle, *AmbientCall], ids=str)
def test_a_sound_is_at_its_level_unclipped_and_starts_and_ends_in_silence(name):
    wave = render(name)
    assert_sound(wave, name)
    assert not wave[:, 0].any()
    assert np.abs(wave[:, -RATE // 1000 :]).max() < 1e-4


@pytest.mark.parametrize("loop", AmbientLoop, ids=str)
def test_a_loop_has_neither_a_click_nor_a_jump_in_level_at_its_seam(loop):
    wave = render(loop)
    assert_sound(wave, loop)
    span = RATE // 5
    seam = np.hstack([wave[:, -span:], wave[:, :span]])
    before, across, after = np.split(np.abs(np.diff(seam[:, span - 50 : span + 50], 2)), (48, 50), axis=1)
    assert across.max() < 1.5 * max(before.max(), after.max())
    assert abs(decibels(seam[:, :span].std() / seam[:, span:].std())) < 4


@pytest.mark.parametrize("name", PieceSound, ids=str)
def test_the_takes_of_a_piece_differ_but_are_equally_loud(name):
    takes = [rendered(name, take)[0] for take in range(RECIPES[name].takes)]
    length = min(map(len, takes))
    assert all(np.corrcoef(a[:length], b[:length])[0, 1] < 0.97 for a, b in combinations(takes, 2))
    assert np.ptp([decibels(loudness(take[None])) for take in takes]) < 4


@pytest.mark.parametrize("apart", [0, 1 / 60, 0.08])
def test_thirty_cards_and_tokens_together_are_little_louder_than_one(apart):
    limiter, effects = Limiter(), (PieceSound.DEAL, PieceSound.FLIP, PieceSound.PAT, PieceSound.TAP)
    mix = layered(
        *(
            (card * apart, rendered(effect, card % 6) * limiter.admit(effect, 1, card * apart))
            for card in range(30)
            for effect in effects
        )
    )
    assert decibels(loudness(mix) / loudness(rendered(PieceSound.TAP, 0))) < 5
    assert np.abs(mix).max() < 0.9


def test_a_crowd_of_pieces_does_not_turn_down_a_sting_and_is_soon_forgotten():
    limiter = Limiter()
    gains = [limiter.admit(PieceSound.TAP, 1, step * 0.03) for step in range(20)]
    assert gains[0] == 1 > 0.3 > gains[-1] > 0
    assert limiter.admit(Jingle.WIN, 1, 0.6) == limiter.admit(PieceSound.TAP, 1, 2) == 1
