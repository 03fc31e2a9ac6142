"""The talk before a vote: one timed spell, in which every human may speak at any moment."""

import math
from typing import cast

from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count, listed
from game.host.decision import Move, Offer
from game.host.games.survivor import spots
from game.host.games.survivor.company import Company
from game.host.games.survivor.spoken_lines import line
from game.host.timed_input import Tick
from game.rules.survivor import actions as a
from game.rules.survivor.challenges.race import TICKS_PER_SECOND
from game.rules.survivor.council.talk import TICKS_A_BEAT, Talk, talk_deadline
from game.rules.survivor.view import View, next_task_is


def talk_tick(view: View, company: Company) -> Tick:
    """With no time limit, the clock runs only for as long as an AI seat has more to say."""
    idle = talk_deadline(view) is None and set(_talk(view).talking(view)) <= set(company.humans)
    return Tick(math.inf if idle else TICKS_A_BEAT / TICKS_PER_SECOND, a.Wait(), by_moves=True)


def talk_offer(view: View, seat: int, company: Company) -> Offer | None:
    talk = _talk(view)
    if seat not in talk.talking(view):
        return None
    left = talk.speeches_left(view, view.talk, seat)
    if not left:
        prompt = "You have had your say. Listen on, or be ready to vote."
    elif seat not in view.council.voters:
        prompt = "The jury is listening. Make your case."
    else:
        aim = {"jury": "Back a finalist", "crown": "Ask for votes", "expel": "Urge a name"}[
            view.council.purpose
        ]
        how = "aloud or in a whisper" if company.on_phone(seat) else "by choosing a castaway"
        prompt = f"Everyone talks at once. {aim} {how}. You may say {count(left, 'more thing')}."
    return _offer(view, seat, company, prompt, talk.speeches(view, view.talk, seat))


def open_talk(view: View, seat: int, company: Company) -> Offer | None:
    """Speaking aloud, which needs no hand-over. Even an onlooker has seen who whispered to whom."""
    if not next_task_is(view, Talk) or seat not in view.council.voters:
        return None
    talk, tonight = (
        _talk(view),
        [each for each in view.unheard_whispers if each.council == len(view.councils) - 1],
    )
    left = talk.speeches_left(view, view.talk, seat) - sum(each.speaker == seat for each in tonight)
    speeches = talk.speeches(view, view.talk, seat) if left > 0 else []
    aloud = [each for each in speeches if getattr(each, "to", None) is None]
    listeners = dict.fromkeys(
        mention(each.listener) for each in tonight if each.listener in company.at_screen
    )
    prompt = "Talk it over aloud, in any order."
    if listeners:
        prompt += f" There are whispers for {listed(listeners)}, in private."
    elif len(company.at_screen) < view.seats:
        prompt += " To tell the others a name, choose that castaway."
    return _offer(view, seat, company, prompt, aloud)


def has_ended_at_screen(view: View, seat: int, company: Company) -> bool:
    """Whether someone at the screen has said that all who are there are ready."""
    at_screen = company.at_screen
    return (
        next_task_is(view, Talk)
        and seat in at_screen
        and any(each in at_screen for each in _talk(view).ready)
    )


def _talk(view: View) -> Talk:
    return cast(Talk, view.pending[0])


def _offer(view: View, seat: int, company: Company, prompt: str, speeches: list[Action]) -> Offer:
    together = seat in company.at_screen and len(company.at_screen) > 1
    ready = Move(a.Pass(), "We are ready to vote" if together else "Ready to vote", button=True)
    moves = [_speech_move(view, seat, speech, on_phone=company.on_phone(seat)) for speech in speeches]
    moves.sort(key=lambda move: move.secret)
    deadline = talk_deadline(view)
    seconds_left = deadline and (deadline - _talk(view).tick) / TICKS_PER_SECOND
    return Offer(
        prompt, [*moves, ready], "Now choose whom you are whispering about.", seconds_left=seconds_left
    )


def _speech_move(view: View, seat: int, speech: Action, *, on_phone: bool) -> Move:
    """A phone lists moves under their source, so there each speech has one: two taps say anything."""
    purpose = view.council.purpose
    match speech:
        case a.Propose(target, None) | a.Promise(target, None):
            return Move(
                speech,
                f"“{line(seat, speech, purpose)}”",
                spots.ALOUD if on_phone else None,
                spots.Who(target),
            )
        case a.Propose(target, int(to)) | a.Promise(target, int(to)):
            label = f"Whisper to {mention(to)}: “{line(seat, speech, purpose)}”"
            if target == seat and not on_phone:
                return Move(speech, label, target=spots.Who(to), secret=True)
            return Move(speech, label, spots.Ear(to), spots.Who(target), quiet=True, secret=True)
        case a.OfferAlliance(to) | a.AcceptAlliance(to) | a.BreakAlliance(to):
            source = spots.Ear(to) if on_phone else None
            return Move(
                speech, f"Whisper: “{line(seat, speech, purpose)}”", source, spots.Who(to), secret=True
            )
    return Move(speech, "Plead your case" if purpose == "expel" else "“Vote for me!”", button=True)
