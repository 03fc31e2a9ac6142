"""Awards for drawing, guessing and knowing each other."""

from collections.abc import Iterator

from game.core.words import count, listed
from game.host.games.survivor.highlights.cards import PlayedCard
from game.host.games.survivor.highlights.gallery import Exhibit, exhibits
from game.host.games.survivor.highlights.nomination import Nomination, Title, most, quoted, times
from game.host.games.survivor.highlights.record import GameRecord
from game.rules.survivor.events import PickSaid, PickShown

MISUNDERSTOOD_GENIUS = Title("Misunderstood Genius", "1F3A8", 9)
AHEAD_OF_THEIR_TIME = Title("Ahead of Their Time", "1F5BC", 7)
OLD_MASTER = Title("Old Master", "1F58C", 7)
EAGLE_EYE = Title("Eagle Eye", "1F985", 5)
VIVID_IMAGINATION = Title("Vivid Imagination", "1F984", 7)
BOLD_THEORY = Title("Bold Theory", "1F4A1", 6)
ONE_HINT_WONDER = Title("One-Hint Wonder", "26A1", 6)
ISLAND_ORACLE = Title("Island Oracle", "1F989", 7)
QUICK_ON_THE_UPTAKE = Title("Quick on the Uptake", "1F9E9", 4)
THE_SPHINX = Title("The Sphinx", "1F5FF", 4)
CLOSE_ENOUGH = Title("Close Enough", "1F3AF", 8)
NEVER_LOST_FOR_WORDS = Title("Never Lost for Words", "1F99C", 5)
MIND_READER = Title("Mind Reader", "1F52E", 6)
NEW_AROUND_HERE = Title("New Around Here", "1F9F3", 6)
OPEN_BOOK = Title("Open Book", "1F4D6", 6)
HIDDEN_DEPTHS = Title("Hidden Depths", "1F419", 6)

_QUOTED_GUESSES = 3
_SOON = 20
"""Seconds within which a drawing was named quickly."""


def nominations(record: GameRecord) -> Iterator[Nomination]:
    for card in record.cards:
        for exhibit in exhibits(card):
            yield from _for_drawing(record, exhibit)
        if card.kind in ("riddle", "plank"):
            yield from _for_puzzle(card)
        if card.near_miss and card.solution:
            fact = f"Said {quoted(card.solution.text)} for {quoted(card.answer)}, and got away with it."
            yield Nomination(CLOSE_ENOUGH, card.solution.seat, fact)
    yield from _for_all_answers(record)
    yield from _for_neighbors(record)


def _for_drawing(record: GameRecord, exhibit: Exhibit) -> Iterator[Nomination]:
    artist, word, wrong, solution = exhibit.artist, quoted(exhibit.word), exhibit.wrong, exhibit.solution
    if len(wrong) > 1:
        seen = listed(quoted(each.text) for each in wrong[-_QUOTED_GUESSES:])
        yield Nomination(MISUNDERSTOOD_GENIUS, artist, f"Drew {word}. The critics saw {seen}.", len(wrong))
    if not (solution or exhibit.beaten):
        yield Nomination(AHEAD_OF_THEIR_TIME, artist, f"Drew {word} for a world that was not ready.")
    for guess in wrong:
        fact = f"Looked at {record.name(artist)}'s {word} and saw {quoted(guess.text)}."
        yield Nomination(VIVID_IMAGINATION, guess.seat, fact, guess.seconds or 0)
    if solution and solution.seconds:
        taken = count(solution.seconds, "second")
        fact = f"Spotted {word} in {record.name(artist)}'s drawing after {taken}."
        yield Nomination(EAGLE_EYE, solution.seat, fact, -solution.seconds)
        if solution.seconds <= _SOON:
            fact = f"Drew {word} so well that {record.name(solution.seat)} had it in {taken}."
            yield Nomination(OLD_MASTER, artist, fact, -solution.seconds)


def _for_puzzle(card: PlayedCard) -> Iterator[Nomination]:
    answer, solution = quoted(card.answer), card.solution
    for guess in card.wrong:
        fact = f"Answered {quoted(guess.text)} when the card wanted {answer}."
        yield Nomination(BOLD_THEORY, guess.seat, fact, guess.clue)
    if solution is None:
        yield Nomination(THE_SPHINX, card.reader, f"Kept a straight face while nobody thought of {answer}.")
    elif card.kind == "plank" and solution.clue == 1:
        yield Nomination(ONE_HINT_WONDER, solution.seat, f"Needed only the first hint to get {answer}.")
    else:
        yield Nomination(QUICK_ON_THE_UPTAKE, solution.seat, f"Got to {answer} before anyone else.")


def _for_all_answers(record: GameRecord) -> Iterator[Nomination]:
    solved = [(card.solution.seat, card.answer) for card in record.cards if card.solution]
    for seat, number in most((seat for seat, _ in solved), at_least=2):
        answers = [quoted(answer) for solver, answer in solved if solver == seat][-_QUOTED_GUESSES:]
        which = ":" if number == len(answers) else ", among them"
        yield Nomination(ISLAND_ORACLE, seat, f"Had {number} right answers{which} {listed(answers)}.")
    for seat, number in most((guess.seat for card in record.cards for guess in card.wrong), at_least=4):
        yield Nomination(
            NEVER_LOST_FOR_WORDS, seat, f"Gave {number} wrong answers, each with total confidence."
        )


def _for_neighbors(record: GameRecord) -> Iterator[Nomination]:
    hits, misses = list[int](), list[int]()
    for card in record.cards:
        picks = {each.seat: each.option for each in card.events if isinstance(each, PickSaid | PickShown)}
        if not (card.reader in picks and card.start.challenge and (poll := card.start.challenge.poll)):
            continue
        truth = picks.pop(card.reader)
        right = [seat for seat, option in picks.items() if option == truth]
        hits += right
        misses += picks.keys() - right
        chose = f"Chose {quoted(poll.options[truth].text)}"
        if not right:
            yield Nomination(HIDDEN_DEPTHS, card.reader, f"{chose}, and nobody saw it coming.", len(picks))
        elif len(right) == len(picks) > 1:
            yield Nomination(OPEN_BOOK, card.reader, f"{chose}, to the surprise of nobody.", len(picks))
    for seat, number in most(hits, at_least=2):
        yield Nomination(MIND_READER, seat, f"Knew a neighbor's mind {times(number)}.", -misses.count(seat))
    for seat, number in most((seat for seat in misses if seat not in hits), at_least=2):
        fact = f"Tried {times(number)} to read a neighbor, and was surprised every time."
        yield Nomination(NEW_AROUND_HERE, seat, fact)
