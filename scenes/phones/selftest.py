"""The self-test's check of phones. It listens on the loopback address only."""

import asyncio

import aiohttp

from game.core.card_text import CardText
from game.phones.addresses import Endpoint, listen, own_addresses
from game.phones.files import page_files
from game.phones.room import Room
from scenes.phones.card_faces import card_jpeg
from scenes.phones.qr_code import QrCode

_PATIENCE = 30


def check_phones(card: CardText) -> str:
    """Fetches every file of the page and a card's face, and joins. Raises if any of that fails."""
    room = Room(card_jpeg)
    room.serve(listen(Endpoint("127.0.0.1", 0)))
    try:
        QrCode((200, 200), room.join_url).render(1)
        fetched = asyncio.run(asyncio.wait_for(_visit(room, card), _PATIENCE))
    finally:
        room.close()
    return f"{fetched} files served, a guest joined, and {len(own_addresses())} addresses found"


async def _visit(room: Room, card: CardText) -> int:
    assert room.server
    origin, files = f"http://{room.server.endpoint}", page_files()
    paths = ["/", room.faces.path(card), *(f"/static/{files.version}/{name}" for name in files.by_name)]
    async with aiohttp.ClientSession(origin, raise_for_status=True) as session:
        for path in paths:
            async with session.get(path) as response:
                await response.read()
        async with session.ws_connect("/socket", origin=origin) as socket:
            await socket.send_json({"type": "hello", "tab": "selftest", "key": room.admission.key})
            while not room.guests.all:
                room.update(0)
                await asyncio.sleep(0.01)
            await socket.receive_json()
    return len(paths)
