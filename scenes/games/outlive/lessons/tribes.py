"""A first round against another tribe."""

from game.core.seats import mention
from game.host.games.outlive.spots import EventCard, Location, ShelterPlace
from game.rules.outlive import actions as a
from game.rules.outlive import events as e
from scenes.lessons.closing_points import parting
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice, TakeBack

_BO = 1
_WEAK, _OTHER_WEAK, _STRONG, _STRONGEST = range(4)
_FIRST_ROOM, _NEW_ROOM = 5, 4
_SHELTER = (ShelterPlace(PLAYER, "airlock"), *(ShelterPlace(PLAYER, room) for room in range(7)))
_HOME = (*_SHELTER, "rack")

_DAY = (
    Look(
        "Six days to the Convoy",
        "A Convoy is coming, and it will take just one tribe: the one with the most Survival Points (SP). "
        "Survivors, full rooms, fixed equipment and solved events all score.",
        at=[("day",), "convoy"],
    ),
    Look(
        "Your shelter",
        "You are the red tribe, with three survivors in the Butchery and one in the airlock. "
        "The dark rooms are yet to be built. In other games you will pick your own leader and rooms.",
        at=_SHELTER,
    ),
    Look(
        "A new event each day",
        "The Thieves strike every day until someone earns their 3 SP by paying 4 metal. "
        "Hover over anything, or right-click it, to read it in full. Try it here.",
        at=[EventCard("power-surge")],
    ),
    Do(
        "Send out a hero",
        "By Day the tribes take turns to walk a sleeping hero one or two places along the road. "
        "You want metal, so drag your 4 to the Mine, or click the one and then the other.",
        moves=[a.Move(_STRONG, "mine")],
    ),
    Do(
        "Spend its actions",
        "A hero has as many actions as its strength, and here each digs 1 metal. Click the pile to take 4.",
        at=[Location("mine"), "centre"],
        moves=[a.Gather(4)],
    ),
    Do(
        "Put on pressure",
        f"{mention(_BO)} has a 3 standing in the Forest. Arrive with a stronger hero, and its owner must pay "
        "you the difference. Send your 5.",
        moves=[a.Move(_STRONGEST, "forest")],
    ),
    Do(
        "Hunt",
        "That won you 2 wood. Now for supper: the Hare costs 3 actions, and your Butchery adds 2 meat to "
        "its 3. Click the Hare, then spend your last 2 actions on wood.",
        at=[Location("forest")],
        moves=[a.Hunt("forest", "hare"), a.Gather(2)],
    ),
    Do(
        "Try a move",
        "Ammunition helps in a hunt, and cancels pressure. Send this 3 to the Military Base for some.",
        moves=[a.Move(_WEAK, "military-base")],
    ),
    Look(
        "Think of tonight",
        "But wait: these boxes forecast the Night, and you have no water. "
        "Each supply that you are short of costs a survivor.",
        at=[("tonight",)],
    ),
    TakeBack(
        "Change your mind",
        "Nothing hidden has been seen since your move, so you may take it back. Press Undo.",
        at=["undo"],
    ),
    Do(
        "Fetch water",
        "Send that hero to the Dam instead. Pay its toll of 1 microchip, and take 3 water.",
        moves=[a.Move(_WEAK, "dam"), a.Gather(3)],
    ),
    Notice(
        "The cities",
        "In the two cities, an action takes a broken piece of equipment or searches the ruins. "
        f"{mention(_BO)} has picked a Backpack, which will bring in more microchips once it is fixed.",
        at=[Location("blackwood")],
        event=e.EquipmentTaken,
    ),
    Do(
        "The Cargo Ship",
        "A slot here gives a survivor, and cans, which never spoil. The first to arrive also becomes first "
        "player. Send your last hero, and take the slot of its strength.",
        moves=[a.Move(_OTHER_WEAK, "cargo-ship"), a.Board(0)],
    ),
)

_NIGHT = (
    Do(
        "Night: solve events",
        "Every hero has been out, so Night falls. Events come first, and only one tribe can score each: "
        "click the Thieves to pay for them.",
        moves=[a.Solve("power-surge")],
    ),
    Do(
        "Feed the shelter",
        "The airlock drinks water, and each room that is lived in eats any supplies. "
        "Give your Butchery 3 of the meat, which would spoil by morning anyway.",
        at=_HOME,
        moves=[a.Pay(("meat",) * 3)],
    ),
    Notice(
        "Radioactivity",
        "A wave comes every Night, and later ones are stronger. Each survivor in the airlock blocks 1, so "
        "you are safe for now. What gets past raises this gauge, and costs 1 SP a step.",
        at=["gauge", ShelterPlace(PLAYER, "airlock")],
        event=e.WaveStruck,
    ),
    Do(
        "Recruit",
        "A supply buys a survivor, who is worth 1 SP but must be fed. "
        "Click your meat twice, keep the can for a lean night, and press Done.",
        at=_HOME,
        moves=[a.Recruit("meat"), a.Recruit("meat"), a.Proceed()],
    ),
    Do(
        "Build a room",
        "A room costs any 3 materials. The more full rooms you have, the more each is worth: 1 SP for two, "
        "but 17 for all seven. Build the Air Filter, and pay 2 wood and 1 metal.",
        at=_HOME,
        moves=[a.Build(_NEW_ROOM), a.Pay(("wood", "wood", "metal"))],
    ),
    Do(
        "Fill it",
        "A room works and scores only when it is full, and nobody ever moves back out. "
        "Click it three times, leave the last survivor to guard the airlock, and press Done.",
        at=_HOME,
        moves=[*[a.Assign(_NEW_ROOM)] * 3, a.Proceed()],
    ),
    Do(
        "Fix equipment",
        "Your leader came with a broken Pickaxe, and you have just the materials for it. "
        "Fixed, it scores 1 SP and digs 2 extra metal at the Mine. Click it.",
        at=_HOME,
        moves=[a.Fix("pickaxe")],
    ),
    Look(
        "That was a round",
        "Here are your SP and your stores, above your rival's. "
        "Hover for the score line by line, or later click a tab to see inside that shelter.",
        at=[("tab",)],
        when=lambda view: view.round == 2,
    ),
)

LAST_NIGHT = Look(
    "The last Night",
    "Leftovers score nothing, and nobody eats after tonight's meal. "
    "So once you have fed, spend it all: recruit, build and fill rooms, and fix what you can.",
    at=[("day", 5), "convoy"],
    when=lambda view: view.phase == "night" and view.round == view.rounds,
)

_ASIDES = (
    Notice(
        "Under pressure",
        "A stronger hero has come upon one of yours, and you owe the difference. "
        "Each ammunition cancels 1. Sleeping heroes are safe, so it can pay to move the weak ones late.",
        at=[("tab", PLAYER)],
        event=e.Pressured,
        where=lambda event: event.victim == PLAYER,
    ),
    Notice(
        "The gauge is rising",
        "Each step costs 1 SP at the end. More survivors in the airlock block more of the wave, "
        "and the seaweed at the Military Base takes a step off.",
        at=["gauge"],
        event=e.GaugeMoved,
        where=lambda event: event.seat == PLAYER and event.change > 0,
    ),
    LAST_NIGHT,
)

TRIBES = Lesson(
    "outlive",
    "outlive",
    "Outlive",
    "Scavenge for a Day, lean on a rival, and see your shelter through the Night.",
    "outlive/cover",
    kinds=("human", "easy"),
    seed=2161,
    points=(*_DAY, *_NIGHT, *parting("See to food and water first, then grow.")),
    asides=_ASIDES,
    opening={
        PLAYER: (
            *(a.KeepLeader("jacob"), a.ReturnRoom("guard-post"), a.ReturnRoom("salvage-store")),
            *(a.Build(_FIRST_ROOM), *[a.Assign(_FIRST_ROOM)] * 3),
            *(a.Move(_STRONGEST, "dam"), a.Move(_STRONG, "cargo-ship")),
        ),
        _BO: (
            *(a.KeepLeader("wilson"), a.ReturnRoom("war-room"), a.ReturnRoom("map-room")),
            *(a.Build(6), *[a.Assign(6)] * 3),
            *(a.Move(_STRONGEST, "mine"), a.Move(_STRONG, "cargo-ship"), a.EndTurn()),
        ),
    },
    rivals={
        _BO: (
            *(a.Move(_OTHER_WEAK, "forest"), a.Gather(3), a.Pay(("wood",)), a.Pay(("wood",))),
            *(a.Move(_STRONGEST, "fairground"), a.Gather(3)),
            *(a.Move(_STRONG, "blackwood"), a.TakeEquipment("backpack"), *[a.Search()] * 3),
            *(a.Move(_WEAK, "dam"), a.Gather(3)),
        )
    },
)
