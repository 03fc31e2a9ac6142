from game.core.task_stack import Question, Task, push
from tests.core.jar import JAR, Grab, Options, State, Take, Took, Turn


class Note(Task[State], frozen=True):
    """Reports that it ran."""

    seat: int

    def run(self, state):
        state.events.append(Took(self.seat))


class Twice(Task[State], frozen=True):
    def run(self, state):
        push(state, Note(1), Note(2))


class Unanswerable(Question[State], frozen=True):
    def run(self, state):
        state.events.append(Took(self.seat))


class SlowTurn(Turn, frozen=True):
    deliberate = True


class Everyone(Task[State], frozen=True):
    """Each seat takes sweets once, in any order, and no more than its number allows."""

    def waiting(self, state):
        return [seat for seat, held in enumerate(state.held) if not held]

    def candidates(self, state, seat):
        return map(Take, range(1, seat + 2))

    def resolve(self, state, seat, action):
        state.held = (*state.held[:seat], action.sweets, *state.held[seat + 1 :])


def running(*tasks: Task, sweets: int = 20) -> State:
    state = JAR.setup(Options(sweets), seats=3, seed=1)
    push(state, *tasks)
    JAR.advance(state)
    return state


def test_tasks_run_in_the_order_given_and_what_they_push_comes_first():
    state = running(Note(0), Twice(), Note(3))
    assert state.events == [Took(0), Took(1), Took(2), Took(3)]
    assert state.pending == (Turn(0),)


def test_the_actions_are_the_candidates_that_are_not_refused():
    assert JAR.actions(running(), 0) == [Take(1), Take(2), Take(3), Grab()]
    assert JAR.actions(running(sweets=2), 0) == [Take(1), Take(2)]


def test_a_seat_that_owes_nothing_has_no_actions():
    state = running()
    assert JAR.actions(state, 1) == []
    assert JAR.refusal(state, 1, Take(1)) == "It is not your turn."


def test_an_action_that_is_no_candidate_is_told_what_is_expected():
    assert JAR.refusal(running(), 0, Take(4)) == "Take some sweets, or grab."


def test_a_forced_choice_resolves_itself():
    assert JAR.apply(running(sweets=2), 0, Take(1)) == [Took(0), Took(1)]


def test_a_deliberate_task_waits_even_with_one_legal_action():
    assert JAR.actions(running(SlowTurn(2), sweets=1), 2) == [Take(1)]


def test_a_question_with_no_answer_runs_instead_of_waiting():
    state = running(Unanswerable(2))
    assert (state.events, JAR.to_act(state)) == ([Took(2)], (0,))


def test_a_task_waits_for_all_its_seats_in_any_order_and_answers_for_the_forced():
    state = running(Everyone())
    assert JAR.to_act(state) == [1, 2]
    JAR.apply(state, 2, Take(3))
    assert JAR.to_act(state) == [1]
    JAR.apply(state, 1, Take(2))
    assert (state.held, state.pending) == ((1, 2, 3), (Turn(0),))


def test_apply_reports_only_its_own_events_and_to_the_list_it_is_given():
    state, events = running(Note(2)), []
    assert JAR.apply(state, 0, Take(1), events) is events
    assert events == [Took(0)]


def test_the_end_of_the_game_drops_what_was_pending():
    state = running(Turn(1), Note(2), sweets=3)
    assert JAR.apply(state, 1, Take(3)) == [Took(1)] * 3
    assert (state.pending, JAR.to_act(state), JAR.actions(state, 0)) == ((), (), [])
    assert JAR.refusal(state, 0, Take(1)) == "The game is over."
