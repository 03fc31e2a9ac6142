"""What is printed on each card, worded from what it does."""

from game.core.card_text import BLUE, CRIMSON, FLAME, GREEN, CardText, Palette
from game.core.words import listed, tally
from game.rules.out_alive.content import NEEDS, Cards, Content

_MOST_IN_A_SENTENCE = _MOST_NAMED = 2


def printed_cards(content: Content) -> dict[str, CardText]:
    """In the order that a hand is sorted: sets by need, the Signal, Tools, and Injuries."""
    survival = sorted(content.survival, key=lambda card: NEEDS.index(content.survival[card].need))
    printed = {}
    for key in (*survival, *content.rescue, *content.tool, *content.injury):
        card, (kind, rules, palette) = content.cards[key], _wording(content, key)
        printed[key] = CardText(card.name, kind, rules, card.flavour, card.art, palette)
    return printed


def tools_of(content: Content, card: str) -> str:
    return tally(map(content.name, content.tools[card]))


def needs_of(content: Content, card: str) -> str:
    return listed(map(str.title, content.needs[card]), "or")


def _wording(content: Content, card: str) -> tuple[str, str, Palette]:
    if card in content.tool:
        purposes = (("For", _uses(content, card)), ("Cures", _cures(content, card)))
        rules = "\n".join(f"{verb} {listed(names)}." for verb, names in purposes if names)
        return "Tool", rules or "Nothing calls for it.", BLUE
    tools = tools_of(content, card)
    if card in content.survival:
        needs = needs_of(content, card)
        return needs, f"Lay with {tools} to have {needs}.", GREEN
    if card in content.rescue:
        return "Rescue", f"With all four needs met and no Injury, play with {tools} to win.", FLAME
    ruins = content.injury[card].ruins
    harm = f"loses their {ruins.title()}, and cannot" if ruins else "cannot"
    return "Injury", f"A rival {harm} signal until cured with {tools}.", CRIMSON


def brief(content: Content, card: str, injuries: Cards = ()) -> str:
    """A Tool's or an Injury's rules in a few words, for a card in the hand of someone with `injuries`."""
    if card in content.injury:
        ruins = content.injury[card].ruins
        harm = f"Ruins {ruins.title()}." if ruins else "Stops a Signal."
        return f"{harm} Cure: {tools_of(content, card)}."
    if cured := next((injury for injury in injuries if card in content.tools[injury]), None):
        return f"Cures {content.name(cured)}."
    uses = _uses(content, card)
    if len(uses) > _MOST_IN_A_SENTENCE:
        return f"{', '.join(uses)}."
    if len(uses) == 1 and _cures(content, card):
        return f"For {uses[0]}.\nAlso a cure."
    return f"For {listed(uses)}." if uses else "Cures Injuries." if _cures(content, card) else ""


def _uses(content: Content, tool: str) -> list[str]:
    """The Survival cards that take it, or their needs if there are many, and the Signal."""
    cards = [card for card in content.survival if tool in content.tools[card]]
    needs = [need.title() for need in NEEDS if any(need in content.needs[card] for card in cards)]
    signals = [f"the {card.name}" for card in content.rescue.values() if tool in card.tools]
    return [*(needs if len(cards) > _MOST_NAMED else map(content.name, cards)), *signals]


def _cures(content: Content, tool: str) -> list[str]:
    return [card.name for card in content.injury.values() if tool in card.tools]
