"""The Day: an event, and then one hero a turn until all are active."""

from collections.abc import Iterable, Iterator

from game.core.messages import Action
from game.core.task_stack import Question, Task, push
from game.rules.outlive.actions import (
    Board,
    EndTurn,
    Gather,
    Hunt,
    Look,
    Move,
    Search,
    TakeEquipment,
    TakeSeaweed,
    Use,
)
from game.rules.outlive.components.powers import ready
from game.rules.outlive.day import cargo, city, gathering, hunting
from game.rules.outlive.day.movement import end_turn, move_refusal, moves, stand, walk
from game.rules.outlive.day.pressure import Press, threats
from game.rules.outlive.effects import Bomb, Stride
from game.rules.outlive.horde.turn import HordeTurn
from game.rules.outlive.night.event_cards import RevealEvent
from game.rules.outlive.state import PublicState, State

HeroAction = EndTurn | Gather | TakeSeaweed | TakeEquipment | Search | Board | Hunt | Look | Use


class Daybreak(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.begin("day")
        push(state, RevealEvent(), NextTurn(state.first))


class NextTurn(Task[State], frozen=True):
    tribe: int

    def run(self, state: State) -> None:
        tribe, tribes = self.tribe, len(state.tribes)
        for _ in range(tribes):
            following = (tribe + 1) % tribes
            if not state.tribes[tribe].all_out:
                state.turn = tribe
                push(state, HordeTurn() if tribe == state.horde else Turn(tribe), NextTurn(following))
                return
            tribe = following


class Turn(Question[State], frozen=True):
    deliberate = True
    expects = "Move one of your inactive heroes."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        for hero in range(len(state.tribes[seat].heroes)):
            yield from (Move(hero, location) for location in state.content.location)
        yield from city.surveys(state, seat)

    def refusal(self, state: PublicState, seat: int, action: Move | Look) -> str | None:
        if isinstance(action, Look):
            return city.survey_refusal(state, seat, action.location)
        return move_refusal(state, seat, action.hero, action.to)

    def legal(self, state: PublicState, seat: int) -> Iterable[Action]:
        striding = bool(ready(state, seat, Stride))
        return [*moves(state, seat, striding=striding), *city.open_surveys(state, seat)]

    def proceed(self, state: State) -> bool:
        """Skips the full list of moves when there is an ordinary one, as there nearly always is."""
        return not any(moves(state, self.seat, striding=False)) and super().proceed(state)

    def answer(self, state: State, action: Move | Look) -> None:
        seat = self.seat
        if isinstance(action, Look):
            push(state, self)
            city.survey(state, seat, action.location)
            return
        card_follows = state.horde is not None and not state.tribes[state.horde].all_out
        push(state, ActAndConfirm(seat) if card_follows and state.options.confirm_turns else Act(seat))
        if found := threats(state, seat, action.hero, action.to):
            push(state, *[Press(seat, threat) for threat in found])
        walk(state, seat, action.hero, action.to)

    def run(self, state: State) -> None:
        stand(state, self.seat, state.tribes[self.seat].inactive[0])


class Act(Question[State], frozen=True):
    """The hero spends its actions. The turn ends by itself once nothing else is possible."""

    expects = "That cannot be done here. Spend the hero's actions, or end the turn."

    def candidates(self, state: State, seat: int) -> Iterable[Action]:
        outing = state.active
        printed = state.content.location[outing.location]
        yield EndTurn()
        if printed.resource:
            yield from gathering.gathers(max(1, outing.actions))
        if printed.seaweed:
            yield TakeSeaweed()
        if printed.city:
            yield Search()
            yield from map(TakeEquipment, dict.fromkeys(state.sites[outing.location].display))
        yield from map(Board, range(len(printed.slots)))
        yield from hunting.hunting_actions(state, outing)
        yield from city.surveys(state, seat) if outing.actions else ()

    def refusal(self, state: PublicState, seat: int, action: HeroAction) -> str | None:
        match action:
            case Gather(actions):
                return gathering.gather_refusal(state, actions)
            case TakeSeaweed():
                return gathering.seaweed_refusal(state)
            case Search():
                return city.search_refusal(state)
            case TakeEquipment(item):
                return city.take_refusal(state, item)
            case Board(slot):
                return cargo.board_refusal(state, slot)
            case Look(location) if location in state.content.cities:
                return city.survey_refusal(state, seat, location)
            case Hunt() | Look() | Use():
                return hunting.hunt_refusal(state, action)
        return None

    def legal(self, state: State, seat: int) -> Iterator[Action]:
        yield EndTurn()
        outing = state.active
        if outing.actions:
            printed, site = state.content.location[outing.location], state.sites[outing.location]
            if printed.resource:
                yield from gathering.gathers(gathering.most_gathered(state, outing))
            if site.seaweed:
                yield TakeSeaweed()
            if printed.city:
                if site.tiles:
                    yield Search()
                for item in dict.fromkeys(site.display):
                    if not state.tribes[seat].owns(item):
                        yield TakeEquipment(item)
            if printed.slots and cargo.may_board(outing):
                yield from map(Board, cargo.open_slots(state, seat, outing.hero, outing.location))
        if outing.actions or ready(state, seat, Bomb):
            for action in hunting.hunting_actions(state, outing):
                if hunting.may_hunt(state, outing, action):
                    yield action
        if outing.actions:
            yield from city.open_surveys(state, seat)

    def answer(self, state: State, action: HeroAction) -> None:
        if isinstance(action, EndTurn):
            end_turn(state, self.seat)
            return
        push(state, self)
        match action:
            case Gather():
                gathering.gather(state, action.actions)
            case TakeSeaweed():
                gathering.take_seaweed(state)
            case Search():
                city.search(state)
            case TakeEquipment(item):
                city.take_equipment(state, item)
            case Board(slot):
                cargo.board(state, slot)
            case Hunt(ground, prey):
                hunting.hunt(state, ground, prey)
            case Look(location) if location in state.content.cities:
                city.survey(state, self.seat, location)
            case Look(ground):
                hunting.track(state, ground)
            case Use(card):
                hunting.throw_bomb(state, card)


class ActAndConfirm(Act, frozen=True):
    """The Horde's next card would put this turn beyond undo, so it ends only when the seat says so."""

    deliberate = True
