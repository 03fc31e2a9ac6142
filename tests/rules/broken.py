"""Games with one promise of the contract broken at a time, for the conformance checks to catch."""

from dataclasses import replace as amend

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.ravine.actions import Forage, Ready
from game.rules.ravine.events import Found, Readied
from game.rules.ravine.rules import Ravine
from game.rules.ravine.state import State
from game.rules.survivor.actions import Vote
from game.rules.survivor.events import Sealed
from game.rules.survivor.rules import Survivor


class Stalls(Ravine):
    def to_act(self, state):
        return () if state.phase == "prepare" else super().to_act(state)


class LeavesNoAnswer(Ravine):
    def actions(self, state, seat):
        return [] if state.phase == "day" else super().actions(state, seat)


class NeverEnds(Ravine):
    def apply(self, state, seat, action, events=None):
        return []


class ImprovisesBadly(Ravine):
    def improvise(self, action, chance):
        return Forage(-1) if action == Forage(0) else action


class ScoresNobody(Ravine):
    def outcome(self, state):
        outcome = super().outcome(state)
        return outcome and replace(outcome, scores=())


class ListsTwice(Ravine):
    def actions(self, state, seat):
        return super().actions(state, seat) * 2


class AllowsAnything(Ravine):
    def refusal(self, state, seat, action):
        return None


class RefusesWhatItLists(Ravine):
    def refusal(self, state, seat, action):
        return "No." if action == Ready() else super().refusal(state, seat, action)


class GivesNoReason(Ravine):
    def refusal(self, state, seat, action):
        return super().refusal(state, seat, action) and ""


class OmitsAnActionOnce(Ravine):
    """Only at the first real choice, which a check of sampled positions can miss."""

    first = None

    def actions(self, state, seat):
        listed = super().actions(state, seat)
        if self.first is None and len(listed) > 1:
            self.first = self.position(state.copy())
        return self.altered(listed) if self.position(state) == self.first else listed

    def altered(self, listed):
        return listed[:-1]


class AddsAnActionOnce(OmitsAnActionOnce):
    def altered(self, listed):
        return [*listed, Forage(99)]

    def improvise(self, action, chance):
        return Forage(0) if action == Forage(99) else action


class DropsDiscards(Ravine):
    def apply(self, state, seat, action, events=None):
        state.forage_discards = ()
        return super().apply(state, seat, action, events)


class _SharedStream(State):
    def copy(self):
        return replace(super().copy(), chance=self.chance)


class SharesItsStream(Ravine):
    def setup(self, options, seats, seed):
        state = super().setup(options, seats, seed)
        return _SharedStream(**{name: getattr(state, name) for name in State.__struct_fields__})


class ForgetsTheLead(Ravine):
    def position(self, state):
        return replace(super().position(state), lead=0)


class OmitsEvents(Ravine):
    schema = amend(Ravine.schema, event=Found | Readied)


class PeeksToRefuse(Ravine):
    def refusal(self, state, seat, action):
        reason = super().refusal(state, seat, action)
        return reason and f"{reason} Mind the {state.night_deck[0]}."


class PeeksToList(Ravine):
    def actions(self, state, seat):
        return list(Chance.seeded(*state.forage_deck).shuffled(super().actions(state, seat)))


class ShowsTheNextNight(Ravine):
    def view(self, state, seat):
        return replace(super().view(state, seat), vision=state.night_deck[:1])


class AnnouncesTheNextNight(Ravine):
    def apply(self, state, seat, action, events=None):
        events = super().apply(state, seat, action, events)
        events.append(Found(seat, state.night_deck[:1]))
        return events


class NamesTheBallot(Survivor):
    def apply(self, state, seat, action, events=None):
        events = super().apply(state, seat, action, events)
        if isinstance(action, Vote):
            events.append(Sealed(action.target))
        return events


class SamplesTooFew(Ravine):
    def sample(self, view, chance):
        return replace(super().sample(view, chance), box=())


class SamplesOneDeal(Ravine):
    def sample(self, view, chance):
        return replace(super().sample(view, Chance(0)), chance=Chance(chance.below(2**32)))


class RollsQuietly(Ravine):
    def apply(self, state, seat, action, events=None):
        state.chance.below(6)
        return super().apply(state, seat, action, events)


class DrawsQuietly(Ravine):
    def apply(self, state, seat, action, events=None):
        return [event for event in super().apply(state, seat, action, events) if not isinstance(event, Found)]


class CountsOutsideTheState(Ravine):
    applied = 0

    def apply(self, state, seat, action, events=None):
        self.applied += 1
        state.players[seat].foresight = self.applied
        return super().apply(state, seat, action, events)


class ListsInHashOrder(Ravine):
    def actions(self, state, seat):
        return sorted(super().actions(state, seat), key=lambda action: hash(repr(action)))
