"""How long each event's animation lasts."""

from game.core.messages import Event
from game.host.games.survivor import vote_count
from game.host.games.survivor.narration import proclamation
from game.rules.survivor import events as e
from game.rules.survivor.council.talk import Talk
from game.rules.survivor.records import Council
from scenes.games.survivor.challenges.clock import TICK_SECONDS
from scenes.games.survivor.context import DrawContext

_LETTERS_A_SECOND = 30
_PROCLAIMING, _CROWNING, _A_REASON = 2.4, 4.0, 2.6
_IN_A_STREAM, _ANOTHER_SPENT, _A_GLANCE = 0.1, 0.25, 0.6
_A_BALLOT, _BEFORE_THE_DECIDER, _ONCE_SETTLED = 1.9, 3.6, 1.3
_PUZZLE_SPEED, _DRAWING_SPEED, _LONGEST_JUMP = 4, 2, 2.5
_IN_THE_TALK = 0.3
"""The clock is real, and a speech bubble stays by itself."""
_SECONDS: dict[type[Event], float] = {
    e.Acted: 1.5,
    e.AnswerRevealed: 2.2,
    e.ArtistReady: 0.2,
    e.ArtistsChosen: 0.9,
    e.CardPutAway: 0.2,
    e.ChallengeDecided: 1.1,
    e.Confided: 2.2,
    e.CouncilOpened: 1.5,
    e.Guessed: 0.9,
    e.ItemMoved: 0.3,
    e.ItemSpent: 0.7,
    e.NearMissAllowed: 1.0,
    e.Passed: 0.3,
    e.PickSaid: 1.1,
    e.PickShown: 0.7,
    e.Reshuffled: 0.5,
    e.Sealed: 0.2,
    e.Spoke: 1.9,
    e.Suggested: 0.8,
    e.TieBroken: 2.0,
    e.Tied: 1.2,
    e.TimeRanOut: 0.9,
    e.TurnBegan: 0.6,
    e.VotingBegan: 1.0,
    e.Whispered: 0.8,
}


def humans_racing(draw: DrawContext) -> bool:
    return draw.view.race is not None and any(map(draw.is_human, draw.view.race.runners))


def humans_talking(draw: DrawContext) -> bool:
    talks = (task for task in draw.view.pending[:1] if isinstance(task, Talk))
    return any(draw.is_human(seat) for talk in talks for seat in talk.talking(draw.view))


def fast_forward_seconds(draw: DrawContext, ticks: int) -> float:
    """The seconds for a stretch of a race that no human is left in."""
    return min(
        _LONGEST_JUMP, ticks * TICK_SECONDS / (_DRAWING_SPEED if draw.view.canvases else _PUZZLE_SPEED)
    )


def seconds(event: Event, draw: DrawContext) -> float:
    view = draw.view
    if humans_racing(draw):
        return 0  # The clock is real, and waits for nothing.
    match event:
        case e.Spoke() | e.Whispered() | e.Confided() if humans_talking(draw):
            return _IN_THE_TALK
        case e.ClueRead(_, text):
            return 0.6 + len(text) / _LETTERS_A_SECOND
        case e.ItemMoved(how="dealt" | "returned"):
            return _IN_A_STREAM
        case e.ItemSpent() if any(isinstance(each, e.ItemSpent) for each in draw.context.events()[-2:-1]):
            return _ANOTHER_SPENT
        case e.AnswerRevealed() if view.challenge and view.challenge.solution:
            return _A_GLANCE  # It has just been shown as the right guess.
        case e.Crowned():
            return _CROWNING
        case e.BallotRead():
            return _ballot_seconds(view.council)
        case e.Sealed(seat) if view.challenge is None:
            return _A_REASON if view.phase == "jury" and not draw.is_human(seat) else 0.65
    return _PROCLAIMING if proclamation(event) else _SECONDS.get(type(event), 0)


def _ballot_seconds(council: Council) -> float:
    """The pause comes before the deciding ballot is shown, since phones learn its name as soon as it is."""
    left = vote_count.unread(council)
    if vote_count.is_settled(council):
        return _ONCE_SETTLED if left else _A_BALLOT
    return _BEFORE_THE_DECIDER if left == 1 else _A_BALLOT


def reading_time(draw: DrawContext) -> float:
    """For a card that is read all at once, unless every human can see it while the reader decides."""
    challenge, reader, options = draw.view.challenge, draw.view.reader, draw.view.options
    if challenge is None or draw.humans == [reader] or reader in draw.context.on_phones:
        return 0
    in_the_open = options.open_items if challenge.incident else options.spoken and not draw.context.on_phones
    if in_the_open and draw.is_human(reader):
        return 0
    if challenge.incident:
        return 1.5 + len(challenge.incident.story) / _LETTERS_A_SECOND
    return len(challenge.poll.question) / _LETTERS_A_SECOND if challenge.poll else 0
