"""The reading of the ballots, as a phone follows it."""

import pytest

from game.host.games.survivor import vote_count
from game.rules.survivor.actions import Vote
from game.rules.survivor.events import BallotRead, Crowned
from game.rules.survivor.records import Council
from tests.phones.fake_phones import Table as PhoneTable
from tests.rules.survivor.builder import ANA, BO, CLEO, DEV, ELIN, Table, match_at

FIVE = ANA, BO, CLEO, DEV, ELIN


@pytest.mark.parametrize(
    ("read", "outlook"),
    [
        ((0, 1, 0), "2 ballots left."),
        ((0, 1, 0, 1), "It all comes down to the last ballot…"),
        ((0, 1, 2, 0), "It all comes down to the last ballot…"),
        ((0, 1, 0, 0), "That is enough, with 1 ballot left."),
        ((0, 1, 0, 0, 0), "That was the last ballot."),
    ],
)
def test_the_count_says_whether_the_vote_is_still_open(read, outlook):
    assert vote_count.outlook(Council("crown", ANA, FIVE, FIVE, read)) == outlook


def level(seed):
    """Elin's ballot will decide between Bo and Cleo."""
    table = Table(5, merged=True, people=FIVE, seed=seed)
    return table.council().vote({ANA: BO, BO: CLEO, CLEO: BO, DEV: CLEO})


def begins_alike(seed):
    return len({level(seed).vote({ELIN: name}).state.council.read[:4] for name in (BO, CLEO)}) == 1


def pages_as_each_event_shows(deciding_vote):
    """What Ana's phone has been sent by then."""
    room = PhoneTable(match_at(level(next(filter(begins_alike, range(50))))))
    phone, playback = room.phone(ANA), room.host.playback
    room.host.play(ELIN, Vote(deciding_vote))
    while playback.upcoming:
        event = playback.show_next()
        room.room.update(1)
        room.room.update(1)
        turn = phone["turn"]
        yield event, (phone["table"]["areas"], phone["log"], turn["status"], turn["question"])
    room.settle()
    yield None, phone["table"]["areas"]


def test_a_phone_learns_the_winner_only_as_the_big_screen_reads_the_last_ballot():
    one, other = ([*pages_as_each_event_shows(vote)] for vote in (BO, CLEO))
    last_ballot = max(n for n, (event, _) in enumerate(one) if isinstance(event, BallotRead))
    crowning = next(n for n, (event, _) in enumerate(one) if isinstance(event, Crowned))
    assert one[:last_ballot] == other[:last_ballot]
    assert "2 votes each for" in repr(one[last_ballot - 1])
    assert "3 votes for Bo. 2 votes for Cleo." in repr(one[last_ballot])
    assert "Sole Survivor" not in repr([page for _, page in one[:crowning]])
    assert "award" not in repr(one[:-1])


def test_a_phone_then_has_its_own_award_and_the_others():
    _, (own, others, *_) = [*pages_as_each_event_shows(BO)][-1]
    assert (own["title"], len(own["items"]), own["current"]) == ("Your award", 1, True)
    told = [item["text"] for item in others["items"]]
    assert "Cleo: Far Too Good a Sport. Lost to Bo by one vote: their own." in told
