"""The card in play, as sections of the table in words."""

from collections.abc import Iterator, Sequence

from game.core.seats import mention
from game.core.words import count
from game.host.games.survivor import spots
from game.host.games.survivor.card_text import LETTERS, TITLES, prize, stakes
from game.host.narration import Entry, Section
from game.rules.survivor.challenges import incident_text
from game.rules.survivor.challenges.appeal import Appeal
from game.rules.survivor.challenges.incidents import Incident
from game.rules.survivor.challenges.outlast import Provisions
from game.rules.survivor.challenges.outwit import REWARDS
from game.rules.survivor.content import Content, Poll
from game.rules.survivor.records import Challenge
from game.rules.survivor.view import View, next_task_is


def card_sections(content: Content, view: View, challenge: Challenge, humans: Sequence[int]) -> list[Section]:
    entries = [Entry(stakes(challenge.kind, view.side, view.tribe_of(view.reader)))]
    if challenge.flavour:
        entries.append(Entry(challenge.flavour))
    if challenge.poll:
        biography = "" if view.reader in humans else content.castaway[view.castaways[view.reader]].biography
        entries += _question(view, challenge.poll, biography)
    elif challenge.incident:
        entries += _incident(view, challenge.incident)
    else:
        entries += map(Entry, (*_clues(view, challenge), *_drawings(view, challenge)))
    if challenge.answer is not None:
        entries.append(Entry(f"The answer: {challenge.answer}"))
    dealt_with = next_task_is(view, Appeal) or next_task_is(view, Provisions)
    return [
        Section("Guesses", [*map(Entry, _guesses(challenge))], current=not dealt_with),
        Section(f"The card: {TITLES[challenge.kind]}", entries, current=not dealt_with),
        Section("Answers", [*_replies(challenge, challenge.poll)] if challenge.poll else []),
    ]


def _question(view: View, poll: Poll, biography: str) -> Iterator[Entry]:
    yield Entry(f"For {mention(view.reader)}: {poll.question}")
    if biography:
        yield Entry(f"About {mention(view.reader)}: {biography}")


def _replies(challenge: Challenge, poll: Poll) -> Iterator[Entry]:
    for number, reply in enumerate(poll.options):
        pickers = ", ".join(mention(pick.seat) for pick in challenge.picks if pick.mark == number)
        picked = f" (picked by {pickers})" if pickers else ""
        yield Entry(f"({LETTERS[number]}) {reply.text}{picked}", spot=spots.Option(number))


def _incident(view: View, incident: Incident) -> Iterator[Entry]:
    yield Entry(f"{incident.title}. {incident.story}")
    for number, course in enumerate(incident.choices):
        price = incident_text.price(course, view.island) or "Free"
        outcome = incident_text.consequence(course, view.island, view.side)
        yield Entry(f"({LETTERS[number]}) {course.text}. {price}. {outcome}", spot=spots.Option(number))


def _clues(view: View, challenge: Challenge) -> Iterator[str]:
    if challenge.kind != "plank":
        yield from challenge.clues
        return
    for index, reward in enumerate(REWARDS):
        text = challenge.clues[index] if index < len(challenge.clues) else "not read yet."
        yield f"Hint {index + 1}, worth {prize(reward, view.side)}: {text}"


def _drawings(view: View, challenge: Challenge) -> Iterator[str]:
    """Strokes are counted only at the end, since a stroke does not bring this table up to date."""
    for canvas in view.canvases:
        if challenge.answer is None and canvas.mode != "scrap":
            yield f"{mention(canvas.artist)} {'is drawing' if view.race else 'will draw'}."
            continue
        ink = count(len(canvas.drawing), "stroke") if canvas.drawing else "blank"
        yield f"{mention(canvas.artist)}'s drawing: {'on scrap paper' if canvas.mode == 'scrap' else ink}."


def _guesses(challenge: Challenge) -> Iterator[str]:
    """The latest first."""
    for each in reversed(challenge.suggestions):
        if challenge.answer is None and each.clue == len(challenge.clues):
            yield f"{mention(each.seat)} suggests “{each.text}”."
    for each in reversed(challenge.attempts):
        yield f"{mention(each.seat)} guessed “{each.text}”: {'right' if each.right else 'wrong'}."
