"""OUTPLAY: Know Thy Neighbor, in which the others predict the reader's answer."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.task_stack import Task, push
from game.rules.survivor.actions import Pick
from game.rules.survivor.events import ChallengeDecided, PickSaid, PickShown
from game.rules.survivor.island.items import reward
from game.rules.survivor.records import Disclosure, Slip
from game.rules.survivor.slips import seal, unseal, yet_to_write
from game.rules.survivor.state import PublicState, State, required

TEAM_REWARD = 3
SPACES_A_MATCH = 1

_PICKS = Pick(0), Pick(1), Pick(2)


def teammates(state: PublicState) -> list[int]:
    """The rest of the reader's tribe."""
    return [seat for seat in state.members(state.tribe_of(state.reader)) if seat != state.reader]


class Polling(Task[State], frozen=True):
    deliberate = True
    expects = "Pick a, b or c."

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return _PICKS

    legal = candidates


class SecretPicks(Polling, frozen=True):
    """The reader writes down an answer. After the merge, everyone else writes down a prediction.

    A tribe's people need not wait for the reader: what they write first is said aloud afterwards.
    """

    def waiting(self, state: State) -> Sequence[int]:
        if state.phase != "team":
            return yet_to_write(state, state.living(state.reader))
        people = (seat for seat in teammates(state) if seat in state.options.people)
        return yet_to_write(state, [state.reader]) and yet_to_write(state, [state.reader, *people])

    def resolve(self, state: State, seat: int, action: Pick) -> None:
        seal(state, seat, action.option)

    def run(self, state: State) -> None:
        if state.phase == "team":
            early = sorted((slip.seat, slip.mark) for slip in state.slips if slip.seat != state.reader)
            state.slips = tuple(slip for slip in state.slips if slip.seat == state.reader)
            for seat, option in early:
                _say_pick(state, seat, option)
            push(state, Confer())
            return
        marks, others = unseal(state), state.others(state.reader)
        for seat in others:
            _show_pick(state, seat, marks[seat])
            state.emit(PickShown(seat, marks[seat]))
        _disclose(state, marks[state.reader])
        matched = [seat for seat in others if marks[seat] == marks[state.reader]]
        state.emit(ChallengeDecided((state.reader, *matched) if matched else ()))
        reward(state, state.reader, SPACES_A_MATCH * len(matched))
        for seat in matched:
            state.remember(seat, "predicted", other=state.reader)
            reward(state, seat, SPACES_A_MATCH)


class Confer(Polling, frozen=True):
    """The reader's teammates each say what they think. The spokesman goes last, and speaks for the tribe."""

    def waiting(self, state: State) -> Sequence[int]:
        said = {pick.seat for pick in required(state.challenge).picks}
        silent = [seat for seat in teammates(state) if seat not in said]
        spokesman = state.spokesman(teammates(state))
        return [seat for seat in silent if seat != spokesman] or silent

    def resolve(self, state: State, seat: int, action: Pick) -> None:
        _say_pick(state, seat, action.option)

    def run(self, state: State) -> None:
        said, spokesman = (
            {pick.seat: pick.mark for pick in required(state.challenge).picks},
            state.spokesman(teammates(state)),
        )
        prediction, answer = said[spokesman], unseal(state)[state.reader]
        _disclose(state, answer)
        state.emit(ChallengeDecided((state.party(state.reader),) if prediction == answer else ()))
        if prediction == answer:
            state.remember(spokesman, "predicted", other=state.reader)
            reward(state, state.reader, TEAM_REWARD)


def _show_pick(state: State, seat: int, option: int) -> None:
    state.update_challenge(picks=(*required(state.challenge).picks, Slip(seat, option)))


def _say_pick(state: State, seat: int, option: int) -> None:
    _show_pick(state, seat, option)
    state.emit(PickSaid(seat, option, final=seat == state.spokesman(teammates(state))))


def _disclose(state: State, option: int) -> None:
    replies = required(required(state.challenge).poll).options
    _show_pick(state, state.reader, option)
    state.update_challenge(answer=replies[option].text)
    traits = tuple(reply.trait for reply in replies)
    state.disclosures += (Disclosure(state.reader, traits[option], traits),)
    state.emit(PickShown(state.reader, option))
