"""Survivor's secrets.

They are the decks and the tray; the kinds of the items that are not a seat's own or its tribe's; the card in
play until its answer is revealed, except an artist's word; what others have written, whispered to each other
or committed to on this tick; who cast which ballot; and ink that the clock has not reached.
"""

from itertools import islice

from msgspec.structs import replace

from game.rules.survivor import actions as a
from game.rules.survivor.challenges.neighbor import SecretPicks
from game.rules.survivor.council.voting import Voting
from game.rules.survivor.events import BallotRead, Confided, PickShown, SketchingBegan

_WHISPERS = a.Propose, a.Promise, a.OfferAlliance, a.AcceptAlliance, a.BreakAlliance
_GUESSES = None, "a twin's guess", "another guess"

REVEALS = BallotRead, PickShown, SketchingBegan
SHOWING_ACTIONS = (a.PressOn,)
"""The items that are used up are shown, and the action gives only their number."""


def change_state(state, seat, chance):
    _change_card(state, seat, chance)
    _change_items(state, seat, chance)
    _change_ballots(state, seat, chance)
    state.decks = tuple(map(chance.shuffled, state.decks))
    state.slips = tuple(
        slip if slip.seat == seat else replace(slip, mark=_other_mark(state, slip.seat, slip.mark, chance))
        for slip in state.slips
    )
    state.talk = tuple(
        replace(said, speech=_other_speech(state.councils[said.council], said.speaker, said.speech, chance))
        if _is_unheard(said.speaker, said.speech, seat)
        else said
        for said in state.talk
    )
    state.intents = tuple(
        each if each.seat == seat else _other_intent(state, each, chance) for each in state.intents
    )
    now = state.race.tick if state.race else -1
    state.canvases = tuple(
        each if each.artist == seat else replace(each, drawing=_other_ink(each.drawing, now, chance))
        for each in state.canvases
    )


def _change_card(state, seat, chance):
    """The clues that were read stay as they were, so the twin's card has another answer to the same clues."""
    challenge, is_artist = state.challenge, any(canvas.artist == seat for canvas in state.canvases)
    if not challenge or challenge.poll or challenge.incident or challenge.answer is not None or is_artist:
        return
    if alike := [key for deck in state.decks for key in deck if state.content.kinds[key] == challenge.kind]:
        old, state.card = state.card, chance.pick(alike)
        state.decks = tuple(tuple(old if key == state.card else key for key in deck) for deck in state.decks)


def _change_items(state, seat, chance):
    if state.options.open_items:
        state.tray = chance.shuffled(state.tray)
        return
    own = () if seat is None else (seat, state.tribe_of(seat))
    stashes = dict(zip(state.parties, state.stashes, strict=True))
    hidden = [item for party, stash in stashes.items() if party not in own for item in stash]
    pool = iter(chance.shuffled((*state.tray, *hidden)))
    state.stashes = tuple(
        stash if party in own else tuple(sorted(islice(pool, len(stash)))) for party, stash in stashes.items()
    )
    state.tray = tuple(pool)


def _change_ballots(state, seat, chance):
    """The names were read out, so they only change hands. Nobody votes for themselves."""
    ballots = list(state.ballots)
    for index in chance.shuffled(range(len(ballots))):
        for other in chance.shuffled(range(index)):
            one, two = ballots[index], ballots[other]
            if one.council != two.council or seat in (one.voter, two.voter) or one.target == two.target:
                continue
            if one.voter != two.target and two.voter != one.target:
                ballots[index] = replace(one, target=two.target)
                ballots[other] = replace(two, target=one.target)
                break
    state.ballots = tuple(ballots)


def _other_mark(state, writer, mark, chance):
    if state.challenge and state.challenge.poll:
        marks = range(len(state.challenge.poll.options))
    else:
        marks = [nominee for nominee in state.council.nominees if nominee != writer]
    return chance.pick([each for each in marks if each != mark] or [mark])


def _is_unheard(speaker, speech, seat):
    return isinstance(speech, _WHISPERS) and speech.to is not None and seat not in (speaker, speech.to)


def _other_speech(council, speaker, speech, chance):
    names = [nominee for nominee in council.nominees if nominee != speaker]
    speeches = [kind(name, speech.to) for kind in (a.Propose, a.Promise) for name in names]
    return chance.pick([each for each in speeches if each != speech])


def _other_intent(state, intent, chance):
    guess = chance.pick([each for each in _GUESSES if each != intent.guess])
    if any(canvas.artist == intent.seat for canvas in state.canvases):
        guess = None
    return replace(intent, until=state.race.tick + 1 + (0 if guess else chance.below(9)), guess=guess)


def _other_ink(drawing, now, chance):
    def moved(point):
        return point if point[2] <= now else (chance.below(256), chance.below(256), point[2])

    return tuple(tuple(map(moved, stroke)) for stroke in drawing)


def change_action(state, actor, action, seat, chance):
    match action, state.pending[0]:
        case a.Vote(target), Voting():
            return a.Vote(_other_mark(state, actor, target, chance))
        case a.Pick(option), SecretPicks():
            return a.Pick(_other_mark(state, actor, option, chance))
        case a.Sketch(drawing), _:
            return a.Sketch(_other_ink(drawing, 0, chance))
    return _other_speech(state.council, actor, action, chance) if _is_unheard(actor, action, seat) else action


def change_event(state, event, seat, chance):
    if isinstance(event, Confided) and _is_unheard(event.speaker, event.speech, seat):
        return replace(event, speech=_other_speech(state.council, event.speaker, event.speech, chance))
    return event
