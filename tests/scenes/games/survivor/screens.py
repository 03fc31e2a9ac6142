"""Opens the real screen at an arranged Survivor table."""

from msgspec.structs import replace

from game.core.match import Match
from game.core.seats import default_seats
from game.rules.survivor.actions import Roll
from game.rules.survivor.content import DECKS
from game.rules.survivor.council.voting import TribalCouncil
from game.rules.survivor.rules import Survivor
from game.rules.survivor.state import Options
from tests.rules.survivor.builder import RULES, stack
from tests.scenes.screens import sit

LONGEST_FRAME = 0.1


def short_match(kinds, *, outer=8, inner=6, pattern=tuple(DECKS), cards=(), seed=1, **options):
    """A match on short rings, with `cards` on top of their decks."""
    island = RULES.content.island
    rings = {
        name: replace(island.outer, length=length, pattern=pattern)
        for name, length in (("outer", outer), ("inner", inner))
    }
    rules = Survivor(replace(RULES.content, island=replace(island, **rings)))
    match = Match.start(rules, Options(**options), default_seats(kinds.split()), seed)
    stack(match.state, cards)
    return match


def after_drawing(kinds, card, reader, **options):
    """A match in which `reader` has just drawn `card` on the first turn."""
    deck = next(deck for deck, held in DECKS.items() if RULES.content.kinds[card] in held)
    for seed in range(50):
        match = short_match(kinds, pattern=(deck,), cards=(card,), seed=seed, **options)
        while not match.state.challenge:
            match.play(match.to_act()[0], Roll())
        if match.state.reader == reader:
            return match
    raise AssertionError(f"seat {reader} never reads first")


def at_council(kinds):
    match = short_match(kinds)
    state = match.state
    state.phase, state.chief, state.pending = "individual", 0, (TribalCouncil(),)
    match.rules.advance(state)
    return match


def racing(app, match):
    robot = sit(app, match)
    robot.wait_until(lambda: robot.match_screen.flow.host.timed_input.waiting)
    return robot


def let_pass(robot, seconds):
    for _ in range(round(seconds / LONGEST_FRAME)):
        robot.window.step(LONGEST_FRAME + 1e-9)
