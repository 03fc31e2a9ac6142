"""States that fit a view. What others whispered and wrote is made up to suit what was seen of it."""

from collections import Counter
from collections.abc import Iterator
from operator import eq

from game.core.chance import Chance
from game.rules.survivor.actions import AcceptAlliance, OfferAlliance, Promise, Propose, Speech
from game.rules.survivor.challenges.sos_words import numbered_word
from game.rules.survivor.content import DECKS, Content
from game.rules.survivor.council.talk import last_pact, next_pact
from game.rules.survivor.records import Ballot, Challenge, Intent, Slip, Statement
from game.rules.survivor.state import State
from game.rules.survivor.view import UnheardWhisper, View, public_fields


def sample_state(view: View, content: Content, chance: Chance) -> State:
    card = _sample_card(view, view.challenge, content, chance) if view.challenge else None
    gone = {card, *view.discards}
    unseen = [chance.shuffled(key for key in content.deck(each) if key not in gone) for each in DECKS]
    piles = list(zip(unseen, view.cards_left, strict=True))
    known = Counter(item for stash in view.stashes for item in stash if item)
    unknown = list(chance.shuffled((Counter(view.island.every_item()) - known).elements()))
    stashes = tuple(tuple(sorted(item or unknown.pop() for item in stash)) for stash in view.stashes)
    race = view.race
    return State(
        **public_fields(view),
        content=content,
        card=card,
        decks=tuple(cards[:left] for cards, left in piles),
        box=tuple(card for cards, left in piles for card in cards[left:]),
        stashes=stashes,
        tray=tuple(unknown),
        intents=tuple(Intent(s, race.tick + 1) for s in race.runners if s not in race.due) if race else (),
        canvases=view.canvases,
        slips=tuple(_sample_slip(view, seat, chance) for seat in view.sealed),
        ballots=tuple(_sample_ballots(view, chance)),
        talk=_sample_talk(view, chance),
        chance=Chance.seeded(chance.below(2**32)),
    )


def _sample_card(view: View, challenge: Challenge, content: Content, chance: Chance) -> str:
    def fits(card: str) -> bool:
        face = content.cards(challenge.kind)[card].face(view.side)
        if challenge.kind in DECKS["outwit"]:
            return bool(face.clues[: len(challenge.clues)] == challenge.clues)
        if challenge.kind != "sos":
            return face in (challenge.poll, challenge.incident)
        if challenge.number is None:
            return True
        word = numbered_word(view, content, card, challenge.number)
        return view.word in (None, word) and challenge.answer in (None, content.names(word)[0])

    return chance.pick(
        [key for key in content.cards(challenge.kind) if key not in view.discards and fits(key)]
    )


def _sample_slip(view: View, seat: int, chance: Chance) -> Slip:
    if view.slip and view.slip.seat == seat:
        return view.slip
    if view.challenge and view.challenge.poll:
        return Slip(seat, chance.below(len(view.challenge.poll.options)))
    return Slip(seat, chance.pick([nominee for nominee in view.council.nominees if nominee != seat]))


def _sample_ballots(view: View, chance: Chance) -> Iterator[Ballot]:
    """The names that were read at each expulsion, dealt out among the voters so that none has its own."""
    yield from view.ballots
    for number, council in enumerate(view.councils):
        if council.purpose == "expel" and len(council.read) == len(council.voters):
            own = {ballot.voter: ballot.target for ballot in view.ballots if ballot.council == number}
            voters = [voter for voter in council.voters if voter not in own]
            names = chance.shuffled((Counter(council.read) - Counter(own.values())).elements())
            while any(map(eq, voters, names)):
                names = chance.shuffled(names)
            yield from (Ballot(number, *mark) for mark in zip(voters, names, strict=True))


def _sample_talk(view: View, chance: Chance) -> tuple[Statement, ...]:
    talk = [*view.talk]
    for whisper in view.unheard_whispers:
        speech = _sample_whisper(view, whisper, talk[: whisper.turn], chance)
        talk.insert(whisper.turn, Statement(whisper.council, whisper.speaker, speech))
    return tuple(talk)


def _sample_whisper(view: View, whisper: UnheardWhisper, before: list[Statement], chance: Chance) -> Speech:
    """Something legal and likely. A whisper back to one who offered an alliance is taken for a yes."""
    council, speaker, listener = view.councils[whisper.council], whisper.speaker, whisper.listener
    pact = None if council.purpose == "jury" else next_pact(last_pact(before, speaker, listener), speaker)
    if pact is AcceptAlliance or (pact is OfferAlliance and chance.below(2)):
        return pact(listener)
    if council.purpose == "crown":
        return Promise(listener, listener)
    names = [name for name in council.nominees if name not in (speaker, listener)]
    return Propose(chance.pick(names or [listener]), listener)
