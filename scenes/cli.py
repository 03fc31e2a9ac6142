"""The entry point. Each command imports what it needs late, so that none waits for another's modules."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import freeze_support
from pathlib import Path

from game.commands import status
from game.commands.arguments import PROGRAM, command_line
from game.commands.console import abandon_stdout, open_streams
from game.core.errors import BadInputError
from game.storage.disk import in_plain_words
from game.storage.practice import mark_imported
from game.storage.saves.files import load
from game.storage.saves.library import is_listed


def main(argv: Sequence[str] | None = None) -> int:
    freeze_support()  # in the binary a worker starts here too, and must not become a second game
    argv = sys.argv[1:] if argv is None else argv
    open_streams(borrow_console=bool(argv))
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads only slow the sketch recogniser
    try:
        return _run(argv)
    except BadInputError as error:
        print(f"{PROGRAM}:", *str(error).splitlines(), file=sys.stderr)
        return status.BAD_INPUT
    except KeyboardInterrupt:
        return status.INTERRUPTED
    except BrokenPipeError:
        abandon_stdout()
        return status.PIPE_CLOSED


def _run(argv: Sequence[str]) -> int:
    try:
        arguments = command_line().parse_args(argv)
    except SystemExit:  # how argparse ends --help and --version
        return status.FINE
    else:
        return _COMMANDS[arguments.command](arguments)
    finally:
        sys.stdout.flush()  # so that a closed pipe shows itself while it can still be caught


def _title(_: Namespace) -> int:
    gc.disable()  # Importing makes many objects and no garbage, so collecting would only slow the launch.
    from scenes.launch import show_title

    gc.freeze()
    gc.enable()
    return show_title()


def _play(arguments: Namespace) -> int:
    from game.commands.match_arguments import read_lineup

    match = read_lineup(arguments, for_a_player=True).start()
    from scenes.launch import show_match

    return show_match(match, phones=arguments.phones)


def _open(arguments: Namespace) -> int:
    match = load(arguments.file)
    if not is_listed(arguments.file):
        mark_imported(match)
    from scenes.launch import show_match

    return show_match(match, arguments.file, arguments.phones)


def _screenshot(arguments: Namespace) -> int:
    from game.commands.autoplay import autoplay
    from game.commands.match_arguments import read_lineup

    match = read_lineup(arguments).start()
    autoplay(match, arguments.after)
    from scenes.screenshot import capture

    with _writing_to(arguments.out):
        capture(match, arguments.size, arguments.out)
    return status.FINE


def _selftest(_: Namespace) -> int:
    from scenes.selftest import run

    return run()


def _simulate(arguments: Namespace) -> int:
    from game.commands.match_arguments import has_fixed_deal, read_lineup, without_humans
    from game.commands.simulate import simulate

    setup, fixed = read_lineup(arguments), has_fixed_deal(arguments)
    if fixed and arguments.seats is None:
        setup = without_humans(setup)
    with _writing_to(arguments.save_dir):
        report = simulate(setup, arguments.games, arguments.jobs, arguments.save_dir, own_deal_first=fixed)
    _print(report.as_json() if arguments.json else report.as_table())
    return status.FINE if report.finished == report.games else status.CHECK_FAILED


def _code(arguments: Namespace) -> int:
    from game.commands.code import code_report
    from game.commands.match_arguments import read_lineup

    _print(code_report(read_lineup(arguments, for_a_player=True)))
    return status.FINE


def _verify(arguments: Namespace) -> int:
    from game.commands.verify import verify

    verdict = verify(arguments.file)
    _print(verdict.text)
    return status.FINE if verdict.passed else status.CHECK_FAILED


def _review(arguments: Namespace) -> int:
    from game.commands.review import review

    _print(review(arguments.file, as_json=arguments.json))
    return status.FINE


def _export_pack(arguments: Namespace) -> int:
    from game.commands.packs import export_pack

    with _writing_to(arguments.out):
        report = export_pack(arguments.game, arguments.out)
    _print(report)
    return status.FINE


def _check_pack(arguments: Namespace) -> int:
    from game.commands.packs import check_packs

    verdict = check_packs(arguments.packs)
    _print(verdict.text)
    return status.FINE if verdict.passed else status.CHECK_FAILED


def _print(text: str) -> None:
    """The output may have been sent to a file on a full disk."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        abandon_stdout()
        raise BadInputError(f"cannot write the output: {in_plain_words(error)}") from error


@contextmanager
def _writing_to(path: Path | None) -> Iterator[None]:
    """A place that was named on the command line and cannot be written to is bad input."""
    try:
        yield
    except OSError as error:
        if path is None:
            raise
        raise BadInputError(f"cannot write to {path}: {in_plain_words(error)}") from error


_COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: _title,
    "play": _play,
    "open": _open,
    "screenshot": _screenshot,
    "selftest": _selftest,
    "simulate": _simulate,
    "code": _code,
    "verify": _verify,
    "review": _review,
    "export-pack": _export_pack,
    "check-pack": _check_pack,
}
