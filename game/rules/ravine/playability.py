"""What Ravine asks of its cards."""

from collections.abc import Iterator

from game.core.content import load_content
from game.core.letters import length
from game.core.playability import ContentProblem, Playability, over_limit, shared_keys, unknown_keys
from game.core.words import count
from game.rules.ravine.challenges.head_starts import missing_cards, options_in_play
from game.rules.ravine.content import (
    DECKS,
    FEWEST_NIGHTS,
    MOST_SEATS,
    Ailment,
    Blaze,
    Content,
    Fire,
    Material,
    NightCard,
    Ritual,
    deck,
)
from game.rules.ravine.setup import ordinary_nights, wreckage_to_deal
from game.rules.ravine.state import LENGTHS, Options

_MOST_KINDS, _MOST_CARDS = 100, 500
_MOST_RECIPES, _MOST_SUPPLIES = 7, 12
_MOST_NAMED = 3
"""Conditions or materials on one card."""
_MOST_SENTENCES, _LONGEST_LIST = 4, 30
_GUIDE_LINE, _PART_WIDTH = 32, 3
"""In characters: a recipe's name and its materials share a line of the crafting guide."""
_MOST_HEARTS = 12


def shortage(content: Content, options: Options, seats: int) -> str | None:
    """Why the box cannot supply a game with these options."""
    if scenario := content.scenario.get(options.scenario):
        for _, cause in missing_cards(content, scenario):
            return f"{scenario.name} cannot be played with these cards: {cause}"
        options = options_in_play(content, options)
    most = len(ordinary_nights(content, options)) + 1
    if options.nights > most:
        return f"there are Night cards for at most {most} nights with these options, not {options.nights}"
    wreckage = wreckage_to_deal(content, options)
    if wreckage is not None and len(wreckage) < seats:
        return f"{count(len(wreckage), 'Wreckage card')} cannot give {seats} seats one each"
    return None


def _faults(content: Content) -> Iterator[ContentProblem]:
    yield from shared_keys({name: getattr(content, name) for name in DECKS})
    for name in DECKS:
        cards = getattr(content, name)
        yield from over_limit(name, len(cards), _MOST_KINDS, "kinds of card")
        yield from over_limit(name, len(deck(cards)), _MOST_CARDS, "cards")
        if name != "craft" and not deck(cards):
            yield ContentProblem(name, f"the {name.capitalize()} deck is empty")
    yield from _recipes(content)
    yield from _rescue(content)
    yield from _scenarios(content)
    for key, night in content.night.items():
        yield from _night(f"night.{key}", night, content)
    for key, find in content.forage.items():
        if isinstance(find.effect, Ailment):
            where = f"forage.{key}.effect.conditions"
            yield from over_limit(where, len(find.effect.conditions), _MOST_NAMED, "conditions on a card")
    for key, madness in content.madness.items():
        most, things = (1, "condition beside an effect") if madness.effect else (_MOST_NAMED, "conditions")
        yield from over_limit(f"madness.{key}.conditions", len(madness.conditions), most, things)
        if isinstance(madness.effect, Blaze):
            yield from _materials(f"madness.{key}.effect.burns", madness.effect.burns, content)


def _recipes(content: Content) -> Iterator[ContentProblem]:
    yield from over_limit("craft", len(content.craft), _MOST_RECIPES, "recipes in the crafting guide")
    for key, card in content.craft.items():
        where, parts = f"craft.{key}.recipe", sum(card.recipe.values())
        yield from unknown_keys(where, card.recipe, content.forage, "Forage card")
        most = max(1, (_GUIDE_LINE - length(card.name)) // _PART_WIDTH)
        yield from over_limit(where, parts, most, "materials beside this name in the crafting guide")
        if not card.recipe:
            yield ContentProblem(where, "a recipe needs a material, or it could be crafted without end")
        for part in filter(content.forage.__contains__, card.recipe):
            if not isinstance(content.forage[part].effect, Material):
                yield ContentProblem(where, f"{part!r} is not a material")
            elif content.forage[part].copies < card.recipe[part] and (
                card.copies or isinstance(card.effect, Fire | Ritual)
            ):
                held = content.forage[part].copies
                yield ContentProblem(
                    where, f"it takes {card.recipe[part]} of {part!r}, and the Forage deck has {held}"
                )


def _rescue(content: Content) -> Iterator[ContentProblem]:
    rescues = {key: card.copies for key, card in content.night.items() if card.kind == "rescue"}
    if (number := sum(rescues.values())) != 1:
        where = f"night.{[*rescues][-1]}" if rescues else "night"
        yield ContentProblem(
            where, f'the Night deck needs exactly one Rescue (kind = "rescue"), and has {number}'
        )


def _scenarios(content: Content) -> Iterator[ContentProblem]:
    """A standard scenario that a pack has left short of cards is no fault: it is only not offered."""
    yield from over_limit("scenario", len(content.scenario), _MOST_KINDS, "scenarios")
    for key, scenario in content.scenario.items():
        where = f"scenario.{key}"
        yield from over_limit(f"{where}.supplies", len(scenario.supplies), _MOST_SUPPLIES, "supplies")
        yield from over_limit(f"{where}.madness", len(scenario.madness), MOST_SEATS, "Madness cards")
        cause = shortage(content, Options(scenario=key), scenario.seats)
        if cause and scenario != load_content("ravine", Content).scenario.get(key):
            field, cause = next(missing_cards(content, scenario), ("", cause))
            yield ContentProblem(f"{where}.{field}".rstrip("."), cause)


def _night(where: str, card: NightCard, content: Content) -> Iterator[ContentProblem]:
    yield from _materials(f"{where}.ruins", card.ruins, content)
    does = (card.damage, card.heal, card.takes != "none", card.ruins, card.cave, card.wrecks, card.bans_fire)
    yield from over_limit(where, sum(map(bool, does)), _MOST_SENTENCES, "things that one Night does")
    for name, usual, warm in (
        ("damage", card.damage, card.damage_with_fire),
        ("heal", card.heal, card.heal_with_fire),
    ):
        yield from over_limit(f"{where}.{name}", max(usual, warm or 0), _MOST_HEARTS, "hearts")
        if warm and not usual:
            yield ContentProblem(
                f"{where}.{name}_with_fire", f"the card could not say this while {name} is 0"
            )


def _materials(where: str, keys: tuple[str, ...], content: Content) -> Iterator[ContentProblem]:
    yield from unknown_keys(where, keys, content.forage, "Forage card")
    yield from over_limit(where, len(keys), _MOST_NAMED, "materials on a card")
    letters = sum(length(content.forage[key].name) for key in keys if key in content.forage)
    yield from over_limit(where, letters, _LONGEST_LIST, "characters of materials' names on a card")


PLAYABILITY = Playability(
    _faults,
    longest={"name": 22, "flavour": 80, "dare": 160, "lines": 80, "retort": 80, "story": 300},
    variants=[
        *({"nights": nights} for nights in (FEWEST_NIGHTS, LENGTHS["Beginner"], LENGTHS["Difficult"])),
        {"no_lucky_nights": True},
    ],
)
