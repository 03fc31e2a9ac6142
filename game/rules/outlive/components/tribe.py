"""One player's heroes, shelter and belongings. The Horde is a tribe with no rooms and no leader."""

from typing import Final, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

AIRLOCK: Final = "airlock"
Place = int | Literal["airlock"]
"""Where survivors live: the index of a room, or the airlock."""


class Hero(Struct, frozen=True):
    strength: int
    at: str | None = None
    """`None` until it is placed."""
    active: bool = False


class Room(Struct, frozen=True):
    card: str
    built: bool = False
    survivors: int = 0
    uses: int = 0
    """How often it has worked this round. A shelter may have two copies of a room, so each counts its own."""


class Tribe(Struct, kw_only=True):
    """Every field but `stores` is immutable, which keeps copies cheap."""

    stores: dict[str, int]
    heroes: tuple[Hero, ...]
    leader: str | None = None
    rooms: tuple[Room, ...] = ()
    airlock: int = 0
    """For the Horde, all its survivors."""
    gauge: int = 0
    broken: tuple[str, ...] = ()
    """The oldest first."""
    fixed: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    """The equipment and leader that have worked this round."""
    trophies: tuple[str, ...] = ()
    solved: tuple[str, ...] = ()
    looked: tuple[str, ...] = ()
    """The locations whose piles this tribe knows."""

    def copy(self) -> Self:
        return replace(self, stores=self.stores.copy())

    @property
    def survivors(self) -> int:
        return self.airlock + sum(room.survivors for room in self.rooms)

    @property
    def inactive(self) -> list[int]:
        return [index for index, hero in enumerate(self.heroes) if not hero.active]

    @property
    def all_out(self) -> bool:
        for hero in self.heroes:  # noqa: SIM110 (asked on every turn, and `all` is slower)
            if not hero.active:
                return False
        return True

    @property
    def places(self) -> list[Place]:
        """The airlock and the built rooms."""
        return [AIRLOCK, *[index for index, room in enumerate(self.rooms) if room.built]]

    def living_in(self, place: Place) -> int:
        return self.airlock if place == AIRLOCK else self.rooms[place].survivors

    def owns(self, item: str) -> bool:
        return item in self.broken or item in self.fixed

    def house(self, place: Place, change: int) -> None:
        """Change how many live there."""
        if place == AIRLOCK:
            self.airlock += change
        else:
            room = self.rooms[place]
            self.set_room(place, Room(room.card, room.built, room.survivors + change, room.uses))

    def set_hero(self, index: int, hero: Hero) -> None:
        heroes = [*self.heroes]
        heroes[index] = hero
        self.heroes = tuple(heroes)

    def set_room(self, index: int, room: Room) -> None:
        rooms = [*self.rooms]
        rooms[index] = room
        self.rooms = tuple(rooms)
