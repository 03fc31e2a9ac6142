"""The web application: the page, its files, and one socket a page. It runs on the server's thread."""

import asyncio
import gzip
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import monotonic

from aiohttp import WSCloseCode, WSMsgType, web
from msgspec import DecodeError

from game.phones import incoming, limits
from game.phones.files import PAGE, CardFaces, page_files
from game.phones.guards import Guards
from game.phones.link import Link
from game.phones.outgoing import Pong

_KEEP = {"Cache-Control": "private, max-age=31536000, immutable"}


class Site:
    """`deliver` takes each message to the room, and `None` when its link has closed."""

    def __init__(
        self,
        guards: Guards,
        is_key: Callable[[str], bool],
        faces: CardFaces,
        deliver: Callable[[Link, incoming.Incoming | None], None],
    ) -> None:
        self._is_key = is_key
        self._faces = faces
        self._deliver = deliver
        self._painter = ThreadPoolExecutor(1, "card faces")
        self.application = web.Application(middlewares=[guards.check], client_max_size=limits.MESSAGE_BYTES)
        self.application.on_response_prepare.append(guards.add_headers)
        self.application.on_cleanup.append(self._stop_painting)
        self.application.add_routes(
            [
                web.get("/", self._page),
                web.get("/join/{key}", self._page),
                web.get("/static/{version}/{name}", self._static),
                web.get("/cards/{name}", self._card),
                web.get("/socket", self._socket, allow_head=False),
            ]
        )

    async def _page(self, request: web.Request) -> web.Response:
        if "key" in request.match_info and not self._is_key(request.match_info["key"]):
            raise web.HTTPForbidden(text="This link is not for this table. Scan the code on the big screen.")
        return _file(request, PAGE)

    async def _static(self, request: web.Request) -> web.Response:
        files, name = page_files(), request.match_info["name"]
        if request.match_info["version"] != files.version or name not in files.by_name:
            raise web.HTTPNotFound
        response = _file(request, name)
        response.headers.update(_KEEP)
        return response

    async def _card(self, request: web.Request) -> web.Response:
        loop = asyncio.get_running_loop()
        if (
            face := await loop.run_in_executor(self._painter, self._faces.jpeg, request.match_info["name"])
        ) is None:
            raise web.HTTPNotFound
        return web.Response(body=face, content_type="image/jpeg", headers=_KEEP)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=limits.MESSAGE_BYTES, compress=False, timeout=1)
        await socket.prepare(request)
        loop, unsent = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # The server has stopped.
                loop.call_soon_threadsafe(unsent.set)

        link = Link(request.remote or "", wake)
        writer = asyncio.create_task(_write(socket, link, unsent))
        try:
            code, reason = await self._read(socket, link)
        finally:
            writer.cancel()
            self._deliver(link, None)
        await socket.close(code=code, message=reason.encode())
        return socket

    async def _read(self, socket: web.WebSocketResponse, link: Link) -> tuple[int, str]:
        """Returns the code and the reason to close the socket with."""
        allowance, greeted = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST), False
        while True:
            try:
                frame = await socket.receive(limits.SILENT_SECONDS if greeted else limits.GREETING_SECONDS)
            except TimeoutError:
                return WSCloseCode.GOING_AWAY, "Nothing was heard."
            if frame.type != WSMsgType.TEXT:
                return WSCloseCode.UNSUPPORTED_DATA, "Messages are JSON text."
            if not allowance.spend(monotonic()):
                return WSCloseCode.POLICY_VIOLATION, "Too many messages."
            try:
                message = incoming.decode(frame.data)
            except (DecodeError, RecursionError, UnicodeError):
                return WSCloseCode.INVALID_TEXT, "That is not a message that Firelight knows."
            if isinstance(message, incoming.Hello) == greeted:
                return WSCloseCode.POLICY_VIOLATION, "Only the first message is a hello."
            greeted = True
            if isinstance(message, incoming.Ping):
                link.send(Pong())
            else:
                self._deliver(link, message)

    async def _stop_painting(self, application: web.Application) -> None:
        self._painter.shutdown(cancel_futures=True)


async def _write(socket: web.WebSocketResponse, link: Link, unsent: asyncio.Event) -> None:
    with suppress(ConnectionError):
        last = False
        while not last:
            await unsent.wait()
            unsent.clear()
            data, last = link.take()
            if data:
                await socket.send_frame(data, WSMsgType.TEXT)
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)


def _file(request: web.Request, name: str) -> web.Response:
    file = page_files().by_name[name]
    headers = {"Content-Type": file.content_type, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=file.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(file.gzipped), headers=headers)
