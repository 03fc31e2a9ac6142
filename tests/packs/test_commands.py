import json

import pytest

from game.commands import status
from game.commands.arguments import command_line
from game.commands.autoplay import autoplay
from game.commands.match_arguments import read_lineup
from game.storage.saves.files import load, save
from scenes.cli import main
from tests.packs.written import pack_file


@pytest.fixture
def run(capsys):
    return lambda *arguments: (main([*map(str, arguments)]), *capsys.readouterr())


def test_an_export_checks_as_fine_and_is_never_written_over(run, tmp_path):
    path = tmp_path / "mine.toml"
    assert run("export-pack", "out-alive", path)[0] == status.FINE
    assert run("check-pack", path)[:2] == (status.FINE, f"{path}: fine, with 0 changes to Out Alive.\n")
    path.write_text("my work")
    code, _, error = run("export-pack", "out-alive", path)
    assert (code, "exists already" in error, path.read_text()) == (status.BAD_INPUT, True, "my work")


def test_the_example_is_found_by_name_and_says_what_it_changes(run):
    code, out, _ = run("check-pack", "long-winter")
    assert (code, "  Adds night.blizzard\n" in out) == (status.FINE, True)


def test_problems_fail_the_check_and_are_bad_input_to_anything_else(run, tmp_path):
    path = pack_file("night.bear.damgae = 3\nnight.owl.copies = -1")
    code, out, _ = run("check-pack", path)
    assert (code, len(out.splitlines())) == (status.CHECK_FAILED, 3)
    assert out.startswith(f"{path}, line 3: night.bear.damgae: ")
    code, _, error = run("simulate", "ravine", "--games=1", "--pack", path)
    assert (code, error) == (
        status.BAD_INPUT,
        f"firelight: {out.splitlines()[0]} (check-pack lists 1 more)\n",
    )
    assert run("check-pack", tmp_path / "missing.toml")[0] == status.BAD_INPUT


def test_a_pack_reaches_every_process_of_a_simulation(run):
    def digest(*flags):
        _, out, _ = run("simulate", "ravine", "--seats=random,random,random", "--games=2", "--json", *flags)
        return json.loads(out)["digest"]

    assert digest() != digest("--pack=long-winter") == digest("--pack=long-winter", "--jobs=2")


def test_a_save_made_with_a_pack_opens_and_plays_on_after_the_pack_is_gone(run, tmp_path):
    pack = pack_file('forage.fig = { name = "Fig", copies = 50, art = "🍐", effect = "nothing" }')
    match = read_lineup(
        command_line().parse_args(["play", "ravine", "--seats=easy,easy,easy", f"--pack={pack}"])
    ).start()
    autoplay(match, 20)
    save(match, tmp_path / "save.json")
    pack.unlink()
    assert run("verify", tmp_path / "save.json")[0] == status.FINE
    resumed = load(tmp_path / "save.json")
    autoplay(resumed, 9999)
    assert resumed.outcome()
    assert resumed.rules.components(resumed.state)["fig"] == 50
