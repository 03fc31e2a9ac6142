import re
import subprocess
import sys

import pytest

from game.ai.survivor import feat_remarks, remarks
from game.ai.survivor.persona_remarks import PERSONA_REMARKS
from game.commands.autoplay import autoplay
from game.core.match import Match
from game.core.seats import default_seats, mention, with_names
from game.rules.survivor.actions import Act, Choose
from game.rules.survivor.challenges.incidents import Steal
from game.rules.survivor.events import AnswerRevealed
from game.rules.survivor.state import Options
from tests.ai.survivor.positions import choice
from tests.rules.survivor.builder import ANA, DEV, RULES, Table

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


def every_line():
    tables = [
        each
        for module in (remarks, feat_remarks)
        for name, each in vars(module).items()
        if name.isupper() and name[0] != "_"
    ]
    occasions = [
        each for table in tables for each in (table.values() if isinstance(table, dict) else [table])
    ]
    return [
        line
        for each in (*occasions, *(voice.values() for voice in PERSONA_REMARKS.values()))
        for line in each
    ]


def test_every_line_fits_a_speech_bubble():
    assert max(len(line.format(who="N" * 20, what="W" * 20)) for line in every_line()) <= 80


def test_no_line_is_said_twice_in_a_long_game_and_some_quote_its_answers():
    match = Match.start(RULES, Options(short=False, sketch_seconds=1), default_seats(["easy"] * 5), seed=1)
    autoplay(match, 9000)
    said = [step.remark for step in match.steps if step.remark]
    anonymous = [re.sub("“.*”", "", with_names(each, [match.seats[0]] * 5)) for each in said]
    assert len(set(anonymous)) == len(said) > 60
    answers = {
        event.answer for step in match.steps for event in step.events if isinstance(event, AnswerRevealed)
    }
    assert sum(f"“{answer}”" in each for answer in answers for each in said) >= 5


def test_a_castaway_pays_back_a_robbery_and_says_so():
    table = Table(merged=True, items=dict.fromkeys(range(4), "map")).meet(Steal(1)).play(ANA, Act(0))
    table.state.remember(DEV, "robbed", other=ANA)
    action, remark, _ = choice(table, ANA)
    assert action == Choose(DEV)
    assert remark.replace(mention(DEV), "{who}") in feat_remarks.AVENGING["robbed"]


def test_importing_the_castaways_does_not_load_numpy():
    check = "import sys, game.ai.survivor; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
