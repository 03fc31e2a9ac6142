"""Prepare: everyone eats, deals and crafts, in any order, until all are ready."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.piles import kinds
from game.core.task_stack import Task
from game.rules.ravine.actions import Ask, Craft, Defer, Eat, Give, Ready, Say, Take, TellVision
from game.rules.ravine.cards import hand_over
from game.rules.ravine.events import EmbersCaught, Readied
from game.rules.ravine.prepare.crafting import craft, craft_refusal, legal_crafts
from game.rules.ravine.prepare.meals import legal_meals, meal_refusal, meals, serve
from game.rules.ravine.prepare.trading import deal_with, dealing_refusal, dealings, legal_dealings
from game.rules.ravine.state import PublicState, State, turn_order
from game.rules.ravine.talk import Talk, TalkingTask

Preparation = Ready | Eat | Craft | Take | Give | Ask | Talk


class BackAtCamp(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.rebuffs = ()
        for player in state.players:
            player.ready, player.offers, player.said, player.deferring = False, 0, (), False
        state.begin("prepare")
        if state.embers:
            state.fire, state.embers = True, False
            state.emit(EmbersCaught())


class Prepare(TalkingTask, frozen=True):
    deliberate = True
    expects = "In Prepare you can eat, give, ask, trade, craft or take from the camp pile."
    topics = ("build", "keep", "help")

    def unfinished(self, state: PublicState) -> Sequence[int]:
        busy = []  # A loop is quicker here than a comprehension, and this is asked at every step.
        for seat in turn_order(state.lead, len(state.players)):
            player = state.players[seat]
            if player.alive and not player.ready:
                busy.append(seat)
        return busy

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        yield Ready()
        yield from meals(state, seat)
        yield from map(Craft, state.content.craft)
        yield from map(Take, kinds(state.pile))
        yield from dealings(state, seat)
        yield from self.talk_candidates(state, seat)

    def legal(self, state: PublicState, seat: int) -> Iterable[Action]:
        return [
            Ready(),
            *legal_meals(state, seat),
            *legal_crafts(state, seat),
            *(map(Take, kinds(state.pile)) if state.pile else ()),
            *legal_dealings(state, seat),
            *self.legal_talk(state, seat),
        ]

    def refusal(self, state: PublicState, seat: int, action: Preparation) -> str | None:
        match action:
            case Give() | Ask():
                return dealing_refusal(state, seat, action)
            case Eat():
                return meal_refusal(state, seat, action)
            case Craft(item):
                return craft_refusal(state, seat, item)
            case Say() | TellVision() | Defer():
                return self.talk_refusal(state, seat, action)
        return None

    def resolve(self, state: State, seat: int, action: Preparation) -> None:
        match action:
            case Give() | Ask():
                deal_with(state, seat, action)
            case Eat():
                serve(state, seat, action)
            case Craft(item):
                craft(state, seat, item)
            case Take(card):
                hand_over(state, card, None, seat)
            case Say() | TellVision() | Defer():
                self.talk(state, seat, action)
            case Ready():
                state.players[seat].ready = True
                state.emit(Readied(seat))
