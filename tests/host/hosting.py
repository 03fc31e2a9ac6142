"""Running a match with no window."""

from inline_worker import InlineWorker

from game.core.match import Match
from game.core.seats import default_seats
from game.core.strokes import COLOURS, PEN_WIDTHS, Nib
from game.host.host import Host
from game.host.seat import connect_all
from game.host.typed_inputs import LiveDrawing
from game.rules import standard_rules


def new_match(game, kinds, seed=1, **options):
    rules = standard_rules(game)
    return Match.start(rules, rules.schema.options(**options), default_seats(kinds.split()), seed)


def hosted(match):
    """The host, and its connections by seat."""
    host = Host(match, InlineWorker(), None)
    return host, connect_all(host)


def show_all(host):
    while host.playback.upcoming:
        host.playback.show_next()
    host.playback.finish_event()
    host.catch_up()


def run(host, seconds=0):
    """Let time pass, and play on until only a human or the clock can move the match."""
    host.timed_input.let_pass(seconds)
    show_all(host)
    while host.advance():
        show_all(host)


def typed_action(decision, chance):
    """An action from the decision's text or drawing, made as a page that knows no game would make it."""
    if decision.text:
        return chance.pick([each for each in decision.text.buttons if not each.refusal]).action("rope")
    if decision.drawing is None:
        return None
    points = [[chance.below(decision.drawing.paper.edge + 1) for _ in "xy"] for _ in range(3)]
    nib = Nib(chance.pick([*COLOURS]), chance.pick([*PEN_WIDTHS]))
    if isinstance(decision.drawing, LiveDrawing):
        return decision.drawing.ink(tuple(map(tuple, points)), False, nib)
    return decision.drawing.action((tuple((x, y, tick) for tick, (x, y) in enumerate(points)),), (nib,))


def play_some(connection, chance):
    """Make any legal move, each kind as likely as another. Returns whether there was one."""
    decision = connection.decision()
    if decision and chance.below(3) and (action := typed_action(decision, chance)):
        assert connection.submit(decision.id, action) is None
        return True
    if not (decision and (moves := decision.legal_moves)):
        return False
    kind = chance.pick(list(dict.fromkeys(type(move.action) for move in moves)))
    move = chance.pick([move for move in moves if isinstance(move.action, kind)])
    assert connection.submit(decision.id, move.action, move.then) is None
    return True


def given_out(connection):
    """Everything that a client can learn from a connection."""
    decision = connection.decision()
    spots = [spot for move in (decision.moves if decision else ()) for spot in (move.source, move.target)]
    return (
        connection.view(),
        connection.table(),
        connection.events(),
        list(connection.log()),
        decision,
        [connection.spot_name(spot) for spot in spots if spot is not None],
        connection.undo_refusal(),
        connection.hint_refusal(),
    )
