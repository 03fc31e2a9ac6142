"""How events read in the log and on the island, and how the game ends in words."""

from game.core.messages import Event
from game.core.seats import mention
from game.core.words import count, listed
from game.host.games.survivor.card_text import LETTERS, TITLES
from game.host.narration import Line, SeatEnding
from game.rules.survivor import actions as a
from game.rules.survivor import events as e
from game.rules.survivor.content import Content
from game.rules.survivor.state import mention_party
from game.rules.survivor.view import View

GROUNDS: dict[e.Grounds, str] = {
    "votes": "with the most votes",
    "tie-break": "on the Chief's deciding vote",
    "agreement": "by agreement of the whole jury",
    "immunities": "with the most immunities, the jury being tied",
    "items": "with the most items, the jury being tied",
    "roll": "on a roll of the die, the jury being tied",
}
_PHASES: dict[e.Phase, str] = {
    "merge": "The tribes merge",
    "individual": "The race for immunity begins",
    "council": "Tribal Council",
    "jury": "The jury returns",
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def proclamation(event: Event | None) -> str | None:
    """The turning points, which are announced across the table."""
    match event:
        case e.PhaseBegan("merge" | "individual" | "jury" as phase):
            return _PHASES[phase]
        case e.TeamPlayWon(tribe):
            return f"{mention_party(tribe)} wins team play"
        case e.ImmunityWon(seat):
            return f"{mention(seat)} takes the idol and is Chief"
        case e.TorchSnuffed(seat):
            return f"{mention(seat)} is voted off the island"
        case e.Crowned(seat):
            return f"{mention(seat)} is the Sole Survivor"
    return None


def narrate(event: Event, content: Content) -> Line | None:
    if text := proclamation(event):
        return Line(text, heading=True)
    match event:
        case e.PhaseBegan("council"):
            return Line(_PHASES["council"], heading=True)
        case e.TurnBegan(seat):
            return Line(f"{mention(seat)}'s turn", heading=True)
        case e.Rolled(seat, face):
            return Line(f"{mention(seat)} rolls {face}.", spoiler=True)
    text = _on_the_island(event, content) or _on_the_card(event) or _choosing(event) or _at_council(event)
    return Line(text) if text else None


def fate(view: View, seat: int) -> SeatEnding:
    if seat == view.winner:
        return SeatEnding("Sole Survivor", happy=True)
    if seat in view.out:
        return SeatEnding(f"Voted out {_ORDINALS[view.out.index(seat)]}", happy=False)
    votes = view.council.read.count(seat)
    return SeatEnding(count(votes, "vote") if votes else "No votes", happy=False)


def _on_the_island(event: Event, content: Content) -> str | None:
    match event:
        case e.Tied(seats):
            return f"{listed(map(mention, seats))} are tied."
        case e.Moved(party, start, to):
            way = "ahead" if to > start else "back"
            return f"{mention_party(party)} moves {way} {count(abs(to - start), 'space')}."
        case e.ItemMoved(None, to) if to is not None:
            return f"{mention_party(to)} picks an item."
        case e.ItemMoved(source, None) if source is not None:
            return f"An item goes from {mention_party(source)} back to the tray."
        case e.ItemMoved(source, to, how) if source is not None and to is not None:
            verb = {"stolen": "steals", "dealt": "is dealt"}.get(how, "gets")
            return f"{mention_party(to)} {verb} an item from {mention_party(source)}."
        case e.ItemSpent(party, item):
            return f"{mention_party(party)} spends {content.island.item[item].name}."
        case e.Reshuffled(deck):
            return f"The {deck.upper()} deck is reshuffled."
    return None


def _on_the_card(event: Event) -> str | None:
    match event:
        case e.CardDrawn(seat, _, kind):
            return f"{mention(seat)} draws a card: {TITLES[kind]}"
        case e.ClueRead(_, text):
            return f"“{text}”"
        case e.TimeRanOut():
            return "Time is up."
        case e.Passed(seat):
            return f"{mention(seat)} passes."
        case e.Suggested(seat, text):
            return f"{mention(seat)} suggests “{text}”."
        case e.Guessed(seat, text, right):
            return f"{mention(seat)} guesses “{text}”: {'right!' if right else 'wrong.'}"
        case e.AnswerRevealed(answer):
            return f"The answer is “{answer}”."
        case e.NearMissAllowed(seat, text):
            return f"{mention(seat)}'s “{text}” is allowed."
        case e.ChallengeDecided(winners):
            return f"The card goes to {listed(map(mention_party, winners)) if winners else 'nobody'}."
    return None


def _choosing(event: Event) -> str | None:
    match event:
        case e.ArtistsChosen(seats):
            return f"{listed(map(mention, seats))} will draw."
        case e.ArtistReady(seat, live):
            return f"{mention(seat)} {'has the pen' if live else 'is ready'}."
        case e.PickSaid(seat, option, final):
            return f"{mention(seat)} {'answers for the tribe' if final else 'suggests'}: ({LETTERS[option]})."
        case e.PickShown(seat, option):
            return f"{mention(seat)} wrote ({LETTERS[option]})."
        case e.Acted(seat, _, text):
            return f"{mention(seat)} chooses: {text}."
    return None


def _at_council(event: Event) -> str | None:
    match event:
        case e.Spoke(seat, speech):
            return f"{mention(seat)} {reported(seat, speech)}."
        case e.ReadyToVote(seat):
            return f"{mention(seat)} is ready to vote."
        case e.Whispered(seat, to):
            return f"{mention(seat)} whispers to {mention(to)}."
        case e.Confided(_, speaker, speech):
            return f"In the whisper, {mention(speaker)} {reported(speaker, speech)}."
        case e.VotingBegan():
            return "It is time to vote."
        case e.BallotRead(target):
            return f"A ballot reads: {mention(target)}."
        case e.TieBroken(seat, target):
            return f"{mention(seat)} breaks the tie by naming {mention(target)}."
    return None


def reported(speaker: int, speech: a.Speech) -> str:
    match speech:
        case a.Propose(target) if target == speaker:
            return "asks for the winning vote"
        case a.Propose(target):
            return f"urges the name of {mention(target)}"
        case a.Promise(target):
            return f"promises to write {mention(target)} on the ballot"
        case a.OfferAlliance(to):
            return f"offers {mention(to)} an alliance"
        case a.AcceptAlliance(to):
            return f"accepts an alliance with {mention(to)}"
        case a.BreakAlliance(to):
            return f"breaks with {mention(to)}"
        case a.Plead():
            return "pleads their case"
