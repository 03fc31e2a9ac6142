"""What the middle of the ring shows: the Night's steps, a decision, the Horde's cards or the events."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from game.core.words import count, listed
from game.host.games.outlive import spots
from game.host.games.outlive.art import EVENT
from game.host.games.outlive.effect_text import rules_text
from game.host.games.outlive.preview_text import odds_text, percent
from game.rules.outlive.components.resources import SURVIVOR
from game.rules.outlive.day.hunting import Chase
from game.rules.outlive.day.movement import action_count
from game.rules.outlive.day.pressure import Press, Resist, Seize
from game.rules.outlive.day.turns import Turn
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.previews.searches import search_odds
from game.rules.outlive.starting_tribes import MoveIn, SortFinds
from game.table import theme
from game.table.arrange import row, split
from game.table.nodes import Control, Node
from game.table.paint.canvas import Canvas
from game.table.paint.icons import Tally, paint_tally, stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Colour, Style
from scenes.games.outlive.centre.horde_card import HORDE_PANEL, horde_card
from scenes.games.outlive.centre.horde_deck import LINE_HEIGHT, horde_deck
from scenes.games.outlive.centre.night_steps import NIGHT_PANEL, night_steps
from scenes.games.outlive.centre.panel import WIDTH, PanelRow, advice, centre_panel, icon_line, title
from scenes.games.outlive.context import DrawContext

_ROOMS = (
    "A room works only when it is full, and eats every Night once anyone lives there. "
    "Survivors left in the airlock drink water and block radioactivity."
)
_HEROES = (
    "Each Day, every hero must walk along the road, up to {reach}, "
    "and then has as many actions as its strength."
)
_FINDS = "Your leader searched the cities on the way here. You gain the tiles that you keep."
_PRESSURE = "A hero of strength {} has come upon a rival of {}, whose tribe owes the difference."
_PIP, _WIDEST_ICON, _LIST_HEIGHT = 15, 52, 210


@dataclass(frozen=True)
class _Actions(Picture):
    left: int
    of: int
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        pips, words = split(canvas.area, WIDTH / 2 - 8, 0, gap=10)
        for index, at in enumerate(row(pips, self.of, _PIP, 4, align=1)):
            canvas.disc((at.x, at.y), _PIP / 2, self.colour if index < self.left else theme.WELL, theme.CREAM)
        canvas.text(
            f"{count(self.left, 'action') if self.left else 'No actions'} left", theme.SMALL, words, "left"
        )


@dataclass(frozen=True)
class _Notice(Picture):
    """A card's picture, with its name and a line about it."""

    art: str
    name: str
    text: str

    def paint(self, canvas: Canvas) -> None:
        icon, name, text = split(canvas.area, min(self.size[1], _WIDEST_ICON), 104, 0, gap=6)
        stamp(canvas, self.art, icon.center, icon.w - 2)
        canvas.text(self.name, Style("bold", 16, theme.GOLD), name, "left")
        canvas.paragraph(self.text, Style("text", 15), text, "left")


@dataclass(frozen=True)
class _Odds(Picture):
    tally: Tally

    def paint(self, canvas: Canvas) -> None:
        paint_tally(canvas, self.tally, canvas.area.inflate(0, -4), Style("text", 15))


def middle(context: DrawContext) -> Iterator[Node]:
    view = context.view
    deciding = context.picker.turn is not None and not isinstance(view.pending[0], Turn | PickHordeHero)
    own_outing = view.outing is not None and view.outing.tribe == context.shown != view.horde
    if view.phase == "night":
        yield from centre_panel(context, lambda: night_steps(context), NIGHT_PANEL)
    elif view.phase == "setup":
        housing = any(isinstance(task, MoveIn) and task.seat == context.shown for task in view.pending)
        placing = _HEROES.format(reach=count(context.content.setup.reach, "step"))
        text = _FINDS if isinstance(view.pending[0], SortFinds) else _ROOMS if housing else placing
        yield from centre_panel(context, lambda: [title("Settling in"), advice(text)])
    elif view.phase != "day":
        return
    elif view.horde is not None and view.turn not in (None, view.horde) and not _choosing(context):
        yield from centre_panel(context, lambda: [*horde_deck(context), *_event_lines(context)], HORDE_PANEL)
    elif deciding or own_outing:
        yield from centre_panel(context, lambda: _decision(context))
    elif view.horde_cards and view.turn == view.horde:
        yield from centre_panel(context, lambda: horde_card(context), HORDE_PANEL)
    elif view.crises:
        yield from centre_panel(context, lambda: _events_in_force(context))


def _choosing(context: DrawContext) -> bool:
    """Whether a decision has tiles for the middle, or between decisions a hero has actions left."""
    if turn := context.picker.turn:
        return any(isinstance(move.target, spots.Choice) for move in turn.decision.moves)
    return context.view.outing is not None and context.view.outing.actions > 0


def _decision(context: DrawContext) -> Iterator[PanelRow]:
    view, task = context.view, context.view.pending[0] if context.picker.turn else None
    if isinstance(task, Press | Resist | Seize):
        threat, outing = task.threat, view.active
        attacker, victim = view.tribes[threat.attacker], view.tribes[threat.victim]
        strengths = attacker.heroes[outing.hero].strength, victim.heroes[threat.hero].strength
        yield title(f"Pressure of {threat.owed} · {context.content.name(outing.location)}")
        yield advice(_PRESSURE.format(*strengths))
    elif isinstance(task, Chase) and (prey := view.sites[task.ground].prey):
        yield title("The hunt")
        yield _notice(
            context, prey, f"Strength {task.strength} to beat, with actions, ammunition and weapons.", 52
        )
        yield _actions(context)
    elif (card := getattr(task, "card", None) or getattr(task, "tile", None)) in context.content.effects:
        yield _notice(context, card, rules_text(context.content.effects[card], context.content), 52)
    elif view.outing:
        yield title(context.content.name(view.outing.location))
        yield _actions(context)
        yield from _search_odds(context, view.outing.location)
    else:
        yield title(f"Day {view.round}")


def _events_in_force(context: DrawContext) -> Iterator[PanelRow]:
    view = context.view
    yield title("Events in force")
    for card in dict.fromkeys(view.crises):
        yield _notice(context, card, rules_text(context.content.effects[card], context.content), 32)


def _event_lines(context: DrawContext) -> Iterator[PanelRow]:
    """Only their names, if their rules would make the Horde's list cover the heroes below it."""
    content, crises = context.content, [*dict.fromkeys(context.view.crises)]
    lines = [
        icon_line(context.art(card), rules_text(content.effects[card], content), theme.BAD) for card in crises
    ]
    if LINE_HEIGHT * len(context.previews.horde_cards) + sum(line.size[1] for line in lines) > _LIST_HEIGHT:
        names = f"In force: {listed(map(content.name, crises))}."
        yield PanelRow("in-force", icon_line(EVENT, names, theme.BAD))
        return
    for card, line in zip(crises, lines, strict=True):
        yield PanelRow(("notice", card), line, Control(zoom=context.enlarged(card), mouse_only=True))


def _search_odds(context: DrawContext, location: str) -> Iterator[PanelRow]:
    """Each chance is followed by the tiles that have it."""
    if location not in context.content.cities or not context.view.sites[location].tiles:
        return
    odds = search_odds(context.view, location)
    tally: Tally = (("", "Next tile:"),)
    for chance, tiles in groupby(odds.tiles, key=odds.tiles.__getitem__):
        first, *others = map(context.art, tiles)
        tally += ((first, f" {percent(chance)}"), *((art, "") for art in others))
    tally += ((context.art(SURVIVOR), f" {percent(odds.character)}"),) if odds.character else ()
    control = Control(tip=f"{odds_text(context.content, odds)}.")
    yield PanelRow("odds", _Odds((WIDTH, 24), tally), control)


def _notice(context: DrawContext, card: str, text: str, height: float) -> PanelRow:
    notice = _Notice((WIDTH, grown(height)), context.art(card), context.content.name(card), text)
    return PanelRow(("notice", card), notice, Control(zoom=context.enlarged(card), mouse_only=True))


def _actions(context: DrawContext) -> PanelRow:
    outing = context.view.active
    given = action_count(context.view, outing.tribe, outing.hero)
    return PanelRow(
        "actions", _Actions((WIDTH, 26), outing.actions, given, context.looks[outing.tribe].colour)
    )
