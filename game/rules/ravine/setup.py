"""Setting up, and the throw for starting health."""

from collections.abc import Iterable, Sequence

from game.core.chance import Chance
from game.core.messages import Action
from game.core.piles import without
from game.core.task_stack import Task
from game.rules.ravine.actions import Throw
from game.rules.ravine.challenges.head_starts import lay_out
from game.rules.ravine.content import Content, deck
from game.rules.ravine.events import HeartsThrown
from game.rules.ravine.state import Options, Player, State

SURE_HEARTS = 3
RESCUE_WINDOW = 3
"""The Rescue is among this many cards at the bottom of the Night pile."""


def ordinary_nights(content: Content, options: Options) -> list[str]:
    """The cards that the Night pile is dealt from, before The Rescue joins it."""
    scenario = content.scenario.get(options.scenario)
    left_out = ("rescue", *(scenario.without_nights if scenario else ()))
    return [
        key
        for key, card in content.night.items()
        if card.kind not in left_out and not (options.no_lucky_nights and card.lucky)
        for _ in range(card.copies)
    ]


def wreckage_to_deal(content: Content, options: Options) -> tuple[str, ...] | None:
    """The cards that each seat is dealt one of, or `None` if the scenario deals none."""
    if (scenario := content.scenario.get(options.scenario)) is None:
        return tuple(deck(content.wreckage))
    in_camp = filter(content.wreckage.__contains__, scenario.supplies)
    return without(deck(content.wreckage), in_camp) if scenario.wreckage else None


def deal(content: Content, options: Options, seats: int, chance: Chance) -> State:
    wreckage = chance.shuffled(wreckage_to_deal(content, options) or ())
    nights = list(chance.shuffled(ordinary_nights(content, options))[: options.nights - 1])
    nights.insert(options.nights - 1 - chance.below(RESCUE_WINDOW), content.rescue)
    state = State(
        content=content,
        options=options,
        players=[Player(SURE_HEARTS, hand=wreckage[seat : seat + 1]) for seat in range(seats)],
        stock=tuple(deck(content.craft)),
        forage_deck=chance.shuffled(deck(content.forage)),
        madness_deck=chance.shuffled(deck(content.madness)),
        night_deck=tuple(nights),
        chance=chance,
        box=without((*deck(content.night), *deck(content.wreckage)), (*nights, *wreckage[:seats])),
    )
    if state.scenario:
        lay_out(state, state.scenario)
    return state


class OpeningThrow(Task[State], frozen=True):
    """Three hearts are sure. Each player casts the other tokens, and keeps those that land face up."""

    deliberate = True
    expects = "Throw your hearts first."

    def waiting(self, state: State) -> Sequence[int]:
        return [seat for seat in state.living() if not state.players[seat].thrown]

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        return (Throw(),)

    def resolve(self, state: State, seat: int, action: Throw) -> None:
        faces = tuple(state.chance.below(2) == 1 for _ in range(state.full_health(seat) - SURE_HEARTS))
        state.players[seat].hearts += sum(faces)
        state.players[seat].thrown = True
        state.emit(HeartsThrown(seat, faces))
