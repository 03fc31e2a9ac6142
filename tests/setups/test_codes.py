from dataclasses import replace
from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta, Struct
from msgspec import inspect as types

from game.core.chance import LARGEST_SEED, Chance
from game.core.errors import BadInputError
from game.packs.checking import apply_packs
from game.packs.folders import install_pack
from game.packs.pack import read_pack
from game.rules import GAMES, standard_rules
from game.setups import codes
from game.setups.code_text import LONGEST, number_in, spell
from game.setups.codes import code_of, match_code, read_code
from game.setups.digits import DigitReader, DigitWriter
from game.setups.match_setup import MatchSetup
from game.setups.option_digits import read_options, write_options
from game.storage.saves.files import load, save
from tests.packs.written import pack_file

MORE_WOOD = "[forage.wood]\ncopies = 24"


def usual(game, seed=LARGEST_SEED, **options):
    rules = standard_rules(game)
    kinds = ("human", *["medium"] * (rules.usual_seats - 1))
    return MatchSetup(game, rules.schema.options(**options), kinds, seed)


def any_value(shape, texts, chance):
    match shape:
        case types.BoolType():
            return bool(chance.below(2))
        case types.IntType(ge=least, le=most):
            return chance.pick(range(least or 0, (most or 3) + 1))
        case types.LiteralType(values=values):
            return chance.pick(values)
        case types.UnionType(types=members):
            return any_value(chance.pick(members), texts, chance)
        case types.VarTupleType(item_type=item):
            return [any_value(item, texts, chance) for _ in range(chance.below(5))]
        case types.StrType():
            return chance.pick(texts or ["text"])
    return None


def any_setup(game, chance):
    """Each option and the number of seats are changed at random, wherever the rules allow the change."""
    rules, values = standard_rules(game), {}
    seats = chance.pick(rules.seat_counts)
    for field in types.type_info(rules.schema.options).fields:
        more = values | {field.name: any_value(field.type, rules.text_choices(field.name), chance)}
        try:
            refusal = rules.setup_refusal(msgspec.convert(more, rules.schema.options), seats)
        except msgspec.ValidationError:
            continue
        values = values if refusal else more
    kinds = tuple(chance.pick(("human", *rules.ai_kinds)) for _ in range(seats))
    seed = chance.pick((0, 7, chance.cursor, LARGEST_SEED))
    return MatchSetup(game, msgspec.convert(values, rules.schema.options), kinds, seed)


def refusal(text, *packs):
    with pytest.raises(BadInputError) as refused:
        read_code(text, packs)
    return str(refused.value)


@pytest.mark.parametrize("game", GAMES)
def test_any_setup_comes_back_from_its_code(game):
    chance = Chance.seeded(game)
    setups = [any_setup(game, chance) for _ in range(60)]
    assert len({setup.options for setup in setups}) > 1
    assert [read_code(code_of(setup)).setup for setup in setups] == setups


@pytest.mark.parametrize("game", GAMES)
def test_the_code_of_a_match_is_short_and_deals_it_again(game):
    match = usual(game).start()
    again = read_code(code := match_code(match)).setup.start()
    assert len(code.replace("-", "")) <= 28
    assert (again.options, again.rules.position(again.state)) == (
        match.options,
        match.rules.position(match.state),
    )


def test_a_code_keeps_the_survivor_cards_that_its_sender_had_seen():
    faces = standard_rules("survivor").text_choices("recent")
    setup = usual("survivor", recent=(*Chance(1).shuffled(faces), "a card from a pack/team"))
    assert read_code(code_of(setup)).setup == setup


def test_options_of_types_that_no_game_has_yet_get_a_code_too():
    class Inner(Struct, frozen=True):
        size: int

    class Options(Struct, frozen=True):
        share: float = 0.5
        debt: int = 0
        motto: str | None = None
        grid: tuple[tuple[Literal["a", "b"], ...], ...] = ()
        inner: Inner | None = None
        level: Annotated[int, Meta(ge=-3, le=3)] = 0

    rules, out = GAMES["ravine"].standard(), DigitWriter()
    rules.schema = replace(rules.schema, options=Options)
    options = Options(0.25, -(10**12), "naïve", (("b",), (), ("a", "b")), Inner(4), -3)
    write_options(out, rules, options)
    out.put_last(1)
    assert read_options(DigitReader(out.number), rules) == options


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f' "{code.replace("-", " – ")}".\n',
        lambda code: f"`{code[:9]}\u200b\r\n{code[9:]}`",
        lambda code: code.replace("0", "O").replace("1", "l").replace("V", "u"),
        lambda code: code.replace("1", "I").replace("0", "\uff10"),
    ],
)
def test_case_spaces_and_look_alike_letters_are_forgiven(retyped):
    setups = (usual("ravine", seed) for seed in range(2**60, 2**60 + 9999, 7))
    setup = next(each for each in setups if set("01V") <= set(code_of(each)))
    assert read_code(retyped(code_of(setup))).setup == setup


def test_every_wrong_swapped_or_missing_letter_is_caught():
    code = code_of(usual("outlive")).replace("-", "")
    places = range(len(code))
    slips = {
        *(
            code[:at] + letter + code[at + 1 :]
            for at in places
            for letter in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
        ),
        *(code[:at] + code[at : at + 2][::-1] + code[at + 2 :] for at in places),
        *(code[:at] + code[at + 1 :] for at in places),
    }
    assert {refusal(slip) for slip in slips - {code}} == {
        "that code has a wrong or missing letter; check it against the original"
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" - ", "empty"),
        ("7K3MÜ", "not 'Ü'"),
        ("ß", "not 'ß'"),
        ("7" * (LONGEST + 1), "too long"),
        ("1", "not a Firelight"),
    ],
    ids=lambda value: value[:9],
)
def test_text_that_is_no_code_is_refused_with_the_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("game", GAMES)
def test_made_up_digits_with_a_right_checksum_are_refused_or_playable(game):
    chance, header = Chance.seeded(game), 2**22
    start, refused = number_in(code_of(usual(game))) % header, 0
    for _ in range(150):
        body = int.from_bytes(bytes(chance.below(256) for _ in range(chance.below(30))))
        body <<= chance.below(16)  # Zeros leave options at their defaults, so that some codes are playable.
        try:
            assert read_code(spell(start + header * body)).setup.start().to_act()
        except BadInputError:
            refused += 1
    assert 0 < refused < 150


@pytest.mark.parametrize(("step", "cause"), [(1, "an older Firelight"), (-1, "a newer Firelight")])
def test_a_code_from_other_rules_says_which_side_must_update(monkeypatch, step, cause):
    setup, version = usual("ravine"), GAMES["ravine"].version + 1
    monkeypatch.setattr(GAMES["ravine"], "version", version)
    code = code_of(setup)
    monkeypatch.setattr(GAMES["ravine"], "version", version + step)
    assert f"{cause}, with other rules for Ravine" in refusal(code)


def test_a_code_from_a_version_with_other_cards_says_so(monkeypatch):
    code, edition = code_of(usual("ravine")), codes._edition("ravine")
    monkeypatch.setattr(codes, "_edition", lambda game: edition ^ 1)
    assert "another version of Firelight, with other cards or options" in refusal(code)


def test_a_code_made_with_a_pack_needs_that_pack_and_finds_it_once_it_is_installed():
    pack, other = read_pack(pack_file(MORE_WOOD)), read_pack(pack_file("[forage.wood]\ncopies = 23"))
    setup = replace(usual("ravine"), content=apply_packs("ravine", [pack]).rules.content)
    code = code_of(setup)
    assert "a pack that does not match yours" in refusal(code)
    assert "a pack that does not match yours" in refusal(code, other)
    assert read_code(code, [pack]) == (setup, [pack])
    installed = install_pack(pack.path)
    found = read_code(code, [other])
    assert (found.setup, [each.path for each in found.packs]) == (setup, [installed])


def test_a_saved_match_keeps_its_code_unless_other_rules_dealt_it(tmp_path, monkeypatch):
    save(match := usual("ravine").start(), path := tmp_path / "save.json")
    assert match_code(load(path)) == match_code(match)
    monkeypatch.setattr(GAMES["ravine"], "version", GAMES["ravine"].version + 1)
    assert match_code(load(path)) is None
