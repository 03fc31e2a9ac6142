import subprocess
import sys
from itertools import pairwise

import pytest

from game.ai.sketch import Drawing
from game.ai.sketch.reading import WEIGHTS
from game.ai.sketch.recogniser import guesses, vocabulary

ENVELOPE = (((20, 60), (220, 60), (220, 180), (20, 180), (20, 60)), ((20, 60), (120, 130), (220, 60)))


def best(drawing: Drawing) -> str:
    return guesses(drawing)[0][0]


@pytest.mark.parametrize("drawing", [[], [[]], [[(9, 9)]], [[(9, 9)] * 40], [[(100, 100), (105, 108)], []]])
def test_a_blank_or_tiny_drawing_gets_no_guess(drawing: Drawing) -> None:
    assert guesses(drawing) == []


@pytest.mark.parametrize("drawing", [[[(0, 0)], [(255, 255)]], [[(0, 7), (255, 7)]], [[], [(3, 0), (3, 90)]]])
def test_bare_dots_and_lines_get_real_probabilities(drawing: Drawing) -> None:
    assert [0 < chance <= 1 for _, chance in guesses(drawing, 2)] == [True, True]


def test_guesses_rank_the_whole_vocabulary_best_first() -> None:
    words, chances = zip(*guesses(ENVELOPE, limit=1000), strict=True)
    assert words[0] == "envelope"
    assert sorted(words) == sorted(vocabulary())
    assert list(chances) == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1, abs=0.01)
    assert guesses(ENVELOPE) == list(zip(words, chances, strict=True))[:5]


def test_size_and_place_on_the_canvas_do_not_matter() -> None:
    small = [[(x // 5 + 190, y // 5 + 3) for x, y in stroke] for stroke in ENVELOPE]
    assert guesses(small, 1) == [("envelope", pytest.approx(guesses(ENVELOPE)[0][1], abs=0.001))]


def test_a_mouse_trail_reads_like_its_corners() -> None:
    trail = [
        [
            (x + (to_x - x) * n // 100 + n % 2, y + (to_y - y) * n // 100)
            for (x, y), (to_x, to_y) in pairwise(stroke)
            for n in range(101)
        ]
        for stroke in ENVELOPE
    ]
    assert best(trail) == "envelope"


def test_the_weights_fit_in_four_megabytes() -> None:
    assert len(WEIGHTS.read_bytes()) <= 4_000_000


def test_a_fresh_process_loads_numpy_only_to_guess_and_guesses_the_same() -> None:
    script = (
        "import sys; from game.ai.sketch import artist, recogniser; artist.can_draw('fish');"
        "print({'numpy', 'svgelements'} & set(sys.modules));"
        f"print(recogniser.guesses({ENVELOPE})); print('svgelements' in sys.modules)"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines() == ["set()", str(guesses(ENVELOPE)), "False"]
