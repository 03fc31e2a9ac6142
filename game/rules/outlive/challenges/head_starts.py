"""What a twist or a scenario hands out at set-up."""

from collections.abc import Iterable

from game.core.piles import without
from game.rules.outlive.challenges.changes import HordeStarts, YouStart
from game.rules.outlive.components.shelter import irradiate
from game.rules.outlive.components.stores import gain
from game.rules.outlive.events import EquipmentTaken
from game.rules.outlive.night.equipment import fix
from game.rules.outlive.state import State


def hand_out(state: State, tribe: int, starts: Iterable[YouStart | HordeStarts]) -> None:
    """Their survivors are not handed out here: they are part of the played content."""
    for start in starts:
        for resource, amount in start.resources.items():
            gain(state, tribe, resource, amount, "setup")
        for item in start.fixed:
            take_from_pile(state, tribe, item)
            if item in state.tribes[tribe].broken:
                fix(state, tribe, item)
        if isinstance(start, YouStart):
            irradiate(state, tribe, start.gauge, "setup")


def take_from_pile(state: State, tribe: int, item: str) -> None:
    """The tribe gets that equipment, broken, unless it owns one or none is left."""
    if item in state.equipment_deck and not state.tribes[tribe].owns(item):
        state.equipment_deck = without(state.equipment_deck, (item,))
        state.tribes[tribe].broken += (item,)
        state.emit(EquipmentTaken(tribe, item, None))
