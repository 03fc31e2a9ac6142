"""Programs that join a table as phones do, and play at a person's pace. Artists draw for a while."""

import asyncio
import math
from dataclasses import dataclass, field
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from game.phones.files import page_files

_READING_SECONDS, _DRAWING_SECONDS, _INK_SECONDS, _IDLE_SECONDS = 0.7, 12, 0.035, 0.05


@dataclass
class Record:
    tap_milliseconds: list[float] = field(default_factory=list)
    ink_sent_at: list[float] = field(default_factory=list)
    loaded: int = 0
    """Bytes on the wire: the page, its files, and each card face that it was sent."""


class Bot:
    def __init__(self, session: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.record = Record()
        self._session = session
        self._socket = socket
        self._latest: dict[str, Any] = {}
        self._number = 0
        self._tapped: tuple[int, float] | None = None

    @property
    def _question(self) -> Any:
        return self._latest.get("turn", {}).get("question")

    async def listen(self) -> None:
        async for frame in self._socket:
            self._latest |= {message["type"]: message for message in frame.json()}
            if self._tapped and self._latest.get("done", {}).get("number", 0) >= self._tapped[0]:
                self.record.tap_milliseconds.append(1000 * (monotonic() - self._tapped[1]))
                self._tapped = None

    async def play(self, key: str, seat: int) -> None:
        await self._socket.send_json({"type": "hello", "tab": "bot", "key": key})
        await self._send("take-seat", seat=seat, name=f"Phone {seat + 1}")
        while True:
            await self._socket.send_json({"type": "ping"})
            await asyncio.sleep(_READING_SECONDS + _IDLE_SECONDS * seat)
            if question := self._question:
                await self._answer(question)

    async def load(self) -> None:
        files, areas = page_files(), self._latest["table"]["areas"]
        faces = {item["card"]["picture"] for area in areas for item in area["items"] if item["card"]}
        for path in (*(f"/static/{files.version}/{name}" for name in files.by_name), *faces):
            async with self._session.get(path) as response:
                self.record.loaded += int(response.headers["Content-Length"])

    async def _answer(self, question: Any) -> None:
        if question["pad"] and not question["pad"]["hand_in"]:
            await self._draw(question)
        elif question["answer"]:
            for _ in range(round(_DRAWING_SECONDS / 2)):
                await self._socket.send_json({"type": "ping"})
                await asyncio.sleep(2)
        moves = [*question["moves"], *(move for group in question["groups"] for move in group["moves"])]
        self._tapped = self._number + 1, monotonic()
        await self._send("make-move", decision=question["id"], move=moves[0]["id"])

    async def _draw(self, question: Any) -> None:
        """A spiral, two points at a time."""
        middle, steps = question["pad"]["edge"] / 2, round(_DRAWING_SECONDS / _INK_SECONDS)
        for step in range(steps):
            turns = [(2 * step + each) / 12 for each in (0, 1)]
            radius = middle * (step + 1) / (steps + 1)
            points = [
                [round(middle + radius * wave(turn)) for wave in (math.cos, math.sin)] for turn in turns
            ]
            self.record.ink_sent_at.append(monotonic())
            await self._send("ink", decision=question["id"], points=points, joined=step % 30 > 0)
            await asyncio.sleep(_INK_SECONDS)

    async def _send(self, kind: str, **fields: object) -> None:
        self._number += 1
        await self._socket.send_json({"type": kind, "number": self._number, **fields})


def play_all(join_url: str, phones: int, seconds: float) -> list[Record]:
    return asyncio.run(_play_all(join_url, phones, seconds))


async def _play_all(join_url: str, phones: int, seconds: float) -> list[Record]:
    origin, key = f"http://{urlsplit(join_url).netloc}", join_url.rpartition("/")[2]
    async with aiohttp.ClientSession(origin) as session:
        bots = [Bot(session, await session.ws_connect("/socket", origin=origin)) for _ in range(phones)]
        work = [each for seat, bot in enumerate(bots) for each in (bot.listen(), bot.play(key, seat))]
        tasks = [*map(asyncio.create_task, work)]
        await asyncio.sleep(seconds)
        for task in tasks:
            task.cancel()
        for bot in bots:
            await bot.load()
        return [bot.record for bot in bots]
