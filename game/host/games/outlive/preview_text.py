"""The rules' previews in words: a move, a hunt, a search, the Horde's cards and the risk of pressure."""

from collections.abc import Iterator, Mapping

from game.core.words import count, listed
from game.host.games.outlive.narration import the, who
from game.rules.outlive.content import Content
from game.rules.outlive.day.prospects import HuntPreview, Prospect
from game.rules.outlive.effects import Cupboard
from game.rules.outlive.previews.horde import CardPreview, HordeMove, hidden_prey_card
from game.rules.outlive.previews.pressure import Risk
from game.rules.outlive.previews.searches import SearchOdds
from game.rules.outlive.state import PublicState


def amounts(content: Content, held: Mapping[str, int]) -> str:
    """Such as "2 cans and 1 survivor", or "nothing"."""
    return listed(_each_amount(content, held))


def _each_amount(content: Content, held: Mapping[str, int]) -> Iterator[str]:
    return (content.amount(token, number) for token, number in held.items() if number)


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def hunt_text(content: Content, hunt: HuntPreview) -> str:
    """Such as "4 meat for 5 actions and 2 ammunition"."""
    points = content.prey[hunt.prey].points
    price = [count(hunt.actions, "action")]
    price += [f"{hunt.ammunition} ammunition"] if hunt.ammunition else []
    price += map(content.name, hunt.weapons)
    return f"{hunt.meat} meat{f' and {points} SP' if points else ''} for {listed(price)}"


def chance_of_a_find(content: Content, odds: SearchOdds) -> float:
    """That the next tile is neither an empty cupboard nor a character."""
    return sum(
        chance
        for tile, chance in odds.tiles.items()
        if not (content.search[tile].character or isinstance(content.effects[tile], Cupboard))
    )


def odds_text(content: Content, odds: SearchOdds) -> str:
    chances = [f"{content.name(tile)} {percent(chance)}" for tile, chance in odds.tiles.items()]
    return listed([*chances, *([f"a character {percent(odds.character)}"] if odds.character else [])])


def risk_text(public: PublicState, risk: Risk) -> str:
    attackers = listed(who(public, tribe, opening=False) for tribe in risk.attackers)
    if risk.cards:
        cards = f"{risk.cards} of the Horde’s {count(risk.cards_left, 'card')}"
        return f"Drawn next, {cards} would pressure it, for up to {risk.owed}."
    if risk.cards_left:
        return f"The Horde’s next card cannot pressure it, but a later one could, for up to {risk.owed}."
    return f"It is open to pressure of up to {risk.owed}, from {attackers}."


def prospect_text(public: PublicState, prospect: Prospect, risk: Risk | None) -> str:
    content = public.content
    takings = [amounts(content, prospect.gains)] if prospect.gains else []
    takings += ["the seaweed"] if prospect.seaweed else []
    takings += [f"the {content.name(item)}" for item in prospect.equipment]
    takings += ["a search"] if prospect.search_tiles else []
    takings += [
        f"the {content.name(hunt.prey)}, {hunt_text(content, hunt)}"
        for hunt in prospect.hunts
        if hunt.in_reach
    ]
    sentences = [f"{content.name(prospect.location)}: {'; or '.join(takings) or 'nothing to take'}."]
    if prospect.toll:
        toll = content.amount(prospect.toll, 1)
        sentences.append(f"You lack the toll of {toll}." if prospect.lacks_toll else f"The toll is {toll}.")
    sentences += [f"{who(public, threat.victim)} would owe {threat.owed}." for threat in prospect.threats]
    sentences += [f"Your gauge would rise by {prospect.radiation}."] if prospect.radiation else []
    sentences += ["You would become first player."] if prospect.takes_first_player else []
    sentences += [f"The walk uses the {content.name(prospect.using)}."] if prospect.using else []
    return " ".join([*sentences, *([risk_text(public, risk)] if risk else [])])


def horde_card_name(content: Content, card: str) -> str:
    """A card goes by its first entry."""
    return content.horde.entry[content.horde.card[card].entries[0]].name


def guess_text(public: PublicState) -> str:
    card = hidden_prey_card(public)
    return f"With its {public.content.name(card)}, a hunt may go another way." if card else ""


def card_preview_text(public: PublicState, preview: CardPreview) -> str:
    moves = "; or, as you pick, ".join(_horde_move_text(public, move) for move in preview.moves)
    return f"{horde_card_name(public.content, preview.card)} card: {moves or 'no hero could go anywhere'}."


def _horde_move_text(public: PublicState, move: HordeMove) -> str:
    assert public.horde is not None
    content, strength = public.content, public.tribes[public.horde].heroes[move.hero].strength
    takings = [*_each_amount(content, move.gains), *(f"the {content.name(item)}" for item in move.equipment)]
    takings += [count(move.searches, "search tile")] if move.searches else []
    takings += ["its pick of the prey"] if move.tracks else []
    pressure = f", and pressures you for {move.pressure}" if move.pressure else ""
    return f"hero {strength} goes to {the(content, move.location)} for {listed(takings)}{pressure}"
