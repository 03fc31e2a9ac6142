"""Spoken answers: the humans at the screen call out, and one of them records who was right."""

from collections.abc import Iterable, Iterator

from game.core.seats import mention
from game.host.decision import Move, Offer
from game.host.games.survivor import spots
from game.host.games.survivor.card_text import prize
from game.host.games.survivor.company import Company
from game.rules.survivor.actions import Award, Pass
from game.rules.survivor.challenges.outwit import REWARDS
from game.rules.survivor.challenges.race import Racing
from game.rules.survivor.challenges.sos import artists_awards
from game.rules.survivor.state import required
from game.rules.survivor.view import View, next_task_is

_MOST_BUTTONS = 3
"""More would crowd the prompt out of its bar. Each castaway can be clicked in any case."""


def award_moves(view: View, awards: Iterable[Award], company: Company) -> Iterator[Move]:
    offered = [award for award in awards if award.seat in company.callers(view)]
    for award in offered:
        label = f"{mention(award.seat)} got it"
        if required(view.challenge).kind == "plank":
            label += f" on hint {award.clue}, for {prize(REWARDS[award.clue - 1], view.side)}"
        as_button = len(offered) <= _MOST_BUTTONS and required(view.challenge).kind != "plank"
        yield Move(award, label, target=spots.Who(award.seat), button=as_button)


def drawing_awards(view: View, seat: int, company: Company) -> list[Move]:
    """For an artist, and for anyone at a screen where an artist is there to say so."""
    knows = any(canvas.artist == seat for canvas in view.canvases) or company.screen_artists(view)
    return [*award_moves(view, artists_awards(view, seat), company)] if view.canvases and knows else []


def calling_out(view: View, seat: int, company: Company) -> Offer:
    challenge, awards = required(view.challenge), drawing_awards(view, seat, company)
    if awards:
        moves = [*awards, Move(Pass(), "Give up", button=True)]
        return Offer(
            "Call out guesses! When an artist hears the word, choose who said it.", moves, for_all=True
        )
    more_hints = challenge.kind == "plank" and len(challenge.clues) < len(REWARDS)
    if challenge.kind == "sos":
        prompt = "Call out guesses! When one of you is sure, show the answer."
    elif view.phase == "team":
        prompt = f"{view.tribe_of(seat).capitalize()}, call out your one answer to this clue."
    else:
        prompt = f"Call out one guess each, all but {mention(view.reader)}. Remember who was first."
    onward = Move(Pass(), "Next hint" if more_hints else "Show the answer", button=True, primary=True)
    return Offer(prompt, [onward], for_all=True)


def has_been_given_up(view: View, seat: int, company: Company) -> bool:
    """Whether someone at the screen has passed for all who are there, the artist included."""
    if not (next_task_is(view, Racing) and seat in company.at_screen):
        return False
    return any(caller not in required(view.race).runners for caller in company.callers(view))
