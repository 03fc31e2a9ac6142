"""Pictures and flavour text in a pack."""

from base64 import b64encode

import pytest

from game.host.games.registry import printed_cards
from game.packs.pack import read_pack
from game.packs.pictures import split_pictures, written_table
from game.packs.problems import UnreadablePackError
from game.pictures import limits, store
from game.pictures.embedding import data_uri
from tests.packs.written import content, pack_file, problems, told
from tests.pictures.samples import BLUE, RED, file_of, plain, png, quarters, table

BEAR = 'night.bear.art = "picture/granny"\n'


def test_a_card_names_a_picture_of_its_pack_and_the_content_holds_only_a_name():
    art = content(BEAR + table(granny=plain())).night["bear"].art
    assert (art, store.data_of(art)) == (store.name_of(plain()), plain())


def test_two_packs_may_use_one_key_for_different_pictures():
    both = content(
        BEAR + table(granny=plain(RED)), BEAR.replace("bear", "starlight") + table(granny=plain(BLUE))
    )
    assert store.data_of(both.night["bear"].art) == plain(RED)
    assert store.data_of(both.night["starlight"].art) == plain(BLUE)


@pytest.mark.parametrize(
    "art", ["picture/../../icon", "picture//etc/passwd", store.name_of(plain()), "cat.png"]
)
def test_a_pack_can_name_neither_a_file_nor_another_packs_picture(art):
    store.add(plain())
    assert "night.bear.art" in told(f'night.bear.art = "{art}"')


def test_cards_may_follow_the_pictures_and_keep_their_line_numbers():
    [problem] = problems(f"{BEAR}\n{table(granny=plain())}\n\n[night.starlight]\ndamgae = 1")
    assert (problem.line, problem.where) == (9, "night.starlight.damgae")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_pictures_survive_being_saved_by_another_editor(encoding):
    path = pack_file(BEAR + table(Granny=plain()).replace("'", '"') + "  # at the beach")
    path.write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert read_pack(path).pictures == {"granny": store.name_of(plain())}


def uri(data):
    return f"data:image/png;base64,{b64encode(data).decode()}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (uri(plain())[:-3], "its text is damaged or cut short"),
        (uri(plain()[:50]), "this PNG is damaged or cut short"),
        (uri(file_of(quarters(), "GIF")), "it is a GIF; save it as a PNG or a JPEG"),
        (uri(png(30000, 30000)), "it is 30000 by 30000 pixels, and there is room for 640 a side"),
        (uri(plain().ljust(limits.STORED_BYTES + 1)), "it is over 512 KiB"),
        ("C:/photos/granny.jpg", "expected text that starts data:image/jpeg;base64,"),
    ],
    ids=range(6),
)
def test_a_bad_picture_is_told_once_at_its_line(text, cause):
    assert told(f"{BEAR}[pictures]\ngranny = '{text}'") == f"pack, line 5: pictures.granny: {cause}"


def test_a_field_typed_under_the_pictures_is_explained():
    assert "line 5: pictures: under [pictures], a line is" in told(f"{table(a=plain())}\ndamage = 3")


@pytest.mark.parametrize(
    ("number", "size", "cause"), [(201, 0, "room for 200 pictures, not 201"), (13, 500_000, "over 6 MiB")]
)
def test_too_many_pictures_are_refused_before_any_is_decoded(monkeypatch, number, size, cause):
    monkeypatch.setattr(store, "add", lambda data: pytest.fail("it was decoded"))
    with pytest.raises(UnreadablePackError, match=cause):
        read_pack(pack_file(table(**{f"p{n}": plain().ljust(size) for n in range(number)})))


def test_packs_that_each_fit_are_refused_if_together_they_would_not_fit_a_save(monkeypatch):
    monkeypatch.setattr(limits, "MOST_PICTURES", 1)
    packs = BEAR + table(granny=plain(RED)), BEAR.replace("bear", "starlight") + table(granny=plain(BLUE))
    assert "there is room for 1 pictures, not 2" in told(*packs)


def test_what_is_written_is_split_off_again():
    text, lines = split_pictures("format = 1\n" + written_table({"a": store.add(plain())}))
    assert (text.strip(), [line[1:] for line in lines]) == ("format = 1", [("a", data_uri(plain()))])


@pytest.mark.parametrize(
    ("game", "entry"),
    [
        ("ravine", "night.bear"),
        ("outlive", "equipment.axe"),
        ("survivor", "island.item.treasure-chest"),
        ("out-alive", "rescue.signal"),
    ],
)
def test_flavour_is_printed_on_a_card_of_every_game(game, entry):
    cards = printed_cards(game, content(f'{entry}.flavour = "Granny was here."', game=game))
    assert cards[entry.rpartition(".")[2]].flavour.endswith("Granny was here.")


def test_flavour_may_stand_beside_the_one_side_of_a_new_card():
    body = 'riddle.mine = { question = "Who?", answer = "me", flavour = "From the camper van" }'
    assert content(body, game="survivor").riddle["mine"].flavour == "From the camper van"
