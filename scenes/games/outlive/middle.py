"""What the middle of the ring shows: the Night's steps, a decision, the Horde's card or the day's events."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.words import count
from game.host.games.outlive.effect_text import rules_text
from game.rules.outlive.day import Turn
from game.rules.outlive.horde.turn import PickHordeHero
from game.rules.outlive.hunting import Chase
from game.rules.outlive.movement import allowance
from game.rules.outlive.pressure import Press, Resist, Seize
from game.rules.outlive.settling import MoveIn
from game.table import theme
from game.table.arrange import row, split
from game.table.nodes import Control, Node
from game.table.paint.canvas import Canvas
from game.table.paint.icons import stamp
from game.table.paint.lettering import grown
from game.table.paint.picture import Picture
from game.table.theme import Colour, Style
from scenes.games.outlive.horde_card import HORDE_SLATE, horde_card
from scenes.games.outlive.night_guide import NIGHT_SLATE, night_guide
from scenes.games.outlive.setting import Setting
from scenes.games.outlive.slate import WIDTH, Strip, advice, slate, title

_ROOMS = (
    "A room works only when it is full, and eats every Night once anyone lives there. "
    "Survivors left in the airlock drink water and block radioactivity."
)
_HEROES = (
    "Each Day, every hero must walk 1 to {reach} steps along the road, "
    "and then has as many actions as its strength."
)
_PRESSURE = "A hero of strength {} has come upon a standing rival of {}, whose tribe owes the difference."
_PIP, _WIDEST_ICON = 15, 52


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


def middle(at: Setting) -> Iterator[Node]:
    view = at.view
    deciding = at.picker.turn is not None and not isinstance(view.pending[0], Turn | PickHordeHero)
    own_outing = view.outing is not None and view.outing.tribe == at.shown != view.horde
    if view.phase == "night":
        yield from slate(at, lambda: night_guide(at), NIGHT_SLATE)
    elif view.phase == "setup":
        housing = any(isinstance(task, MoveIn) and task.seat == at.shown for task in view.pending)
        placing = _HEROES.format(reach=at.content.setup.reach)
        yield from slate(at, lambda: [title("Settling in"), advice(_ROOMS if housing else placing)])
    elif view.phase != "day":
        return
    elif deciding or own_outing:
        yield from slate(at, lambda: _decision(at))
    elif _horde_has_drawn(at):
        yield from slate(at, lambda: horde_card(at), HORDE_SLATE)
    elif view.crises:
        yield from slate(at, lambda: _bulletin(at))


def _horde_has_drawn(at: Setting) -> bool:
    """Today. It goes first, so it has once anyone's turn has begun."""
    return bool(at.view.horde_cards) and at.view.turn is not None


def _decision(at: Setting) -> Iterator[Strip]:
    view, task = at.view, at.view.pending[0] if at.picker.turn else None
    if isinstance(task, Press | Resist | Seize):
        threat, outing = task.threat, view.active
        attacker, victim = view.tribes[threat.attacker], view.tribes[threat.victim]
        strengths = attacker.heroes[outing.hero].strength, victim.heroes[threat.hero].strength
        yield title(f"Pressure of {threat.owed} · {at.content.name(outing.location)}")
        yield advice(_PRESSURE.format(*strengths))
    elif isinstance(task, Chase) and (prey := view.sites[task.ground].prey):
        yield title("The hunt")
        yield _notice(
            at, prey, f"Strength {task.strength} to beat, with actions, ammunition and weapons.", 52
        )
        yield _actions(at)
    elif (card := getattr(task, "card", None) or getattr(task, "tile", None)) in at.content.effects:
        yield _notice(at, card, rules_text(at.content.effects[card], at.content), 52)
    elif view.outing:
        yield title(at.content.name(view.outing.location))
        yield _actions(at)
    else:
        yield title(f"Day {view.round}")


def _bulletin(at: Setting) -> Iterator[Strip]:
    view = at.view
    yield title("Events in force")
    for card in dict.fromkeys(view.crises):
        yield _notice(at, card, rules_text(at.content.effects[card], at.content), 32)


def _notice(at: Setting, card: str, text: str, height: float) -> Strip:
    notice = _Notice((WIDTH, grown(height)), at.art(card), at.content.name(card), text)
    return Strip(("notice", card), notice, Control(zoom=at.enlarged(card), mouse_only=True))


def _actions(at: Setting) -> Strip:
    outing = at.view.active
    given = allowance(at.view, outing.tribe, outing.hero)
    return Strip("actions", _Actions((WIDTH, 26), outing.actions, given, at.cast[outing.tribe].colour))
