import multiprocessing
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from game.ai import decide
from game.ai.policy import Choice, Situation
from game.ai.worker import START_GRACE, TIME_CAP, AiWorker
from game.core.chance import Chance
from game.rules.ravine.actions import Forage
from tests.ai import troubled
from tests.rules.ravine.builder import ANA, RULES, Table

PATIENCE = 60
"""Seconds. Only a test that is failing anyway waits this long."""
FALLBACK = Choice(Forage(0))
BOLDEST = Forage(3)

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def reports():
    return []


@pytest.fixture
def ai_worker(clock, reports):
    ai_worker = AiWorker(clock=clock, decide=troubled.decide, report=lambda *report: reports.append(report))
    yield ai_worker
    ai_worker.close()


def question():
    table = Table().day()
    return Situation(RULES, RULES.view(table.state, ANA), ANA, table.deeds(ANA), Chance.seeded(1))


def answer(ai_worker):
    give_up = time.monotonic() + PATIENCE
    while (choice := ai_worker.poll()) is None:
        assert time.monotonic() < give_up, "no answer came"
        time.sleep(0.002)
    return choice


def think(ai_worker, kind="sound"):
    ai_worker.ask(kind, question())
    return answer(ai_worker)


def workers():
    return [child for child in multiprocessing.active_children() if child.name == "thinker"]


def test_the_worker_gives_the_policys_own_choice_once(clock):
    ai_worker = AiWorker(clock=clock)
    ai_worker.ask("hard", question())
    assert ai_worker.busy
    assert answer(ai_worker) == decide("hard", question())
    assert (ai_worker.busy, ai_worker.poll(), ai_worker.fallbacks) == (False, None, 0)
    ai_worker.close()


def test_one_worker_without_pygame_serves_every_question(ai_worker):
    ai_worker.start()
    ai_worker.start()
    (worker,) = workers()
    assert think(ai_worker).remark == think(ai_worker).remark == str(worker.pid)
    assert think(ai_worker, "pygame").remark == "False"


@pytest.mark.parametrize(("kind", "logged"), [("raise", "lost in the woods"), ("cheat", "unlisted")])
def test_a_broken_policy_gives_a_logged_fallback_and_loses_its_worker(ai_worker, caplog, kind, logged):
    assert think(ai_worker, kind) == FALLBACK
    assert logged in caplog.text
    assert (ai_worker.fallbacks, workers()) == (1, [])


def test_a_worker_killed_in_thought_gives_a_fallback_and_is_replaced(ai_worker, caplog):
    ai_worker.ask("hang", question())
    workers()[0].kill()
    assert answer(ai_worker) == FALLBACK
    assert "died" in caplog.text
    assert (think(ai_worker).action, ai_worker.fallbacks) == (BOLDEST, 1)


def test_a_worker_killed_while_idle_costs_no_fallback(ai_worker):
    ai_worker.start()
    (worker,) = workers()
    worker.kill()
    worker.join()
    assert (think(ai_worker).action, ai_worker.fallbacks) == (BOLDEST, 0)


def test_a_worker_that_cannot_start_gives_a_fallback(ai_worker, monkeypatch):
    def no_room(process):
        raise OSError("too many processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", no_room)
    assert think(ai_worker) == FALLBACK


def test_the_fallback_comes_at_the_cap_and_not_before(ai_worker, clock, caplog):
    think(ai_worker)
    ai_worker.ask("hang", question())
    clock.now = TIME_CAP - 0.1
    assert ai_worker.poll() is None
    clock.now = TIME_CAP
    assert ai_worker.poll() == FALLBACK
    assert "more than 5 s" in caplog.text
    assert (ai_worker.fallbacks, workers()) == (1, [])


def test_a_level_that_is_too_slow_or_fails_gives_way_to_a_quicker_one(ai_worker, clock, reports):
    ai_worker.ask("hard", question())
    clock.now = TIME_CAP + START_GRACE
    assert answer(ai_worker).action == BOLDEST
    [(message, details)] = reports
    assert message == "The Hard AI failed to choose a move, so Easy made that move instead."
    assert "lost in the woods" in details


def test_a_failure_that_goes_on_is_reported_once(ai_worker, reports):
    assert think(ai_worker, "raise") == think(ai_worker, "raise") == FALLBACK
    assert len(reports) == 1
    assert "most passive move" in reports[0][0]


def test_a_search_in_the_worker_is_told_when_its_time_is_up(ai_worker, clock):
    hurried = AiWorker(0, clock=clock, decide=troubled.decide)
    assert [think(each, "search").remark for each in (ai_worker, hurried)] == ["False", "True"]
    hurried.close()


@posix_only
def test_a_large_question_does_not_wait_for_a_worker_that_is_not_reading(ai_worker, clock):
    ai_worker.start()
    os.kill(workers()[0].pid, signal.SIGSTOP)
    ai_worker.ask("x" * 4_000_000, question())
    clock.now = TIME_CAP + START_GRACE
    assert ai_worker.poll() == FALLBACK


def test_a_worker_that_is_slow_to_start_is_waited_for(ai_worker, clock):
    ai_worker.ask("sound", question())
    clock.now = 2 * TIME_CAP
    assert answer(ai_worker).action == BOLDEST


def test_a_cancelled_question_is_never_answered(ai_worker, clock):
    ai_worker.ask("sound", question())
    ai_worker.cancel()
    clock.now = TIME_CAP
    assert (ai_worker.busy, ai_worker.poll(), ai_worker.fallbacks) == (False, None, 0)


@pytest.mark.parametrize("first", ["sound", "hang"])
def test_only_the_latest_question_is_answered(ai_worker, first):
    ai_worker.ask(first, question())
    ai_worker.ask("sound", replace(question(), actions=[Forage(0), Forage(1)]))
    assert (answer(ai_worker).action, ai_worker.poll(), ai_worker.fallbacks) == (Forage(1), None, 0)


def test_closing_in_the_middle_of_a_thought_leaves_no_process(ai_worker):
    ai_worker.ask("hang", question())
    ai_worker.close()
    assert (ai_worker.busy, workers()) == (False, [])


@posix_only
def test_the_worker_ignores_ctrl_c(ai_worker):
    pid = think(ai_worker).remark
    os.kill(int(pid), signal.SIGINT)
    assert think(ai_worker).remark == pid


def test_the_worker_ends_when_its_parent_is_killed(pytestconfig):
    script = (
        "from game.ai.worker import AiWorker; from game.ai.policy import Situation;"
        "from tests.ai import troubled; import threading; thinker = AiWorker(decide=troubled.decide);"
        "thinker.ask('hang', Situation(*[None] * 5)); threading.Event().wait()"
    )
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE, text=True) as parent:
        first_line = parent.stdout.readline()
        parent.kill()
        parent.communicate(timeout=PATIENCE)  # The output stays open for as long as the worker lives.
    assert first_line == "hanging\n"
