"""Dawn and the Day: resting or foraging, Uh-Ohs, and the gamble on the last heart."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.piles import kinds
from game.core.task_stack import Question, Task, push
from game.core.words import count
from game.rules.ravine.actions import Forage, Spend
from game.rules.ravine.cards import discard, draw_forage, remove
from game.rules.ravine.content import Ailment, Basket, Delirium, Harm, Poison, UhOh, Vision
from game.rules.ravine.events import Foresaw, Found, SetOut, UhOhStruck, VisionSeen
from game.rules.ravine.health import die, hurt, recover, strike
from game.rules.ravine.madness.health_check import go_mad
from game.rules.ravine.night.defence import Attack
from game.rules.ravine.prepare.meals import eat_whole
from game.rules.ravine.state import Affliction, PublicState, State, turn_order
from game.rules.ravine.talk import Talk, TalkingTask, forget_calls

MOST_HEARTS_PAID = 3
_STAKES = tuple(map(Forage, range(MOST_HEARTS_PAID + 1)))


class Dawn(Task[State], frozen=True):
    """The fire goes out, the lead moves on, and what was drawn before last night wears off."""

    def run(self, state: State) -> None:
        state.fire = state.driven_off = False
        state.lead = state.living((state.lead + 1) % len(state.players))[0]
        for player in state.players:
            player.sheltered = player.protected = False
            player.foraging, player.said, player.deferring = None, (), False
        forget_calls(state)
        state.begin("day")
        for seat in state.living():
            stale = (each for each in state.players[seat].afflictions if each.since < state.night)
            recover(state, seat, (each for each in stale if state.content.recovery(each.card) == "dawn"))


def cards_drawn(public: PublicState, seat: int, hearts: int) -> int:
    """How many cards `seat` would draw for `hearts`. A second Basket adds nothing."""
    if hearts == 0:
        return 0
    effects = (public.content.effects[card] for card in public.cards_of(seat))
    extra = max((effect.cards for effect in effects if isinstance(effect, Basket)), default=0)
    return hearts + extra - bool(public.suffers(seat, "fewer-cards"))


def copied_seat(public: PublicState, seat: int) -> int | None:
    """Whom a copycat follows: the next living player who is not one. With no such player they are free."""
    if not public.suffers(seat, "copycat") or public.suffers(seat, "no-foraging"):
        return None
    return next((other for other in public.others(seat) if not public.suffers(other, "copycat")), None)


class Foraging(TalkingTask, frozen=True):
    """Everyone commits hearts before any card is seen."""

    expects = "It is Day: forage or rest. Eating, giving and crafting wait for Prepare."
    topics = ("forage", "rest", "build", "help")

    def unfinished(self, state: PublicState) -> Sequence[int]:
        undecided = []
        for seat in turn_order(state.lead, len(state.players)):
            player = state.players[seat]
            if player.alive and player.foraging is None and copied_seat(state, seat) is None:
                undecided.append(seat)
        return undecided

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        """A seat with only one stake open has it paid at once, and so has no time to talk."""
        yield from _STAKES
        if len(_open_stakes(state, seat)) > 1:
            yield from self.talk_candidates(state, seat)

    def legal(self, state: PublicState, seat: int) -> Iterable[Action]:
        stakes = _open_stakes(state, seat)
        yield from stakes
        if len(stakes) > 1:
            yield from self.legal_talk(state, seat)

    def refusal(self, state: PublicState, seat: int, action: Forage | Talk) -> str | None:
        if isinstance(action, Forage):
            return _stake_refusal(state, seat, action.hearts)
        return self.talk_refusal(state, seat, action)

    def resolve(self, state: State, seat: int, action: Forage | Talk) -> None:
        if isinstance(action, Forage):
            _set_out(state, seat, action.hearts)
        else:
            self.talk(state, seat, action)

    def run(self, state: State) -> None:
        living = state.living()
        for seat in living:
            if (model := copied_seat(state, seat)) is not None:
                _set_out(state, seat, min(state.players[model].foraging or 0, state.players[seat].hearts))
        mishaps: list[Mishap] = []
        gambles: list[Task[State]] = []
        for seat in living:
            player = state.players[seat]
            drawn = draw_forage(state, cards_drawn(state, seat, player.foraging or 0))
            if drawn:
                player.hand += drawn
                state.cards_found += len(drawn)
                state.emit(Found(seat, drawn))
            mishaps += (Mishap(seat, card) for card in drawn if isinstance(state.content.effects[card], UhOh))
            if player.hearts == 0:
                gambles.append(LastHeart(seat, drawn))
        # A fit can move any card, so it waits: no Uh-Oh is thrown away, or met with a stolen weapon.
        mishaps.sort(key=lambda mishap: isinstance(state.content.effects[mishap.card], Delirium))
        push(state, *mishaps, *gambles)


def _open_stakes(public: PublicState, seat: int) -> Sequence[Forage]:
    player = public.players[seat]
    if not player.afflictions:
        return _STAKES[: player.hearts + 1]
    return [stake for stake in _STAKES if not _stake_refusal(public, seat, stake.hearts)]


def _stake_refusal(public: PublicState, seat: int, stake: int) -> str | None:
    hearts = public.players[seat].hearts
    if stake > hearts:
        return f"You have only {count(hearts, 'heart')} to pay."
    if cause := public.suffers(seat, "no-foraging"):
        return f"{cause}: you must rest." if stake else None
    if stake == 0 and (cause := public.suffers(seat, "must-forage")):
        return f"{cause}: you must pay at least 1 heart."
    return None


def _set_out(state: State, seat: int, hearts: int) -> None:
    state.players[seat].foraging = hearts
    state.players[seat].hearts -= hearts
    state.emit(SetOut(seat, hearts))


class Mishap(Task[State], frozen=True):
    """An Uh-Oh happens to its finder."""

    seat: int
    card: str

    def run(self, state: State) -> None:
        seat, card, player = self.seat, self.card, state.players[self.seat]
        # A death or a fit earlier in the day may have moved the card, or discarded it already.
        holders = [each for each in (*state.living(seat), None) if card in state.cards_of(each)][:1]
        effect = state.content.effects[card]
        for holder in holders:
            if player.alive and isinstance(effect, Ailment):
                remove(state, holder, (card,))
                player.afflictions += (Affliction(card, state.night),)
            else:
                discard(state, holder, card)
        if player.alive:
            state.emit(UhOhStruck(seat, card))
            self._strike(state)

    def _strike(self, state: State) -> None:
        seat, card, player = self.seat, self.card, state.players[self.seat]
        match state.content.effects[card]:
            case Harm(hearts, animal=True):
                push(state, Attack(seat, card, hearts))
            case Harm(hearts):
                strike(state, seat, hearts, card)
            case Poison():
                hurt(state, seat, player.hearts - 1, card)
            case Delirium():
                go_mad(state, seat)
            case Vision(nights):
                player.foresight = state.night + nights
                state.emit(Foresaw(seat))
                state.emit(VisionSeen(seat, state.night_deck[:nights]))


class LastHeart(Question[State], frozen=True):
    """A forager who paid every heart eats one food of their own finding at once, or dies."""

    expects = "Choose which of your finds to eat."
    drawn: tuple[str, ...]

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        finds = (card for card in kinds(self.drawn) if card in state.content.foods)
        return (Spend(card) for card in finds if card in state.cards_of(seat))

    def answer(self, state: State, action: Spend) -> None:
        eat_whole(state, self.seat, action.card)

    def run(self, state: State) -> None:
        player = state.players[self.seat]
        # A fit may have made them eat their find already.
        fed = player.hearts > 0 and any(card in state.content.foods for card in self.drawn)
        if player.alive and not fed:
            die(state, self.seat, None)
