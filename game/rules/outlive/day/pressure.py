"""Pressure: an arriving hero takes goods from each weaker active rival there."""

from collections.abc import Iterable, Sequence
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from game.core.messages import Action
from game.core.seats import mention
from game.core.task_stack import Question, Task, push
from game.rules.outlive.actions import Decline, Pay, Take, Use
from game.rules.outlive.challenges.changes import Ambush, Pillage
from game.rules.outlive.challenges.in_force import in_force
from game.rules.outlive.components.powers import ready, use
from game.rules.outlive.components.resources import AMMUNITION, GOODS, RESOURCES, SUPPLIES
from game.rules.outlive.components.stores import lose, transfer
from game.rules.outlive.effects import Armour, Guard, Menace, Plunder
from game.rules.outlive.events import Pressured
from game.rules.outlive.payments.questions import SINGLES, TokenPayment, least_missed, singles
from game.rules.outlive.state import PublicState, State

_goods = itemgetter(*GOODS)


class Threat(Struct, frozen=True):
    attacker: int
    victim: int
    hero: int
    """The victim's."""
    owed: int
    plundered: bool = False
    """The attacker picks what is handed over."""

    def less(self, points: int) -> "Threat":
        return replace(self, owed=self.owed - points)


def threats(public: PublicState, tribe: int, hero: int, location: str) -> list[Threat]:
    """Whom that hero would pressure there, clockwise, before any card is used. Never the Horde."""
    strength = public.tribes[tribe].heroes[hero].strength
    ambush, found = in_force(public, Ambush) if tribe == public.horde else None, []
    for victim, rival in enumerate(public.tribes):
        for other in rival.heroes:
            if other.at != location or other.strength >= strength or victim in (tribe, public.horde):
                continue
            owed, index = strength - other.strength, rival.heroes.index(other)
            if other.active:
                found.append(Threat(tribe, victim, index, owed))
            elif ambush:
                found.append(Threat(tribe, victim, index, min(owed, ambush.pressure)))
    if len(found) > 1:
        found.sort(key=lambda threat: (threat.victim - tribe) % len(public.tribes))
    return found


def _can_collect(public: PublicState, threat: Threat) -> bool:
    return threat.owed > 0 and any(_goods(public.tribes[threat.victim].stores))


def _strengthened(state: State, threat: Threat, card: str) -> Threat:
    use(state, threat.attacker, card)
    effect = state.content.effects[card]
    return threat.less(-effect.pressure) if isinstance(effect, Menace) else replace(threat, plundered=True)


def _demand(state: State, threat: Threat) -> None:
    state.emit(Pressured(threat.attacker, threat.victim, threat.hero, threat.owed))
    _collect(state, threat)


def _collect(state: State, threat: Threat) -> None:
    if _can_collect(state, threat):
        push(state, Resist(threat.victim, threat))


class Press(Question[State], frozen=True):
    """The attacker may add cards, each of which works on only one pressure a round."""

    expects = "Add a card to the pressure, or decline."
    threat: Threat

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        cards: list[tuple[str, Menace | Plunder]] = [*ready(state, seat, Menace)]
        if not self.threat.plundered:
            cards += ready(state, seat, Plunder)[:1]
        yield Decline()
        if cards and _can_collect(state, self.threat):
            yield from (Use(card) for card, _ in cards)

    def answer(self, state: State, action: Use | Decline) -> None:
        if isinstance(action, Use):
            push(state, Press(self.seat, _strengthened(state, self.threat, action.card)))
        else:
            _demand(state, self.threat)


class HordePresses(Task[State], frozen=True):
    threat: Threat

    def run(self, state: State) -> None:
        threat = replace(self.threat, plundered=in_force(state, Pillage) is not None)
        if _can_collect(state, threat):
            for card, _ in ready(state, threat.attacker, Menace):
                threat = _strengthened(state, threat, card)
        _demand(state, threat)


class Resist(TokenPayment, frozen=True):
    """The victim cancels points with cards or ammunition, and hands over the rest."""

    expects = "Answer the pressure first."
    threat: Threat

    def steps(self, public: PublicState) -> Iterable[Action]:
        yield from (Decline(), SINGLES[AMMUNITION]) if self.threat.plundered else SINGLES.values()
        yield from (Use(card) for card, _ in ready(public, self.seat, Armour))
        yield from (Use(card) for card in dict(ready(public, self.seat, Guard)))

    def refusal(self, state: PublicState, seat: int, action: Action) -> str | None:
        if isinstance(action, Use) and action not in self._defences(state):
            guard, name = state.content.by_effect[Guard][action.card], state.content.name(action.card)
            strength = state.tribes[seat].heroes[self.threat.hero].strength
            return f"The {name} protects heroes of strength {guard.strength}, not {strength}."
        return super().refusal(state, seat, action)

    def open_steps(self, public: PublicState) -> Sequence[Action]:
        if self.threat.plundered:
            return [Decline(), *singles(public, self.seat, (AMMUNITION,)), *self._defences(public)]
        return singles(public, self.seat, RESOURCES) + self._defences(public)

    def _defences(self, public: PublicState) -> list[Action]:
        """Any armour, and the rooms that guard heroes of this one's strength."""
        uses: list[Action] = []
        for card, _ in ready(public, self.seat, Armour):
            uses.append(Use(card))
        for card, guard in ready(public, self.seat, Guard):
            hero = public.tribes[self.seat].heroes[self.threat.hero]
            if guard.strength == hero.strength and Use(card) not in uses:
                uses.append(Use(card))
        return uses

    def suggestion(self, public: PublicState) -> Action:
        """A card if one helps, which may leave a remainder to pay. Otherwise the whole debt."""
        if defences := self._defences(public):
            return defences[0]
        kinds = (AMMUNITION,) if self.threat.plundered else RESOURCES
        tokens = least_missed(public, self.seat, kinds, self.threat.owed)
        if len(tokens) - tokens.count(AMMUNITION) == sum(_goods(public.tribes[self.seat].stores)):
            return Pay(tuple(token for token in tokens if token != AMMUNITION))  # It would save nothing.
        return Pay(tokens) if tokens else Decline()

    def answer(self, state: State, action: Pay | Use | Decline) -> None:
        threat = self.threat
        match action:
            case Pay():
                tokens = action.tokens
                lose(state, self.seat, AMMUNITION, tokens.count(AMMUNITION), "resisting")
                for good in GOODS:
                    if good in tokens:
                        transfer(state, good, tokens.count(good), self.seat, threat.attacker, "pressure")
                _collect(state, threat.less(len(tokens)))
            case Use(card):
                use(state, self.seat, card)
                effect = state.content.effects[card]
                _collect(state, threat.less(effect.pressure if isinstance(effect, Armour) else threat.owed))
            case Decline() if threat.attacker == state.horde:
                _pillage(state, threat)
            case Decline():
                push(state, Seize(threat.attacker, threat))


def _pillage(state: State, threat: Threat) -> None:
    """The Horde takes supplies before materials, and of those whichever the victim has most of."""
    stores = state.tribes[threat.victim].stores
    while _can_collect(state, threat):
        good = max(filter(stores.get, GOODS), key=lambda each: (each in SUPPLIES, stores[each]))
        transfer(state, good, 1, threat.victim, threat.attacker, "pressure")
        threat = threat.less(1)


class Seize(Question[State], frozen=True):
    expects = "Choose a material or supply to take."
    threat: Threat

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return map(Take, GOODS)

    def refusal(self, state: PublicState, seat: int, action: Take) -> str | None:
        if state.tribes[self.threat.victim].stores[action.resource]:
            return None
        return (
            f"{mention(self.threat.victim)} has no {state.content.resource[action.resource].plural.lower()}."
        )

    def answer(self, state: State, action: Take) -> None:
        transfer(state, action.resource, 1, self.threat.victim, self.seat, "pressure")
        if _can_collect(state, rest := self.threat.less(1)):
            push(state, Seize(self.seat, rest))
