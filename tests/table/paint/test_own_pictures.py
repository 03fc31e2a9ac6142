"""A player's picture on a card, as an icon, and on a phone."""

from io import BytesIO

import pygame

from game.core.card_text import GREEN, CardText
from game.pictures import store
from game.table.paint import art
from game.table.paint.cards import CardFace, card_size
from scenes.phones.card_faces import card_jpeg
from tests.pictures.samples import BLUE, RED, near, plain


def card(data):
    return CardText("Bear", "Animal", "Growls.", "", store.add(data), GREEN)


def test_a_photograph_fills_a_cards_scene_and_a_cut_out_stands_in_it():
    photo, cut_out = (CardFace(card_size(100), card(plain(each))).render(1) for each in (RED, (*RED, 254)))
    assert near(photo.get_at((64, 84)), RED, 6)
    assert near(photo.get_at((22, 22)), RED, 80)
    assert near(cut_out.get_at((64, 84)), RED, 30)
    assert cut_out.get_at((22, 22)).g > cut_out.get_at((22, 22)).r


def test_as_an_icon_it_is_round_and_takes_a_tint():
    source = art.source(store.add(plain(RED)))
    icon, tinted = (art.rasterise(svg, (60, 40)) for svg in (source, art.tinted(source, "#0000ff", 0.5)))
    assert (icon.size, icon.get_at((4, 4)).a) == ((40, 40), 0)
    assert near(icon.get_at((20, 20)), (*RED, 255), 4)
    assert near(tinted.get_at((20, 20)), (110, 15, 142), 4)


def test_it_is_on_the_face_that_a_phone_is_sent():
    face = pygame.image.load(BytesIO(card_jpeg(card(plain(BLUE)))))
    assert near(face.get_at((face.width // 2, face.height // 3)), BLUE)


def test_a_picture_that_is_not_here_is_a_question_mark_until_it_arrives():
    data = plain((9, 8, 7))
    assert art.source(store.name_of(data)) == art.source(art.MISSING)
    assert art.source(store.add(data)) != art.source(art.MISSING)
