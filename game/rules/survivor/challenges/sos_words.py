"""Who draws an S.O.S. card, whose paper each guesser has, and which word the die picks."""

from game.rules.survivor.challenges.dealing import recency, word_recency
from game.rules.survivor.content import Content
from game.rules.survivor.state import PublicState, State, other_tribe, required


def artists(state: PublicState) -> list[int]:
    """The reader, and in team play the other tribe's captain."""
    if state.phase != "team":
        return [state.reader]
    return [state.reader, state.captain(other_tribe(state.tribe_of(state.reader)))]


def artist_for(state: PublicState, seat: int) -> int:
    """Whose paper `seat` guesses from: in team play, that of its own tribe."""
    rival = state.phase == "team" and state.tribe_of(seat) != state.tribe_of(state.reader)
    return artists(state)[rival]


def people_draw_and_guess(state: PublicState) -> bool:
    """Whether every artist is a person, and has a person to draw for."""
    people, drawing = state.options.people, artists(state)
    watched = {artist_for(state, seat) for seat in state.living() if seat in people and seat not in drawing}
    return all(artist in people and artist in watched for artist in drawing)


def numbered_word(state: PublicState, content: Content, card: str, number: int) -> str:
    """The word for a roll, from among the face's playable words that were seen least recently."""
    face, order = content.sos[card].face(state.side), recency((*state.options.recent, *state.seen))
    playable = [word for word in face if not content.word[word].people_only or people_draw_and_guess(state)]
    last_seen = [(word_recency(order, card, state.side, word), word) for word in playable or face]
    longest_ago = min(last_seen)[0]
    freshest = [word for when, word in last_seen if when == longest_ago]
    return freshest[(number - 1) % len(freshest)]


def secret_word(state: State) -> str:
    """The key of the word that the die picked."""
    number = required(required(state.challenge).number)
    return numbered_word(state, state.content, required(state.card), number)
