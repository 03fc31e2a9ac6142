"""States that fit a view. Other seats' past whispers and ballots are left out: they bind nobody."""

from collections import Counter

from game.core.chance import Chance
from game.rules.survivor.content import DECKS, Content
from game.rules.survivor.records import Challenge, Intent, Slip
from game.rules.survivor.state import State
from game.rules.survivor.view import View, in_the_open


def sample_state(view: View, content: Content, chance: Chance) -> State:
    card = _sample_card(view, view.challenge, content, chance) if view.challenge else None
    gone = {card, *view.discards}
    known = Counter(item for stash in view.stashes for item in stash if item)
    unknown = list(chance.shuffled((Counter(view.island.every_item()) - known).elements()))
    stashes = tuple(tuple(sorted(item or unknown.pop() for item in stash)) for stash in view.stashes)
    race = view.race
    return State(
        **in_the_open(view),
        content=content,
        card=card,
        decks=tuple(chance.shuffled(key for key in content.deck(each) if key not in gone) for each in DECKS),
        stashes=stashes,
        tray=tuple(unknown),
        intents=tuple(Intent(s, race.tick + 1) for s in race.runners if s not in race.due) if race else (),
        canvases=view.canvases,
        slips=tuple(_sample_slip(view, seat, chance) for seat in view.sealed),
        ballots=view.ballots,
        talk=view.talk,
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
        word = face[challenge.number - 1]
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
