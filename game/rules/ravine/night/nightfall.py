"""The Night: turn the card, defend, pay what it asks, and take what is left of it."""

from collections.abc import Iterable

from game.core.messages import Action
from game.core.piles import kinds
from game.core.task_stack import Question, Task, push
from game.rules.ravine.actions import Decline, Spend
from game.rules.ravine.cards import lose, lose_at_random, ruin, wreck_shelters
from game.rules.ravine.events import CaveFound, FireBanned, NightRevealed, Spared
from game.rules.ravine.health import die, heal, hurt
from game.rules.ravine.night.defence import Defend
from game.rules.ravine.night.threat import healing, hearts_spared, is_warm, threat
from game.rules.ravine.state import PublicState, State


class Nightfall(Task[State], frozen=True):
    def run(self, state: State) -> None:
        state.nights += state.night_deck[:1]
        state.night_deck = state.night_deck[1:]
        state.phase = "night"
        state.fire_banned = False
        state.emit(NightRevealed(state.nights[-1]))
        card, living = state.tonight, state.living()
        if card.kind == "rescue":
            state.begin("rescued")
            return
        push(state, NightStrikes())
        if card.takes == "one":
            push(state, *map(LoseCard, living))
        if card.takes_bribe:
            push(state, *map(Bribe, living))
        if card.kind in ("weather", "animal"):
            push(state, *map(Defend, living))


class LoseCard(Question[State], frozen=True):
    """The night takes one Forage card, and its owner picks which."""

    expects = "Choose one of your Forage cards to lose."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        robbed = threat(state, seat, state.tonight).robbed
        return map(Spend, kinds(state.forage_cards_of(seat))) if robbed else ()

    def answer(self, state: State, action: Spend) -> None:
        lose(state, self.seat, (action.card,), state.nights[-1])


class Bribe(Question[State], frozen=True):
    """The animal leaves a player alone for one food."""

    expects = "Give up a food card, or take the damage."

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        yield Decline()
        if threat(state, seat, state.tonight).damage:
            yield from (Spend(card) for card in kinds(state.cards_of(seat)) if card in state.content.foods)

    def answer(self, state: State, action: Spend | Decline) -> None:
        if isinstance(action, Spend):
            state.players[self.seat].protected = True
            lose(state, self.seat, (action.card,), state.nights[-1])


class NightStrikes(Task[State], frozen=True):
    """The card hits everyone, and only then do deaths resolve."""

    def run(self, state: State) -> None:
        key, card, living = state.nights[-1], state.tonight, state.living()
        _report_defences(state)
        for seat in living:
            damage, robbed = threat(state, seat, card)
            hurt(state, seat, damage, key)
            heal(state, seat, healing(card, warm=is_warm(state, seat)), key)
            if robbed and card.takes == "all":
                lose(state, seat, state.forage_cards_of(seat), key)
            elif robbed and card.takes == "random":
                lose_at_random(state, [(seat, held) for held in state.forage_cards_of(seat)], 1, key)
        if not state.driven_off:
            _strike_camp(state)
        for seat in living:
            if state.players[seat].hearts == 0:
                die(state, seat, key)


def _report_defences(state: State) -> None:
    for defence in ("cover", "fire"):
        spared = {seat: hearts_spared(state, seat, state.tonight, defence) for seat in state.living(0)}
        if seats := tuple(seat for seat, hearts in spared.items() if hearts):
            state.emit(Spared(defence, seats, sum(spared.values()), state.nights[-1]))


def _strike_camp(state: State) -> None:
    key, card = state.nights[-1], state.tonight
    if card.takes == "all":
        lose(state, None, state.forage_cards_of(None), key)
    if card.ruins:
        ruin(state, card.ruins, key)
    if card.wrecks:
        wreck_shelters(state, key)
    if card.cave:
        state.cave = True
        state.emit(CaveFound())
    if card.bans_fire:
        state.fire_banned = True
        state.emit(FireBanned())


def pending_damage(public: PublicState, seat: int) -> int:
    """The hearts that the face-up Night card will take from `seat`, or 0 once it has struck."""
    if public.players[seat].alive and any(isinstance(task, NightStrikes) for task in public.pending):
        return threat(public, seat, public.tonight).damage
    return 0
