"""Runs the site on a thread of its own. aiohttp is imported there, so opening it does not stall a frame."""

import logging
import socket
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread

from game.phones import limits
from game.phones.addresses import Endpoint
from game.phones.files import CardFaces
from game.phones.incoming import Incoming
from game.phones.link import Link

_CLOSING_SECONDS = 3
_quiet_log = logging.getLogger(__name__)
_quiet_log.disabled = True  # aiohttp would print a traceback for each malformed request.


class Server:
    """It takes over `listener`, on which connections wait until it is ready."""

    def __init__(
        self,
        listener: socket.socket,
        is_key: Callable[[str], bool],
        faces: CardFaces,
        deliver: Callable[[Link, Incoming | None], None],
    ) -> None:
        self.endpoint = Endpoint(*listener.getsockname())
        self._listener = listener
        self._site_arguments = is_key, faces, deliver
        self._stop = Future[None]()
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set_result(None)
        self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        import asyncio

        with self._listener:
            asyncio.run(self._serve())

    async def _serve(self) -> None:
        import asyncio

        from aiohttp import web

        from game.phones.guards import GuardedProtocol, Guards
        from game.phones.site import Site

        guards = Guards(self.endpoint)
        runner = web.AppRunner(
            Site(guards, *self._site_arguments).application,
            access_log=None,
            logger=_quiet_log,
            keepalive_timeout=limits.SILENT_SECONDS,
            shutdown_timeout=0.2,
        )
        await runner.setup()
        handlers = runner.server
        assert handlers
        loop = asyncio.get_running_loop()
        server = await loop.create_server(lambda: GuardedProtocol(guards, handlers), sock=self._listener)
        await asyncio.wrap_future(self._stop)
        await asyncio.sleep(0.02)  # Each page is being told why.
        server.close()
        guards.close_all()
        await runner.cleanup()
