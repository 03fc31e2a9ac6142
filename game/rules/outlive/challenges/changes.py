"""The closed vocabulary of what a twist or a scenario changes. "You" is the solo player."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.messages import kebab
from game.rules.outlive.components.resources import Resource
from game.rules.outlive.effects import Amount, Count
from game.rules.outlive.options import Expansion

Keys = Annotated[tuple[str, ...], Meta(min_length=1, max_length=8)]
Gear = Annotated[tuple[str, ...], Meta(max_length=4)]


class Change(Struct, frozen=True, tag=kebab, forbid_unknown_fields=True, omit_defaults=True):
    """One difference from the standard solo game."""


class WithExtra(Change, frozen=True):
    """One of the Kickstarter extras is in play."""

    expansion: Expansion


class YourLeader(Change, frozen=True):
    """You have this leader, and draft none."""

    leader: str


class YourRooms(Change, frozen=True):
    """You have these rooms beside the standard ones, and draft none."""

    rooms: Keys
    built: Count = 0


class YourHeroes(Change, frozen=True):
    """Your heroes have these strengths."""

    strengths: Annotated[tuple[Amount, ...], Meta(min_length=1)]


class YouStart(Change, frozen=True):
    """You start with more."""

    resources: dict[Resource, Amount] = {}
    survivors: Count = 0
    fixed: Gear = ()
    gauge: Count = 0


class EventOrder(Change, frozen=True):
    """These events come first, in this order, and everyone knows it."""

    events: Keys


class Waves(Change, frozen=True):
    """The game has as many rounds as there are waves."""

    waves: Annotated[tuple[Count, ...], Meta(min_length=1)]


class Stock(Change, frozen=True):
    """A location holds this much at Dawn."""

    location: str
    tokens: Count


class OnShow(Change, frozen=True):
    """Each city shows this many equipment tiles."""

    tiles: Count


class Reach(Change, frozen=True):
    """Every hero walks at most this far."""

    steps: Amount


class HordeStarts(Change, frozen=True):
    """The Horde starts with more."""

    resources: dict[Resource, Amount] = {}
    survivors: Count = 0
    fixed: Gear = ()


class HordeHero(Change, frozen=True):
    """The Horde has one more hero."""

    strength: Amount


class Appetite(Change, frozen=True):
    """One supply feeds this many of the Horde."""

    fed: Amount
    recruits: Amount | None = None


class Ambush(Change, frozen=True):
    """The Horde pressures your inactive heroes too, for a little."""

    pressure: Amount


class Pillage(Change, frozen=True):
    """The Horde chooses what its pressure takes: supplies, and then what you have most of."""


class Boarding(Change, frozen=True):
    """The Horde may use a Cargo slot that is taken."""


class Scorching(Change, frozen=True):
    """A Horde hero destroys some of the stock that it leaves."""

    amount: Amount


class Contagion(Change, frozen=True):
    """Your gauge rises when your hero stops where a weak, active Horde hero stands."""

    steps: Amount
    strongest: Amount


class Raid(Change, frozen=True):
    """At each Dawn after the first, the Horde steals supplies from a shelter with too few in its airlock."""

    amount: Amount
    guards: Amount


class Carrion(Change, frozen=True):
    """Before it eats, the Horde gains a meat for each unsolved event."""

    most: Amount


class Larder(Change, frozen=True):
    """The Horde never starves. Until the last Night, it recruits only with what tomorrow's meal leaves."""


AnyChange = (
    (WithExtra | YourLeader | YourRooms | YourHeroes | YouStart)
    | (EventOrder | Waves | Stock | OnShow | Reach)
    | (HordeStarts | HordeHero | Appetite)
    | (Ambush | Pillage | Boarding | Scorching | Contagion | Raid | Carrion | Larder)
)
