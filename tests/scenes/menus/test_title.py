import subprocess
import sys


def test_the_title_shows_before_any_board_or_the_host_has_loaded(pytestconfig):
    program = """
import sys, scenes.cli
from scenes.offscreen import offscreen
with offscreen() as app:
    app.go_home()
    app.window.step(0)
print({"scenes.menus.title", "scenes.games.registry", "game.host", "game.packs"} & set(sys.modules))
"""
    command = [sys.executable, "-c", program]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines()[-1] == "{'scenes.menus.title'}"
