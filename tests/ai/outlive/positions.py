"""An arranged table, with an AI level in the first seat."""

from game.ai import decide
from game.ai.policy import Choice, Situation
from game.core.chance import Chance
from game.core.messages import Action
from game.rules.outlive.components.piles import set_pile
from game.rules.outlive.components.resources import RESOURCES
from game.rules.outlive.components.tribe import Hero, Room
from game.rules.outlive.day.turns import NextTurn
from game.rules.outlive.night.steps import Nightfall
from game.rules.outlive.options import Options
from game.rules.outlive.rounds import Round
from game.rules.outlive.rules import Outlive
from game.rules.outlive.state import State

RULES = Outlive.standard()
ME, RIVAL = 0, 1
LAST_ROUND = 6
PLANNING_LEVELS = ("medium", "hard")
PLANS = ("builders-yard", "workshop", "council-room", "well", "forge", "infirmary", "scrapyard")


def choice(state: State, level: str, seat: int = ME, seed: int = 1) -> Choice:
    view, actions = RULES.view(state, seat), RULES.actions(state, seat)
    chosen = decide(level, Situation(RULES, view, seat, actions, Chance.seeded(seed)))
    assert chosen.action in actions
    return chosen


class Position:
    """Two tribes with nothing built, nothing in store and no events. Their heroes are away until placed."""

    def __init__(self, *, round=3, airlock=2, rooms=None, crises=(), gauge=0, broken=(), fixed=(), **stores):
        """`rooms` has the survivors in each built room."""
        self.state = state = RULES.setup(Options(expansions=("all",), confirm_turns=False), 2, 1)
        state.hands, state.future, state.round, state.crises = (), (), round, tuple(crises)
        for tribe in state.tribes:
            tribe.heroes = ()
        self.me, self.rival = me, _ = state.tribes
        built = [Room(card, True, survivors) for card, survivors in (rooms or {}).items()]
        me.rooms = (*built, *(Room(card) for card in PLANS if card not in (rooms or {})))[: len(PLANS)]
        me.stores = dict.fromkeys(RESOURCES, 0) | stores
        me.airlock, me.gauge, me.broken, me.fixed = airlock, gauge, tuple(broken), tuple(fixed)

    def strip(self, *, but=()):
        """Leave nothing to find anywhere else."""
        for location, site in self.state.sites.items():
            if location not in but:
                site.stock, site.seaweed, site.berths = 0, False, (RIVAL,) * len(site.berths)
            set_pile(self.state, location, ())
        return self

    def day(self, *heroes: Hero, rivals: tuple[Hero, ...] = (), turn: int = ME):
        self.me.heroes, self.rival.heroes = heroes, rivals
        self.state.phase = "day"
        return self._begin(NextTurn(turn), Nightfall())

    def night(self):
        self.me.heroes = (Hero(3, "forest"),)  # so that the next Day waits for a move
        return self._begin(Nightfall())

    def _begin(self, *tasks):
        self.state.pending = (*tasks, Round())
        RULES.advance(self.state)
        return self

    def move(self, level: str = "medium") -> Action:
        return choice(self.state, level).action

    def play_out(self, level: str = "medium") -> list[Action]:
        """Have `level` play the first seat for as long as it is asked in this phase."""
        state, done = self.state, []
        phase = state.phase
        while state.phase == phase and ME in RULES.to_act(state):
            done.append(self.move(level))
            RULES.apply(state, ME, done[-1])
        return done
