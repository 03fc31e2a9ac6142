"""`firelight code`: a set-up's code, and what it holds."""

import msgspec

from game.setups.codes import code_of
from game.setups.match_setup import MatchSetup


def code_report(setup: MatchSetup) -> str:
    """The code, and on a second line the arguments that give the same set-up."""
    defaults = msgspec.to_builtins(setup.rules.schema.options())
    changed = {
        key: value for key, value in msgspec.to_builtins(setup.options).items() if value != defaults[key]
    }
    words = [setup.game, "--seats", ",".join(setup.kinds), "--seed", str(setup.seed)]
    words += (f"--set {key}={_typed(value)}" for key, value in changed.items())
    return f"{code_of(setup)}\n{' '.join(words)}{' (with packs)' * (setup.content is not None)}"


def _typed(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_typed, value))
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
