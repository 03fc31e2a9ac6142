"""A call to teammates in words: as it is spoken, and as it is reported."""

from game.core.seats import mention
from game.rules.ravine.actions import Say
from game.rules.ravine.content import Content

_SPOKEN = {
    "forage": "I’ll forage. You can rest.",
    "rest": "Please rest, {to}.",
    "build": "Let’s build a {item}.",
    "keep": "Keep that {food}, {to}.",
    "help": "I need help.",
}
_REPORTED = {
    "forage": "{seat} offers to do the foraging.",
    "rest": "{seat} asks {to} to rest.",
    "build": "{seat} proposes a {item}.",
    "keep": "{seat} asks {to} to keep their food.",
    "help": "{seat} asks for help.",
}


def call_in_words(say: Say, content: Content, food: str | None = None) -> str:
    """`food` is the card that is meant, if there is only one."""
    return _SPOKEN[say.topic].format(**_names(say, content), food=content.name(food) if food else "food")


def reported_call(seat: int, say: Say, content: Content) -> str:
    return _REPORTED[say.topic].format(**_names(say, content), seat=mention(seat))


def _names(say: Say, content: Content) -> dict[str, str]:
    return {
        "to": "" if say.to is None else mention(say.to),
        "item": content.name(say.item) if say.item else "",
    }
