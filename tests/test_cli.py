import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from disk_faults import FAULTS

from game.commands import simulated_game
from game.commands.version import VERSION
from game.storage.saves.files import save
from scenes.cli import main
from tests.storage.matches import edit, played, record

ROOT = Path(__file__).parent.parent
SIMULATE = ["simulate", "ravine", "--seats", "random,random,random", "--set", "nights=4"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def launch(*arguments: str, **keywords) -> subprocess.Popen:
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-m", "scenes", *arguments], cwd=ROOT, **streams | keywords)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def window(monkeypatch) -> list[tuple]:
    """The calls that would have opened a window."""
    calls = []

    def stand_in(name):
        return lambda *arguments, **keywords: calls.append((name, *arguments)) or 0

    scenes = SimpleNamespace(**{n: stand_in(n) for n in ("show_title", "show_match", "capture", "run")})
    for module in ("launch", "screenshot", "selftest"):
        monkeypatch.setitem(sys.modules, f"scenes.{module}", scenes)
    return calls


def test_version_and_help_succeed(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"firelight {VERSION}\n"
    assert main(["screenshot", "--help"]) == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("dance", "invalid choice"),
        ("play", "required: GAME"),
        ("play ravin", "did you mean 'ravine'"),
        ("play ravine --seats human,hrad,easy", "did you mean 'hard'"),
        ("play ravine --seats human", "takes 3 to 6 seats"),
        ("play ravine --seed -1", "expected a whole number"),
        ("play ravine --set night=8", "did you mean 'nights'"),
        ("open missing.json", "cannot read missing.json"),
        ("verify 'two\nlines'", "cannot read two lines"),
        ("verify file", "file is empty"),
        ("simulate ravine --games 0", "from 1 to"),
        ("simulate ravine --games 1 --seats human,easy,easy", "only AI seats"),
        ("simulate ravine --games 1 --seats rest,rest,rest --save-dir file", "file is a file, not a folder"),
        ("simulate ravine --games 1 --seats rest,rest,rest --save-dir file/in", "cannot write to file"),
        ("screenshot ravine --size 959x540 out.png", "960x540 to 7680x4320"),
        ("screenshot ravine --size 7680x4321 out.png", "960x540 to 7680x4320"),
        ("screenshot ravine out.txt", "ends in .png"),
        ("screenshot ravine missing/out.png", "no folder missing"),
        pytest.param(f"screenshot ravine {'x' * 300}/out.png", "no folder", id="a name too long"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(command, message, capsys, window):
    Path("file").touch()
    assert main(shlex.split(command)) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), window) == ("", 1, [])
    assert err.startswith("firelight: ")
    assert message in err


def test_the_title_and_the_selftest_are_one_call_each(window):
    assert (main([]), main(["selftest"])) == (0, 0)
    assert window == [("show_title",), ("run",)]


def test_play_opens_a_new_match(window):
    assert main(["play", "ravine", "--seed", "7"]) == 0
    [(_, match)] = window
    assert (match.seed, match.steps, match.seats[0].is_human) == (7, [], True)


def test_open_hands_over_the_match_and_its_file(window):
    save(played(5), Path("game.json"))
    assert main(["open", "game.json"]) == 0
    [(_, match, path, _)] = window
    assert (record(match), path) == (record(played(5)), Path("game.json"))


def test_screenshot_has_the_ai_play_first(window):
    assert main(shlex.split("screenshot ravine --seats human,easy,easy --after 5 --size 1280x720 a.png")) == 0
    [(_, match, size, out)] = window
    assert (len(match.steps), size, out) == (5, (1280, 720), Path("a.png"))


def test_verify_fails_a_save_that_was_tampered_with():
    save(played(5), Path("game.json"))
    assert main(["verify", "game.json"]) == 0
    edit(Path("game.json"), lambda file: file.update(seed=2))
    assert main(["verify", "game.json"]) == 1


def test_an_endless_game_is_unfinished_and_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(simulated_game, "DECISION_CAP", 5)
    assert main([*SIMULATE, "--games", "2", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["finished"], report["decisions"]) == (2, 0, 10)


def test_the_json_keeps_every_field_that_programs_may_read(capsys):
    assert main(shlex.split("simulate outlive --seats random --games 1 --json")) == 0
    report = json.loads(capsys.readouterr().out)
    whole = {"games": int, "finished": int, "decisions": int, "seconds": float, "digest": str, "seats": list}
    seat = {"kind": str, "win_rate": float, "interval": list, "mean_score": float}
    for found, promised in ((report, whole), (report["seats"][0], seat), (report["horde"], seat)):
        assert {name: type(found[name]) for name in promised} == promised


def test_missing_streams_are_survived(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main([*SIMULATE, "--games", "1"]), main(["dance"])) == (0, 2)


def test_workers_give_the_same_digest_and_nobody_imports_pygame(capsys):
    command = [*SIMULATE, "--games", "2", "--json"]
    main(command)
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1", "PYTHONHASHSEED": "7"}
    out, imports = launch(*command, "--jobs", "2", env=environment).communicate()
    assert json.loads(out)["digest"] == json.loads(capsys.readouterr().out)["digest"]
    assert b"msgspec" in imports
    assert b"pygame" not in imports


@posix_only
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    process = launch(*SIMULATE, "--games", "1", stdout=writer)
    os.close(writer)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_is_quiet():
    screen, terminal = os.openpty()
    # The bar hides in a terminal of no size.
    pytest.importorskip("termios").tcsetwinsize(terminal, (24, 80))
    # A test run in the background would otherwise pass on its own deafness to Ctrl-C.
    heed_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    process = launch(*SIMULATE, "--games", "20000", stderr=terminal, preexec_fn=heed_ctrl_c)
    assert b"/20000" in os.read(screen, 1000)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[0], process.returncode) == (b"", 130)
    os.write(terminal, b".")  # So that there is something to read, even if it printed no more.
    assert b"Traceback" not in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize(
    "command", ["export-pack ravine out.toml", "screenshot ravine --size 1280x720 old.png"]
)
def test_an_output_that_does_not_fit_leaves_no_file_or_the_old_one(command, tmp_path, capsys):
    Path("old.png").write_bytes(b"old")
    with FAULTS["full"](tmp_path):
        assert main(command.split()) == 2
    assert "no space left" in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"old.png": b"old"}
    assert main(command.split()) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_report_sent_to_a_full_disk_gets_one_line(tmp_path):
    save(played(1), tmp_path / "game.json")
    with (
        Path("/dev/full").open("w") as full,
        launch("verify", str(tmp_path / "game.json"), stdout=full) as process,
    ):
        assert process.stderr.read().count(b"\n") == 1
    assert process.returncode == 2
