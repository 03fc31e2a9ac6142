"""The server's guards, over real sockets on the loopback address. After each refusal the game goes on."""

import asyncio
import json
import socket
from http.client import HTTPConnection

import aiohttp
import pytest

from game.phones import limits
from game.phones.addresses import Endpoint, listen
from game.phones.files import page_files
from tests.host.hosting import new_match
from tests.phones.fake_phones import Table

PATIENCE = 20
PING = '{"type": "ping"}'


@pytest.fixture
def table():
    table = Table(new_match("out-alive", "human human"))
    table.room.serve(listen(Endpoint("127.0.0.1", 0)))
    table.endpoint = table.room.server.endpoint
    yield table
    table.room.close()


def get(table, path, **headers):
    connection = HTTPConnection(*table.endpoint, timeout=PATIENCE)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def talk(table, conversation, origin=None):
    """Runs `conversation` on a socket, while the room takes its frames."""

    async def frames():
        while True:
            table.settle()
            await asyncio.sleep(0.005)

    async def main():
        running, url = asyncio.create_task(frames()), f"http://{table.endpoint}"
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{url}/socket", origin=origin or url) as ws,
        ):
            result = await asyncio.wait_for(conversation(ws), PATIENCE)
        running.cancel()
        return result

    return asyncio.run(main())


async def take_a_seat(table, ws, seat=0):
    await ws.send_json({"type": "hello", "tab": "one", "key": table.room.admission.key})
    await ws.send_json({"type": "take-seat", "number": 1, "seat": seat, "name": "Zed"})
    while not (turns := [each for each in await ws.receive_json() if each["type"] == "turn"]):
        pass
    return turns[0]


async def close_code(ws):
    async for _ in ws:
        pass
    return ws.close_code


def test_the_page_is_served_with_a_strict_policy_and_versioned_files(table):
    page = get(table, f"/join/{table.room.admission.key}")
    script = f"/static/{page_files().version}/main.js"
    assert page.status == 200
    assert "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]
    assert page.headers["Cache-Control"] == "no-store"
    assert script.encode() in page.body
    assert [get(table, path).status for path in (script, "/static/older/main.js")] == [200, 404]


def test_without_the_key_the_page_says_nothing_of_the_table(table):
    secrets = (table.room.admission.key, "Ana", "Out Alive")
    assert not any(each.encode() in get(table, "/").body for each in secrets)
    assert get(table, "/join/wrong").status == 403


@pytest.mark.parametrize(
    "path",
    [
        "/static/{version}/../../pyproject.toml",
        "/static/{version}/..%2f..%2fpyproject.toml",
        "/static/{version}/..%5c__init__.py",
        "/static/{version}/%2fetc%2fpasswd",
        "/cards/..%2fphone%2fmain.js",
        "/cards/0123456789abcdef0123456789abcdef.jpg",
        "/assets/content/ravine.toml",
    ],
)
def test_nothing_outside_the_pages_files_is_served(table, path):
    assert get(table, path.format(version=page_files().version)).status == 404


def test_a_card_that_a_seat_was_sent_can_be_fetched(table):
    card = next(
        item["card"] for area in table.phone(0)["table"]["areas"] for item in area["items"] if item["card"]
    )
    assert get(table, card["picture"]).body == card["title"].encode()


@pytest.mark.parametrize(
    "headers", [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused(table, headers):
    assert get(table, "/", **headers).status == 403


def test_another_site_cannot_open_a_socket(table):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        talk(table, close_code, origin="http://other.example")


BAD_MESSAGES = {
    "not JSON": (["{"], 1007),
    "an unknown type": (['{"type": "state"}'], 1007),
    "an action in place of an id": (['{"type": "make-move", "number": 2, "decision": "", "move": {}}'], 1007),
    "half of a surrogate pair": (
        ['{"type": "typing", "number": 2, "decision": "", "text": "\\ud800"}'],
        1007,
    ),
    "deep nesting": (["[" * 30_000], 1007),
    "too long a text": ([json.dumps({"type": "undo", "number": 2, "id": "x" * 401})], 1007),
    "too large": ([" " * limits.MESSAGE_BYTES + PING], 1009),
    "a second hello": (['{"type": "hello", "tab": ""}'], 1008),
    "a flood": ([PING] * 2 * limits.MESSAGE_BURST, 1008),
}


@pytest.mark.parametrize("fault", BAD_MESSAGES)
def test_a_bad_message_closes_its_socket_and_the_game_goes_on(table, fault):
    messages, code = BAD_MESSAGES[fault]

    async def misbehave(ws):
        await ws.send_json({"type": "hello", "tab": "one", "key": table.room.admission.key})
        for message in messages:
            await ws.send_str(message)
        return await close_code(ws)

    assert talk(table, misbehave) == code
    assert talk(table, lambda ws: take_a_seat(table, ws, table.host.humans_to_act()[0]))["question"]


def test_a_wrong_token_is_told_so_and_closed(table):
    async def intrude(ws):
        await ws.send_json({"type": "hello", "tab": "one", "token": "wrong"})
        return [each["type"] for each in await ws.receive_json()], await close_code(ws)

    assert talk(table, intrude) == (["refused"], 1008)


def test_a_silent_socket_or_connection_is_closed(table, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_SECONDS", 0.2)
    assert talk(table, close_code) == 1001
    with socket.create_connection(table.endpoint, PATIENCE) as idle:
        assert idle.recv(1) == b""


def test_connections_and_requests_from_one_address_are_capped(table, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_AN_ADDRESS", 2)
    monkeypatch.setattr(limits, "GREETING_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(limits, "REQUEST_BURST", 2)
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 0)
    connections = [HTTPConnection(*table.endpoint, timeout=PATIENCE) for _ in range(3)]
    for connection in connections:
        connection.connect()
    assert connections[-1].sock.recv(1) == b""
    statuses = []
    for _ in range(3):
        connections[0].request("GET", "/")
        response = connections[0].getresponse()
        statuses.append(response.read() and response.status)
    assert statuses == [200, 200, 429]
    for connection in connections:
        connection.close()


def test_closing_the_room_closes_its_port(table):
    assert get(table, "/").status == 200
    table.room.close()
    with pytest.raises(ConnectionRefusedError):
        get(table, "/")
