"""Card faces for phones, from the table's own painter."""

from io import BytesIO

import pygame

from game.core.card_text import CardText
from game.table import theme
from game.table.paint.cards import CardFace, card_size

_WIDTH, _SCALE = 170, 1.8


def card_jpeg(card: CardText) -> bytes:
    """Without its shadow. The page rounds its corners."""
    face = CardFace(card_size(_WIDTH), card)
    picture = pygame.Surface([round(side * _SCALE) for side in face.size])
    picture.fill(theme.NIGHT)
    picture.blit(face.render(_SCALE), [-round(face.margin * _SCALE)] * 2)
    file = BytesIO()
    pygame.image.save(picture, file, "jpg")
    return file.getvalue()
