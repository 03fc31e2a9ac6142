"""Rewrites the list of real words that Survivor must not take for mistyped answers. See docs/survivor.md.

python build/find_lookalikes.py WORDS            rewrite the `lookalikes` in island.toml
python build/find_lookalikes.py WORDS --check    only say whether they are up to date
"""

import argparse
import re
import sys
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from environment import ROOT
from msgspec.structs import replace
from rapidfuzz import process
from rapidfuzz.distance import OSA

from game.rules.survivor.answers import forms, matches, words
from game.rules.survivor.content import Content, Puzzle, faces
from game.rules.survivor.rules import Survivor

ISLAND = ROOT / "assets" / "content" / "survivor" / "island.toml"
LISTED = re.compile(r'(?<=^lookalikes = """\n)[^"]*', re.MULTILINE)
COMMON_WORD = re.compile("[a-z]{2,}")
"""Leaves out names and possessives."""
LINE_LENGTH = 110
REACH = 4
"""How many edits from an answer a forgiven guess can be: a typo in a plural, as from "leaf" to "leavez"."""


def accepted_answers(content: Content) -> set[str]:
    puzzles: list[Puzzle] = [*faces(content.riddle), *faces(content.plank)]
    names = {name for word in content.word for name in content.names(word)}
    return names | {text for puzzle in puzzles for text in puzzle.accepted}


def near(text: str, dictionary: Sequence[str], edits: int) -> list[str]:
    found = process.extract(text, dictionary, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [word for word, _, _ in found]


def mistaken_for(answer: str, dictionary: Sequence[str]) -> Iterator[str]:
    """The real words that would pass as a typo, for the whole of `answer` or for one word in it."""
    parts = words(answer)
    guesses = [(word, word) for word in near("".join(parts), dictionary, REACH)]
    for index, part in enumerate(parts if len(parts) > 1 else ()):
        for word in near(part, dictionary, 1):
            guesses.append((word, " ".join((*parts[:index], word, *parts[index + 1 :]))))
    for word, guess in guesses:
        if matches(guess, (answer,), ()) and not matches(guess, (answer,), guess.split()):
            yield word


def lookalikes(content: Content, dictionary: Sequence[str]) -> list[str]:
    """In alphabetical order, without the cards' own words or the plurals of words already listed."""
    found = {word for answer in accepted_answers(content) for word in mistaken_for(answer, dictionary)}
    known = set(replace(content, spelling=replace(content.spelling, lookalikes="")).real_words)
    needed = []
    for word in sorted(found, key=lambda word: (len(word), word)):
        if word not in known:
            needed.append(word)
            known |= forms(word)
    return sorted(needed)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", type=Path, help="a word list in UTF-8, with one word a line")
    parser.add_argument("--check", action="store_true", help="change nothing; exit with 1 if out of date")
    options = parser.parse_args(arguments)
    try:
        dictionary = list(filter(COMMON_WORD.fullmatch, options.words.read_text(encoding="utf-8").split()))
    except (OSError, UnicodeDecodeError) as error:
        parser.error(f"cannot read {options.words}: {error}")
    if not dictionary:
        parser.error(f"{options.words} has no words in lower case")

    content = Survivor.standard().content
    needed = lookalikes(content, dictionary)
    if needed == content.spelling.lookalikes.split():
        print(f"The {len(needed)} lookalikes are up to date.")
    elif options.check:
        sys.exit("The lookalikes are out of date.")
    else:
        lines = textwrap.fill(" ".join(needed), LINE_LENGTH) + "\n"
        ISLAND.write_text(LISTED.sub(lines, ISLAND.read_text(encoding="utf-8")), "utf-8", newline="\n")
        print(f"Wrote {len(needed)} lookalikes to {ISLAND.name}.")


if __name__ == "__main__":
    main()
