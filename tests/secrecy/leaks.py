"""Secrets leaked on purpose, to prove that each secrecy test can fail."""

import inspect
from functools import cache, wraps
from pathlib import Path
from zlib import crc32

import msgspec
import pytest
from msgspec.structs import asdict, replace

from game.core.chance import derive
from game.core.messages import Event, Secret
from game.rules import GAMES

TESTS = Path(__file__).parents[1]


def catches(*leaks):
    """Run a test as it is, and once more with each leak, which must make one of its assertions fail."""

    def decorate(test):
        @wraps(test)
        def run(leak, **arguments):
            if leak is None:
                return test(**arguments)
            with pytest.MonkeyPatch.context() as patch:
                for name in ("CI", "BUILD_NUMBER"):  # With either set, pytest spends minutes on a full diff.
                    patch.delenv(name, raising=False)
                leak(patch)
                with pytest.raises(AssertionError) as failure:
                    test(**arguments)
            assert failure.traceback[-1].path.is_relative_to(TESTS), "the leak broke the game instead"
            return None

        extra = inspect.Parameter("leak", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        run.__signature__ = inspect.Signature([extra, *inspect.signature(test).parameters.values()])
        names = ["sound", *(leak.__name__ for leak in leaks)]
        return pytest.mark.parametrize("leak", [None, *leaks], ids=names)(run)

    return decorate


def change_views(patch, change):
    """Put `change(rules, view, state, seat)` in place of every game's views."""
    for rules in GAMES.values():

        def view(self, state, seat, honest=rules.view):
            return change(self, honest(self, state, seat), state, seat)

        patch.setattr(rules, "view", view)


def fingerprint(rules, state):
    """A number that changes with any secret."""
    return crc32(msgspec.json.encode(rules.position(state)))


@cache
def _widened(view_type):
    return msgspec.defstruct("LeakyView", [("leaked", object, None)], bases=(view_type,), kw_only=True)


def _add_to_views(patch, secret):
    change_views(
        patch, lambda _, view, state, seat: _widened(type(view))(**asdict(view), leaked=secret(state))
    )


def state_in_views(patch):
    _add_to_views(patch, lambda state: state.copy())


def stream_in_views(patch):
    """A hash of the random stream, and so of the seed."""
    _add_to_views(patch, lambda state: derive(state.chance.cursor))


_FACE_UP = {
    "ravine": lambda view, state: replace(view, vision=state.night_deck[:2]),
    "outlive": lambda view, state: replace(view, foreseen=state.future, known_piles=dict(state.piles)),
    "survivor": lambda view, state: replace(view, stashes=state.stashes),
    "out-alive": lambda view, state: replace(
        view,
        camps=tuple(replace(camp, shown=hand) for camp, hand in zip(view.camps, state.hands, strict=True)),
    ),
}


def cards_in_views(patch):
    """Hidden cards are put in the fields of a view that a board draws and an AI reads."""
    change_views(patch, lambda rules, view, state, seat: _FACE_UP[rules.key](view, state))


def onlooker_shares_a_view(patch):
    """An onlooker, and so a screen that awaits a hand-over, sees what the seat to act sees."""

    def shared(rules, view, state, seat):
        return rules.view(state, next(iter(rules.to_act(state)), 0)) if seat is None else view

    change_views(patch, shared)


def secret_events_told_to_all(patch):
    patch.setattr(Secret, "visible_to", Event.visible_to)
