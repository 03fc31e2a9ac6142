"""What things are taken to be worth, in final points. The defaults were tuned by simulation."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Weights:
    survivor: float = 1.65
    """More than its own point, since survivors also fill rooms."""
    can: float = 1.95
    """Kept overnight, as is `water`."""
    water: float = 1.05
    meal: float = 0.9
    """Finding one supply for a later Night."""
    last_meal: float = 1.8
    """The same for the last Night, when that supply could have been a recruit."""
    growth: float = 3.0
    """The survivors that a round is expected to add."""
    surplus: float = 0.35
    """Comes off each survivor or can beyond those that will fill every room."""
    shield: float = 0.45
    """How much the waves after the next one count towards manning the airlock."""
    gauge: float = 1.0

    material: float = 1.1
    ammunition: float = 0.6
    hoarding: float = 0.9
    """What each token of a kind is worth beside the one before it."""
    toll: float = 1.2
    """For having the price of the Dam in hand."""
    room: float = 2.2
    """A built room, before anyone lives in it."""
    late_room: float = 1.8
    """Added on the eve of the last round, since the last recruits need their rooms built already."""
    slot: float = 3.0
    """Each survivor that a drafted room will need before it counts as full."""
    room_power: float = 0.55
    """Scales what `perks` expects of a room, as `item_power` does for equipment."""
    item_power: float = 1.15
    repair: float = 0.55
    """The chance that a broken equipment worth fixing gets fixed."""
    pairing: float = 0.33
    """The chance of finding the other half of a pair."""

    saving: float = 0.65
    """The chance that saving up for an event wins it."""
    relief: float = 0.55
    """How much the harm that an event would go on doing counts."""
    rival_loss: float = 0.3
    """How much a point that a lone rival loses counts."""

    action: float = 0.9
    """An action that a hero has yet to take today."""
    reach: float = 0.1
    """Each point of strength that can get to a location next round."""
    food_reach: float = 0.22
    """The same for a location that gives supplies."""
    rival_first: float = 0.7
    """How much it fears that a rival gets somewhere first."""
    pressure_risk: float = 0.95
    """Each token that pressure is likely to cost."""
    pressure_gain: float = 0.8
    """Each token that its own pressure takes."""
    first_player: float = 0.5
