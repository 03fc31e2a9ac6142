"""Each game's card on the title screen, which shows before the games' own packages have loaded."""

from game.core.card_text import BLUE, FLAME, GREEN, TEAL, CardText

COVERS = {
    "ravine": CardText(
        title="Ravine",
        kind="3 to 6 seats",
        rules="Your plane is down. Forage, share and hold on together until rescue comes.",
        flavour="Cooperative, about 20 minutes",
        art="ravine/fire",
        palette=FLAME,
    ),
    "outlive": CardText(
        title="Outlive",
        kind="1 to 4 seats",
        rules="Scavenge a ruined valley, and fill your shelter before the Convoy comes.",
        flavour="Against rivals or the Horde",
        art="outlive/cover",
        palette=GREEN,
    ),
    "survivor": CardText(
        title="Survivor",
        kind="4 to 8 seats",
        rules="Riddle, sketch and scheme your way round the island, then face the vote.",
        flavour="Party game, about 20 minutes",
        art="survivor/cover",
        palette=TEAL,
    ),
    "out-alive": CardText(
        title="Out Alive",
        kind="2 to 8 seats",
        rules="Lost on a peak. Make camp, slow your rivals and call the helicopter.",
        flavour="A card race, about 5 minutes",
        art="out-alive/cover",
        palette=BLUE,
    ),
}
