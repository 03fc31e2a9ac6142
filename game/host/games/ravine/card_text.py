"""What is printed on each card. The rules text is worded from the effect, so the two cannot disagree."""

from typing import assert_never

from game.core import card_text as palettes
from game.core.card_text import CardText, Palette
from game.core.words import count, listed
from game.rules.ravine import content as c
from game.rules.ravine.state import Options

_CONDITIONS: dict[c.Condition, str] = {
    "no-foraging": "You must rest.",
    "must-forage": "You must forage.",
    "copycat": "Forage exactly as the next player does.",
    "fewer-cards": "Forage for one card fewer.",
    "no-giving": "You cannot give.",
    "no-receiving": "You cannot receive.",
    "no-crafting": "You cannot craft.",
    "no-weapons": "You cannot use weapons.",
    "no-shelter": "You cannot enter a Shelter or the Cave.",
    "no-warmth": "Fire does nothing for you.",
    "frail": "Your full health is one heart lower.",
}
_RECOVERIES: dict[c.Recovery, str] = {
    "at-once": "It passes at once.",
    "dawn": "Lasts until after the next night.",
    "healed": "Lasts until you gain a heart.",
    "never": "You never recover.",
}
_NIGHT_PALETTES = {
    "calm": palettes.INDIGO,
    "good": palettes.GREEN,
    "weather": palettes.BLUE,
    "rescue": palettes.FLAME,
}


def hearts(number: int) -> str:
    return count(number, "heart")


def printed_cards(content: c.Content) -> dict[str, CardText]:
    return {key: _printed(card, content) for key, card in content.cards.items()}


def _printed(card: c.Card, content: c.Content) -> CardText:
    badge = ""
    if isinstance(card, c.NightCard):
        kind, rules = card.kind.capitalize(), " ".join(_night(card, content))
        palette = _NIGHT_PALETTES.get(card.kind, palettes.PURPLE)
    elif isinstance(card, c.MadnessCard):
        fit = [_fit(card.effect, content)] if card.effect else []
        rules = " ".join((*fit, *map(_CONDITIONS.__getitem__, card.conditions), _RECOVERIES[card.recovery]))
        kind, palette = "Madness", palettes.CRIMSON
    else:
        assert isinstance(card, c.ForageCard | c.WreckageCard | c.CraftCard)
        kind, palette = _item_kind(card)
        effect = card.effect
        rules = _uh_oh(effect) if isinstance(effect, c.UhOh) else _item(effect, card, content)
        badge = str(effect.hearts) if isinstance(effect, c.Food) else ""
    return CardText(card.name, kind, rules, card.flavour, card.art, palette, badge)


def _item_kind(card: c.ForageCard | c.WreckageCard | c.CraftCard) -> tuple[str, Palette]:
    if isinstance(card, c.WreckageCard):
        return "Wreckage", palettes.TEAL
    if isinstance(card, c.CraftCard):
        return "Craft", palettes.FLAME
    if isinstance(card.effect, c.UhOh):
        return "Uh-Oh", palettes.PURPLE
    return ("Food", palettes.GREEN) if isinstance(card.effect, c.Food) else ("Material", palettes.BROWN)


def _item(effect: c.Effect, card: c.Card, content: c.Content) -> str:
    match effect:
        case c.Food(amount, divisible):
            if amount >= Options().heart_tokens and not divisible:
                return "Restores one player to full health."
            sharing = "" if amount == 1 else " Can be split." if divisible else " Cannot be split."
            return f"Restores {hearts(amount)}.{sharing}"
        case c.Weapon(reusable):
            return f"Stops an attack on one player. {_lifetime(reusable)}"
        case c.Flare():
            return f"Stops an animal for everyone. {_lifetime(False)}"
        case c.Cover(people, reusable):
            return f"Weather cover for {count(people, 'player')}. {_lifetime(reusable)}"
        case c.Basket(cards):
            return f"Draw {count(cards, 'extra card')} when you forage."
        case c.Fire():
            return "Burns for one night. Keeps off dread and some animals."
        case c.Shelter(places):
            return f"Weather cover for {count(places, 'player')}, until it is wrecked."
        case c.Ritual(heal, revive):
            return f"The living gain {hearts(heal)}, and one of the dead returns with {revive}."
    uses = (
        made.name for made in content.craft.values() if any(content.cards[k] is card for k in made.recipe)
    )
    return f"For {listed(uses)}."


def _lifetime(reusable: bool) -> str:
    return "Reusable." if reusable else "One use."


def _uh_oh(effect: c.UhOh) -> str:
    match effect:
        case c.Harm(amount, animal):
            return f"Lose {hearts(amount)}{', unless you have a weapon' if animal else ''}."
        case c.Poison():
            return "Your health falls to 1 heart."
        case c.Delirium():
            return "Draw a Madness card."
        case c.Ailment(conditions):
            return " ".join((*map(_CONDITIONS.__getitem__, conditions), "Lasts until dawn."))
        case c.Vision(nights):
            return f"Look in secret at the next {count(nights, 'Night card')}."
    return "Nothing happens."


def _fit(effect: c.Fit, content: c.Content) -> str:
    match effect:
        case c.Blaze(burns):
            return f"All {listed((*map(content.name, burns), 'Shelters'))} burn. The next night has a fire."
        case c.Sabotage(cards):
            return f"The camp loses {count(cards, 'Forage card')} at random."
        case c.Bite():
            return "Take a heart from a player of your choice. A weapon stops you."
        case c.Showdown():
            return "Pick a rival. The weaker of you loses a heart, or both in a tie."
        case c.Fling(cards):
            return f"Lose {cards} of your cards at random." if cards else "Throw away all your cards."
        case c.Hunt():
            return "Draw a Forage card. If it is food, eat it. If not, you die."
        case c.Lash():
            return "The next player loses a heart. A weapon stops you."
        case c.Pilfer():
            return "Take a random card from each neighbour."
        case c.Gorge():
            return "Eat the largest food in camp, whoever holds it."
        case c.Rally(amount):
            return f"Gain {hearts(amount)}."
        case _:
            assert_never(effect)


def _night(card: c.NightCard, content: c.Content) -> list[str]:
    if card.kind == "rescue":
        return ["Everyone still alive is saved."]
    sentences = [_damage(card)] if card.damage else []
    if card.heal:
        warm = "" if card.heal_with_fire is None else f", or {card.heal_with_fire} with a fire"
        sentences.append(f"Everyone gains {hearts(card.heal)}{warm}.")
    others = (
        (card.takes == "one", "Everyone loses a Forage card."),
        (card.takes == "random", "Everyone loses a Forage card at random."),
        (card.takes == "all", "All Forage cards are lost."),
        (bool(card.ruins), f"All {listed(map(content.name, card.ruins))} is lost."),
        (card.cave, "Everyone has weather cover from now on."),
        (card.wrecks, "Shelters are wrecked."),
        (card.bans_fire, "No fire tomorrow."),
    )
    return [*sentences, *(sentence for applies, sentence in others if applies)] or ["A quiet night."]


def _damage(card: c.NightCard) -> str:
    who = "Everyone"
    if card.kind == "weather":
        who = "Anyone without cover"
    elif card.spares_empty_hands:
        who = "Anyone with Forage cards"
    loss = f"{who} loses {'a food or ' if card.takes_bribe else ''}{hearts(card.damage)}"
    if card.damage_with_fire is None:
        return f"{loss}."
    return (
        f"{loss}, or {card.damage_with_fire} with a fire."
        if card.damage_with_fire
        else f"{loss}, unless there is a fire."
    )
