from game.ai.sketch.ink import beginning, drawing_of, ink_of, simplified, standardised


def test_half_the_ink_stops_mid_stroke_and_ignores_travel_with_the_pen_up() -> None:
    ink = ink_of([[(0, 0), (20, 0)], [(200, 0), (200, 80)]])
    assert drawing_of(beginning(ink, 0.5)) == (((0, 0), (20, 0)), ((200, 0), (200, 30)))
    assert drawing_of(beginning(ink, 1)) == drawing_of(ink)


def test_simplifying_keeps_corners_dots_and_loops_but_not_jitter() -> None:
    corner, dot = ((0, 0), (25, 1), (50, 0), (51, 25), (50, 50)), ((7, 7),)
    loop = ((0, 0), (40, 0), (40, 40), (0, 0))
    assert drawing_of(simplified(ink_of([corner, dot, loop]), 2)) == (((0, 0), (50, 0), (50, 50)), dot, loop)


def test_simplifying_keeps_a_line_that_doubles_back() -> None:
    there_and_back = (((0, 0), (90, 0), (30, 0)),)
    assert drawing_of(simplified(ink_of(there_and_back), 2)) == there_and_back


def test_a_standard_drawing_fills_the_canvas_from_the_top_left() -> None:
    assert drawing_of(standardised(ink_of([[(100, 50), (151, 60)]]))) == (((0, 0), (255, 50)),)
