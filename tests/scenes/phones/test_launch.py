"""`--phones`, and play without it."""

import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from scenes.cli import main

_PLAY_WITHOUT_PHONES = """
import sys
sys.addaudithook(lambda event, arguments: event.startswith("socket.") and print(event))
from game.core.match import Match
from game.core.seats import default_seats
from game.rules import standard_rules
from scenes.match.screen import open_match
from scenes.menus.setup import SetUp
from scenes.offscreen import offscreen

with offscreen() as app:
    app.ai_worker.start = lambda: None
    app.window.go(lambda: SetUp(app, "outlive"))
    app.window.step(0)
    rules = standard_rules("outlive")
    open_match(app, Match.start(rules, rules.schema.options(), default_seats(["human"]), 1))
    app.window.step(0)
print({"aiohttp", "asyncio", "ifaddr", "segno", "game.phones.room"} & set(sys.modules))
"""


def test_play_without_phones_opens_no_socket_and_loads_no_server(pytestconfig):
    command = [sys.executable, "-c", _PLAY_WITHOUT_PHONES]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=True)
    assert [line for line in run.stdout.splitlines() if not line.startswith("pygame")] == ["set()"]


def test_the_address_to_join_at_is_printed_as_one_line(pytestconfig):
    command = [sys.executable, "-m", "scenes", "play", "outlive", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE, text=True) as game:
        try:
            url = game.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            assert b"Take a seat" in build_opener(ProxyHandler({})).open(url, timeout=60).read()
        finally:
            game.terminate()


def test_listening_on_every_address_is_refused(capsys):
    assert main(["play", "ravine", "--phones", "0.0.0.0:0"]) == 2
    assert "listens on exactly one" in capsys.readouterr().err
