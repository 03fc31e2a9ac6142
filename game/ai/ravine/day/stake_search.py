"""Hard's search for how many hearts to pay.

Each sampled state gives the teammates their finds. The rest of its Forage deck is then dealt out in hauls,
and every haul is tried. So each card counts once for each stake, and a few states are enough.
"""

from collections import Counter
from functools import partial
from math import comb

from game.ai.policy import Choice
from game.ai.ravine import reasons
from game.ai.ravine.agent import Agent
from game.ai.ravine.camp_summary import CampSummary
from game.ai.ravine.day.foraging import open_stakes, set_out, sound_stake
from game.ai.ravine.day.prepare_estimate import estimate_prepare
from game.ai.ravine.evaluation import evaluate
from game.ai.ravine.talk.promises import expected_stake
from game.ai.search import Budget, search
from game.core.chance import Chance
from game.rules.ravine.content import Content, Material
from game.rules.ravine.day import cards_drawn
from game.rules.ravine.night.shelter import has_cover
from game.rules.ravine.night.threat import net_damage
from game.rules.ravine.state import State
from game.rules.ravine.view import unseen_forage

BUDGET = Budget(trials=12, batch=2, doubt=2.0)
SHORT_DECK = 12
"""A Forage deck with fewer cards may well run out today, so its discards count as part of it."""
MAX_STARVING_RISK = 0.35
"""The greatest chance of starving that is run by choice. A party can gain from worse odds, but a teammate who
throws a life away is poor company."""


def search_stake(me: Agent) -> Choice:
    stakes = open_stakes(me)
    risk = _risk_of_starving(me)
    if risk > MAX_STARVING_RISK and not _has_nothing_to_lose(me):
        stakes = [stake for stake in stakes if stake < me.hearts(me.seat)] or stakes
    summary, stake = CampSummary.of(me.view, me.forecast), stakes[0]
    if len(stakes) > 1 and me.forecast.nights_ahead:
        dawn, hauls = _teammates_set_out(me, summary)
        trial = partial(_try_stake, me, dawn, hauls, _equivalent_cards(me.view.content))
        stake = search(me.situation, stakes, trial, BUDGET)[0].option
    return set_out(me, stake, reasons.to_pay(me, summary, stake, risk))


def _teammates_set_out(me: Agent, summary: CampSummary) -> tuple[CampSummary, dict[int, int]]:
    """The camp once the others have paid, and the cards that each will draw. The undecided play soundly."""
    view, dawn, hauls = me.view, summary.copy(), {}
    for other in view.others(me.seat):
        stake = view.players[other].foraging
        if stake is None:
            stake = (
                0
                if view.suffers(other, "no-foraging")
                else expected_stake(view, other, sound_stake(view, other))
            )
            dawn.hearts[other] -= stake
        if stake:
            hauls[other] = cards_drawn(view, other, stake)
    return dawn, hauls


def _try_stake(
    me: Agent,
    dawn: CampSummary,
    hauls: dict[int, int],
    alike: dict[str, str],
    state: State,
    stake: int,
    _: Chance,
) -> float:
    deck, noon = [alike[card] for card in state.forage_deck], dawn.copy()
    if len(deck) < SHORT_DECK:
        deck += (alike[card] for card in state.chance.shuffled(state.forage_discards))
    for other, cards in hauls.items():
        noon.add_finds(other, deck[:cards])
        del deck[:cards]
    noon.hearts[me.seat] -= stake
    size = min(cards_drawn(state, me.seat, stake), len(deck))
    starts = range(0, len(deck), size) if size else (0,)
    deck += deck[:size]  # The last haul is made up from the first.
    finds = Counter(tuple(sorted(deck[start : start + size])) for start in starts)
    return sum(times * _at_dusk(noon, me.seat, cards) for cards, times in finds.items()) / len(starts)


def _at_dusk(noon: CampSummary, seat: int, finds: tuple[str, ...]) -> float:
    summary = noon.copy()
    summary.add_finds(seat, finds)
    if any(summary.hearts):
        estimate_prepare(summary)
    return evaluate(summary)


def _equivalent_cards(content: Content) -> dict[str, str]:
    """One card to stand for all that do the same, so that like hauls are tried once."""
    first = {card.effect: key for key, card in content.forage.items()}
    return {
        key: key if isinstance(card.effect, Material) else first[card.effect]
        for key, card in content.forage.items()
    }


def _risk_of_starving(me: Agent) -> float:
    """The chance of finding no food, for a player who pays every heart."""
    view = me.view
    deck, cards = unseen_forage(view), cards_drawn(view, me.seat, me.hearts(me.seat))
    if len(deck) < SHORT_DECK:
        deck += view.forage_discards
    barren = sum(card not in view.content.foods for card in deck)
    return comb(barren, cards) / comb(len(deck), cards) if cards <= len(deck) else 1.0


def _has_nothing_to_lose(me: Agent) -> bool:
    """Whether the seat's life is the party's last, or it has foreseen a night that would end it."""
    view = me.view
    if not view.others(me.seat):
        return True
    dry = has_cover(view, me.seat)
    blows = (net_damage(night, warm=False, dry=dry) for night, _ in me.forecast.next_night)
    return me.forecast.foreseen and any(lost >= me.hearts(me.seat) for lost in blows)
