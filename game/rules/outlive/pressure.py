"""Pressure: an arriving hero leans on each weaker active rival there."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.core.agenda import Task, push
from game.core.messages import Action
from game.core.seats import clockwise, mention
from game.rules.outlive.actions import Decline, Pay, Take, Use
from game.rules.outlive.effects import Armour, Guard, Menace, Plunder
from game.rules.outlive.events import Pressured
from game.rules.outlive.payment import SINGLES, Instalments, least_missed
from game.rules.outlive.powers import ready, use
from game.rules.outlive.resources import AMMUNITION, GOODS, RESOURCES
from game.rules.outlive.state import Decision, State, Valley
from game.rules.outlive.stores import lose, transfer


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


def threats(valley: Valley, tribe: int, hero: int, location: str) -> list[Threat]:
    """Whom that hero would pressure there, clockwise, before any card is used. Never the Horde."""
    strength = valley.tribes[tribe].heroes[hero].strength
    return [
        Threat(tribe, victim, index, strength - other.strength)
        for victim in clockwise(tribe, len(valley.tribes))[1:]
        if victim != valley.horde
        for index, other in enumerate(valley.tribes[victim].heroes)
        if other.at == location and other.active and other.strength < strength
    ]


def _bites(valley: Valley, threat: Threat) -> bool:
    return threat.owed > 0 and any(valley.tribes[threat.victim].stores[good] for good in GOODS)


def _strengthened(state: State, threat: Threat, card: str) -> Threat:
    use(state, threat.attacker, card)
    effect = state.content.effects[card]
    return threat.less(-effect.pressure) if isinstance(effect, Menace) else replace(threat, plundered=True)


def _demand(state: State, threat: Threat) -> None:
    state.emit(Pressured(threat.attacker, threat.victim, threat.hero, threat.owed))
    _collect(state, threat)


def _collect(state: State, threat: Threat) -> None:
    if _bites(state, threat):
        push(state, Resist(threat.victim, threat))


class Press(Decision, frozen=True):
    """The attacker may add cards, each of which works on only one pressure a round."""

    expects = "Add a card to the pressure, or decline."
    threat: Threat

    def candidates(self, state: Valley, seat: int) -> Iterable[Action]:
        yield Decline()
        if _bites(state, self.threat):
            yield from (Use(card) for card, _ in ready(state, seat, Menace))
            if not self.threat.plundered:
                yield from (Use(card) for card, _ in ready(state, seat, Plunder)[:1])

    def answer(self, state: State, action: Use | Decline) -> None:
        if isinstance(action, Use):
            push(state, Press(self.seat, _strengthened(state, self.threat, action.card)))
        else:
            _demand(state, self.threat)


class HordePresses(Task[State], frozen=True):
    threat: Threat

    def run(self, state: State) -> None:
        threat = self.threat
        if _bites(state, threat):
            for card, _ in ready(state, threat.attacker, Menace):
                threat = _strengthened(state, threat, card)
        _demand(state, threat)


class Resist(Instalments, frozen=True):
    """The victim cancels points with cards or ammunition, and hands over the rest."""

    expects = "Answer the pressure first."
    threat: Threat

    def steps(self, valley: Valley) -> Iterable[Action]:
        yield from (Decline(), SINGLES[AMMUNITION]) if self.threat.plundered else SINGLES.values()
        yield from (Use(card) for card, _ in ready(valley, self.seat, Armour))
        yield from (Use(card) for card in dict(ready(valley, self.seat, Guard)))

    def refusal(self, state: Valley, seat: int, action: Action) -> str | None:
        if isinstance(action, Use) and isinstance(guard := state.content.effects[action.card], Guard):
            strength = state.tribes[seat].heroes[self.threat.hero].strength
            if strength != guard.strength:
                name = state.content.name(action.card)
                return f"The {name} protects heroes of strength {guard.strength}, not {strength}."
        return super().refusal(state, seat, action)

    def suggestion(self, valley: Valley) -> Action:
        """A card if one helps, which may leave a remainder to pay. Otherwise the whole debt."""
        for step in self.steps(valley):
            if isinstance(step, Use) and self.refusal(valley, self.seat, step) is None:
                return step
        kinds = (AMMUNITION,) if self.threat.plundered else RESOURCES
        tokens = least_missed(valley, self.seat, kinds, self.threat.owed)
        goods = tuple(token for token in tokens if token != AMMUNITION)
        if len(goods) == sum(valley.tribes[self.seat].stores[good] for good in GOODS):
            return Pay(goods)  # Ammunition would save nothing.
        return Pay(tokens) if tokens else Decline()

    def answer(self, state: State, action: Pay | Use | Decline) -> None:
        threat = self.threat
        match action:
            case Decline():
                push(state, Seize(threat.attacker, threat))
            case Use(card):
                use(state, self.seat, card)
                effect = state.content.effects[card]
                _collect(state, threat.less(effect.pressure if isinstance(effect, Armour) else threat.owed))
            case Pay(tokens):
                lose(state, self.seat, AMMUNITION, tokens.count(AMMUNITION), "resisting")
                for good in GOODS:
                    transfer(state, good, tokens.count(good), self.seat, threat.attacker, "pressure")
                _collect(state, threat.less(len(tokens)))


class Seize(Decision, frozen=True):
    expects = "Choose a material or supply to take."
    threat: Threat

    def candidates(self, state: Valley, seat: int) -> Iterable[Action]:
        return map(Take, GOODS)

    def refusal(self, state: Valley, seat: int, action: Take) -> str | None:
        if state.tribes[self.threat.victim].stores[action.resource]:
            return None
        return (
            f"{mention(self.threat.victim)} has no {state.content.resource[action.resource].plural.lower()}."
        )

    def answer(self, state: State, action: Take) -> None:
        transfer(state, action.resource, 1, self.threat.victim, self.seat, "pressure")
        if _bites(state, rest := self.threat.less(1)):
            push(state, Seize(self.seat, rest))
