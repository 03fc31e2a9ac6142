"""Draws the area beside the island: the three decks and the die's mat, or the card in play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import pygame
from pygame import FRect

from game.host.games.survivor import spots
from game.host.games.survivor.card_text import (
    CATEGORIES,
    LETTERS,
    PALETTES,
    TITLES,
    emblem,
    icon,
    prize,
    stakes,
)
from game.rules.survivor.challenges import incident_text
from game.rules.survivor.challenges.incidents import Incident
from game.rules.survivor.challenges.outwit import REWARDS
from game.rules.survivor.content import DECKS, Poll
from game.rules.survivor.records import Attempt, Challenge
from game.table import theme
from game.table.arrange import Column, columns, row, split
from game.table.nodes import Control, Entrance, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.cards import CardBack, card_size
from game.table.paint.picture import Picture
from game.table.paint.tokens import chip
from game.table.theme import Layer, Style
from game.table.widgets.panels import label, paragraph
from scenes.games.survivor.card_pictures import (
    FAINT,
    TAG_GAP,
    TAG_HEIGHT,
    WRITING,
    Heading,
    Plaque,
    Row,
    Sheet,
    Vignette,
    tags,
)
from scenes.games.survivor.challenges.appeal import answer_box, open_to_appeal
from scenes.games.survivor.challenges.buzzers import Buzzers
from scenes.games.survivor.challenges.guess_grid import fitted_tags
from scenes.games.survivor.context import DrawContext

DEAL_SECONDS = 0.55
_DECK = card_size(106)
_TAG_ROWS, _MOST_TAGS = 3, 12
_PICKER, _REPLY, _SUBJECT = 40, 58, 84
_ROOM_FOR_CLOCK, _ROOM_FOR_STAKES = 50, 500


@dataclass(frozen=True)
class _Mat(Picture):
    """Woven palm."""

    margin = 14

    def paint(self, canvas: Canvas) -> None:
        inside, weave = canvas.area.inflate(-16, -16), 22
        canvas.shadow(canvas.area, self.corner)
        canvas.box(canvas.area, ("#8a5e2e", "#5c3a1a"), self.corner, "#c99a54", 1.5)
        canvas.box(inside, ("#c9a660", "#a98443"), 4)
        strands = "".join(
            f'<rect x="{x}" y="{y}" width="{weave - 2}" height="{weave - 2}" rx="4"/>'
            for y in range(1, round(inside.h), weave)
            for x in range(1 + y // weave % 2 * weave, round(inside.w), 2 * weave)
        )
        canvas.shapes(f'<g fill="#5c3a1a" fill-opacity="0.16">{strands}</g>', inside)
        canvas.glow(inside, "#fff0c070")


def mat(draw: DrawContext) -> Picture:
    return _Mat(draw.layout.mat.size)


def decks(draw: DrawContext) -> Iterator[Node]:
    layout = draw.layout
    yield Node("mat", mat(draw), centre_of(layout.mat), Layer.SCENERY)
    for category, left, pose in zip(DECKS, draw.view.cards_left, _deck_poses(draw), strict=True):
        back, tip = CardBack(_DECK, PALETTES[category], emblem(category)), Control(tip=CATEGORIES[category])
        yield Node(("under", category), back, pose.moved(3, 4), Layer.SCENERY)
        yield Node(("deck", category), back, pose, Layer.SCENERY, tip)
        yield Node(("left", category), chip(str(left)), pose.moved(0, _DECK[1] / 2 - 4), Layer.SCENERY)
        name = FRect(0, 0, 160, 24).move_to(center=pose.moved(0, _DECK[1] / 2 + 22)[:2])
        yield label(
            ("name", category), category.capitalize(), theme.HEADING._replace(size=18), name, Layer.SCENERY
        )


def sheets(draw: DrawContext) -> list[Sheet]:
    """One for each deck."""
    return [Sheet(draw.layout.card.size, draw.view.side, deck, draw.layout.header.h) for deck in DECKS]


def blank_card(draw: DrawContext, challenge: Challenge, *, dealing: bool) -> Node:
    layout, index = draw.layout, next(i for i, kinds in enumerate(DECKS.values()) if challenge.kind in kinds)
    sheet = sheets(draw)[index]
    dealt = Entrance(_deck_poses(draw)[index]._replace(scale=0.2)) if dealing else None
    return Node("card", sheet, centre_of(layout.card), Layer.TABLE, Control(), "", DEAL_SECONDS, dealt)


def heading(draw: DrawContext, challenge: Challenge) -> Node:
    view, header = draw.view, draw.layout.header
    title, line = TITLES[challenge.kind], stakes(challenge.kind, view.side, view.tribe_of(view.reader))
    if challenge.incident:
        title = challenge.incident.title
    if view.word and challenge.answer is None:
        title = f"Draw: {view.word.replace('-', ' ')}"
    box = header.move_to(w=header.w - _ROOM_FOR_CLOCK)
    line, flavour = (line, challenge.flavour) if box.w > _ROOM_FOR_STAKES else ("", "")
    return Node(
        "card-heading",
        Heading(box.size, icon(challenge.kind), title, line, flavour),
        centre_of(box),
        Layer.PIECES,
        Control(tip=challenge.flavour) if challenge.flavour else None,
    )


def verdict(draw: DrawContext, challenge: Challenge) -> Iterator[Node]:
    if challenge.answer is not None and not challenge.poll:
        box = answer_box(draw)
        plaque = Plaque(box.size, f"The answer: {challenge.answer}", theme.STRONG._replace(size=24))
        arrival = Entrance(centre_of(box)._replace(scale=1.15, opacity=0))
        yield Node("verdict", plaque, centre_of(box), Layer.CONTROLS, travel=0.25, enter=arrival)


def puzzle(draw: DrawContext, challenge: Challenge, buzzers: Buzzers) -> Iterator[Node]:
    body, view = draw.layout.body, draw.view
    misses = [(index, challenge.attempts[index]) for index in open_to_appeal(view)]
    if len(misses) > _MOST_TAGS:
        yield from fitted_tags(draw, misses, body)
        return
    said = body.move_to(h=_TAG_ROWS * (TAG_HEIGHT + TAG_GAP) - TAG_GAP, bottom=body.bottom - 2)
    clues = body.move_to(h=body.h - said.h - 8)
    if challenge.kind == "riddle":
        for text in challenge.clues:
            yield paragraph("riddle", text, WRITING._replace(size=28), clues.inflate(-40, 0), Layer.PIECES)
    else:
        rows = Column(clues, 5)
        for index, reward in enumerate(REWARDS):
            box, read = rows.take((clues.h - 10) / len(REWARDS)), index < len(challenge.clues)
            text = (
                challenge.clues[index] if read else f"Hint {index + 1} is worth {prize(reward, view.side)}."
            )
            gone = index + 1 < len(challenge.clues)
            face = Row(box.size, "×" if gone else f"+{reward}", text, faint=not read)
            yield Node(("hint", index), face, centre_of(box), Layer.PIECES)
    spoken: list[tuple[int | None, Attempt]] = [*(misses or enumerate(challenge.attempts))]
    if challenge.answer is None:
        spoken += [(None, each) for each in challenge.suggestions if each.clue == len(challenge.clues)]
    use_suggestion = None if buzzers.typist(draw) is None else buzzers.use_suggestion
    yield from tags(
        draw, spoken[-_MOST_TAGS:], said, 3 if len(spoken) <= 3 * _TAG_ROWS else 4, use_suggestion
    )


def poll(draw: DrawContext, challenge: Challenge, face: Poll) -> Iterator[Node]:
    view, room = draw.view, draw.layout.body.union(draw.layout.footer)
    rows = Column(room, 9)
    yield from _question(draw, face.question, rows.take(room.h - len(face.options) * (_REPLY + 9)))
    for number, reply in enumerate(face.options):
        box, pickers = rows.take(_REPLY), [pick.seat for pick in challenge.picks if pick.mark == number]
        pickers += [view.slip.seat] if view.slip and view.slip.mark == number else []
        faces = box.move_to(w=150, right=box.right - 10)
        picture = Row(
            box.size, LETTERS[number], reply.text, marked=reply.text == challenge.answer, indent=faces.w
        )
        yield _option(draw, number, picture, box)
        for seat, pose in zip(pickers, row(faces, len(pickers), _PICKER, 2, align=1), strict=True):
            portrait = draw.cast[seat].look.portrait(_PICKER)
            thrown = Entrance(centre_of(draw.layout.plates[seat]))
            yield Node(("pick", seat), portrait, pose, Layer.PIECES, travel=0.45, enter=thrown)


def _question(draw: DrawContext, text: str, box: FRect) -> Iterator[Node]:
    """With the reader's picture, and a castaway's biography, which is the clue to their answer."""
    reader, rows = draw.cast[draw.view.reader], Column(box, 2)
    asked = rows.take(_SUBJECT + 6 if reader.biography else box.h)
    face, words = split(asked.inflate(-16, 0), _SUBJECT, 0, gap=14)
    yield Node("subject", reader.look.portrait(_SUBJECT), centre_of(face), Layer.PIECES, reader.control)
    words = words.move_to(h=min(words.h, _SUBJECT + 20), centery=words.centery)
    name, question = map(Column(words, 0).take, (24, words.h - 24))
    yield label("asked", f"For {reader.look.name}:", FAINT, name, Layer.PIECES, "left")
    yield paragraph("question", text, WRITING._replace(size=24), question, Layer.PIECES, "left")
    if reader.biography:
        story = rows.take(box.h - asked.h - 2).inflate(-16, 0)
        yield paragraph("biography", reader.biography, FAINT._replace(size=17), story, Layer.PIECES)


def incident(draw: DrawContext, face: Incident, chosen: int | None) -> Iterator[Node]:
    view, rows = draw.view, Column(draw.layout.body.union(draw.layout.footer), 9)
    picture, story = split(rows.take(104), 132, 0, gap=14)
    yield Node("incident", Vignette(picture.size, face.art), centre_of(picture), Layer.PIECES)
    yield paragraph("story", face.story, Style("italic", 22, theme.INK), story, Layer.PIECES, "left")
    for number, course in enumerate(face.choices):
        box = rows.take(69)
        item = view.island.item[course.spend].art if course.spend in view.island.item else ""
        badge = "Any" if course.spend else "Free"
        terms = (
            incident_text.price(course, view.island),
            incident_text.consequence(course, view.island, view.side),
        )
        marked, passed_over = number == chosen, chosen not in (None, number)
        yield _option(
            draw,
            number,
            Row(box.size, badge, course.text, ". ".join(filter(None, terms)), item, marked, passed_over),
            box,
        )


def _option(draw: DrawContext, number: int, picture: Row, box: FRect) -> Node:
    control = Control(hotkeys=(pygame.K_1 + number, ord(LETTERS[number])))
    node = draw.context.picker.wire(
        Node(("option", number), picture, centre_of(box), Layer.PIECES, control), spots.Option(number)
    )
    assert node.control
    return replace(
        node,
        picture=replace(picture, faint=picture.faint or bool(node.control.refusal)),
        control=replace(node.control, tip=""),
    )


def _deck_poses(draw: DrawContext) -> list[Pose]:
    strip = draw.layout.card.move_to(h=_DECK[1] + 20).inflate(-40, 0)
    return [centre_of(box) for box in columns(strip, len(DECKS), 0)]
