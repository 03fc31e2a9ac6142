"""What each point says about the table, as a check on the view in which it is first shown."""

from game.rules.outlive.night.forecast import forecast
from game.rules.ravine.night.threat import threat


def hearts(view):
    return [player.hearts for player in view.players]


def stores(view, *resources, tribe=0):
    return [view.tribes[tribe].stores[each] for each in resources]


def standing(view, tribe, location):
    return [hero.strength for hero in view.tribes[tribe].heroes if hero.active and hero.at == location]


def room(view, card):
    return next(each for each in view.tribes[0].rooms if each.card == card)


def wave_is_blocked(view):
    return view.tribes[0].gauge == 0 and view.content.hardship.waves[0] < view.content.hardship.waves[-1]


def has_spent_its_takings(view):
    return view.tribes[1].fixed and stores(view, "wood", "microchip", tribe=1) == [0, 0]


CLAIMS = {
    "ravine": {
        "Hold on together": lambda v: v.nights_left == 8,
        "Night comes first": lambda v: v.tonight.name == "Wolves" and not v.fire,
        "Protect the weakest": lambda v: hearts(v) == [5, 5, 3],
        "Forage by day": lambda v: hearts(v)[0] == 5 - 2 and hearts(v)[2] == 3,
        "Look closer": lambda v: (
            set(v.forage_cards_of(0)) == {"wood", "honeycomb"} and v.content.effects["honeycomb"].hearts == 3
        ),
        "Eat before dark": lambda v: hearts(v)[0] == 1,
        "Share it out": lambda v: v.content.effects["trout"].hearts == 3,
        "Face the night": lambda v: v.fire and hearts(v)[0] > 1,
        "Wood well spent": lambda v: v.tonight.name == "Terror" and not threat(v, 0, v.tonight).damage,
    },
    "outlive": {
        "Six days to the Convoy": lambda v: v.rounds == 6,
        "Your shelter": lambda v: (room(v, "butchery").survivors, v.tribes[0].airlock) == (3, 1),
        "A new event each day": lambda v: (
            v.crises == ("power-surge",)
            and v.content.costs["power-surge"] == ("metal",) * 4
            and v.content.event["power-surge"].points == 3
        ),
        "Spend its actions": lambda v: v.outing.actions == 4,
        "Put on pressure": lambda v: standing(v, 1, "forest") == [3],
        "Hunt": lambda v: stores(v, "wood") == [2] and v.outing.actions == 5,
        "Try a move": lambda v: stores(v, "meat", "wood") == [3 + 2, 4],
        "Think of tonight": lambda v: stores(v, "water") == [0] and forecast(v, 0).starved == 1,
        "The cities": lambda v: "backpack" in v.tribes[1].broken,
        "The Cargo Ship": lambda v: stores(v, "water", "microchip") == [3, 0] and v.first_aboard is None,
        "Radioactivity": wave_is_blocked,
        "Recruit": lambda v: stores(v, "meat", "can") == [2, 1],
        "Fill it": lambda v: room(v, "air-filter").built and v.tribes[0].airlock == 3 + 1,
        "Fix equipment": lambda v: (
            stores(v, "wood", "metal", "microchip") == [2, 1, 0] and v.is_full(room(v, "air-filter"))
        ),
        "That was a round": lambda v: v.tribes[0].fixed == ("pickaxe",),
    },
    "horde": {
        "Let it come": lambda v: all(hero.at is None for hero in v.tribes[1].heroes),
        "It follows a card": lambda v: v.horde_cards == ("city-first",) and v.horde_left == 7,
        "Weakest first": lambda v: v.entry == "city",
        "What comes next": lambda v: v.turn == 0 and v.horde_left == 7,
        "Bring it down": lambda v: v.pending[0].strength == 7 and stores(v, "ammunition") == [3],
        "It cannot be pressured": lambda v: standing(v, 1, "cargo-ship") == [3],
        "A line struck out": lambda v: (
            len(v.obstacles) == 1 and standing(v, 1, "forest") and v.entry == "hunt"
        ),
        "It can pressure you": lambda v: (
            v.pending[0].threat.owed == 2 and stores(v, "ammunition", "wood") == [0, 1]
        ),
        "The last word": lambda v: not v.tribes[1].inactive,
        "Its Night": lambda v: v.tribes[1].solved == ("wildfire",) and stores(v, "water") == [3],
        "It mends": has_spent_its_takings,
        "Your Night": lambda v: room(v, "builders-yard").survivors,
        "The table is yours": lambda v: v.tribes[1].airlock > 2 * 4,
    },
    "survivor": {
        "One Sole Survivor": lambda v: v.options.short,
        "Who goes first?": lambda v: set(v.members("pagong")) == {0, 2},
        "Your turn": lambda v: v.reader == 0,
        "Outlast": lambda v: v.challenge.incident.choices[0].text == "Dress the burns",
        "Survival Items": lambda v: len(v.items("pagong")) == 3 - 1 + 3,
        "The race to the merge": lambda v: v.space("tagi") > v.space("pagong") and len(v.items("tagi")) == 2,
        "Know Thy Neighbor": lambda v: v.sealed == (2,) and v.castaways[2] == "june",
        "Make your guess": lambda v: v.challenge.poll.options[1].trait == "solitary",
        "Outwit": lambda v: v.challenge.kind == "riddle" and v.party(v.reader) == "tagi",
        "Answer it": lambda v: set(v.race.runners) == {0, 2},
    },
    "out-alive": {
        "Four needs": lambda v: len(v.unmet(0)) == 4,
        "One card, two needs": lambda v: (
            v.open_needs(0, "rain-catch") == ["water", "shelter"]
            and set(v.content.tools["rain-catch"]) - set(v.hand) == {"bottle"}
        ),
        "Draw": lambda v: (
            v.discards[-1] == "rope" and not any("rope" in v.content.tools.get(card, ()) for card in v.hand)
        ),
        "Discard": lambda v: v.hand.count("signal") == 2,
        "Two can play at that": lambda v: (
            v.camps[0].injuries == ("snakebite",)
            and [card.ruins for card in v.content.injury.values() if card.ruins] == ["fire"]
        ),
        "Take the discard": lambda v: v.discards[-1] == "bottle",
        "Cure yourself": lambda v: v.content.tools["snakebite"] == ("knife",),
        "Watch your rival": lambda v: v.set_for(1, "shelter") is not None,
        "Keep what you need": lambda v: {"matches", "signal", "bottle"} <= set(v.hand),
        "The table is yours": lambda v: set(v.unmet(0)) == {"shelter", "fire"} and "mirror" not in v.hand,
    },
}
