"""What a human can do at each decision that waits for them, and how the prompt puts it."""

from collections.abc import Iterator

from game.core.seats import mention
from game.core.words import count, listed
from game.host.decision import Move, Offer
from game.host.games.survivor import spots
from game.host.games.survivor.card_text import LETTERS
from game.host.games.survivor.company import Company
from game.host.games.survivor.timed_offers import PAPER
from game.host.typed_inputs import HandedInDrawing
from game.rules.survivor import actions as a
from game.rules.survivor.challenges.neighbor import Confer, Polling, SecretPicks, teammates
from game.rules.survivor.challenges.outlast import (
    Dilemma,
    Provisions,
    Wager,
    Waylay,
    payments,
    ways_to_press_on,
)
from game.rules.survivor.challenges.race import TICKS_PER_SECOND, deadline
from game.rules.survivor.challenges.sos import Easel, RollForWord
from game.rules.survivor.council.voting import TieBreak, Voting
from game.rules.survivor.island.dice import RollOff, Throw
from game.rules.survivor.island.items import NameRival, Raid
from game.rules.survivor.state import mention_party, required
from game.rules.survivor.view import View, next_task_is


def offer(view: View, seat: int, company: Company) -> Offer:
    match task := view.pending[0]:
        case Throw():
            move = Move(a.Roll(), "Roll", target=spots.DIE, button=True, primary=True, hotkeys="r")
            return Offer(_why_roll(task), [move])
        case Easel():
            return _easel(view, seat, company)
        case Polling():
            return _poll(view, seat, company)
        case Dilemma():
            prompt = "Choose how to meet this. An item is spent if the choice shows one."
            return Offer(prompt, [*_acts(view, seat)], "Choose what to spend it on.")
        case NameRival():
            moves = [
                Move(choice, f"Choose {mention_party(choice.rival)}", target=spots.Who(choice.rival))
                for choice in task.candidates(view, seat)
            ]
            return Offer(_why_choose(task), moves)
        case Provisions():
            return _provisions(view, seat)
        case Voting() | TieBreak():
            return _vote(view, seat, task)
    raise AssertionError(f"{task} is decided against the clock")


def _why_roll(task: Throw) -> str:
    match task:
        case RollOff(purpose="verdict"):
            return "The jury is deadlocked: the higher roll wins."
        case RollOff():
            return "The highest roll goes first."
        case RollForWord():
            return "Roll for the word to draw."
        case Wager(gamble=gamble):
            return f"You need {gamble.needs} or more."
    return "Your turn: roll to move."


def picks_in_private(view: View, seat: int, company: Company) -> bool:
    """A phone's prediction for its tribe reads the same before and after the reader has written."""
    for_tribe = view.phase == "team" and seat != view.reader
    in_the_open = company.shows_fingers(view) or (for_tribe and company.on_phone(seat))
    return next_task_is(view, SecretPicks) and not in_the_open


def _poll(view: View, seat: int, company: Company) -> Offer:
    secret = picks_in_private(view, seat, company)
    moves = [
        Move(a.Pick(n), f"Answer {LETTERS[n]}: {reply.text}", target=spots.Option(n), secret=secret)
        for n, reply in enumerate(required(required(view.challenge).poll).options)
    ]
    return Offer(_why_pick(view, seat, company), moves)


def _why_pick(view: View, seat: int, company: Company) -> str:
    reader, in_tribes = mention(view.reader), view.phase == "team"
    taking_part = [view.reader, *teammates(view)] if in_tribes else view.living()
    showing = [each for each in taking_part if each in company.humans]
    if company.shows_fingers(view) and len(showing) > 1 and (view.reader in showing or not in_tribes):
        if any(each in view.sealed for each in showing) or next_task_is(view, Confer):
            return f"What did {mention(seat)} show?"
        who = listed(map(mention, showing)) if in_tribes else "everyone"
        fingers = f"On three, {who} show {reader}'s answer in fingers: 1 for a, 2 for b, 3 for c."
        return f"{fingers} Then choose what {mention(seat)} showed."
    if seat == view.reader:
        return "Answer for yourself, in secret. You gain if the others predict it."
    if not in_tribes:
        return f"In secret: what will {reader} answer?"
    role = "You speak for the tribe." if seat == view.spokesman(teammates(view)) else "Tell your tribe."
    return f"What is {reader}'s answer? {role}"


def _provisions(view: View, seat: int) -> Offer:
    ways, pace = ways_to_press_on(view, seat, len(view.items(seat))), view.island.pressing_on.spaces_an_item
    moves = [Move(ways[0], "Keep them", button=True)]
    for way in ways[1:]:
        label = f"Use {way.items}: move {min(way.items * pace, view.to_go(seat))}"
        moves.append(Move(way, label, target=spots.Who(seat), button=way in (*ways[:3], *ways[-2:])))
    return Offer(f"Press on? Each item that you use up moves you {count(pace, 'space')}.", moves)


def _why_choose(task: NameRival) -> str:
    if isinstance(task, Waylay):
        return f"Choose the rival who goes back {count(task.amount, 'space')}."
    items = count(task.amount, "item")
    return (
        f"Choose a rival to take {items} from."
        if isinstance(task, Raid)
        else f"Choose the rival who gets {items} of yours."
    )


def _easel(view: View, seat: int, company: Company) -> Offer:
    word, on_scrap = required(view.word).replace("-", " "), company.scrap_artist(view)
    if seat == on_scrap:
        return Offer(f"Draw “{word}” on scrap paper.", [Move(a.DrawOnScrap(), "I have paper", button=True)])
    if on_scrap is None and len(company.screen_artists(view)) > 1:
        # Two share one mouse, so each draws alone and the drawings are replayed together.
        move = Move(
            a.Sketch(), "Hand it in", button=True
        )  # Not on Enter, which has just ended the hand-over.
        prompt = f"Draw “{word}” now. The others will see it replayed at the speed you draw."
        return Offer(
            prompt, [move], drawing=HandedInDrawing(PAPER, a.Sketch, 1 / TICKS_PER_SECOND, deadline(view))
        )
    if on_scrap is not None:
        memo = f"Show it to {mention(on_scrap)}, who draws it on scrap paper at the same time."
    elif len(company.humans) > 1 and not company.on_phone(seat):
        memo = "Remember it: a shared screen hides it."
    else:
        memo = "The clock waits until you start."
    start = Move(a.DrawLive(), "Start drawing", target=spots.PAPER, button=True, primary=True)
    return Offer(f"Your word is “{word}”. {memo}", [start])


def _acts(view: View, seat: int) -> Iterator[Move]:
    """A choice takes the item that it names. A wild one must be carried there, unless no other will do."""
    items, held = view.island.item, view.items(view.party(seat))
    for number, course in enumerate(required(required(view.challenge).incident).choices):
        ways, option = payments(view.island, course), spots.Option(number)
        for item in ways:
            act = a.Act(number, item)
            if item is None:
                yield Move(act, course.text, target=option)
                continue
            label = f"{course.text}: spend {items[item].name}"
            yield Move(act, label, spots.Item(item), option, quiet=True)
            if not items[item].wild:
                yield Move(act, label, target=option)
            elif not any(other in held for other in ways if other != item):
                yield Move(act, label, target=option, warning="Only your wild item can pay for this.")


def _vote(view: View, seat: int, task: Voting | TieBreak) -> Offer:
    deciding = isinstance(task, TieBreak)
    expel = view.council.purpose == "expel"
    aim = "who should leave the island" if expel else "who should win"
    aim += "" if deciding or view.phase == "jury" else ", other than yourself"
    moves = [
        Move(
            vote,
            f"Vote {'out' if expel else 'for'} {mention(vote.target)}",
            target=spots.Who(vote.target),
            secret=not deciding,
        )
        for vote in task.candidates(view, seat)
    ]
    return Offer(
        f"{'A tie! As Chief, you decide' if deciding else 'Your secret ballot'}: choose {aim}.", moves
    )
