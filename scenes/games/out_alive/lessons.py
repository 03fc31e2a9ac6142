"""Learning Out Alive: the first three rounds."""

from game.core.seats import mention
from game.host.games.out_alive.spots import held
from game.rules.out_alive import actions as a
from game.rules.out_alive import events as e
from game.rules.out_alive.drawing import Drawing
from scenes.lessons.closing_points import parting
from scenes.lessons.lesson import PLAYER, Do, Lesson, Look, Notice
from scenes.lessons.targets import HeldUp

_BO = 1

_POINTS = (
    Look(
        "Four needs",
        f"You and {mention(_BO)} are lost on a mountain, and only one will be rescued. "
        "First you must fill these four places: Water, Food, Shelter and Fire.",
        at=[("plate", PLAYER)],
    ),
    Look(
        "Then call for help",
        "With all four met and no Injury, play a Signal with a Mirror and you win. "
        "Hover over any card, or right-click it, to read it in full. Try it on this one.",
        at=[held("signal")],
    ),
    Do(
        "Lay a set",
        "A green card meets a need, if you hold the blue Tools that it lists. You have the Fishing Line for "
        "your Fresh Fish, so it glows. A complete set must be laid: choose it, for Food.",
        moves=[a.Lay("fresh-fish")],
    ),
    Look(
        "One card, two needs",
        "Most green cards show two needs, and you pick one as you lay it. Rain Catch can be Water or "
        "Shelter. It lacks a Bottle, so watch for one.",
        at=[held("rain-catch")],
    ),
    Do(
        "End the first round",
        "Round 1 is only for laying sets, and you have no other ready. Press Done.",
        moves=[a.Pass()],
    ),
    Do(
        "Draw",
        "From now on a turn is draw, play, discard. No card of yours needs the Rope on the discard pile, "
        "so draw two cards from the deck.",
        moves=[a.Draw()],
    ),
    Do(
        "Slow your rival",
        "You may play one Injury a turn, and its victim cannot signal until it is cured. "
        f"Drag Food Poisoning onto {mention(_BO)}, or choose the one and then the other.",
        moves=[a.Injure("food-poisoning", _BO)],
    ),
    Do(
        "Discard",
        "Every turn ends with a discard, which the next player may take. "
        "Nobody may hoard, so a spare card has to go first: discard your second Signal.",
        moves=[a.Discard("signal")],
    ),
    Notice(
        "Two can play at that",
        "Now you are hurt. You can still lay sets, but not signal. "
        "One Injury does worse: Hypothermia also ruins your Fire.",
        at=[HeldUp()],
        event=e.Injured,
    ),
    Do(
        "Take the discard",
        f"{mention(_BO)} has thrown away the Bottle that you need. You may take the top discard and one card "
        "from the deck, instead of two from the deck. Take the Bottle.",
        moves=[a.TakeDiscard()],
    ),
    Do(
        "A second need",
        "Now Rain Catch has its Tool. Lay it for Water, and your camp is half made.",
        moves=[a.Lay("rain-catch")],
    ),
    Do(
        "Cure yourself",
        "Each Injury shows the Tool that cures it, and for Snakebite that is your Knife. "
        "Choose the Snakebite to be rid of both.",
        moves=[a.Cure("snakebite")],
    ),
    Look(
        "Watch your rival",
        f"{mention(_BO)} has Shelter, and wins by finishing first. Hover here to recall what a rival has "
        "taken from the discards, and try not to throw away what they need.",
        at=[("plate", _BO)],
    ),
    Do(
        "Keep what you need",
        "Matches light a Fire, and the Signal wins the game. "
        "Your Rain Catch is laid, so discard the other Bottle.",
        moves=[a.Discard("bottle")],
    ),
    *parting("You still need Shelter, Fire and a Mirror."),
)

_ASIDES = (
    Notice(
        "A set destroyed",
        "That Injury ruins a need: the set and its Tools are gone. A cure does not bring them back, "
        "so you must find that need again.",
        at=["discard-well"],
        event=e.SetLost,
    ),
    Look(
        "A spare card",
        "You have no place for the dimmed green card, so you may not keep it from your rival. "
        "A spare card must be your discard.",
        at=["discard-well"],
        when=lambda view: any(view.is_spare(PLAYER, card) for card in view.hand),
    ),
    Look(
        "Empty-handed",
        "You must discard even now. Choose a set to take it back into your hand, and give up one of its "
        "cards.",
        at=[("plate", PLAYER)],
        when=lambda view: not (view.hand or isinstance(view.pending[0], Drawing)),
    ),
    Look(
        "Your rival is close",
        f"{mention(_BO)} has met all four needs. An Injury buys you time, "
        "and a discarded Signal or Mirror could lose you the game.",
        at=[("plate", _BO)],
        when=lambda view: not view.unmet(_BO),
    ),
    Look(
        "Camp is made",
        "All four needs are met. As soon as you hold a Signal and a Mirror and have no Injury, "
        "play the Signal to win.",
        at=[("plate", PLAYER)],
        when=lambda view: not view.unmet(PLAYER),
    ),
)

LESSONS = (
    Lesson(
        "out-alive",
        "out-alive",
        "Out Alive",
        "Lay your first sets, trip up a rival, and patch yourself up.",
        "out-alive/cover",
        kinds=("human", "easy"),
        seed=15607,
        points=_POINTS,
        asides=_ASIDES,
        rivals={
            _BO: (
                *(a.Lay("tarp-tent"), a.Pass()),
                *(a.Draw(), a.Injure("snakebite", PLAYER), a.Discard("bottle")),
                *(a.Draw(), a.Cure("food-poisoning"), a.Discard("pot")),
            )
        },
    ),
)
