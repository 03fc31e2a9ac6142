"""One council's ballots, read again one by one, this time with who wrote each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.letters import isolated
from game.core.words import count, listed
from game.host.games.survivor.highlights.votes import CouncilVotes
from game.table import theme
from game.table.arrange import Column, columns, split
from game.table.nodes import Control, Entrance, Node, Pose, centre_of
from game.table.paint.canvas import Canvas
from game.table.paint.picture import Picture
from game.table.paint.text import width_of
from game.table.paint.tokens import Glow
from game.table.sound.names import Jingle
from game.table.theme import Layer, Style
from game.table.widgets.panels import label, paragraph
from scenes.match.board import PlayerLook
from scenes.match.overlays.slide_show import Cue, Slide

_WIDEST, _PORTRAIT, _NAME, _COUNT, _SLIP, _VERDICT = 320, 96, 38, 30, 72, 40
_FACE, _ROOM_FOR_A_FACE = 40, 190
_NOTE, _BROKEN, _KEPT = Style("bold", 17), "#a3261c", "#2c6b2f"
_FIRST, _NEXT, _CONCLUSION = Cue(0.9, Jingle.VOTE), Cue(1.2, Jingle.VOTE), Cue(1.0)
_TRAVEL = 0.45


@dataclass(frozen=True)
class _SignedBallot(Picture):
    margin = 14
    voter: PlayerLook
    note: str
    note_colour: str

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(canvas.area, 4)
        canvas.box(canvas.area, ("#f6e7bf", "#d9bd84"), 4, "#8a6430", 2)
        words = canvas.area.inflate(-theme.GAP, -4)
        if self.size[0] >= _ROOM_FOR_A_FACE:
            face, words = split(words, _FACE, 0, gap=6)
            canvas.place(self.voter.portrait(min(_FACE, face.h - 4)).render(canvas.scale), face.center)
        lines = Column(words, 0)
        name = lines.take(words.h * (0.55 if self.note else 1))
        canvas.paragraph(self.voter.name, Style("bold", 22, theme.INK), name)
        canvas.text(self.note, _NOTE.coloured(self.note_colour), lines.take(words.h * 0.45))


class VoteSlide(Slide):
    section = "Votes"

    def __init__(self, councils: Sequence[CouncilVotes], number: int, looks: Sequence[PlayerLook]) -> None:
        self._council, self._votes = councils[number]
        self._number, self._looks = number, looks
        self.title = "Who wrote what"
        self.caption = {
            "expel": f"Tribal Council {number + 1}: the vote to send someone home.",
            "crown": "The ballots again, with their writers.",
            "jury": "The jury's choice. Go back for the earlier councils.",
        }[self._council.purpose]
        self.cues = [_FIRST, *[_NEXT] * (len(self._votes) - 1), _CONCLUSION]

    def nodes(self, box: FRect, reached: int) -> Iterator[Node]:
        tally, concluded = Counter(vote.target for vote in self._votes), reached == len(self.cues)
        head, most = _PORTRAIT + _NAME + _COUNT, max(tally.values())
        step = min(_SLIP, (box.h - _VERDICT - head) / most)
        room = box.move_to(h=head + most * step + _VERDICT, centery=box.centery)
        for target, column in zip(sorted(tally), columns(room, len(tally), 8, _WIDEST), strict=True):
            rows = Column(column, 0)
            yield from self._nominee(target, rows, reached)
            for index, vote in enumerate(self._votes[:reached]):
                if vote.target == target:
                    yield self._ballot(index, rows.take(step).inflate(0, -4), Pose(*box.midbottom))
        if concluded:
            line = room.move_to(h=_VERDICT, bottom=room.bottom + 4)
            yield label("verdict", self._verdict(), Style("bold", 26, theme.GOLD, True), line, Layer.DIALOG)

    def _nominee(self, seat: int, rows: Column, reached: int) -> Iterator[Node]:
        look, face = self._looks[seat], centre_of(rows.take(_PORTRAIT))
        chosen = reached == len(self.cues) and seat == self._council.chosen
        expelling = self._council.purpose == "expel"
        if chosen and not expelling:
            yield Node("winner-glow", Glow((260, 200), theme.GOLD), face, Layer.DIALOG)
        yield Node(
            ("nominee", seat), look.portrait(_PORTRAIT, faded=chosen and expelling), face, Layer.DIALOG
        )
        name = Style("bold", 22, shadow=True)
        yield paragraph(("nominee-name", seat), look.name, name, rows.take(_NAME), Layer.DIALOG)
        votes = sum(vote.target == seat for vote in self._votes[:reached])
        style = Style("bold", 20, theme.BAD if expelling else theme.GOOD, shadow=True)
        tally = count(votes, "vote") if votes else ""
        yield label(("nominee-votes", seat), tally, style, rows.take(_COUNT).move(0, -4), Layer.DIALOG)

    def _ballot(self, index: int, box: FRect, urn: Pose) -> Node:
        vote = self._votes[index]
        broken = f"Promised {listed(map(self._name, vote.let_down))}!" if vote.let_down else ""
        note = broken if width_of(broken, _NOTE) <= box.w - _FACE - 2 * theme.GAP else "Broke a promise!"
        if not broken:
            note = "As promised" if vote.promised else ""
        ballot = _SignedBallot(box.size, self._looks[vote.voter], note, _BROKEN if broken else _KEPT)
        key, drawn = ("signed", self._number, index), Entrance(urn._replace(scale=0.2))
        return Node(
            key, ballot, centre_of(box), Layer.DIALOG, Control(tip=broken), travel=_TRAVEL, enter=drawn
        )

    def _name(self, seat: int) -> str:
        return isolated(self._looks[seat].name)

    def _verdict(self) -> str:
        council = self._council
        tie = "A tie. " * (len(council.leaders) > 1)
        if council.chosen is None:
            return tie
        if council.tie_break is not None and council.chief is not None:
            tie = f"{self._name(council.chief)} broke the tie. "
        fate = "left the island" if council.purpose == "expel" else "is the Sole Survivor"
        return f"{tie}{self._name(council.chosen)} {fate}."
