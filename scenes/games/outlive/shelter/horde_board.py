"""The Horde's board, which its tab opens in place of a shelter."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from game.core.card_text import PURPLE
from game.core.words import count, listed
from game.host.games.outlive.art import HORDE_CARD
from game.host.games.outlive.card_text import twists_in_force
from game.host.games.outlive.preview_text import horde_card_name
from game.rules.outlive.components.resources import SURVIVOR
from game.rules.outlive.previews.horde import cards_left
from game.table import theme
from game.table.arrange import Column, grid, row, split
from game.table.nodes import Control, Node, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.picture import Picture
from game.table.theme import Layer, Style
from game.table.widgets.panels import label
from scenes.games.outlive.context import DrawContext
from scenes.games.outlive.layout import FIGURE
from scenes.games.outlive.valley.heroes import figure

_MUTANT, _SURVIVOR = ("#6fae3c", 0.55), 28
_RULES = (
    "It always goes first, cannot be pressured, and pays no toll. Seaweed and pills become survivors. "
    "It holds at most {broken} broken equipment, and its supplies never spoil."
)


@dataclass(frozen=True)
class _HordePanel(Picture):
    headcount: str
    survivor: str
    survivors: int
    cards: str
    rules: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, (theme.mix(PURPLE.mid, PURPLE.dark, 0.4), PURPLE.dark), 8, PURPLE.light, 1.2)
        rows = Column(canvas.area.inflate(-20, -12), 2)
        emblem, _ = split(rows.take(FIGURE[1] + 2), 70, 0)
        stamp(canvas, HORDE_CARD, emblem.center, 56)
        canvas.text(self.headcount, theme.STRONG, rows.take(22))
        for at in grid(rows.take(_SURVIVOR), self.survivors, (_SURVIVOR - 4, _SURVIVOR), 1):
            stamp(canvas, self.survivor, (at.x, at.y), _SURVIVOR, _MUTANT)
        canvas.paragraph(self.cards, Style("bold", 15), rows.take(34))
        canvas.paragraph(self.rules, Style("text", 15, theme.MUTED), rows.take(66))


def horde_board(context: DrawContext) -> Iterator[Node]:
    horde, printed, box = (
        context.view.tribes[context.shown],
        context.content.horde,
        context.layout.rooms,
    )
    heading = f"The Horde · {context.view.options.horde}"
    yield label("horde-level", heading, theme.HEADING, context.layout.gauge, Layer.TABLE)
    left = [horde_card_name(context.content, card) for card in cards_left(context.view)]
    twists = [twist.title for twist in twists_in_force(context.view)]
    panel = _HordePanel(
        box.size,
        f"{count(horde.survivors, 'survivor')}, worth {printed.survivor_points} SP each",
        context.art(SURVIVOR),
        horde.survivors,
        f"Cards left: {', '.join(left)}." if left else "Its cards are shuffled before it draws again.",
        f"Twists: {listed(twists)}." if twists else _RULES.format(broken=printed.most_broken),
    )
    yield Node("horde-board", panel, centre_of(box), Layer.TABLE)
    line = FRect(box.x + 84, box.y + 7, box.w - 96, FIGURE[1])
    for index, pose in enumerate(row(line, len(horde.heroes), FIGURE[0], 6)):
        hero = horde.heroes[index]
        control = Control(tip=context.content.name(hero.at) if hero.at else "Not in the valley yet")
        yield Node(
            ("horde-hero", index),
            figure(context, context.shown, index, lying=not hero.active),
            pose,
            Layer.PIECES,
            control,
        )
