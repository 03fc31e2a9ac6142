"""What each of the Horde's remaining cards would do now, and what its Night would bring."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.core.messages import Event
from game.core.piles import without
from game.rules.outlive import events as e
from game.rules.outlive.challenges.changes import Larder
from game.rules.outlive.challenges.horde_twists import carrion_meat
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.decks import decks
from game.rules.outlive.components.powers import first_ready
from game.rules.outlive.components.resources import SUPPLIES, SURVIVOR
from game.rules.outlive.effects import Tracker
from game.rules.outlive.horde.objectives import horde_of
from game.rules.outlive.horde.turn import HordeTurn, PickHordeHero
from game.rules.outlive.horde.upkeep import HordeNight, horde_supplies_owed
from game.rules.outlive.night.event_cards import EventRound
from game.rules.outlive.previews.trials import after_tasks, run_on, trial_state
from game.rules.outlive.state import PublicState, State
from game.rules.outlive.view import View


class HordeMove(NamedTuple):
    hero: int
    location: str
    gains: dict[str, int]
    """Resources and survivors, leaving out whatever depends on a face-down tile."""
    equipment: tuple[str, ...]
    searches: int
    tracks: bool
    """It looks through a prey pile, so its kill cannot be told."""
    pressure: int


class CardPreview(NamedTuple):
    card: str
    moves: tuple[HordeMove, ...]
    """Several if the player would pick between equal heroes, and none if no entry can be served."""


class HordeNightPreview(NamedTuple):
    solved: tuple[str, ...]
    supplies: int
    """What the events leave."""
    supplies_owed: int
    recruits: int
    fixed: tuple[str, ...]


def cards_left(public: PublicState) -> tuple[str, ...]:
    """In the order of the content, which tells nothing of the deck's."""
    return without(decks(public).horde, public.horde_cards)


def draws_again_today(public: PublicState) -> bool:
    return public.horde is not None and public.phase == "day" and not public.tribes[public.horde].all_out


def hidden_prey_card(public: PublicState) -> str | None:
    """The equipment with which the Horde judges hunts by face-down prey. A preview must guess those."""
    return first_ready(public, horde_of(public), Tracker)


def card_previews(state: State) -> list[CardPreview]:
    """For each card that could be drawn next, as if it were drawn now. `state` is a `trial_state`."""
    state, previews = state.copy(), []
    if not cards_left(state):
        state.horde_cards = ()  # They are all shuffled first.
    left = cards_left(state)
    for card in left:
        state.horde_deck = (card, *without(left, (card,)))
        moves = (_move(horde_of(state), events) for events in _outcomes(after_tasks(state, HordeTurn())))
        previews.append(CardPreview(card, tuple(filter(None, moves))))
    return previews


def _outcomes(trial: State) -> Iterator[list[Event]]:
    if not (trial.pending and isinstance(pick := trial.pending[0], PickHordeHero)):
        yield trial.events
        return
    for action in pick.legal(trial, pick.seat):
        branch = trial.copy()
        branch.events = []
        pick.resolve(branch, pick.seat, action)
        run_on(branch)
        yield branch.events


def _move(horde: int, events: Sequence[Event]) -> HordeMove | None:
    walk = next((event for event in events if isinstance(event, e.HeroMoved)), None)
    if walk is None:
        return None
    gains: Counter[str] = Counter()
    for event in takewhile(lambda each: not isinstance(each, e.Searched | e.Looked | e.Pressured), events):
        if isinstance(event, e.TokensMoved) and event.target == horde:
            gains[event.resource] += event.amount
        elif isinstance(event, e.SurvivorsMoved) and event.tribe == horde and event.source is None:
            gains[SURVIVOR] += event.amount
    return HordeMove(
        walk.hero,
        walk.target,
        dict(gains),
        equipment=tuple(event.item for event in events if isinstance(event, e.EquipmentTaken)),
        searches=sum(isinstance(event, e.Searched) for event in events),
        tracks=any(isinstance(event, e.Looked) for event in events),
        pressure=sum(event.owed for event in events if isinstance(event, e.Pressured)),
    )


def horde_night(view: View) -> HordeNightPreview:
    """If Night fell now, and the player solved no event."""
    horde = horde_of(view)
    solving = after_tasks(trial_state(view), EventRound((horde,)))
    events = after_tasks(solving, HordeNight()).events
    supplies = sum(solving.tribes[horde].stores[supply] for supply in SUPPLIES) + carrion_meat(solving)
    owed = horde_supplies_owed(solving)
    return HordeNightPreview(
        solved=tuple(event.card for event in solving.events if isinstance(event, e.EventSolved)),
        supplies=supplies,
        supplies_owed=min(owed, supplies) if in_force(view, Larder) else owed,
        recruits=sum(
            each.amount for each in events if isinstance(each, e.SurvivorsMoved) and each.why == "recruiting"
        ),
        fixed=tuple(event.item for event in events if isinstance(event, e.EquipmentFixed)),
    )
