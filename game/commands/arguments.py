"""The grammar of the command line."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NoReturn

from game.commands.version import VERSION
from game.core.chance import LARGEST_SEED
from game.core.errors import BadInputError
from game.phones.addresses import parse_endpoint
from game.rules import GAMES
from game.storage.saves.save_file import STEP_LIMIT

PROGRAM = "firelight"
MOST_GAMES = 1_000_000
MOST_JOBS = 60  # Windows cannot wait on many more processes than this
SMALLEST_SIZE, LARGEST_SIZE = (960, 540), (7680, 4320)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")


def command_line() -> ArgumentParser:
    parser = _Parser(
        prog=PROGRAM,
        description="Survival board games at one desktop table. With no command, shows the title screen.",
        epilog="Exit status: 0 fine, 1 a check failed, 2 bad input.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    play, resume = command("play", "go straight to a table"), command("open", "resume or replay a save")
    _add_match(play, "one human, then medium", "a fresh one")
    _add_file(resume)
    for each in (play, resume):
        _add_phones(each)
    _add_simulate(command("simulate", "have the AI play many games, and report the results"))
    _add_screenshot(command("screenshot", "draw the table after some AI-played decisions"))
    _add_match(command("code", "print a set-up and its code"), "one human, then medium", "a fresh one")
    _add_file(command("verify", "load a save and check it"))
    _add_review(command("review", "show the decisions that cost each human most in a finished game"))
    _add_export_pack(command("export-pack", "write a game's cards and numbers as a pack to edit"))
    _add_check_pack(command("check-pack", "check a pack, and say what it changes"))
    command("selftest", "check that this installation works")
    return parser


def _add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a Firelight save")


def _add_review(parser: ArgumentParser) -> None:
    _add_file(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of text")


def _add_phones(parser: ArgumentParser) -> None:
    about = "let phones take seats, and print the address to join at; port 0 picks a free one"
    parser.add_argument(
        "--phones", metavar="HOST:PORT", type=parse_endpoint, nargs="?", const=True, help=about
    )


def _add_export_pack(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("out", metavar="OUT.toml", type=Path, help="a file that does not exist yet")


def _add_check_pack(parser: ArgumentParser) -> None:
    parser.add_argument("packs", metavar="FILE", type=Path, nargs="+", help="several apply in order")


def _add_match(
    parser: ArgumentParser, seats: str = "all medium", seed: str = "0", *, humans: bool = True
) -> None:
    add = parser.add_argument
    kinds = f"{'human, ' * humans}random, easy, medium, hard, or in Ravine rest"
    add("game", metavar="GAME", help=f"{', '.join(GAMES)}, or the code of a set-up")
    add("--seats", metavar="KIND,...", help=f"{kinds} (default: {seats})")
    add("--seed", metavar="N", type=_number(0, LARGEST_SEED), help=f"fixes all chance (default: {seed})")
    add("--set", metavar="KEY=VALUE", action="append", default=[], help="a game option; repeatable")
    add("--pack", metavar="FILE", type=Path, action="append", default=[], help="a content pack; repeatable")
    day = "the challenge of that day, as YYYY-MM-DD; with no date, today's"
    add("--daily", metavar="DATE", type=_date, nargs="?", const=date.today(), help=day)


def _add_simulate(parser: ArgumentParser) -> None:
    _add_match(parser, humans=False)
    add = parser.add_argument
    cores, jobs = min(os.cpu_count() or 1, MOST_JOBS), "processes; with no number, one a core (default: 1)"
    add("--games", metavar="N", type=_number(1, MOST_GAMES), required=True, help="how many to play")
    add("--jobs", metavar="J", type=_number(1, MOST_JOBS), nargs="?", const=cores, default=1, help=jobs)
    add("--save-dir", metavar="DIR", type=_folder, help="save every game in this folder")
    add("--json", action="store_true", help="print one JSON object instead of a table")


def _add_screenshot(parser: ArgumentParser) -> None:
    _add_match(parser)
    add = parser.add_argument
    add("--after", metavar="N", type=_number(0, STEP_LIMIT), default=0, help="decisions to play (default: 0)")
    add("--size", metavar="WxH", type=_size, default="1920x1080", help="in pixels (default: %(default)s)")
    add("out", metavar="OUT.png", type=_png_path, help="where to write the picture")


def _number(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ArgumentTypeError(f"expected a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return number


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"expected a date such as 2031-05-17, not {text!r}") from None


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", text):
        size = int(found[1]), int(found[2])
        if all(SMALLEST_SIZE[axis] <= size[axis] <= LARGEST_SIZE[axis] for axis in (0, 1)):
            return size
    limits = "{}x{} to {}x{}".format(*SMALLEST_SIZE, *LARGEST_SIZE)
    raise ArgumentTypeError(f"expected a size from {limits}, not {text!r}")


def _folder(text: str) -> Path:
    if os.path.isfile(text):  # noqa: PTH113 (`Path.is_file` raises for a name that is too long)
        raise ArgumentTypeError(f"{text} is a file, not a folder")
    return Path(text)


def _png_path(text: str) -> Path:
    path = Path(text)
    if path.suffix.lower() != ".png":
        raise ArgumentTypeError(f"expected a name that ends in .png, not {text!r}")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (as above)
        raise ArgumentTypeError(f"there is no folder {path.parent}")
    return path
