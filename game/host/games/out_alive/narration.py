"""Events in words, for the log and the results."""

from collections.abc import Sequence

from game.core.messages import Event
from game.core.outcome import Outcome
from game.core.seats import Seat, mention, with_names
from game.core.words import count, listed, tally
from game.host.games.out_alive import standings_text
from game.host.games.out_alive.card_text import tools_of
from game.host.narration import Epilogue, Line, SeatEnding
from game.rules.out_alive import events as e
from game.rules.out_alive.content import NEEDS, Content
from game.rules.out_alive.rounds import DRY_ROUNDS, LAST_ROUND
from game.rules.out_alive.standings import places
from game.rules.out_alive.view import View


def narrate(event: Event, content: Content) -> Line | None:
    match event:
        case e.GameBegan(number, first):
            return Line(f"Game {number}: {mention(first)} goes first", heading=True)
        case e.RoundBegan(number):
            return Line(f"Round {number}", heading=True)
        case e.SearchCalledOff():
            return Line("The search is called off.", heading=True)
        case e.CardEvent():
            return Line(
                f"{mention(event.seat)} {_card_event_text(event, content)}", isinstance(event, e.Signalled)
            )
        case e.Passed(seat):
            return Line(f"{mention(seat)} is done.")
        case e.Drew(seat, number):
            return Line(f"{mention(seat)} draws {count(number, 'card')}.")
        case e.Saw(_, cards):
            return Line(f"You find {tally(map(content.name, cards))}.")
        case e.FoundNothing(seat):
            return Line(f"{mention(seat)} finds the deck empty.")
        case e.Reshuffled():
            return Line("The discards become a new deck.")
    return None


def _card_event_text(event: e.CardEvent, content: Content) -> str:
    name = content.name(event.card)
    match event:
        case e.TookDiscard():
            return f"takes the {name}."
        case e.Laid():
            return f"has {content.need(event.card, event.second).title()}: {name}."
        case e.PickedUp():
            return f"picks up the {name}."
        case e.Injured():
            return f"plays {name} on {mention(event.victim)}."
        case e.SetLost():
            return f"loses the {name}."
        case e.Cured():
            return f"cures {name} with {tools_of(content, event.card)}."
        case e.Signalled():
            return "signals the helicopter!"
    return f"discards {name}."


def epilogue(view: View, outcome: Outcome) -> Epilogue:
    fates = [
        SeatEnding(_fate(view, seat, outcome), seat in outcome.winners) for seat in range(len(view.camps))
    ]
    if view.rescued is not None:
        return Epilogue(
            "Out Alive!", f"A mirror flashed in round {view.round}, and the helicopter came.", fates
        )
    why = f"{LAST_ROUND} rounds" if view.round == LAST_ROUND else f"{DRY_ROUNDS} rounds with an empty deck"
    return Epilogue("The Search Is Called Off", f"After {why}, the best camp wins.", fates)


def match_epilogue(view: View, seats: Sequence[Seat]) -> Epilogue:
    fates = [
        SeatEnding(standings_text.total(view, seat), place == 1, place)
        for seat, place in enumerate(places(view))
    ]
    return Epilogue("The Match Is Over", with_names(standings_text.final(view), seats), fates)


def _fate(view: View, seat: int, outcome: Outcome) -> str:
    unmet, injuries = view.unmet(seat), len(view.camps[seat].injuries)
    if seat == view.rescued:
        return "Rescued"
    if seat in outcome.winners:
        return f"Best camp: {count(len(NEEDS) - len(unmet), 'set')}"
    if unmet:
        return "Had no camp" if len(unmet) == len(NEEDS) else f"Lacked {listed(map(str.title, unmet))}"
    return f"Had {count(injuries, 'Injury', 'Injuries')} to cure" if injuries else "Only had to signal"
