"""Shares out the awards, so that each seat gets its best story and no title is given twice."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.core.chance import Chance
from game.host.games.survivor.highlights import card_awards, council_awards, island_awards
from game.host.games.survivor.highlights.nomination import Nomination, Title
from game.host.games.survivor.highlights.record import GameRecord
from game.host.narration import Entry, Section

MOST_AWARDS = 8
_VARIETY = 6
"""Each game adds less than this to each title's interest, so that the same few do not always win."""


class Award(NamedTuple):
    seat: int
    name: str
    """The seat's."""
    title: str
    art: str
    fact: str


def awards(record: GameRecord) -> list[Award]:
    """The least remarkable first. At a table of four there are two each."""
    claims = [
        claim for kind in (card_awards, island_awards, council_awards) for claim in kind.nominations(record)
    ]

    def rank(claim: Nomination) -> tuple[int, float]:
        luck = Chance.seeded("awards", record.seed, claim.title.name).below(_VARIETY)
        return claim.title.interest + luck, claim.strength

    given = share_out(sorted(claims, key=rank, reverse=True), MOST_AWARDS // record.end.seats)
    return [
        Award(seat, record.name(seat), title.name, f"openmoji/{title.emoji}", fact)
        for title, seat, fact, _ in sorted(given, key=lambda claim: claim.title.interest)
    ]


def share_out(ranked: Sequence[Nomination], rounds: int) -> list[Nomination]:
    """Each round gives a seat at most one award, taking the claims in their order."""
    given: dict[Title, Nomination] = {}
    for most_each in range(1, rounds + 1):
        for claim in ranked:
            held = Counter(each.seat for each in given.values())
            if claim.title not in given and held[claim.seat] < most_each:
                given[claim.title] = claim
        for seat in sorted({claim.seat for claim in ranked} - {each.seat for each in given.values()}):
            _make_room(seat, ranked, given)
    return [*given.values()]


def _make_room(seat: int, ranked: Sequence[Nomination], given: dict[Title, Nomination]) -> None:
    """For a seat whose titles have all gone: take one from a holder who has a claim to another."""
    for wanted in (claim for claim in ranked if claim.seat == seat):
        holder = given.get(wanted.title, wanted).seat
        if spare := next((each for each in ranked if each.seat == holder and each.title not in given), None):
            given |= {spare.title: spare, wanted.title: wanted}
            return


def award_sections(given: Sequence[Award], seat: int | None) -> list[Section]:
    """For a phone: the seat's own, and then the others'."""
    own = [Entry(f"{each.title}. {each.fact}") for each in given if each.seat == seat]
    others = [Entry(f"{each.name}: {each.title}. {each.fact}") for each in given if each.seat != seat]
    sections = {"Your awards" if len(own) > 1 else "Your award": own, "The awards": others}
    return [Section(title, entries, current=True) for title, entries in sections.items() if entries]
