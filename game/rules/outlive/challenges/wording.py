"""Changes and goals in words. They are worded from their values, so that the two cannot disagree."""

from collections.abc import Iterable

from game.core.scenarios import Briefing
from game.core.words import count, listed
from game.rules.outlive.challenges import changes as c
from game.rules.outlive.challenges import goals as g
from game.rules.outlive.content import Content, Scenario, Twist
from game.rules.outlive.effects import Effect, Menace

_RULES: dict[type[c.Change], str] = {
    c.Pillage: "The Horde chooses what its pressure takes, supplies first.",
    c.Boarding: "The Horde uses its Cargo slot even if it is taken.",
    c.Larder: "The Horde keeps back tomorrow’s meal, and never starves.",
}


def twists(content: Content) -> list[tuple[str, str]]:
    """The name and the text of each, in the order that escalation adds them."""
    return [(twist.name, twist_text(twist, content)) for twist in content.twist.values()]


def twist_text(twist: Twist, content: Content) -> str:
    return " ".join(change_text(change, content) for change in twist.changes)


def briefing(scenario: Scenario, content: Content) -> Briefing:
    return Briefing(
        scenario.name,
        scenario.story,
        scenario.art,
        changes=tuple(change_text(change, content) for change in scenario.changes),
        goals=tuple(goal_text(goal, content) for goal in scenario.goals),
        seats=1,
    )


def change_text(change: c.Change, content: Content) -> str:
    for wording in (_of_you, _of_the_valley, _of_the_horde):
        if text := wording(change, content):
            return text
    return _RULES[type(change)]


def _of_you(change: c.Change, content: Content) -> str | None:
    match change:
        case c.YourLeader(leader):
            return f"Your leader is {_name(content, leader)}."
        case c.YourRooms(rooms, built):
            names = [
                f"{_name(content, room)}{' (built)' if index < built else ''}"
                for index, room in enumerate(rooms)
            ]
            return f"Your rooms are the standard ones, and the {listed(names)}."
        case c.YourHeroes(strengths):
            return f"Your heroes are {_numbers(strengths)}."
        case c.YouStart(gauge=gauge):
            things = [*_starting_goods(change, content), *([f"a gauge of {gauge}"] if gauge else [])]
            return f"You start with {listed(things) or 'nothing more'}."
    return None


def _of_the_valley(change: c.Change, content: Content) -> str | None:
    match change:
        case c.WithExtra(expansion):
            return f"The extra “{expansion.replace('-', ' ').capitalize()}” is in play."
        case c.EventOrder(events):
            return f"The events begin with {listed(_name(content, event) for event in events)}."
        case c.Waves(waves):
            return f"The game lasts {count(len(waves), 'round')}, with waves of {_numbers(waves)}."
        case c.Stock(location, tokens):
            place = content.location.get(location)
            stock = content.amount(place.resource, tokens) if place and place.resource else tokens
            return f"The {_name(content, location)} holds {stock} at Dawn."
        case c.OnShow(tiles):
            return f"Each city shows {tiles} equipment."
        case c.Reach(steps):
            return f"Every hero walks at most {count(steps, 'step')}."
    return None


def _of_the_horde(change: c.Change, content: Content) -> str | None:
    match change:
        case c.HordeStarts(fixed=fixed):
            goods = listed(_starting_goods(change, content)) or "nothing more"
            use = _use(content.effects.get(fixed[-1])) if fixed else ""
            return f"The Horde starts with {goods}{use}."
        case c.HordeHero(strength):
            return f"The Horde has one more hero, of strength {strength}."
        case c.Appetite(fed, recruits):
            limit = f", but it recruits at most {recruits} a Night" if recruits else ""
            return f"One supply feeds {fed} of the Horde{limit}."
        case c.Scorching(amount):
            return f"Each Horde hero destroys {amount} of the stock that it leaves."
        case c.Ambush(pressure):
            return f"The Horde pressures your sleeping heroes too, for up to {pressure}."
        case c.Contagion(steps, strongest):
            return f"Stopping with an active Horde hero of {strongest} or less raises your gauge by {steps}."
        case c.Raid(amount, guards):
            stolen = count(amount, "supply", "supplies")
            return f"At Dawn the Horde steals {stolen}, unless your airlock holds {guards}."
        case c.Carrion(most):
            if most == 1:
                return "The Horde gains a meat on each Night that leaves an event unsolved."
            return f"Each Night the Horde gains a meat for each unsolved event, up to {most}."
    return None


def goal_text(goal: g.AnyGoal, content: Content) -> str:
    match goal:
        case g.Win(by):
            return f"Beat the Horde by {by} SP." if by else "Beat the Horde."
        case g.Points(least):
            return f"Score {least} SP."
        case g.FullRooms(least):
            return f"End with {count(least, 'full room')}."
        case g.Survivors(least):
            return f"End with {count(least, 'survivor')}."
        case g.FixedEquipment(least):
            return f"End with {least} fixed equipment."
        case g.Pairs(least):
            return f"End with {count(least, 'pair')} of fixed equipment."
        case g.SolvedEvents(least):
            return f"Solve {count(least, 'event')}."
        case g.Kills(least):
            return f"Kill {least} prey."
        case g.Claim(card):
            verbs = (("Solve", content.event), ("Kill", content.prey), ("Fix", content.equipment))
            verb = next((verb for verb, cards in verbs if card in cards), "Fill")
            return f"{verb} the {_name(content, card)}."
        case g.LowGauge(most):
            return f"End with a gauge of {most} or less.".replace("-", "−")
        case g.SmallHorde(most):
            return f"Leave the Horde at most {count(most, 'survivor')}."
        case g.HordeEvents(most):
            events = f"at most {count(most, 'event')}" if most else "no event"
            return f"Let the Horde solve {events}."


def _starting_goods(change: c.YouStart | c.HordeStarts, content: Content) -> list[str]:
    things = [count(change.survivors, "more survivor")] if change.survivors else []
    things += [content.amount(resource, number) for resource, number in change.resources.items()]
    return things + [f"a fixed {_name(content, item)}" for item in change.fixed]


def _use(effect: Effect | None) -> str:
    """What the Horde's equipment means for the player, where its name does not say."""
    return f": +{effect.pressure} to one pressure a round" if isinstance(effect, Menace) else ""


def _name(content: Content, key: str) -> str:
    """A pack may have removed it."""
    return content.name(key) if key in content.cards or key in content.location else key


def _numbers(numbers: Iterable[int]) -> str:
    return listed(map(str, numbers))
