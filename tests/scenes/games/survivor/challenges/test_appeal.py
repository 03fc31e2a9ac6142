"""Near misses on the board, at a drawing and when there are many."""

import pytest

from game.host.games.survivor.near_misses import LAPSE
from game.rules.survivor.actions import Allow, Guess, Pass, Sketch, Wait
from tests.rules.survivor.builder import PLANK, SOS, Table, match_at
from tests.scenes.games.survivor.screens import let_pass, racing

STROKE = ((40, 60, 0), (200, 60, 0), (200, 200, 0), (40, 200, 0), (40, 60, 0))


def lone_miss(**options):
    table = Table(people=(2,), **options).draw(SOS).roll(1).each(Sketch((STROKE,)))
    return match_at(table.play(2, Guess("furry pet")).each(Wait()).each(Pass()))


def everyone_misses(seats, card):
    table = Table(seats, merged=True, people=tuple(range(seats))).draw(card)
    if card == SOS:
        table.roll(1).each(Sketch((STROKE,)))
    while table.state.challenge.answer is None:
        table.each(Guess("furry pet"))
    return match_at(table)


def test_a_near_miss_at_a_drawing_is_allowed_by_clicking_it_beside_the_drawings(app):
    match = lone_miss()
    robot = racing(app, match)
    assert all(robot.node((("ink", artist), 0, 0)) for artist in (0, 1))
    robot.click(("tag", 0))
    assert match.steps[0].action == Allow(0)
    assert len(match.state.items("pagong")) == 3


@pytest.mark.parametrize(("seconds", "made"), [(60, [Pass()]), (0, [])])
def test_it_lapses_unless_drawings_have_no_time_limit(app, seconds, made):
    match = lone_miss(sketch_seconds=seconds)
    let_pass(racing(app, match), LAPSE.seconds + 0.1)
    assert [step.action for step in match.steps if step.by_human] == made


@pytest.mark.parametrize(("seats", "card", "misses"), [(4, SOS, 18), (8, SOS, 42), (8, PLANK, 21)])
def test_every_near_miss_can_be_chosen_however_many_there_are(app, seats, card, misses):
    match = everyone_misses(seats, card)
    robot = racing(app, match)
    tags = [robot.node(("tag", each)).box for each in range(misses)]
    others = [node.box for node in map(robot.node, ("card-heading", "verdict", ("paper", 0))) if node]
    assert all(robot.window.current.stage.bounds.contains(tag) for tag in tags)
    assert all(tag.collidelistall(tags + others) == [number] for number, tag in enumerate(tags))
    robot.click(("tag", misses - 1))
    assert match.steps[0].action == Allow(misses - 1)
