"""The standings between two games of a match: each player's points so far, the leader first."""

from collections.abc import Iterator

from game.host.games.out_alive import standings_text
from game.rules.out_alive.standings import finished_games, places, points_in, standings
from game.rules.out_alive.view import View
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Node, centre_of
from game.table.paint.tokens import Portrait, person
from game.table.theme import Layer
from game.table.widgets.panels import Dialog, label
from scenes.games.out_alive.layout import Layout
from scenes.match.board import BoardContext
from scenes.records.sheet import POINTS, TOTAL, SheetRow

_PLACE, _NAME, _GAME, _TOTAL = 30, 230, 70, 84
_HEADER, _NOTE, _ROWS_ROOM, _TALLEST_ROW = 26, 28, 296, 52
_LAYER = Layer.DIALOG


def standings_panel(context: BoardContext[View], layout: Layout) -> Iterator[Node]:
    """It leaves the prompt bar clear, since the next game is dealt from there."""
    view, seats = context.view, standings_text.ranked(context.view)
    row = min(_TALLEST_ROW, _ROWS_ROOM // len(seats))
    widths = _PLACE, row + theme.GAP, _NAME, _GAME * view.options.games, _TOTAL
    size = sum(widths), _HEADER + row * len(seats) + _NOTE
    title = f"After game {view.game} of {view.options.games}"
    centre = layout.bounds.centerx, layout.mountain.bottom
    dialog = Dialog("standings", title, size, centre, layout.mountain)
    yield from dialog.nodes()

    lines = Column(dialog.body, 0)
    *_, games, total = split(lines.take(_HEADER), *widths)
    for number, box in enumerate(columns(games, view.options.games, 0), 1):
        yield label(("standings-game", number), f"Game {number}", theme.NOTE, box, _LAYER)
    yield label("standings-total", "Total", theme.NOTE, total, _LAYER)
    for index, seat in enumerate(seats):
        line, look = lines.take(row), context.seats[seat]
        place, face, name, games, total = split(line, *widths)
        if index % 2 == 0:
            yield Node(
                ("stripe", index), SheetRow(line.size, "", (), POINTS, shaded=True), centre_of(line), _LAYER
            )
        yield label(("place", seat), str(places(view)[seat]), POINTS, place, _LAYER)
        portrait = Portrait((row - 6, row - 6), person("portrait", seat), theme.seat_colour(look.colour))
        yield Node(("standing-face", seat), portrait, centre_of(face), _LAYER)
        yield label(("standing-name", seat), look.name, theme.STRONG, name, _LAYER, "left")
        for number, (game, box) in enumerate(
            zip(finished_games(view), columns(games, view.options.games, 0), strict=False)
        ):
            style = TOTAL.coloured(theme.GOOD) if game.rescued == seat else POINTS
            yield label(("points", seat, number), str(points_in(game, seat)), style, box, _LAYER)
        yield label(("total", seat), str(standings(view)[seat].points), TOTAL, total, _LAYER)
    yield label("standings-note", standings_text.SCORING, theme.NOTE, lines.take(_NOTE), _LAYER)
