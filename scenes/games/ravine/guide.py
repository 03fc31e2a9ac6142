"""Ravine in the reference."""

from collections.abc import Iterator

from game.core.card_text import INDIGO, CardText
from game.core.words import listed
from game.host.games.ravine.card_text import printed_cards
from game.rules.ravine import day, setup, talk
from game.rules.ravine.challenges.wording import briefing
from game.rules.ravine.content import DECKS, Content, CraftCard
from game.rules.ravine.events import Phase
from game.rules.ravine.madness import health_check
from game.rules.ravine.night import defence
from game.rules.ravine.prepare import trading
from game.rules.ravine.state import LENGTHS, Options
from game.rules.ravine.view import View
from scenes.reference.guide import Entry, Guide, Passage

_FORAGE = {"Material": "Materials", "Food": "Food", "Uh-Oh": "Uh-Ohs"}
_CHAPTERS: dict[Phase, str] = {"health-check": "madness", "rescued": "ending", "lost": "ending"}


def _entries(content: Content) -> Iterator[Entry]:
    printed = printed_cards(content)
    for deck in DECKS:
        for key, card in getattr(content, deck).items():
            text = printed[key]
            if isinstance(card, CraftCard):
                recipe = listed(f"{number} {content.name(part)}" for part, number in card.recipe.items())
                text = text._replace(rules=f"Takes {recipe}.\n{text.rules}")
            group = _FORAGE[text.kind] if deck == "forage" else deck.capitalize()
            yield Entry(f"{deck}.{key}", group, text, card.source, card.copies or None)
    for key, scenario in content.scenario.items():
        brief = briefing(content, scenario)
        text = CardText(brief.name, "Scenario", f"{'. '.join(brief.goals)}.", "", brief.art, INDIGO)
        passages = Passage("Story", (brief.story,)), Passage("Changes", brief.changes)
        yield Entry(f"scenario.{key}", "Scenarios", text, scenario.source, None, passages)


def _facts(content: Content) -> dict[str, object]:
    return {
        "lengths": [f"{name} has {nights}" for name, nights in LENGTHS.items()],
        "tokens": Options().heart_tokens,
        "sure": setup.SURE_HEARTS,
        "thrown": Options().heart_tokens - setup.SURE_HEARTS,
        "window": setup.RESCUE_WINDOW,
        "most_paid": day.MOST_HEARTS_PAID,
        "mad_at": health_check.MAD_AT,
        "blow": defence.WEAPON_DAMAGE,
        "offers": trading.OFFER_LIMIT,
        "calls": talk.CALL_LIMIT,
        "plan_days": talk.PLAN_DAYS,
        "lucky": [card.name for card in content.night.values() if card.lucky],
    }


def _chapter(view: View) -> str:
    return _CHAPTERS.get(view.phase, view.phase)


GUIDE = Guide(_entries, _facts, _chapter)
