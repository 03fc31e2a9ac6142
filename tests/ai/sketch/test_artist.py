from game.ai.sketch import CANVAS, Drawing
from game.ai.sketch.artist import can_draw, draw
from game.ai.sketch.hand import MOST_POINTS
from game.ai.sketch.ink import ink_of, travel
from game.ai.sketch.recogniser import guesses, vocabulary
from game.core.chance import Chance


def sketches(word: str, count: int, wobble: float = 1.0) -> list[Drawing]:
    return [draw(word, Chance.seeded(word, n), wobble) for n in range(count)]


def test_every_word_is_recognised_from_the_artists_sketches() -> None:
    unnamed = [
        word
        for word in vocabulary()
        if not any(guesses(sketch)[0][0] == word for sketch in sketches(word, 3))
    ]
    assert unnamed == []


def test_even_a_shaky_sketch_is_a_few_whole_points_on_the_canvas() -> None:
    for word in vocabulary():
        (sketch,) = sketches(word, 1, wobble=3)
        points = [point for stroke in sketch for point in stroke]
        assert len(points) <= MOST_POINTS, word
        assert all(len(stroke) >= 2 for stroke in sketch), word
        assert all(type(value) is int and 0 <= value <= CANVAS for point in points for value in point), word


def test_a_seed_repeats_its_sketch_and_no_other_does() -> None:
    assert sketches("fish", 20) == sketches("fish", 20)
    assert len(set(sketches("fish", 20))) == 20


def test_the_order_varies_but_big_shapes_come_before_details() -> None:
    lengths = [[travel(ink_of([stroke]))[-1] for stroke in sketch] for sketch in sketches("snowman", 12)]
    assert all(strokes[0] > 3 * strokes[-1] for strokes in lengths)
    assert len({strokes.index(max(strokes)) for strokes in lengths}) > 1


def test_a_steady_hand_draws_straight_lines() -> None:
    steady, wobbly = (sketches("ladder", 1, wobble)[0] for wobble in (0, 1))
    assert all(len({x for x, _ in stroke}) == 1 or len({y for _, y in stroke}) == 1 for stroke in steady)
    assert sum(map(len, wobbly)) > 2 * sum(map(len, steady))


def test_a_word_without_an_outline_cannot_be_drawn() -> None:
    assert can_draw("fish")
    assert not can_draw("justice")
