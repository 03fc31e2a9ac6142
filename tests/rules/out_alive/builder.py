"""An Out Alive table arranged for one rule. Piles are written as card keys with spaces between."""

from game.core.chance import Chance
from game.core.piles import without
from game.core.task_stack import push
from game.rules.out_alive.drawing import Drawing
from game.rules.out_alive.rounds import FIRST_TURN, LATER_TURN
from game.rules.out_alive.rules import OutAlive
from game.rules.out_alive.setup import Intermission
from game.rules.out_alive.state import Camp, Options, State, all_cards

RULES = OutAlive.standard()
CONTENT = RULES.content
ANA, BO, CLEO = range(3)
FOUR_SETS = "filtered-water fresh-fish tarp-tent match-fire"


def cards(text):
    return tuple(text.split())


class Table:
    """It is Ana's turn, and she has drawn unless `drawn` is false. Unless given, the deck is all the rest."""

    def __init__(
        self,
        hand="",
        *,
        hands=(),
        sets=(),
        injuries=(),
        discards="pot",
        deck=None,
        drawn=True,
        seats=3,
        **more,
    ):
        hands, sets, injuries = {ANA: hand, **dict(hands)}, dict(sets), dict(injuries)
        self.state = state = State(
            content=CONTENT,
            options=Options(more.pop("hand_limit", False), more.pop("games", 1)),
            camps=tuple(Camp(cards(sets.get(s, "")), cards(injuries.get(s, ""))) for s in range(seats)),
            hands=[tuple(sorted(cards(hands.get(seat, "")))) for seat in range(seats)],
            discards=cards(discards),
            deck=(),
            chance=Chance.seeded(1),
            **{"first": ANA, "turn": ANA, "round": 5, "last_drawn": more.get("round", 5)} | more,
        )
        rest = without(all_cards(CONTENT, seats), RULES.components(state).elements())
        state.deck = state.chance.shuffled(rest) if deck is None else cards(deck)
        if state.game < state.options.games:
            push(state, Intermission())
        steps = FIRST_TURN if state.round == 1 else LATER_TURN
        push(state, *(step for step in steps if not (drawn and isinstance(step, Drawing))))

    def play(self, *actions):
        """Each is taken by whoever's turn it is. Returns all that happened."""
        events = []
        for action in actions:
            assert self.refusal(action) is None, self.refusal(action)
            events += RULES.apply(self.state, self.state.turn, action)
        return events

    def refusal(self, action):
        return RULES.refusal(self.state, self.state.turn, action)

    def actions(self):
        return RULES.actions(self.state, self.state.turn)

    def hand(self, seat=ANA):
        return " ".join(self.state.hands[seat])

    def camp(self, seat=ANA):
        return self.state.camps[seat]

    def view(self, seat):
        return RULES.view(self.state, seat)

    def outcome(self):
        return RULES.outcome(self.state)
