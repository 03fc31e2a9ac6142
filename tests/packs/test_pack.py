"""A file as people save it gives the same result as a clean one, or a message that names the cause."""

import codecs

import pytest

from game.packs.checking import MOST_PACKS, apply_packs
from game.packs.encoding import FILE_LIMIT, TEXT_LIMIT
from game.packs.folders import locate
from game.packs.pack import read_pack
from game.packs.problems import UnreadablePackError
from game.packs.syntax import MOST_TOKENS
from tests.packs.written import content, pack_file, problems, told

pytestmark = pytest.mark.usefixtures("untried")

CLEAN = """format = 1
game = "ravine"
[night.heavy-rain]
name = "Déluge"
flavour = "It’s “wet”."  # Curly quotes inside text are just text.
damage_with_fire = 1
ruins = ["bone-pile"]
[night.bear]
kind = "dread"
wrecks = false
"""


def loaded(path, data):
    path.write_bytes(data)
    return apply_packs("ravine", [read_pack(locate(path.with_name("mine.toml")))]).rules.content


def retyped(*pairs):
    text = CLEAN
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text.encode()


VARIANTS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": retyped(("\n", "\r\n")),
    "CR": retyped(("\n", "\r")),
    "Notepad's Unicode": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 unmarked": CLEAN.encode("utf-16-le"),
    "UTF-16 big-endian unmarked": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "decomposed accent": retyped(("é", "e\u0301")),
    "capitals": retyped(
        ("game", "GAME"), ("ravine", "Ravine"), ("night.bear", "Night.Bear"), ("dread", "DREAD")
    ),
    "True and False": retyped(("false", "False")),
    "separators": retyped(("heavy-rain", '"Heavy Rain"'), ("_with_", "-with-"), ("bone-pile", "Bone Pile")),
    "stray spaces": retyped(
        ("\n", " \t\n  "), ('"dread"', '" dread "'), ("[night.bear]", "[ night . bear ]")
    ),
    "no-break spaces": retyped((" = ", "\xa0=\xa0")),
    "curly quotes": retyped(('"Déluge"', "“Déluge”"), ('"dread"', '"dread”'), ('"bone-pile"', "“bone-pile”")),
    "copied from a web page": f"```toml\n{CLEAN}```".encode(),
    "full-width letters": retyped(("dread", "\uff44read")),
    "quoted numbers": retyped(("= 1", '= "1"'), ("false", '"false"')),
    "a list of one": retyped(('["bone-pile"]', '"bone-pile"')),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_as_the_clean_file_does(variant, tmp_path):
    clean = loaded(tmp_path / "mine.toml", CLEAN.encode())
    assert (clean.night["heavy-rain"].name, clean.night["heavy-rain"].flavour) == ("Déluge", "It’s “wet”.")
    assert loaded(tmp_path / "mine.toml", VARIANTS[variant]) == clean


@pytest.mark.parametrize("english", [0, 300], ids=["short", "long"])
@pytest.mark.parametrize(
    ("encoding", "written"),
    [
        *(("cp1252", name) for name in ("“Fuß”", '"Ação"', '"À l’été"', '"€5"', '"Ääliö"', '"«Hiver»"')),
        *(("cp1251", name) for name in ('"Медведь"', "“Зима”", '"Її нора"', '"«ВОЛК»"', '"Відьма"')),
    ],
)
def test_one_word_in_a_windows_code_page_is_read_as_meant(encoding, written, english, tmp_path):
    comments, path = "# The bear comes down from the hills at night.\n" * english, tmp_path / "mine.toml"
    text = f'format = 1\ngame = "ravine"\n{comments}[night.bear]\nname = {written}\n{comments}'
    assert loaded(path, text.encode(encoding)).night["bear"].name == written[1:-1]
    assert f"read as Windows-{encoding[2:]}" in read_pack(path).notes[0]


@pytest.mark.parametrize("name", ["山田\u3000太郎", "👨\u200d🔬", "می\u200cروم", "क्\u200dष", "น้ำ"])
def test_a_name_keeps_its_joiners_and_wide_spaces(name):
    assert read_pack(pack_file(f'name = "{name}"')).name == name
    assert content(f'night.bear.name = "{name}"').night["bear"].name == name


@pytest.mark.parametrize("key", ["भालू", "หมี", "медведь", "熊"])
def test_a_key_may_be_in_any_script(key):
    card = 'name = "Bear"\ncopies = 1\nart = "🐻"\nkind = "dread"'
    assert key in content(f"[night.{key}]\n{card}").night


def test_the_txt_that_notepad_adds_is_found(tmp_path):
    assert loaded(tmp_path / "mine.toml.txt", CLEAN.encode()).night["bear"].kind == "dread"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "it is empty"),
        (b"Dear Ana,\nthe game is at eight.", "needs a line such as game ="),
        (b"{\\rtf1 format = 1}", "save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (CLEAN.encode("utf-16")[:-1], "cut short"),
        (CLEAN.encode("cp1252") + b"# \x81", "line 11: this is not Windows-1252 text"),
        (b'{"kind": "firelight-save"}', "as a save is"),
        (CLEAN.encode() + b"# \xe9", "line 11: this is not UTF-8 text"),
        (retyped(("format = 1", "format = 2")), "needs a newer Firelight"),
        (retyped(("format = 1", "")), "needs a line such as format = 1"),
        (retyped(("ravine", "ravien")), "did you mean 'ravine'?"),
        (retyped(("ravine", "outlive")), "this pack is for Outlive, not Ravine"),
        pytest.param(b" " * (TEXT_LIMIT + 1), "text is over 2 MiB", id="long text"),
        pytest.param(b"#;base64," + b"A" * TEXT_LIMIT, "text is over 2 MiB", id="stray base64"),
        pytest.param(b" " * (FILE_LIMIT + 1), "over 10 MiB", id="large file"),
        (b"game = " + b"[" * 9999, "nested over 16 deep"),
        (b"game." * 9999 + b"a = 1", "nested over 16 deep"),
        (b"game = " + b"9" * 9999, "over 200 characters"),
        (b"\n" * MOST_TOKENS + b"game = 1", "300,000 names, values and marks"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(data, cause, tmp_path):
    with pytest.raises(UnreadablePackError, match=r"mine\.toml") as refused:
        loaded(tmp_path / "mine.toml", data)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("damage = 4", "'damage' is given twice"),
        ("[night.bear]", "'[night.bear]' is given twice"),
        ("name = Big Bear", "text goes in quotes"),
        ('name = "Big Bear', "a quotation mark is missing"),
        ('name = "The "Big" One"', "inside text is written"),
        ("name = \u2018Bear’", "curly quotes"),
        ("name = «Hiver»", "the quotes «»"),
        ('ruins = ["wood", »fiber«]', "the quotes «»"),
        ("name = 「熊」", "the quotes 「」"),
        ('name = "«Hiver»', "a quotation mark is missing"),
        ("copies: 2", "not a colon"),
        ("copies =", "no value"),
        ("wrecks = yes", "true or false"),
        ("[night.heavy rain]", "use hyphens"),
        ("[night.owl", "closing ]"),
        ("// harder", "starts with #"),
        ('ruins = ["wood" "fiber"]', "a comma"),
    ],
)
def test_a_slip_in_a_line_is_explained(line, cause):
    [problem] = problems(f"[night.bear]\ndamage = 3\n{line}")
    assert cause in problem.cause
    assert problem.line == 5


def test_a_key_doubled_in_another_case_is_not_taken_silently():
    assert "night.bear.damage: this is given twice" in told("[night.bear]\ndamage = 3\nDamage = 4")


def test_reading_goes_on_past_a_bad_line():
    assert [each.line for each in problems("[night.bear]\nname = Big\ncopies: 2\ndamgae = 1")] == [4, 5, 6]


@pytest.mark.parametrize(
    ("name", "shown"), [("冬" * 70, "冬" * 57 + "..."), ("Bo\\t👨\u200d🔬", "Bo 👨\u200d🔬")]
)
def test_a_name_in_any_script_is_kept_as_far_as_there_is_room(name, shown):
    assert read_pack(pack_file(f'name = "{name}"')).name == shown


def test_there_is_a_limit_to_packs_entries_and_lists():
    assert "at most 16 packs" in told(*[""] * (MOST_PACKS + 1))
    assert "room for 5000 entries" in told("[night]\n" + "".join(f"n{n}=1\n" for n in range(5001)))
    assert "room for 60 items" in told(f"night.wind.ruins = {['wood'] * 61}")
