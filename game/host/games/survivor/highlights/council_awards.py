"""Awards for the talk and the votes."""

from collections import Counter
from collections.abc import Iterator

from game.core.words import count, listed
from game.host.games.survivor.highlights.nomination import Nomination, Title, most, times
from game.host.games.survivor.highlights.record import GameRecord
from game.host.games.survivor.highlights.votes import CouncilVotes
from game.rules.survivor.council.talk import allies

FINGERS_CROSSED = Title("Fingers Crossed", "1F91E", 8)
GOOD_AS_THEIR_WORD = Title("Good as Their Word", "1F91D", 3)
JUNGLE_TELEGRAPH = Title("Jungle Telegraph", "1F92B", 3)
FRIEND_TO_ALL = Title("Friend to All", "1F98B", 5)
CASTING_VOTE = Title("The Casting Vote", "2696", 6)
MODESTY_ITSELF = Title("Modesty Itself", "1F99A", 8)
NINE_LIVES = Title("Nine Lives", "1F408", 7)
FIRST_TO_THE_SHOWERS = Title("First to the Hot Showers", "1F6BF", 6)
TOO_GOOD_TO_KEEP = Title("Too Good to Keep", "1F31F", 4)
GOOD_SPORT = Title("Far Too Good a Sport", "1F381", 8)
KINGMAKER = Title("Kingmaker", "1F451", 2)
FAN_CLUB_OF_ONE = Title("Fan Club of One", "1F4E3", 3)
MUTUAL_ADMIRATION = Title("Mutual Admiration", "1F49E", 4)
LOYAL_TO_THE_END = Title("Loyal to the End", "1F415", 2)
NO_HARD_FEELINGS = Title("No Hard Feelings", "1F54A", 2)
CROWD_PLEASER = Title("Crowd Pleaser", "1F44F", 2)


def nominations(record: GameRecord) -> Iterator[Nomination]:
    yield from _for_talk(record)
    for each in record.votes:
        yield from _for_promises(record, each)
        yield from _for_tie_break(record, each)
    yield from _for_expulsions(record)
    if record.votes and record.end.winner is not None:
        yield from _for_final_vote(record, record.votes[-1], record.end.winner)


def _for_talk(record: GameRecord) -> Iterator[Nomination]:
    talk = record.end.talk
    for seat, number in most((each.speaker for each in talk if each.listener is not None), at_least=3):
        yield Nomination(JUNGLE_TELEGRAPH, seat, f"Leaned over to whisper {times(number)}.")
    for seat in range(record.end.seats):
        if len(friends := allies(talk, seat)) > 1:
            fact = f"Was allied with {listed(map(record.name, friends))}, all at once."
            yield Nomination(FRIEND_TO_ALL, seat, fact, len(friends))


def _for_promises(record: GameRecord, vote: CouncilVotes) -> Iterator[Nomination]:
    for each in vote.votes:
        written = record.name(each.target)
        if each.let_down:
            fact = f"Promised to write {listed(map(record.name, each.let_down))}, and wrote {written}."
            yield Nomination(FINGERS_CROSSED, each.voter, fact, len(each.let_down))
        elif each.promised and not _ever_lied(record, each.voter):
            yield Nomination(GOOD_AS_THEIR_WORD, each.voter, f"Promised to write {written}, and really did.")


def _ever_lied(record: GameRecord, seat: int) -> bool:
    return any(each.let_down for vote in record.votes for each in vote.votes if each.voter == seat)


def _for_tie_break(record: GameRecord, vote: CouncilVotes) -> Iterator[Nomination]:
    chief, named = vote.council.chief, vote.council.tie_break
    if chief is None or named is None:
        return
    if named == chief:
        yield Nomination(MODESTY_ITSELF, chief, "Had a tie to break, thought hard, and chose themselves.")
    else:
        yield Nomination(CASTING_VOTE, chief, f"Broke a tie by naming {record.name(named)}, out loud.")


def _for_expulsions(record: GameRecord) -> Iterator[Nomination]:
    councils = [each.council for each in record.votes if each.council.purpose == "expel"]
    survived = (name for council in councils for name in council.read if name != council.chosen)
    for seat, number in most(survived, at_least=2):
        yield Nomination(NINE_LIVES, seat, f"Heard their own name read {times(number)}, and stayed put.")
    for number, council in enumerate(councils):
        if (gone := council.chosen) is None:
            continue
        if number == 0:
            fact = "Left the island first, and has had the most sleep."
            yield Nomination(FIRST_TO_THE_SHOWERS, gone, fact)
        elif (votes := council.read.count(gone)) > 1:
            yield Nomination(
                TOO_GOOD_TO_KEEP, gone, f"It took {votes} votes to get them off the island.", votes
            )


def _for_final_vote(record: GameRecord, vote: CouncilVotes, winner: int) -> Iterator[Nomination]:
    tally, tribe_of = Counter(vote.council.read), record.end.tribe_of
    chose = {each.voter: each.target for each in vote.votes}
    for voter, target in chose.items():
        name = record.name(target)
        if target == winner and tally[voter] == tally[winner]:
            yield Nomination(GOOD_SPORT, voter, f"Voted for {name}, and then lost to {name} on a tie.")
        elif target == winner and tally[voter] == tally[winner] - 1:
            yield Nomination(GOOD_SPORT, voter, f"Lost to {name} by one vote: their own.")
        if target == winner:
            yield Nomination(KINGMAKER, voter, f"Backed {name} to win, and will be mentioning it.")
        elif tally[target] == 1:
            yield Nomination(FAN_CLUB_OF_ONE, voter, f"Cast the one and only vote for {name}.")
        if chose.get(target) == voter:
            yield Nomination(MUTUAL_ADMIRATION, voter, f"Voted for {name}, who voted straight back.")
        if tribe_of(target) == tribe_of(voter):
            fact = f"Shared a raft with {name}, and still voted for them to win."
            yield Nomination(LOYAL_TO_THE_END, voter, fact)
        else:
            yield Nomination(
                NO_HARD_FEELINGS, voter, f"Voted for {name} to win, though from the other tribe."
            )
    for seat, votes in tally.items():
        if votes > 1:
            fact = f"Won {count(votes, 'vote')} out of {len(chose)} at the end."
            yield Nomination(CROWD_PLEASER, seat, fact, votes)
