import pytest

from game.commands.simulated_game import play_in_place
from game.core.chance import Chance
from game.packs import setup_checks
from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.rules import GAMES, standard_rules
from game.setups.match_setup import MatchSetup
from tests.packs.mutants import mutant
from tests.packs.written import applied, told


def each(game, table, change, keep=0):
    keys = [*getattr(standard_rules(game).content, table)][keep:]
    return "".join(f"{table}.{key}.{change}\n" for key in keys)


SETBACKS = '{ text = "Slip", effects = [{ type = "retreat", spaces = 6 }] }'
ENDLESS = f"outlast.o01.team.choices = [{SETBACKS}, {SETBACKS}]\nisland.outer.pattern = 'outlast'\n"


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_content_has_no_flaw_and_suits_every_table(game):
    rules = standard_rules(game)
    assert [*rules.playability.flaws(rules.content), *setup_checks.restrictions(rules)] == []


@pytest.mark.parametrize(
    ("game", "body", "reason"),
    [
        ("ravine", "night.the-rescue.remove = true", "exactly one Rescue"),
        ("ravine", 'night.owl.kind = "rescue"', "and has 2"),
        ("ravine", each("ravine", "madness", "copies = 0"), "the Madness deck is empty"),
        ("ravine", "craft.fire.recipe = { wod = 1 }", "no Forage card called 'wod'; did you mean 'wood'?"),
        ("ravine", "craft.fire.recipe = {}", "without end"),
        ("ravine", "forage.bone-pile.copies = 3", "takes 4 of 'bone-pile', and the Forage deck has 3"),
        ("ravine", 'night.wood = { name = "W", copies = 1, kind = "calm", art = "🌲" }', "the same key"),
        ("ravine", f'night.owl.flavour = "{"hoot " * 20}"', "99 characters long, and there is room for 80"),
        (
            "ravine",
            each("ravine", "wreckage", "copies = 0", keep=1),
            "no game can be set up: 1 Wreckage card",
        ),
        ("out-alive", "rescue.signal.copies = 0", "needs a Rescue card"),
        ("out-alive", "tool.mirror.remove = true", "rescue.signal.tools: there is no Tool called 'mirror'"),
        ("out-alive", "tool.mirror.copies = 0", "takes 1 of the Tool 'mirror', and the deck has 0"),
        (
            "out-alive",
            "\n".join(
                f"survival.{card}.copies = 0" for card in ("tarp-tent", "lean-to", "rain-catch", "snare")
            ),
            "gives shelter",
        ),
        (
            "out-alive",
            'tool.tarp.copies = 1\nrescue.signal.tools = "tarp"\n'
            + "\n".join(f"survival.{card}.copies = 0" for card in ("lean-to", "rain-catch", "snare")),
            "too few Tools",
        ),
        (
            "outlive",
            "location.mine.remove = true",
            "leader.wilson.starts: there is no location called 'mine'",
        ),
        ("outlive", "location.swamp = { name = 'Swamp', art = '🐊' }", "room for 8 locations, not 9"),
        ("outlive", "location.dam.stock = [7, 9, 40]", "room for 18 tokens"),
        ("outlive", "resource.can.remove = true", "the rules need 'can'"),
        ("outlive", "setup.heroes = [3, 4, 5]", "each of the 3 heroes"),
        ("outlive", "horde.entry.dam.main = 'hunt'", "'hunt' cannot be met at 'dam'"),
        ("survivor", "island.die.faces = [2, 2]", "two different faces"),
        ("survivor", "island.item.rice.remove = true", "no item called 'rice'"),
        ("survivor", ENDLESS + each("survivor", "outlast", "remove = true", keep=1), "without end"),
        ("survivor", f"[word.{'very-' * 6}long]", "a word to draw has up to 32 characters"),
        ("survivor", "sos.s01.team = ['cat', 'trian', 'ant']", "words to draw; did you mean 'train'?"),
        ("survivor", "riddle.mine = { question = 'Eh?', answer = '?!' }", "could not be typed"),
        (
            "survivor",
            "riddle.mine = { question = 'Eh?', answer = 'egg', decoys = 'An Egg' }",
            "a right answer",
        ),
        ("survivor", "riddle.mine = { question = 'Eh?' }", "riddle.mine: this is new, so it needs answer"),
    ],
    ids=lambda value: value[:30],
)
def test_a_pack_that_cannot_be_played_is_refused_with_the_reason(game, body, reason):
    assert reason in told(body, game=game)


def test_a_shortage_bars_only_the_tables_that_it_concerns():
    result = applied(each("outlive", "leader", "copies = 0", keep=5), game="outlive")
    reason = "too few leaders for the draft: it takes 6, and the box has 5"
    assert result.notes == [f"It cannot be played at 3 and 4 seats with the usual options: {reason}."]
    options = result.rules.schema.options()
    assert [result.rules.setup_refusal(options, seats) for seats in (2, 3)] == [None, reason]


def test_a_trial_game_that_does_not_end_refuses_the_pack(monkeypatch):
    monkeypatch.setattr(setup_checks, "LONGEST_GAME", 5)
    assert "with 3 seats and the usual options had not ended" in told("night.bear.damage = 3")


@pytest.mark.parametrize("game", GAMES)
def test_a_mutated_pack_that_is_accepted_plays_to_the_end(game, tmp_path):
    path = mutant(game, Chance.seeded(game, 0), tmp_path / "mutant.toml", tries=10)
    result = apply_packs(game, [read_pack(path)])
    rules, kinds = result.rules, ("easy", *["random"] * (result.rules.seat_counts[0] - 1))
    state, _ = play_in_place(MatchSetup(game, rules.schema.options(), kinds, 0, rules.content))
    assert result.changes
    assert rules.outcome(state)
