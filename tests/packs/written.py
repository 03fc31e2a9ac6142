"""Writing a small pack, and seeing what comes of it."""

from itertools import count

import pytest

from game.packs.checking import apply_packs
from game.packs.pack import read_pack
from game.packs.problems import PackError
from game.storage.home import data_home

_numbers = count()


def pack_file(body, game="ravine"):
    """`body` starts on line 3."""
    path = data_home() / f"pack-{next(_numbers)}.toml"
    path.write_text(f'format = 1\ngame = "{game}"\n{body}\n', encoding="utf-8")
    return path


def applied(*bodies, game="ravine"):
    return apply_packs(game, [read_pack(pack_file(body, game)) for body in bodies])


def content(*bodies, game="ravine"):
    return applied(*bodies, game=game).rules.content


def problems(*bodies, game="ravine"):
    with pytest.raises(PackError) as refused:
        applied(*bodies, game=game)
    return refused.value.problems


def told(*bodies, game="ravine"):
    return "\n".join(problem.told("pack") for problem in problems(*bodies, game=game))
