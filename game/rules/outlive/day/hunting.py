"""Hunting: a prey's strength is met with actions, ammunition and weapons."""

from collections.abc import Iterable, Sequence

from game.core.messages import Action
from game.core.piles import without
from game.core.seats import clockwise
from game.core.task_stack import Question, push
from game.core.words import count
from game.rules.outlive.actions import Hunt, Kill, Look, Use
from game.rules.outlive.components.piles import look_through, set_pile
from game.rules.outlive.components.powers import events_in_force, first_ready, ready, use
from game.rules.outlive.components.resources import AMMUNITION, MEAT
from game.rules.outlive.components.stores import gain, lose, transfer
from game.rules.outlive.day.gathering import NO_ACTIONS
from game.rules.outlive.day.movement import arrival_bonuses, receive
from game.rules.outlive.effects import Bomb, ExtraMeat, Fierce, Roam, SickPrey, Thief, Tracker, Weapon
from game.rules.outlive.events import Hunted, PreyTracked
from game.rules.outlive.night.equipment import discard
from game.rules.outlive.state import Outing, PublicState, State

FEWEST_ACTIONS = 1


def prey_strength(public: PublicState, tribe: int, prey: str) -> int:
    strength = public.content.prey[prey].strength
    for fierce in events_in_force(public, tribe, Fierce):
        strength += fierce.strength
    return strength


def hunting_bonus(public: PublicState, tribe: int) -> int:
    """The strength that the tribe's ammunition and weapons can add to a hunt."""
    power = public.tribes[tribe].stores[AMMUNITION]
    for _, weapon in ready(public, tribe, Weapon):
        power += weapon.strength
    return power


def base_meat(public: PublicState, tribe: int, prey: str) -> int:
    """The meat printed for the tribe's next kill of this species, less what events take off it."""
    by_kill = public.content.prey[prey].meat
    meat = by_kill[min(public.tribes[tribe].trophies.count(prey), len(by_kill) - 1)]
    for sickness in events_in_force(public, tribe, SickPrey):
        meat = max(0, meat - sickness.meat)
    return meat


def meat_yield(public: PublicState, tribe: int, prey: str) -> int:
    """The meat that a kill would bring, with the rooms' bonuses."""
    return base_meat(public, tribe, prey) + sum(extra.meat for _, extra in ready(public, tribe, ExtraMeat))


def grounds_in_range(public: PublicState, tribe: int, location: str) -> Sequence[str]:
    if public.content.location[location].hunting:
        return (location,)
    return public.content.grounds if ready(public, tribe, Roam) else ()


def hunting_actions(state: State, outing: Outing) -> list[Hunt | Look | Use]:
    seat = outing.tribe
    actions: list[Hunt | Look | Use] = []
    for ground in grounds_in_range(state, seat, outing.location):
        pile = state.piles[ground]
        for prey in dict.fromkeys(pile) if ground == outing.tracked else pile[:1]:
            actions.append(Hunt(ground, prey))
        if len(pile) > 1 and ready(state, seat, Tracker):
            actions.append(Look(ground))
        if pile and ground == outing.location:
            for card, _ in ready(state, seat, Bomb):
                actions.append(Use(card))
    return actions


def may_hunt(public: PublicState, outing: Outing, action: Hunt | Look | Use) -> bool:
    """A hero hunts once, and only a bomb does without an action."""
    if outing.hunted:
        return False
    if outing.actions < FEWEST_ACTIONS:
        return isinstance(action, Use)
    if isinstance(action, Hunt):
        seat = outing.tribe
        return prey_strength(public, seat, action.prey) <= outing.actions + hunting_bonus(public, seat)
    return True


def hunt_refusal(public: PublicState, action: Hunt | Look | Use) -> str | None:
    outing = public.active
    if may_hunt(public, outing, action):
        return None
    if outing.hunted:
        return "A hero hunts only once an activation."
    if outing.actions < FEWEST_ACTIONS or not isinstance(action, Hunt):
        return NO_ACTIONS
    strength, help_ = prey_strength(public, outing.tribe, action.prey), hunting_bonus(public, outing.tribe)
    return (
        f"The {public.content.name(action.prey)} has strength {strength}. You have "
        f"{count(outing.actions, 'action')}, and {help_} more from ammunition and weapons."
    )


def track(state: State, ground: str) -> None:
    tribe = state.active.tribe
    state.active.tracked = ground
    use(state, tribe, ready(state, tribe, Tracker)[0][0])
    look_through(state, tribe, ground)


def stalk(state: State, ground: str, prey: str) -> None:
    """Commit to a hunt, and put its prey on top of the pile."""
    outing, pile = state.active, state.piles[ground]
    if ground != outing.location and (card := first_ready(state, outing.tribe, Roam)):
        use(state, outing.tribe, card)
    if pile[0] != prey:
        set_pile(state, ground, (prey, *without(pile, (prey,))))
        state.emit(PreyTracked(outing.tribe, ground, prey))


def hunt(state: State, ground: str, prey: str) -> None:
    seat = state.active.tribe
    stalk(state, ground, prey)
    push(state, Chase(seat, ground, prey_strength(state, seat, prey)))


def throw_bomb(state: State, card: str) -> None:
    """It takes no action, but it is the hero's hunt."""
    outing = state.active
    discard(state, outing.tribe, card)
    kill(state, outing.location, 0, 0, (card,))


def kill(state: State, ground: str, actions: int, ammunition: int, weapons: Sequence[str]) -> None:
    outing = state.active
    tribe, prey = outing.tribe, state.piles[ground][0]
    hunter = state.tribes[tribe]
    lose(state, tribe, AMMUNITION, ammunition, "hunt", prey)
    meat, before = base_meat(state, tribe, prey), hunter.stores[MEAT]
    outing.actions -= actions
    outing.hunted = True
    hunter.trophies += (prey,)
    set_pile(state, ground, state.piles[ground][1:])
    state.emit(Hunted(tribe, ground, prey, actions))
    gain(state, tribe, MEAT, meat, "hunt", prey)
    _add_bonuses(state, tribe, ground)
    for card in weapons:
        if isinstance(effect := state.content.effects[card], Weapon | Bomb):
            lose(state, tribe, MEAT, min(effect.meat, hunter.stores[MEAT] - before), "hunt", card)
    _steal(state, tribe)


def _add_bonuses(state: State, tribe: int, ground: str) -> None:
    for card, extra in ready(state, tribe, ExtraMeat):
        use(state, tribe, card)
        gain(state, tribe, MEAT, extra.meat, "bonus", card)
    # These are still unused only if the hunt is from another location.
    for card, free in arrival_bonuses(state, tribe, ground):
        if free.gain == MEAT:
            receive(state, tribe, card, free)


def _steal(state: State, hunter: int) -> None:
    for rival in clockwise(hunter, len(state.tribes))[1:]:
        for card, thief in ready(state, rival, Thief):
            use(state, rival, card)
            stolen = min(thief.meat, state.tribes[hunter].stores[MEAT])
            transfer(state, MEAT, stolen, hunter, rival, "theft", card)


class Chase(Question[State], frozen=True):
    """The hunter adds weapons one at a time, and then splits the rest between ammunition and actions."""

    expects = "Finish the hunt first."
    ground: str
    strength: int
    """What the weapons so far have left of the prey's strength."""
    weapons: tuple[str, ...] = ()

    def candidates(self, state: PublicState, seat: int) -> Iterable[Action]:
        return *map(Kill, range(self.strength - FEWEST_ACTIONS + 1)), *self._weapons(state)

    def legal(self, state: PublicState, seat: int) -> Iterable[Action]:
        return *map(Kill, self._ammunition(state)), *self._weapons(state)

    def _ammunition(self, public: PublicState) -> range:
        """From what all the hero's actions would leave, to what the tribe has."""
        most = min(self.strength - FEWEST_ACTIONS, public.tribes[self.seat].stores[AMMUNITION])
        return range(max(0, self.strength - public.active.actions), most + 1)

    def _weapons(self, public: PublicState) -> list[Use]:
        weapons = ready(public, self.seat, Weapon) if self.strength > FEWEST_ACTIONS else ()
        return [Use(card) for card, _ in weapons]

    def refusal(self, state: PublicState, seat: int, action: Kill | Use) -> str | None:
        if isinstance(action, Use) or action.ammunition in self._ammunition(state):
            return None
        held, actions = state.tribes[seat].stores[AMMUNITION], self.strength - action.ammunition
        if action.ammunition > held:
            return f"You have only {held} ammunition."
        return f"That leaves {count(actions, 'action')} to pay, and the hero has {state.active.actions}."

    def answer(self, state: State, action: Kill | Use) -> None:
        if isinstance(action, Kill):
            kill(state, self.ground, self.strength - action.ammunition, action.ammunition, self.weapons)
            return
        left = max(FEWEST_ACTIONS, self.strength - state.content.by_effect[Weapon][action.card].strength)
        push(state, Chase(self.seat, self.ground, left, (*self.weapons, action.card)))
        use(state, self.seat, action.card)
