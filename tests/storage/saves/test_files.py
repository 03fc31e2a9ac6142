import pytest
from msgspec.structs import replace

from game.commands.verify import verify
from game.core.match import Match
from game.rules import GAMES, rules_type
from game.storage.saves.encoding import SaveEncoder
from game.storage.saves.files import load, save
from tests.storage.matches import edit, play_on, play_until_undoable, played, record
from tests.storage.write_fixtures import FIXTURES, fixture_path

STOPS = 5


@pytest.mark.parametrize("game", GAMES)
def test_a_save_at_any_decision_resumes_identically(game, tmp_path):
    whole, path = play_on(played(0, game)), tmp_path / "game.json"
    save(whole, path)
    loaded = load(path)
    assert record(loaded) == record(whole)
    # A save at decision n holds the first n + 1 of these states, so each must carry on as the original did.
    for done, step in enumerate(whole.steps):
        resumed = Match(loaded.rules, loaded.options, loaded.seats, loaded.seed, [loaded.states[done]])
        resumed.play(step.seat, step.action, step.remark)
        assert resumed.steps == [step]
        assert resumed.view(step.seat) == whole.rules.view(whole.states[done + 1], step.seat)
    for done in range(0, len(whole.steps), len(whole.steps) // STOPS):
        save(played(done, game), path)
        assert record(play_on(load(path))) == record(whole)


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.json")), ids=lambda path: path.stem)
def test_a_save_of_every_format_loads_and_plays_out(path):
    match = load(path)
    assert match.steps
    assert match.outcome() is None
    assert play_on(match).outcome()
    assert verify(path).passed, "the rules play differently now, so raise their version"


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_fixture_in_the_current_format(game):
    assert fixture_path(game).exists(), "run python -m tests.storage.write_fixtures"


def test_undo_works_after_loading(saved):
    match = play_until_undoable(played(20))
    save(match, saved)
    loaded = load(saved)
    for each in (match, loaded):
        each.undo(0)
    assert record(loaded) == record(match)


def test_names_and_paths_survive_in_any_script(tmp_path):
    match, path = played(3), tmp_path / "mes parties 游戏" / "é.json"
    match.seats = (replace(match.seats[0], name='<b>Zoë "李" {seat 1}'), *match.seats[1:])
    match.reseat(1, "human")
    save(match, path)
    assert load(path).seats == match.seats


def test_a_seat_may_be_renamed_in_an_editor_that_adds_a_byte_order_mark(saved):
    saved.write_text(saved.read_text(encoding="utf-8").replace('"Ana"', '"Zoë"'), encoding="utf-8-sig")
    assert load(saved).seats[0].name == "Zoë"


def test_a_save_is_played_with_its_own_content(saved):
    edit(saved, lambda file: file["content"]["forage"]["wood"].update(name="Driftwood"))
    assert load(saved).rules.content.name("wood") == "Driftwood"


def test_loading_runs_no_rule_so_later_rules_can_do_it(saved, monkeypatch):
    expected, rules = record(played(20)), rules_type("ravine")
    monkeypatch.setattr(rules, "version", rules.version + 1)
    for method in ("setup", "apply"):
        monkeypatch.setattr(rules, method, None)
    assert record(load(saved)) == expected


def test_a_save_remembers_every_rules_version_it_was_played_under(saved, monkeypatch):
    rules = rules_type("ravine")
    first = rules.version
    monkeypatch.setattr(rules, "version", first + 1)
    for _ in range(2):
        save(play_on(load(saved), 5), saved)
    assert load(saved).rules_versions == (first, first + 1)


def test_encoding_again_works_only_on_the_new_steps(monkeypatch):
    match = played(50)
    encoder = SaveEncoder(match)
    encoder.encode(match)
    play_on(match, 1)
    position, asked = match.rules.position, []
    monkeypatch.setattr(type(match.rules), "position", lambda _, s: asked.append(s) or position(s))
    encoder.encode(match)
    assert len(asked) <= 3
