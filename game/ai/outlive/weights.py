"""What the AI takes things to be worth, in final points. The defaults were tuned by simulation."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Weights:
    supply: float = 0.85
    """A supply that a power gives or an event takes, in a later round."""
    first_supply: float = 0.45
    """The cost of finding a later Day's first supply. Each further one costs more."""
    supply_rise: float = 2.7
    """What is added to that cost by the time that the heroes bring home all that they usually can."""
    last_day_supply: float = 1.0
    """Scales those costs on the last Day."""
    newcomers: float = 0.7
    """The chance that a later Day brings a survivor."""
    storage: float = 0.1
    """Comes off each supply that is kept overnight, since pressure and events may take it."""
    gauge: float = 1.15
    early_room: float = 0.0
    """For each full room at the end of each Night but the last. Only the builders benchmark sets it."""

    material: float = 0.85
    ammunition: float = 0.8
    eve_share: float = 0.65
    """The share of those two that is left by the last Night but one."""
    hoarding: float = 0.9
    """What each token of a kind is worth beside the one before it."""
    toll: float = 0.7
    """For having the price of a toll in hand."""
    room: float = 2.0
    """A built room: the materials that it will not need later."""
    spare_room: float = 0.5
    """An empty built room, which lets the airlock be cleared for tomorrow's recruits."""
    eve_spare_room: float = 1.5
    """The same on the last Night but one."""
    slot: float = 1.0
    """Each survivor that a drafted room will need, for a level that does not search the draft."""
    room_power: float = 1.15
    """Scales the `effect_value` of a room, as `item_power` does for equipment."""
    item_power: float = 0.95
    repair: float = 0.55
    """The chance that a broken equipment worth fixing gets fixed."""
    pairing: float = 0.33
    """The chance of finding the other half of a pair."""
    trophy: float = 0.12
    """For each round left, the chance that a kill raises the meat of a later one."""

    saving: float = 0.65
    """The chance that saving up for an event wins it."""
    relief: float = 0.55
    """How much the harm that an event would go on doing counts."""
    rival_loss: float = 0.4
    """How much a point that a lone rival loses counts."""
    denial: float = 0.6
    """The same for what a rival would have gathered, since it may make up for it elsewhere."""

    action: float = 0.8
    """An action that a hero has yet to take today."""
    reach: float = 0.06
    """Each point of strength that can get to a location next round."""
    food_reach: float = 0.3
    """Each supply that the heroes could bring home next round."""
    eve_food_reach: float = 0.9
    """The same for the last round."""
    rival_first: float = 0.7
    """Scales the chance that a rival gets somewhere first."""
    pressure_risk: float = 0.85
    """Each token that pressure is likely to cost."""
    pressure_gain: float = 0.7
    """Each token that its own pressure takes."""
    first_player: float = 0.5
