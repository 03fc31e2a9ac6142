"""Survival Items: the tray, the stashes, and taking from a rival."""

from collections.abc import Iterable

from game.core.task_stack import Question, push
from game.rules.survivor.actions import Choose, Party
from game.rules.survivor.events import ItemMoved, ItemSpent, Passage
from game.rules.survivor.island.track import move
from game.rules.survivor.state import PublicState, State, mention_party, replaced_at


def _put(state: State, party: Party | None, item: str) -> None:
    if party is None:
        state.tray += (item,)
    else:
        state.stashes = replaced_at(
            state.stashes, state.slot(party), tuple(sorted((*state.items(party), item)))
        )


def _take(state: State, party: Party, index: int) -> str:
    stash = state.items(party)
    state.stashes = replaced_at(state.stashes, state.slot(party), stash[:index] + stash[index + 1 :])
    return stash[index]


def pass_blind(state: State, source: Party | None, to: Party | None, number: int, how: Passage) -> int:
    """Move up to `number` items face down, and return how many were lacking. `None` is the tray."""
    moved = min(number, len(state.tray if source is None else state.items(source)))
    for _ in range(moved):
        if source is None:
            item, state.tray = state.tray[0], state.tray[1:]
        else:
            item = _take(state, source, state.chance.below(len(state.items(source))))
        _put(state, to, item)
        state.emit(ItemMoved(source, to, how))
    return number - moved


def spend(state: State, party: Party, item: str) -> None:
    _put(state, None, _take(state, party, state.items(party).index(item)))
    state.emit(ItemSpent(party, item))


def pick_items(state: State, seat: int, number: int) -> None:
    """What the tray cannot supply comes out of a rival's stash."""
    if lacking := pass_blind(state, None, state.party(seat), number, "picked"):
        push(state, Raid(seat, lacking))


def reward(state: State, seat: int, amount: int) -> None:
    """A challenge pays in items for a tribe, and in spaces after the merge."""
    if state.phase == "team":
        pick_items(state, seat, amount)
    else:
        move(state, seat, amount)


class NameRival(Question[State], frozen=True):
    """A seat is to name the rival to whom something happens."""

    expects = "Choose a rival first."
    amount: int

    def candidates(self, state: PublicState, seat: int) -> Iterable[Choose]:
        return map(Choose, state.rivals(seat))


class Raid(NameRival, frozen=True):
    """Take items blind from a rival, and from another if the first runs out."""

    def refusal(self, state: State, seat: int, action: Choose) -> str | None:
        return None if state.items(action.rival) else f"{mention_party(action.rival)} has no items."

    def answer(self, state: State, action: Choose) -> None:
        state.remember(self.seat, "robbed", other=action.rival)
        if lacking := pass_blind(state, action.rival, state.party(self.seat), self.amount, "stolen"):
            push(state, Raid(self.seat, lacking))
