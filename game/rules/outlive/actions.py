"""What a seat can decide. Heroes, rooms and Cargo slots are given by their index."""

from game.core.messages import Action
from game.rules.outlive.components.tribe import Place

NOTHING = "nothing"
"""In a payment for feeding, a supply that is not given."""


class Proceed(Action, frozen=True):
    """Go on to the next step. Among the events, this is passing for good."""


class Decline(Action, frozen=True):
    pass


class EndTurn(Action, frozen=True):
    pass


class EndNight(Action, frozen=True):
    pass


class KeepLeader(Action, frozen=True):
    card: str


class ReturnRoom(Action, frozen=True):
    card: str


class DiscardTile(Action, frozen=True):
    """Give up one of the search tiles that a leader drew."""

    tile: str


class Move(Action, frozen=True):
    """Activate a hero and walk it, or at set-up place it."""

    hero: int
    to: str


class Gather(Action, frozen=True):
    """Spend actions on the location's stock."""

    actions: int = 1


class TakeSeaweed(Action, frozen=True):
    pass


class TakeEquipment(Action, frozen=True):
    item: str


class Search(Action, frozen=True):
    pass


class Board(Action, frozen=True):
    slot: int


class Hunt(Action, frozen=True):
    ground: str
    prey: str


class Kill(Action, frozen=True):
    """Finish a hunt with this much ammunition. The rest is paid in actions."""

    ammunition: int


class Look(Action, frozen=True):
    """Look through a city's search pile or a hunting ground's prey."""

    location: str


class Use(Action, frozen=True):
    """Use a room or an equipment of your own."""

    card: str


class Pay(Action, frozen=True):
    """Hand over all of a payment, or its next token. A token is a resource, or a room that gives water."""

    tokens: tuple[str, ...]
    using: tuple[str, ...] = ()
    """The cards that changed the price."""


class Take(Action, frozen=True):
    """Name the resource that you gain."""

    resource: str


class Trade(Action, frozen=True):
    give: str
    take: str


class ChoosePlace(Action, frozen=True):
    """Name the place that gains or loses a survivor."""

    place: Place


class ChooseHero(Action, frozen=True):
    """Name which of the Horde's equal heroes goes."""

    hero: int


class Assign(Action, frozen=True):
    """Move one survivor from the airlock into a room."""

    room: int


class Reallocate(Action, frozen=True):
    source: Place
    target: Place
    survivors: int


class Solve(Action, frozen=True):
    event: str


class Recruit(Action, frozen=True):
    token: str


class Build(Action, frozen=True):
    room: int


class Work(Action, frozen=True):
    """Use a room in its step of the Night."""

    room: int


class Scrap(Action, frozen=True):
    item: str


class Fix(Action, frozen=True):
    item: str


AnyAction = (
    (Proceed | Decline | EndTurn | EndNight | KeepLeader | ReturnRoom | DiscardTile)
    | (Move | Gather | TakeSeaweed | TakeEquipment | Search | Board | Hunt | Kill | Look | Use)
    | (Pay | Take | Trade | ChoosePlace | ChooseHero)
    | (Assign | Reallocate | Solve | Recruit | Build | Work | Scrap | Fix)
)
