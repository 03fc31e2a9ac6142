"""Learning Ravine: a night, a day and the night after."""

from game.core.seats import mention
from game.host.games.ravine.spots import Held
from game.rules.ravine import actions as a
from game.rules.ravine import events as e
from game.rules.ravine.setup import RESCUE_WINDOW
from scenes.lessons.closing_points import parting
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice
from scenes.lessons.targets import HeldUp

_BO, _CLEO = 1, 2

_POINTS = (
    Look(
        "Hold on together",
        "Your plane is down, and these are the nights ahead. The Rescue comes on one of the last three. "
        "If even one of you is alive to see it, you all win.",
        at=[("night",)],
    ),
    Do(
        "Survive the crash",
        "Hearts are your health. Three are yours for sure, and the rest are luck: "
        "grab the loose ones and fling them, or press Throw.",
        at=[("heart", PLAYER)],
        moves=[a.Throw()],
    ),
    Notice(
        "Night comes first",
        "Each round opens with a Night card, which strikes everyone. With no fire, the Wolves cost 2 hearts. "
        "Whoever runs out dies, and if all of you die, the game is lost.",
        at=[HeldUp()],
        event=e.NightRevealed,
    ),
    Do(
        "Protect the weakest",
        f"{mention(_CLEO)} has only 3 hearts, and anyone who ends a night on 1 goes mad. "
        f"Drag your Taser onto {mention(_CLEO)}, or click the one and then the other.",
        moves=[a.Use("taser", _CLEO)],
    ),
    Do(
        "Talk it over",
        f"Your teammates wait to hear your plans, and then act on them or tell you why not. {mention(_CLEO)} "
        "could do with a quiet day: press Say, and ask for that.",
        moves=[a.Say("rest", to=_CLEO)],
    ),
    Do(
        "Forage by day",
        "Resting is safe, but heals nothing. Foraging costs a heart for each card, "
        "and it is how you find food and firewood. Pay 2 hearts.",
        at=[("heart", PLAYER)],
        moves=[a.Forage(2)],
    ),
    Look(
        "Look closer",
        "You came back with Wood and Honeycomb, which heals 3 hearts. "
        "Hover over any card, or right-click it, to read it in full. Try it on this one.",
        at=[Held(PLAYER, "honeycomb")],
    ),
    Do(
        "Eat before dark",
        "You are down to 1 heart, and nobody may eat once night has fallen. "
        "Drag the Honeycomb onto your own plate.",
        moves=[a.Eat("honeycomb", PLAYER, 3)],
    ),
    Do(
        "Ask your team",
        f"Every hand is open, because you win or lose together. {mention(_BO)} also found a Trout: "
        "click it to ask for it.",
        at=[("mat", _BO)],
        moves=[a.Ask("trout", _BO)],
    ),
    Do(
        "Share it out",
        f"A big meal can be split, and this one is worth 3 hearts. Drag it onto {mention(_CLEO)} for the "
        "first, then click whoever should have each of the other two.",
        moves=[a.Eat("trout", _CLEO, 1), a.Choose, a.Choose],
    ),
    Look(
        "Craft for the night",
        "A Spear stops one attack, a Basket finds an extra card, and a Shelter keeps three of you out of "
        "the weather. Teammates can put in the materials that you lack.",
        at=["guide"],
    ),
    Do(
        "Light a fire",
        "A fire costs one Wood and burns for one night, for the whole camp. "
        "It wards off fear and some animals. Click it.",
        moves=[a.Craft("fire")],
    ),
    Do(
        "Face the night",
        "You have eaten and the fire is lit. Press Ready. Any teammate who has waited for you will "
        "finish, and the next Night card turns over.",
        moves=[a.Ready()],
    ),
    Notice(
        "Wood well spent",
        "Terror would have cost each of you a heart, but not with a fire burning. "
        "That was a whole round: night, forage, prepare.",
        at=[HeldUp()],
        event=e.NightRevealed,
    ),
    *parting("Forage when you have hearts to spare, and never sleep on just one."),
)

_ASIDES = (
    Notice(
        "Bad weather",
        "Fire is no help against weather: it takes cover, such as a Shelter, a Tarp or a Blanket. "
        "Rain also soaks the wood, so the next night is a cold one.",
        at=[HeldUp()],
        event=e.NightRevealed,
        where=lambda event: event.card == "rain",
    ),
    Notice(
        "Uh-Oh",
        "Not everything in the woods is food. A card like this strikes its finder at once, "
        "and nobody else can help.",
        at=[HeldUp()],
        event=e.UhOhStruck,
    ),
    Notice(
        "Madness",
        "Act out the dare if you like: only the card's rule is enforced, and some of those linger. "
        "Whoever ends a night on 1 heart draws a card, every time, so feed them first.",
        at=[HeldUp()],
        event=e.MadnessDrawn,
    ),
    Notice(
        "One fewer",
        "The dead leave their cards in the camp pile, for anyone to take. All is not lost: "
        "one survivor wins for everyone, and a Bone Circle can bring a player back.",
        at=["Camp pile"],
        event=e.Died,
        when=lambda view: any(player.hearts for player in view.players),
    ),
    Look(
        "Any night now",
        "From tonight, any card may be The Rescue. Nothing that you save will count afterwards, "
        "so eat well and take no needless risks.",
        at=[("night",)],
        when=lambda view: view.phase == "day" and view.nights_left == RESCUE_WINDOW,
    ),
    Notice(
        "Rescued",
        "The whole party wins, and scores a point for each one alive. "
        "This was a Beginner game of 8 nights: next time, try 12.",
        at=[HeldUp()],
        event=e.NightRevealed,
        where=lambda event: event.card == "the-rescue",
    ),
)

LESSONS = (
    Lesson(
        "ravine",
        "ravine",
        "Ravine",
        "Last out a night, forage for your supper, and keep your friends sane.",
        "ravine/fire",
        kinds=("human", "medium", "medium"),
        seed=111316,
        options={"nights": 8},
        points=_POINTS,
        asides=_ASIDES,
        rivals={
            _BO: (a.Forage(2), a.Eat("rabbit", _BO, 3), a.Ready(), a.Agree()),
            _CLEO: (a.Defer(), a.Agree(), a.Forage(0), a.Ready()),
        },
    ),
)
