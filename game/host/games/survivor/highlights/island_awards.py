"""Awards for the die, the race and the items."""

from collections import defaultdict
from collections.abc import Iterator

from game.core.words import count, listed
from game.host.games.survivor.highlights.nomination import Nomination, Title, most, times
from game.host.games.survivor.highlights.record import GameRecord
from game.rules.survivor import events as e
from game.rules.survivor.actions import Party
from game.rules.survivor.state import mention_party

LIGHT_FINGERS = Title("Light Fingers", "1F412", 7)
HEART_OF_GOLD = Title("Heart of Gold", "1F49B", 6)
HELPFUL_DIRECTIONS = Title("Helpful Directions", "1F9ED", 7)
SCENIC_ROUTE = Title("The Scenic Route", "1F980", 6)
DAREDEVIL = Title("Daredevil", "1F30B", 4)
TRAVELLING_LIGHT = Title("Travelling Light", "1F392", 4)
RAINY_DAY = Title("Ready for a Rainy Day", "2614", 4)
HOT_DICE = Title("Hot Dice", "1F3B2", 4)
ONE_STEP_AT_A_TIME = Title("One Step at a Time", "1F422", 5)
FIRST_UP_THE_STEPS = Title("First Up the Steps", "1F3C3", 3)
IDOL_COLLECTOR = Title("Idol Collector", "1F3C6", 7)
BY_A_WHISKER = Title("By a Whisker", "1F4F8", 5)
ENJOYING_THE_VIEW = Title("Enjoying the View", "1F3DD", 5)

_A_WHISKER, _FAR_BEHIND = 2, 8
"""In spaces from the council."""


def nominations(record: GameRecord) -> Iterator[Nomination]:
    yield from _for_incidents(record)
    yield from _for_items(record)
    yield from _for_rolls(record)
    yield from _for_the_race(record)


def _for_incidents(record: GameRecord) -> Iterator[Nomination]:
    """What an incident does is put down to its reader, even in team play."""
    stolen, given, sent_back = (defaultdict[int, list[Party]](list) for _ in range(3))
    retreats = list[int]()
    for card in (card for card in record.cards if card.kind == "outlast"):
        for event in card.events:
            match event:
                case e.ItemMoved(source, _, "stolen") if source is not None:
                    stolen[card.reader].append(source)
                case e.ItemMoved(_, to, "given") if to is not None:
                    given[card.reader].append(to)
                case e.Moved(party, start, to) if to < start:
                    if party != card.start.party(card.reader):
                        sent_back[card.reader] += [party] * (start - to)
                    if isinstance(party, int):
                        retreats += [party] * (start - to)
    for title, done, noun, wording in (
        (LIGHT_FINGERS, stolen, "item", "Borrowed {amount} from {who}, and forgot to ask."),
        (HEART_OF_GOLD, given, "item", "Gave {amount} away to {who}."),
        (HELPFUL_DIRECTIONS, sent_back, "space", "Showed {who} a short cut, {amount} the wrong way."),
    ):
        for seat, parties in done.items():
            who = listed(_party_name(record, party) for party in dict.fromkeys(parties))
            fact = wording.format(amount=count(len(parties), noun), who=who)
            yield Nomination(title, seat, fact, len(parties))
    for seat, spaces in most(retreats, at_least=2):
        yield Nomination(SCENIC_ROUTE, seat, f"Went {spaces} spaces backwards, and saw more of the island.")


def _party_name(record: GameRecord, party: Party) -> str:
    return record.name(party) if isinstance(party, int) else mention_party(party)


def _for_items(record: GameRecord) -> Iterator[Nomination]:
    spenders = (each.party for each in record.happened(e.ItemSpent) if isinstance(each.party, int))
    for seat, number in most(spenders, at_least=2):
        yield Nomination(TRAVELLING_LIGHT, seat, f"Went through {number} items after the merge.")
    end = record.end
    for seat, number in most((each for each in end.living() for _ in end.items(each)), at_least=2):
        yield Nomination(RAINY_DAY, seat, f"Finished with {number} items still in the bag, just in case.")


def _for_rolls(record: GameRecord) -> Iterator[Nomination]:
    rolls, faces = record.happened(e.Rolled), record.end.island.die.faces
    for seat, number in most((each.seat for each in rolls if each.purpose == "gamble"), at_least=1):
        yield Nomination(DAREDEVIL, seat, f"Met trouble, and left it to the die {times(number)}.")
    moves = [each for each in rolls if each.purpose == "move"]
    for title, face in ((HOT_DICE, max(faces)), (ONE_STEP_AT_A_TIME, min(faces))):
        for seat, number in most((each.seat for each in moves if each.face == face), at_least=2):
            turns = sum(each.seat == seat for each in moves)
            if 2 * number > turns:
                yield Nomination(title, seat, f"Rolled a {face} on {number} turns out of {turns}.", -turns)


def _for_the_race(record: GameRecord) -> Iterator[Nomination]:
    end, chiefs = record.end, [each.seat for each in record.happened(e.ImmunityWon)]
    for seat, number in most(chiefs, at_least=2):
        yield Nomination(IDOL_COLLECTOR, seat, f"Took the Immunity Idol {times(number)}.")
    if not chiefs:
        return
    yield Nomination(FIRST_UP_THE_STEPS, chiefs[0], "Beat everyone to the Immunity Idol.")
    if end.options.short:
        for seat in end.others(chiefs[0]):
            gap, chief = end.to_go(seat), record.name(chiefs[0])
            if 0 < gap <= _A_WHISKER:
                fact = f"Was {count(gap, 'space')} from the idol when {chief} took it."
                yield Nomination(BY_A_WHISKER, seat, fact, -gap)
            elif gap >= _FAR_BEHIND and gap == max(map(end.to_go, end.living())):
                fact = f"Was still {gap} spaces away when the council began. No hurry."
                yield Nomination(ENJOYING_THE_VIEW, seat, fact)
