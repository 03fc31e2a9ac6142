"""Hearts, recovery and death."""

from collections.abc import Iterable

from game.rules.ravine.cards import put_away
from game.rules.ravine.events import Died, HeartsChanged, Recovered
from game.rules.ravine.state import Affliction, Player, State


def heal(state: State, seat: int, hearts: int, cause: str) -> None:
    gained = min(hearts, state.missing_hearts(seat))
    if gained > 0:
        player = state.players[seat]
        player.hearts += gained
        state.emit(HeartsChanged(seat, gained, cause))
        recover(state, seat, (a for a in player.afflictions if state.content.recovery(a.card) == "healed"))


def hurt(state: State, seat: int, hearts: int, cause: str) -> None:
    """Take hearts without settling a death, for cards that hit everyone before anyone dies."""
    lost = min(hearts, state.players[seat].hearts)
    if lost > 0:
        state.players[seat].hearts -= lost
        state.emit(HeartsChanged(seat, -lost, cause))


def strike(state: State, seat: int, hearts: int, cause: str) -> None:
    """Take hearts, and kill a player who is left with none."""
    hurt(state, seat, hearts, cause)
    if state.players[seat].hearts == 0:
        die(state, seat, cause)


def die(state: State, seat: int, cause: str | None) -> None:
    """The player's cards go to the camp pile. With the last death the game is lost."""
    player = state.players[seat]
    state.pile += player.hand
    for affliction in player.afflictions:
        put_away(state, affliction.card)
    state.players[seat] = Player(hearts=0, alive=False, thrown=True, foresight=player.foresight)
    state.emit(Died(seat, cause))
    if not state.living():
        state.begin("lost")


def recover(state: State, seat: int, afflictions: Iterable[Affliction]) -> None:
    player = state.players[seat]
    for cured in tuple(afflictions):
        index = player.afflictions.index(cured)
        player.afflictions = player.afflictions[:index] + player.afflictions[index + 1 :]
        put_away(state, cured.card)
        state.emit(Recovered(seat, cured.card))
