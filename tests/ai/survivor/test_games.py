import subprocess
import sys

import pytest

from game.ai.survivor import remarks
from game.ai.survivor.persona_remarks import PERSONA_REMARKS
from game.commands.autoplay import autoplay
from game.core.match import Match
from game.core.seats import default_seats
from game.rules.survivor.state import Options
from tests.rules.survivor.builder import RULES

UNTIMED = {"riddle_seconds": 0, "hint_seconds": 0, "sketch_seconds": 0}
HURRIED = dict.fromkeys(UNTIMED, 1)


@pytest.mark.usefixtures("one_trial")
@pytest.mark.parametrize(
    ("seats", "options"),
    [(8, Options()), (5, Options(short=False, people=(0, 1, 2), **UNTIMED)), (4, Options(**HURRIED))],
)
def test_a_mixed_table_plays_legally_to_the_end(seats, options):
    kinds = (["hard", "easy", "medium", "random"] * 2)[:seats]
    match = Match.start(RULES, options, default_seats(kinds), seed=3)
    autoplay(match, 5000)
    assert match.outcome()


def test_every_line_fits_a_speech_bubble():
    tables = [each for name, each in vars(remarks).items() if name.isupper()]
    occasions = [
        each for table in tables for each in (table.values() if isinstance(table, dict) else [table])
    ]
    spoken = [
        line
        for each in (*occasions, *(voice.values() for voice in PERSONA_REMARKS.values()))
        for line in each
    ]
    assert max(len(line.format(who="N" * 20)) for line in spoken) <= 70


def test_importing_the_castaways_does_not_load_numpy():
    check = "import sys, game.ai.survivor; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
