"""What a replay of Survivor can reveal. Whispers are in its log. Cards that were never played stay unread."""

from collections.abc import Iterator

from pygame import FRect

from game.core.seats import mention
from game.rules.survivor.challenges.sos_words import secret_word
from game.rules.survivor.state import State, mention_party
from game.rules.survivor.view import View
from scenes.games.survivor.layout import Layout
from scenes.match.board import BoardContext
from scenes.replay.secrets import SecretRow, Secrets

_ON_THE_ISLAND, _ABOVE_THE_COUNCIL = (440, 240), (12, 56, 940, 104)


def _secret_rows(state: State) -> Iterator[SecretRow]:
    challenge = state.challenge
    if state.canvases:
        yield SecretRow("The word", words=state.content.names(secret_word(state))[0].capitalize())
    elif state.card and (state.card in state.content.riddle or state.card in state.content.plank):
        yield SecretRow("The answer", words=state.content.puzzle(state.card, state.side).answer)
    if challenge and challenge.poll:
        for slip in state.slips:
            yield SecretRow(f"{mention(slip.seat)} picks", words=challenge.poll.options[slip.mark].text)
    if state.phase in ("team", "individual"):
        yield from (SecretRow(mention_party(party), hand=state.items(party)) for party in state.parties)
        yield SecretRow("The tray", state.tray)
        return
    cast = {each.voter: each.target for each in state.ballots if each.council == len(state.councils) - 1}
    for voter, target in sorted(({slip.seat: slip.mark for slip in state.slips} or cast).items()):
        yield SecretRow(f"{mention(voter)} votes", words=mention(target))


def _room(context: BoardContext[View]) -> FRect:
    layout = Layout(context.bounds, context.view)
    if context.view.in_council:
        return FRect(_ABOVE_THE_COUNCIL).move(layout.frame.topleft)
    return FRect((0, 0), _ON_THE_ISLAND).move_to(center=layout.island.center)


SECRETS = Secrets(_secret_rows, _room)
