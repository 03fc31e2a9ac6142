"""Turns away connections and requests before they reach the page or the room."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import lru_cache
from ipaddress import IPv4Address
from time import monotonic
from typing import cast

from aiohttp import web

from game.phones import limits
from game.phones.addresses import Endpoint

_REMEMBERED_ADDRESSES = 1024


class Guards:
    def __init__(self, endpoint: Endpoint) -> None:
        names = [endpoint.host, *(["localhost"] if IPv4Address(endpoint.host).is_loopback else [])]
        self._hosts = {name if endpoint.port == 80 else f"{name}:{endpoint.port}" for name in names}
        self._open: dict[asyncio.BaseTransport, str] = {}
        self._silent: set[asyncio.BaseTransport] = set()
        """The connections that have not yet made a request."""
        self._allowance = lru_cache(_REMEMBERED_ADDRESSES)(
            lambda address: limits.Allowance(limits.REQUESTS_A_SECOND, limits.REQUEST_BURST)
        )

    def admit(self, transport: asyncio.BaseTransport) -> bool:
        """Whether there is room for a new connection. One that then sends no request is closed."""
        self._open = {each: address for each, address in self._open.items() if not each.is_closing()}
        address = (transport.get_extra_info("peername") or ("",))[0]
        same_address = sum(each == address for each in self._open.values())
        if len(self._open) >= limits.CONNECTIONS or same_address >= limits.CONNECTIONS_AN_ADDRESS:
            return False
        self._open[transport] = address
        self._silent.add(transport)
        asyncio.get_running_loop().call_later(limits.GREETING_SECONDS, self._close_if_silent, transport)
        return True

    def close_all(self) -> None:
        for transport in self._open:
            cast(asyncio.Transport, transport).abort()

    @web.middleware
    async def check(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """`Host` keeps out a site whose name points here, and `Origin` keeps out another site's script."""
        self._silent.discard(cast(asyncio.BaseTransport, request.transport))
        if not self._allowance(request.remote).spend(monotonic()):
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.")
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in self._hosts:
            raise web.HTTPForbidden(text="Open the address that the big screen shows.")
        if origin != f"http://{host}" and (origin is not None or "Upgrade" in request.headers):
            raise web.HTTPForbidden(text="Only Firelight's own page may ask for this.")
        return await handler(request)

    async def add_headers(self, request: web.BaseRequest, response: web.StreamResponse) -> None:
        sockets = " ".join(f"ws://{host}" for host in sorted(self._hosts))  # Safari's 'self' leaves out ws.
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
            f"connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["Server"] = "Firelight"
        response.headers.setdefault("Cache-Control", "no-store")

    def _close_if_silent(self, transport: asyncio.BaseTransport) -> None:
        if transport in self._silent:
            self._silent.remove(transport)
            transport.close()


class GuardedProtocol(asyncio.Protocol):
    """Hands a new connection to aiohttp if the guards admit it."""

    def __init__(self, guards: Guards, server: web.Server) -> None:
        self._guards = guards
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if not self._guards.admit(transport):
            transport.close()
            return
        handler = self._server()
        transport.set_protocol(handler)
        handler.connection_made(transport)
