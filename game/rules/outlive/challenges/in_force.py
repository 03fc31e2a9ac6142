"""The changes that a game's options choose, and the content as those changes leave it."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from game.rules.outlive.challenges import changes as c
from game.rules.outlive.content import Content
from game.rules.outlive.options import Options
from game.rules.outlive.state import PublicState

C = TypeVar("C", bound=c.Change)


def chosen_changes(content: Content, options: Options) -> Iterator[c.AnyChange]:
    """Each twist's, and then the scenario's, which so prevail over a twist of the same kind."""
    for twist in islice(content.twist.values(), options.escalation):
        yield from twist.changes
    if options.scenario:
        yield from content.scenario[options.scenario].changes


def all_in_force(public: PublicState, kind: type[C]) -> list[C]:
    return [each for each in chosen_changes(public.content, public.options) if isinstance(each, kind)]


def in_force(public: PublicState, kind: type[C]) -> C | None:
    """Of several of one kind, the last."""
    options = public.options
    if not (options.escalation or options.scenario):
        return None
    memo, key = public.content.memo, (in_force, options.scenario, options.escalation)
    if key not in memo:
        memo[key] = {type(each): each for each in chosen_changes(public.content, options)}
    found: C | None = memo[key].get(kind)
    return found


def scripted_events(public: PublicState) -> tuple[str, ...]:
    """The coming events that the scenario names."""
    order = in_force(public, c.EventOrder)
    return order.events[len(public.revealed) : public.rounds] if order else ()


def named_cards(change: c.Change) -> tuple[str, ...]:
    """These are in the game, whichever extra they belong to."""
    match change:
        case c.YourLeader(leader):
            return (leader,)
        case c.YourRooms(cards) | c.EventOrder(cards) | c.YouStart(fixed=cards) | c.HordeStarts(fixed=cards):
            return cards
    return ()


def played_content(content: Content, options: Options) -> Content:
    """What a state holds, so that the rules, the AI and the table all read the changed numbers."""
    key = played_content, options.scenario, options.escalation
    if key not in content.memo:
        played = content
        for change in chosen_changes(content, options):
            played = changed(played, change)
        content.memo[key] = played
    found: Content = content.memo[key]
    return found


def changed(content: Content, change: c.Change) -> Content:
    """A change that is not to a number leaves the content as it is."""
    setup, horde = content.setup, content.horde
    match change:
        case c.YourLeader():
            setup = replace(setup, leaders_drawn=1)
        case c.YourRooms(rooms):
            setup = replace(setup, rooms_drawn=len(rooms), rooms_kept=len(rooms))
        case c.YourHeroes(strengths):
            setup = replace(setup, heroes=strengths)
        case c.YouStart(survivors=survivors):
            setup = replace(setup, survivors=setup.survivors + survivors)
        case c.OnShow(tiles):
            setup = replace(setup, display=tiles)
        case c.Reach(steps):
            setup = replace(setup, reach=steps)
        case c.HordeStarts(survivors=survivors):
            horde = replace(horde, survivors=horde.survivors + survivors)
        case c.HordeHero(strength):
            heroes = {level: tuple(sorted((*each, strength))) for level, each in horde.heroes.items()}
            horde = replace(horde, heroes=heroes)
        case c.Appetite(fed, recruits):
            horde = replace(horde, fed_by_a_supply=fed, most_recruits=recruits or horde.most_recruits)
        case c.Waves(waves):
            content = replace(content, hardship=replace(content.hardship, waves=waves))
        case c.Stock(location, tokens):
            restocked = replace(content.location[location], stock=(tokens, tokens, tokens))
            content = replace(content, location=content.location | {location: restocked})
    return replace(content, setup=setup, horde=horde)
