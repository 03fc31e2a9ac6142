"""A first round against the Horde, for someone who knows the rest."""

from game.host.games.outlive.spots import EventCard, Location
from game.rules.outlive import actions as a
from game.rules.outlive import events as e
from game.rules.outlive.horde.turn import PickHordeHero
from scenes.games.outlive.lessons.tribes import LAST_NIGHT
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice

_HORDE = 1
_WEAK, _OTHER_WEAK, _STRONG, _STRONGEST = range(4)

_POINTS = (
    Look(
        "Alone against the Horde",
        "You play just as in the Outlive lesson, and must outscore this tribe of mutants. "
        "It has no shelter, fears no radioactivity, and always goes first.",
        at=[("tab", _HORDE)],
    ),
    Do(
        "Let it come",
        "Your shelter is set up and your heroes are placed. The Horde's heroes will enter one a turn, "
        "wherever its cards send them. Press Ready.",
        moves=[a.EndTurn()],
    ),
    Notice(
        "It follows a card",
        "The Horde never plans. Each turn it draws one of eight cards, and takes the first line that it can "
        "carry out, reading from the top. Here that is the City.",
        at=["centre"],
        event=e.HordeCardDrawn,
    ),
    Notice(
        "Weakest first",
        "It sends the weakest hero that can do the job, so its strongest tend to come last. "
        "This one will take what equipment it can, and search with the actions left over.",
        at=[("centre", ("entry", 0))],
        event=e.EntryChosen,
    ),
    Look(
        "What comes next",
        "On your turn, the middle lists the cards that it has left, and what each would do if drawn now. "
        "A hero of yours that one of its stronger heroes could reach is marked with its risk.",
        at=["centre"],
    ),
    Do(
        "Get there first",
        "The Horde turns spare food into points, so take the best before it can. "
        "Send your 5 to the Forest, and click the Bison.",
        moves=[a.Move(_STRONGEST, "forest"), a.Hunt("forest", "bison")],
    ),
    Do(
        "Bring it down",
        "The Bison's strength is 7, and each ammunition counts as an action. "
        "Spend all 3, then use the action that you saved to take 1 wood.",
        moves=[a.Kill(3), a.Gather(1)],
    ),
    Do(
        "End your turn",
        "Once its next card is seen, nothing can be undone. So against the Horde, you say when you are done.",
        moves=[a.EndTurn()],
    ),
    Do(
        "It cannot be pressured",
        "Its 3 stands at the Cargo Ship, but a stronger hero would win nothing from it. "
        "Take 3 microchips from the Fairground instead, and end your turn.",
        at=[Location("cargo-ship")],
        moves=[a.Move(_OTHER_WEAK, "fairground"), a.Gather(3), a.EndTurn()],
    ),
    Do(
        "Pay your toll",
        "The Horde drinks at the Dam for free, but you need one of those microchips. "
        "Fetch 3 water, and end your turn.",
        moves=[a.Move(_WEAK, "dam"), a.Gather(3), a.EndTurn()],
    ),
    Notice(
        "A line struck out",
        "It skips a line if the place is out of reach, has nothing for it, or holds one of its own heroes. "
        "The Forest is taken, so it reads on to the Hunt.",
        at=["centre"],
        event=e.EntryChosen,
    ),
    Do(
        "It can pressure you",
        "Its 5 has come upon your 3, and you have no ammunition left, so you owe it 2. "
        "Food would buy it recruits, so hand over the wood and a microchip.",
        at=[Location("fairground"), "centre"],
        moves=[a.Pay(("wood",)), a.Pay(("microchip",))],
    ),
    Do(
        "The last word",
        "All four of its heroes have moved, so your last one is safe from pressure. "
        "Send your 4 to the Mine for metal.",
        moves=[a.Move(_STRONG, "mine"), a.Gather(4)],
    ),
    Notice(
        "Its Night",
        "The Horde has first pick of the events, and takes the most valuable that it can pay for. "
        "You had the 3 water too, but it got in ahead of you.",
        at=[EventCard("wildfire")],
        event=e.EventSolved,
    ),
    Notice(
        "It breeds",
        "It eats only one supply for every two survivors. Each one left over buys another, up to 7 a Night, "
        "and its survivors score 2 SP each. Starving it is how you win.",
        at=["horde-board"],
        event=e.SurvivorsMoved,
        where=lambda event: event.why == "recruiting",
    ),
    Notice(
        "It mends",
        "Last, it fixes whatever it can, which then works and scores as yours does. "
        "This took the very wood and microchip that you handed over, so mind what you pay with.",
        at=["rack"],
        event=e.EquipmentFixed,
    ),
    Do(
        "Your Night",
        "Yours goes as it always does, starting with supper. Feed your Builders' Yard 2 of the meat. "
        "On a quiet Night, Routine Night (R) takes all the steps at once.",
        at=["rack"],
        moves=[a.Pay(("meat", "meat"))],
    ),
    Look(
        "The table is yours",
        "The Horde starts well ahead, but it has no rooms, and yours pay off late. "
        "As you play, click this tab to see its stores, and try Hint (H) or the rules (F1) when in doubt.",
        at=[("tab", _HORDE)],
    ),
)

_ASIDES = (
    Look(
        "Your choice",
        "Two of its heroes are equally fit for this line, so you pick. "
        "Think of where the other one could go afterwards.",
        at=["centre"],
        when=lambda view: isinstance(view.pending[0], PickHordeHero),
    ),
    Notice(
        "Seaweed feeds it too",
        "The Horde has no gauge, so seaweed and pills give it a survivor instead. "
        "Taking them yourself denies it 2 SP.",
        at=[("tab", _HORDE)],
        event=e.SeaweedTaken,
        where=lambda event: event.tribe == _HORDE,
    ),
    Notice(
        "A fresh deck",
        "Its eight cards last two Days, and each starts with a different line. "
        "So on the second Day few are left, and the list in the middle shows where it is heading.",
        at=[("tab", _HORDE)],
        event=e.Reshuffled,
        where=lambda event: event.pile == "horde",
    ),
    LAST_NIGHT,
)

HORDE = Lesson(
    "horde",
    "outlive",
    "The Horde",
    "Outlive for one. Read the mutants' cards, and learn how they score.",
    "outlive/hero/horde-portrait",
    kinds=("human",),
    seed=1,
    points=_POINTS,
    asides=_ASIDES,
    opening={
        PLAYER: (
            *(a.KeepLeader("liza"), a.ReturnRoom("air-filter"), a.ReturnRoom("well")),
            *(a.Build(0), *[a.Assign(0)] * 3),
            *(a.Move(_STRONGEST, "military-base"), a.Move(_STRONG, "cargo-ship")),
        )
    },
)
