"""Dealing a game, and the secret draft of leaders and rooms."""

from collections.abc import Iterable, Sequence

from game.core.chance import Chance
from game.core.messages import Action
from game.core.piles import without
from game.core.task_stack import Task
from game.rules.outlive.actions import KeepLeader, ReturnRoom
from game.rules.outlive.challenges.changes import YourLeader, YourRooms
from game.rules.outlive.challenges.in_force import in_force, played_content, scripted_events
from game.rules.outlive.components import piles
from game.rules.outlive.components.decks import decks
from game.rules.outlive.components.powers import ready
from game.rules.outlive.components.resources import RESOURCES
from game.rules.outlive.components.tribe import Hero, Room, Tribe
from game.rules.outlive.content import Content
from game.rules.outlive.day.dawn import deal_search_pile, top_up
from game.rules.outlive.effects import Foresight
from game.rules.outlive.events import Drafted, FutureSeen, TribeRevealed
from game.rules.outlive.options import Options
from game.rules.outlive.state import Hand, Site, State


def deal(content: Content, options: Options, seats: int, chance: Chance) -> State:
    content = played_content(content, options)
    state = State(
        content=content,
        options=options,
        tribes=[_tribe(content.setup.heroes) for _ in range(seats)],
        sites={location: Site() for location in content.location},
        piles={},
        chance=chance,
    )
    for tribe in state.tribes:
        tribe.rooms = tuple(map(Room, decks(state).standard_rooms))
    if seats == 1:
        state.horde = state.first = seats
        state.tribes.append(_tribe(content.horde.heroes[options.horde]))
        state.horde_deck = chance.shuffled(decks(state).horde)
    _deal_board(state)
    _deal_hands(state)
    state.box = piles.undealt(state)
    return state


def _tribe(strengths: Iterable[int]) -> Tribe:
    return Tribe(stores=dict.fromkeys(RESOURCES, 0), heroes=tuple(map(Hero, strengths)))


def _deal_board(state: State) -> None:
    """Equipment goes on show only at the first Dawn, when the leaders have taken theirs."""
    content, chance = state.content, state.chance
    size = state.scaled(content.hardship.prey_pile) * len(content.grounds)
    game = chance.shuffled(decks(state).prey)[:size]
    prey = chance.shuffled((*game, *decks(state).predators))
    for index, ground in enumerate(content.grounds):
        piles.set_pile(state, ground, prey[index :: len(content.grounds)])
    for city in content.cities:
        deal_search_pile(state, city, ())
    for location in content.location:
        top_up(state, location)
    scripted = scripted_events(state)
    state.future = (*scripted, *chance.shuffled(without(decks(state).events, scripted)))[: state.rounds]
    state.equipment_deck = chance.shuffled(decks(state).equipment)


def _deal_hands(state: State) -> None:
    setup, seats = state.content.setup, state.seats
    leaders = state.chance.shuffled(decks(state).leaders)
    rooms = state.chance.shuffled(decks(state).advanced_rooms)
    if given_leader := in_force(state, YourLeader):
        leaders = (given_leader.leader,)
    if given_rooms := in_force(state, YourRooms):
        rooms = given_rooms.rooms
    state.hands = tuple(
        Hand(leaders[seat::seats][: setup.leaders_drawn], rooms[seat::seats][: setup.rooms_drawn])
        for seat in range(seats)
    )


class Draft(Task[State], frozen=True):
    """Everyone keeps one leader and then returns the surplus rooms. Nothing is shown until all are done."""

    deliberate = True
    expects = "Keep one of your leaders, and then return the rooms that you do not want."

    def waiting(self, state: State) -> Sequence[int]:
        kept = state.content.setup.rooms_kept
        return [s for s, hand in enumerate(state.hands) if len(hand.leaders) > 1 or len(hand.rooms) > kept]

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        hand = state.hands[seat]
        if len(hand.leaders) > 1:
            return map(KeepLeader, dict.fromkeys(hand.leaders))
        return map(ReturnRoom, dict.fromkeys(hand.rooms))

    def resolve(self, state: State, seat: int, action: KeepLeader | ReturnRoom) -> None:
        hand, card = state.hands[seat], (action.card,)
        if isinstance(action, KeepLeader):
            state.box += without(hand.leaders, card)
            _set_hand(state, seat, Hand(card, hand.rooms))
        else:
            state.box += card
            _set_hand(state, seat, Hand(hand.leaders, without(hand.rooms, card)))
        state.emit(Drafted(seat))

    def run(self, state: State) -> None:
        for seat, hand in enumerate(state.hands):
            tribe = state.tribes[seat]
            tribe.leader = hand.leaders[0]
            tribe.rooms += tuple(map(Room, hand.rooms))
            _set_hand(state, seat, Hand((), ()))
            state.emit(TribeRevealed(seat, tribe.leader, hand.rooms))
            if ready(state, seat, Foresight):
                state.emit(FutureSeen(seat, state.future))
        state.hands = ()


def _set_hand(state: State, seat: int, hand: Hand) -> None:
    state.hands = (*state.hands[:seat], hand, *state.hands[seat + 1 :])
