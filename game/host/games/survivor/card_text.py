"""What is printed on the decks, the challenges and the items."""

from game.core.card_text import BLUE, BROWN, CRIMSON, GREEN, CardText, Palette
from game.core.words import count
from game.rules.survivor.actions import Tribe
from game.rules.survivor.challenges import neighbor, outwit, sos
from game.rules.survivor.content import Content, Kind, Side
from game.rules.survivor.island.components import Category
from game.rules.survivor.records import Purpose
from game.rules.survivor.state import mention_party, other_tribe

TRIBE_COLOURS: dict[Tribe, str] = {"pagong": "#f5d033", "tagi": "#f2782b"}
PALETTES: dict[Category, Palette] = {"outwit": BLUE, "outplay": CRIMSON, "outlast": GREEN}
CATEGORIES: dict[Category, str] = {
    "outwit": "OUTWIT: a riddle, or Walk the Plank.",
    "outplay": "OUTPLAY: an S.O.S. drawing, or Know Thy Neighbor.",
    "outlast": "OUTLAST: an incident. Items count.",
}
LETTERS = "abc"
"""Of the answers and choices on a card."""
TITLES: dict[Kind, str] = {
    "riddle": "Riddle",
    "plank": "Walk the Plank",
    "neighbor": "Know Thy Neighbor",
    "sos": "S.O.S.",
    "outlast": "Outlast",
}
COUNCIL_TITLES: dict[Purpose, tuple[str, str]] = {
    "expel": ("Tribal Council", "Whoever has the most votes leaves the island."),
    "crown": ("Tribal Council", "Whoever has the most votes wins the game."),
    "jury": ("The Jury", "If all jurors back the same finalist aloud, that one wins. If not, they vote."),
}
"""A heading, and how the vote is decided."""
ITEM_BACK = "survivor/back/item"


def emblem(category: Category) -> str:
    return f"survivor/category/{category}"


def icon(kind: Kind) -> str:
    return emblem("outlast") if kind == "outlast" else f"survivor/challenge/{kind}"


def prize(amount: int, side: Side) -> str:
    return count(amount, "item" if side == "team" else "space")


def item_count(items: int) -> str:
    return count(items, "item") if items else "No items"  # The text face's nought reads as a letter.


def stakes(kind: Kind, side: Side, reading: Tribe | None = None) -> str:
    """What the card pays, in one line. The tribes are named if it is known which is `reading`."""
    team, stumped = side == "team", prize(outwit.OUTWITTING_REWARD, side)
    asker, asked = "the reader", "The other tribe" if team else "Everyone else"
    if team and reading:
        asker, asked = mention_party(reading), mention_party(other_tribe(reading))
    one_try = f"{asked} has one {'answer' if team else 'guess'}"
    match kind:
        case "riddle":
            return f"{one_try}, for {prize(outwit.REWARDS[0], side)}. Or else {asker} gets {stumped}."
        case "plank":
            return f"{one_try} a hint. If all fail, {asker} gets {stumped}."
        case "neighbor" if team:
            return f"{prize(neighbor.TEAM_REWARD, side)} if the tribe predicts the reader's answer."
        case "neighbor":
            return f"Each match moves its guesser and the reader {prize(neighbor.SPACES_A_MATCH, side)}."
        case "sos":
            return f"First to name it: {prize(sos.REWARD, side)}{'' if team else ', and the artist too'}."
        case "outlast":
            return "The reader chooses for the tribe." if team else "The reader meets this alone."


def printed_cards(content: Content) -> dict[str, CardText]:
    """The items. Challenge cards are laid out as they are played, a clue at a time."""
    usual, wild = "Spend it on an OUTLAST choice that asks for it.", "Pays for any OUTLAST choice."
    return {
        key: CardText(item.name, "Survival Item", wild if item.wild else usual, item.flavour, item.art, BROWN)
        for key, item in content.island.item.items()
    }
