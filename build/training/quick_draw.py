"""Reading The Quick, Draw! Dataset's simplified drawings, and splitting them three ways."""

import gzip
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import msgspec
import numpy as np

from game.ai.sketch.ink import Ink, ink_of
from game.core.chance import derive

_FILE_NAME = re.compile(r"(?:full_simplified_)?(.+)\.ndjson(?:\.gz)?")

Examples = dict[str, list[Ink]]


class _Record(msgspec.Struct):
    drawing: list[tuple[list[int], list[int]]]
    recognized: bool = True


@dataclass
class Split:
    """Eight tenths to learn from, one to choose words and settings by, and one for the final figures."""

    training: Examples = field(default_factory=dict)
    tuning: Examples = field(default_factory=dict)
    held_out: Examples = field(default_factory=dict)


class MissingDrawingsError(Exception):
    pass


def read_split(folder: Path, synonyms: Mapping[str, Sequence[str]], most: int) -> Split:
    """Each word's drawings: up to `most` from every file that is named for it or for a synonym."""
    paths = {
        _plain(named[1]): path
        for path in sorted(folder.glob("*"))
        if (named := _FILE_NAME.fullmatch(path.name))
    }
    split = Split()
    tenths = (split.held_out, split.tuning, *[split.training] * 8)
    for word, others in synonyms.items():
        for name in sorted({_plain(name) for name in (word, *others)} & paths.keys()):
            for record in islice(_records(paths[name]), most):
                # By its own strokes, so no seed, vocabulary or duplicate carries a drawing into another part.
                part = tenths[derive(str(record.drawing)) % len(tenths)]
                part.setdefault(word, []).append(ink_of(np.transpose(stroke) for stroke in record.drawing))
        if any(word not in part for part in tenths):
            raise MissingDrawingsError(f"{folder} has too few drawings of {word}.")
    return split


def _records(path: Path) -> Iterator[_Record]:
    """Google's files include drawings that its own game rejected, many of them scribbles or writing."""
    decoder = msgspec.json.Decoder(_Record)
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        yield from (record for record in map(decoder.decode, lines) if record.recognized)


def _plain(name: str) -> str:
    return re.sub(r"[-_ ]", " ", name.lower())
