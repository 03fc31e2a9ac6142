"""What a human can do at each decision that waits for them, and how the prompt puts it."""

from collections.abc import Iterator

from game.core.messages import Action
from game.core.seats import mention
from game.core.words import count
from game.host.decision import Move, Offer
from game.host.games.survivor import spots
from game.host.games.survivor.card_text import LETTERS
from game.host.games.survivor.spoken_lines import line
from game.host.games.survivor.timed_offers import PAPER
from game.host.typed_inputs import HandedInDrawing
from game.rules.survivor import actions as a
from game.rules.survivor.challenges.neighbor import Confer, Polling, teammates
from game.rules.survivor.challenges.outlast import Dilemma, Wager, Waylay, payments
from game.rules.survivor.challenges.race import TICKS_PER_SECOND, deadline
from game.rules.survivor.challenges.sos import Easel, RollForWord
from game.rules.survivor.council.talk import Talk, speakers
from game.rules.survivor.council.voting import TieBreak, Voting
from game.rules.survivor.island.dice import RollOff, Throw
from game.rules.survivor.island.items import NameRival, Raid
from game.rules.survivor.records import Purpose
from game.rules.survivor.state import mention_party, required
from game.rules.survivor.view import View


def offer(view: View, seat: int, humans: list[int]) -> Offer:
    match task := view.pending[0]:
        case Throw():
            move = Move(a.Roll(), "Roll", target=spots.DIE, button=True, primary=True, hotkeys="r")
            return Offer(_why_roll(task), [move])
        case Easel():
            return _easel(view, humans)
        case Polling():
            aloud = isinstance(task, Confer)
            moves = [
                Move(
                    a.Pick(n), f"Answer {LETTERS[n]}: {reply.text}", target=spots.Option(n), secret=not aloud
                )
                for n, reply in enumerate(required(required(view.challenge).poll).options)
            ]
            return Offer(_why_pick(view, seat, aloud=aloud), moves)
        case Dilemma():
            prompt = "Choose how to meet this. An item is spent if the choice shows one."
            return Offer(prompt, [*_acts(view, seat)], "Choose what to spend it on.")
        case NameRival():
            moves = [
                Move(choice, f"Choose {mention_party(choice.rival)}", target=spots.Who(choice.rival))
                for choice in task.candidates(view, seat)
            ]
            return Offer(_why_choose(task), moves)
        case Talk():
            return _talk(view, task)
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


def _why_pick(view: View, seat: int, *, aloud: bool) -> str:
    if seat == view.reader:
        return "Answer for yourself, in secret. You gain if the others predict it."
    if not aloud:
        return f"In secret: what will {mention(view.reader)} answer?"
    final = seat == view.spokesman(teammates(view))
    role = "You speak for the tribe." if final else "Tell your tribe."
    return f"What did {mention(view.reader)} answer? {role}"


def _why_choose(task: NameRival) -> str:
    if isinstance(task, Waylay):
        return f"Choose the rival who goes back {count(task.amount, 'space')}."
    items = count(task.amount, "item")
    return (
        f"Choose a rival to take {items} from."
        if isinstance(task, Raid)
        else f"Choose the rival who gets {items} of yours."
    )


def _draws_in_private(view: View, humans: list[int]) -> bool:
    """Two humans may be sharing a screen, so each draws alone and the drawings are replayed together."""
    return sum(canvas.artist in humans for canvas in view.canvases) > 1


def _easel(view: View, humans: list[int]) -> Offer:
    word = required(view.word).replace("-", " ")
    if _draws_in_private(view, humans):
        move = Move(
            a.Sketch(), "Hand it in", button=True
        )  # Not on Enter, which has just ended the hand-over.
        prompt = f"Draw “{word}” now. The others will see it replayed at the speed you draw."
        return Offer(
            prompt, [move], drawing=HandedInDrawing(PAPER, a.Sketch, 1 / TICKS_PER_SECOND, deadline(view))
        )
    memo = (
        " Remember it: a shared screen hides it." if len(humans) > 1 else " The clock waits until you start."
    )
    start = Move(a.DrawLive(), "Start drawing", target=spots.PAPER, button=True, primary=True)
    return Offer(f"Your word is “{word}”.{memo}", [start])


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


def _talk(view: View, task: Talk) -> Offer:
    council, seat = view.council, task.seat
    rounds = _turns_left(view, task)
    moves = [_speech_move(action, council.purpose) for action in task.candidates(view, seat)]
    if seat not in council.voters:
        return Offer(f"The jury is listening. You have {rounds} to speak.", moves)
    aim = "back a finalist" if council.purpose == "jury" else "urge a vote or seek an ally"
    prompt = f"Choose a castaway to {aim}, or whisper. You have {rounds} left."
    return Offer(prompt, moves, "Now choose whom you are whispering about.")


def _speech_move(action: Action, purpose: Purpose) -> Move:
    match action:
        case a.Propose(target, None) | a.Promise(target, None):
            return Move(action, f"“{line(action, purpose)}”", target=spots.Who(target))
        case a.Propose(target, int(to)) | a.Promise(target, int(to)):
            label = f"Whisper to {mention(to)}: “{line(action, purpose)}”"
            return Move(action, label, spots.Ear(to), spots.Who(target), quiet=True, secret=True)
        case a.OfferAlliance(to) | a.AcceptAlliance(to) | a.BreakAlliance(to):
            return Move(action, f"Whisper: “{line(action, purpose)}”", target=spots.Who(to), secret=True)
        case a.Plead():
            return Move(action, "Plead your case", button=True)
    return Move(action, "Say nothing", button=True, primary=True)


def open_talk(view: View) -> Offer | None:
    """Speaking aloud, which needs no hand-over. Even an onlooker has seen who whispered to whom."""
    task = view.pending[0]
    if not isinstance(task, Talk) or task.seat not in view.council.voters:
        return None
    whole = _talk(view, task)
    moves = [move for move in whole.moves if move.source is None and not isinstance(move.action, a.Pact)]
    tonight = (each for each in view.unheard_whispers if each.council == len(view.councils) - 1)
    whisperers = {mention(each.speaker) for each in tonight if each.listener == task.seat}
    aside = "To whisper, go in private."
    if whisperers:
        aside = (
            f"{'Several' if len(whisperers) > 1 else whisperers.pop()} whispered to you: listen in private."
        )
    return Offer(f"Choose a castaway to speak about aloud. {aside} {_turns_left(view, task)} left.", moves)


def _turns_left(view: View, task: Talk) -> str:
    return count(-(-task.turns_left // len(speakers(view.council))), "turn")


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
