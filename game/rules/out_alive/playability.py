"""What Out Alive asks of its cards."""

from collections import Counter
from collections.abc import Iterator

from game.core.playability import ContentProblem, Playability, over_limit, shared_keys, unknown_keys
from game.rules.out_alive.content import NEEDS, Cards, Content

_MOST_KINDS = {"rescue": 4, "survival": 24, "tool": 24, "injury": 16}
_MOST_CARDS = 200
_MOST_WAYS, _MOST_SECOND_WAYS = 6, 4
"""To meet one need. The AI weighs every combination of them."""


def _faults(content: Content) -> Iterator[ContentProblem]:
    groups = {name: getattr(content, name) for name in _MOST_KINDS}
    flaws = [*shared_keys(groups), *over_limit("", len(content.deck), _MOST_CARDS, "cards in the deck")]
    for name, cards in groups.items():
        flaws += over_limit(name, len(cards), _MOST_KINDS[name], "kinds of card")
        for key in cards if name != "tool" else ():
            flaws += _tools(f"{name}.{key}.tools", cards[key].tools, content, in_deck=cards[key].copies > 0)
    for need in NEEDS:
        ways = [card for card in content.survival.values() if card.need == need]
        flaws += over_limit("survival", len(ways), _MOST_WAYS, f"kinds of card that give {need}")
        seconds = [card for card in content.survival.values() if card.second_need == need]
        flaws += over_limit(
            "survival", len(seconds), _MOST_SECOND_WAYS, f"kinds of card whose second need is {need}"
        )
        if not any(card.copies for card in (*ways, *seconds)):
            flaws.append(
                ContentProblem("survival", f"no Survival card gives {need}, so nobody could be rescued")
            )
    if not any(card.copies for card in content.rescue.values()):
        flaws.append(ContentProblem("rescue", "the deck needs a Rescue card"))
    if not flaws and not _can_lay(content.ways_out, Counter(content.deck)):
        flaws.append(
            ContentProblem(
                "tool",
                "there are too few Tools or kinds of Survival card to meet all four needs and signal",
            )
        )
    return iter(flaws)


def _tools(where: str, tools: Cards, content: Content, *, in_deck: bool) -> Iterator[ContentProblem]:
    yield from unknown_keys(where, tools, content.tool, "Tool")
    for key, needed in Counter(tools).items():
        if in_deck and key in content.tool and (held := content.tool[key].copies) < needed:
            yield ContentProblem(where, f"it takes {needed} of the Tool {key!r}, and the deck has {held}")


def _can_lay(steps: tuple[tuple[Cards, ...], ...], deck: Counter[str]) -> bool:
    """Whether `deck` holds one group of cards from each of `steps`, all at once and no two alike."""
    return not steps or any(
        Counter(group) <= deck
        and _can_lay(steps[1:], deck - Counter(group) - Counter({group[0]: deck[group[0]]}))
        for group in steps[0]
    )


PLAYABILITY = Playability(_faults, longest={"name": 20, "flavour": 70}, variants=[{"hand_limit": True}])
