"""A state as saves store it. These names, and those of the tasks and records, are part of the save format."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from game.core.chance import Chance
from game.rules.survivor import records
from game.rules.survivor.actions import Tribe
from game.rules.survivor.challenges.appeal import Appeal
from game.rules.survivor.challenges.decks import PutAway
from game.rules.survivor.challenges.neighbor import Confer, SecretPicks
from game.rules.survivor.challenges.outlast import Befall, Dilemma, Provisions, Tribute, Wager, Waylay
from game.rules.survivor.challenges.outwit import Outwitted, Puzzling, ReadClue
from game.rules.survivor.challenges.sos import Easel, RollForWord, Signalled, SketchDecided, Sketching
from game.rules.survivor.content import Content
from game.rules.survivor.council.jury import Accord, Jury, LuckOfTheDie, Verdict
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.council.voting import Count, DealBallots, TieBreak, TribalCouncil, Voting
from game.rules.survivor.events import Phase
from game.rules.survivor.island.dice import RollOff
from game.rules.survivor.island.items import Raid
from game.rules.survivor.island.merge import Merge
from game.rules.survivor.rounds import BackToCamp, EndTurn, RollToMove, Turn
from game.rules.survivor.state import Options, State

Keys = tuple[str, ...]
Natural = Annotated[int, Meta(ge=0)]

AnyTask = (
    (RollOff | Turn | RollToMove | PutAway | Raid | EndTurn | Merge)
    | (ReadClue | Puzzling | Appeal | Outwitted)
    | (RollForWord | Easel | Sketching | Signalled | SketchDecided | SecretPicks | Confer)
    | (Dilemma | Befall | Wager | Waylay | Tribute | Provisions)
    | (TribalCouncil | Talk | DealBallots | Voting | Count | TieBreak | BackToCamp)
    | (Jury | Accord | Verdict | LuckOfTheDie)
)


class Position(Struct, frozen=True):
    phase: Phase
    pending: tuple[AnyTask, ...]
    castaways: Keys
    reader: Natural
    captains: tuple[Natural, Natural]
    spaces: tuple[Natural, ...]
    die: Natural | None
    tray: Keys
    stashes: tuple[Keys, ...]
    decks: tuple[Keys, Keys, Keys]
    discards: Keys
    seen: Keys
    card: str | None
    challenge: records.Challenge | None
    race: records.Race | None
    intents: tuple[records.Intent, ...]
    canvases: tuple[records.Canvas, ...]
    slips: tuple[records.Slip, ...]
    disclosures: tuple[records.Disclosure, ...]
    victors: Tribe | None
    chief: Natural | None
    councils: tuple[records.Council, ...]
    talk: tuple[records.Statement, ...]
    ballots: tuple[records.Ballot, ...]
    out: tuple[Natural, ...]
    winner: Natural | None
    chance: Chance
    box: Keys = ()
    feats: tuple[records.Feat, ...] = ()


def position_of(state: State) -> Position:
    frozen = state.copy()
    return Position(*(getattr(frozen, name) for name in Position.__struct_fields__))


def state_at(position: Position, content: Content, options: Options) -> State:
    return State(content=content, island=content.island, options=options, **asdict(position)).copy()
