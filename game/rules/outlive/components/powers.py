"""Which of a tribe's cards can work now, and which events affect it."""

from typing import TypeVar, get_args

from msgspec.structs import replace

from game.rules.outlive.content import EquipmentPower, RoomPower
from game.rules.outlive.effects import Effect, Seal
from game.rules.outlive.events import CardUsed
from game.rules.outlive.state import PublicState, State

E = TypeVar("E", bound=Effect)

_ROOM_POWERS = frozenset(get_args(RoomPower))
_EQUIPMENT_POWERS = frozenset(get_args(EquipmentPower))


def ready(public: PublicState, tribe: int, kind: type[E]) -> list[tuple[str, E]]:
    """The full rooms, fixed equipment and leader with this kind of effect that have not worked this round."""
    holder = public.tribes[tribe]
    if not holder.fixed and kind in _EQUIPMENT_POWERS:
        return []
    effects, found = public.content.by_effect[kind], []
    if kind in _ROOM_POWERS:
        for card in effects:
            for room in holder.rooms:
                if room.card == card and not room.uses and public.is_full(room):
                    found.append((card, effects[card]))
    else:
        for card in effects:
            if (card in holder.fixed or card == holder.leader) and card not in holder.used:
                found.append((card, effects[card]))
    return found


def first_ready(public: PublicState, tribe: int, kind: type[Effect]) -> str | None:
    found = ready(public, tribe, kind)
    return found[0][0] if found else None


def use(state: State, tribe: int, card: str) -> None:
    holder = state.tribes[tribe]
    if card in state.content.room:
        copies = (i for i, room in enumerate(holder.rooms) if room.card == card and state.is_full(room))
        use_room(state, tribe, min(copies, key=lambda index: holder.rooms[index].uses))
    else:
        holder.used += (card,)
        state.emit(CardUsed(tribe, card))


def use_room(state: State, seat: int, index: int) -> None:
    room = state.tribes[seat].rooms[index]
    state.tribes[seat].set_room(index, replace(room, uses=room.uses + 1))
    state.emit(CardUsed(seat, room.card))


def is_sealed(public: PublicState, tribe: int) -> bool:
    return bool(ready(public, tribe, Seal))


def events_in_force(public: PublicState, tribe: int, kind: type[E]) -> list[E]:
    """The unsolved events of this kind, unless the tribe is sealed against them."""
    effects = public.content.by_effect[kind]
    found = []
    for card in public.crises:
        if card in effects:
            found.append(effects[card])
    return [] if found and is_sealed(public, tribe) else found
