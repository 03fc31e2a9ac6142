"""A save's pictures. At rest they are inside it; during play, in a side file that is written only once."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Raw

from game.pictures import embedding, store
from game.pictures.limits import PictureError
from game.storage.disk import write_atomically
from game.storage.saves.save_file import FILE_LIMIT


def embedded_pictures(content: object) -> tuple[Raw, ...]:
    return tuple(Raw(msgspec.json.encode(embedding.data_uri(d))) for d in store.used_by(content).values())


def add_pictures(embedded: Sequence[Raw]) -> None:
    """Put them in the store, or raise `ValueError`."""
    uris = [msgspec.json.decode(each, type=str) for each in embedded]
    try:
        embedding.check_sizes(uris)
        for uri in uris:
            embedding.add_embedded(uri)
    except PictureError as error:
        raise ValueError(f"one of its pictures cannot be used: {error}") from None


def side_file(save: Path) -> Path:
    """A save shares it with its previous version."""
    return save.with_name(f"{save.name.removesuffix('.previous')}.pictures")


def write_side_file(save: Path, content: object) -> None:
    write_atomically(side_file(save), msgspec.json.encode(embedded_pictures(content)))


def read_side_file(save: Path) -> None:
    """There is one after a kill. If it is damaged the game still opens, with question marks for pictures."""
    with suppress(OSError, ValueError, RecursionError), side_file(save).open("rb") as file:
        add_pictures(msgspec.json.decode(file.read(FILE_LIMIT), type=tuple[Raw, ...]))
