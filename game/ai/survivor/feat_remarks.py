"""Remarks about things that happened in this game. `{what}` is an answer, a word or a wrong guess."""

from collections.abc import Callable, Iterable, Mapping

from game.ai.survivor.agent import Agent
from game.ai.survivor.remarks import Lines
from game.rules.survivor.records import Feat, FeatKind

LinesByFeat = Mapping[FeatKind, Lines]

# About the speaker's own feat. `{who}` is the one to whom it was done.
GLOATING: LinesByFeat = {
    "solved": (
        "“{what}”. Still pleased with that.",
        "I knew “{what}” would come in handy.",
        "Did you all hear me get “{what}”?",
    ),
    "stumped": ("Nobody thought of “{what}”? Really?", "“{what}”, and not one of you saw it."),
    "drew": ("My {what} belongs in a gallery.", "{who} knows my {what} on sight."),
    "mistook": ("I still say it looked like “{what}”.", "Can we forget that I said “{what}”?"),
    "predicted": ("I can read you like a book, {who}.", "You hold no mysteries, {who}."),
}
BOASTING: LinesByFeat = {
    "solved": (
        "Who got “{what}”? I did. Vote for me.",
        "Remember “{what}”? That was me.",
        "I solved “{what}” under pressure.",
    ),
    "stumped": ("I outwitted you all with “{what}”.", "Not one of you got my “{what}”."),
    "drew": ("Vote for the artist of that {what}.", "I gave this island my {what}, in ink."),
    "predicted": ("I listened. Ask {who} how well.", "Who understood {who}? I did."),
    "gave": ("I shared what I had, and never complained.",),
}
# About another's feat. `{who}` did it.
TEASING: LinesByFeat = {
    "solved": (
        "How did you get “{what}”, {who}?",
        "I nearly said “{what}” too, {who}.",
        "“{what}”. Of course. Well done, {who}.",
    ),
    "stumped": ("“{what}”? That was cruel, {who}.", "I'll be dreaming of “{what}”, {who}."),
    "drew": ("May I keep that {what}, {who}?", "Handsome work on the {what}, {who}."),
    "mistook": (
        "“{what}”, {who}? Honestly?",
        "I can't stop thinking of {who}'s “{what}”.",
        "Where did you see “{what}”, {who}?",
    ),
    "robbed": ("Count your things. {who} is about.", "Sleep on your packs. {who} borrows."),
    "waylaid": ("Never ask {who} for directions.", "Mind your backs with {who} around."),
}
PRAISING: LinesByFeat = {
    "solved": (
        "{who} got “{what}”. That wins my vote.",
        "For “{what}” alone, it's {who}.",
        "{who} knew “{what}”. I'm for {who}.",
    ),
    "stumped": ("{who} fooled us all with “{what}”.", "“{what}” beat us. Credit to {who}."),
    "drew": ("That {what} settles it: {who}.", "I can still see that {what}. It's {who}."),
    "predicted": ("{who} knows this camp by heart.", "{who} paid attention to people."),
}
WARNING: LinesByFeat = {
    "solved": (
        "{who} got “{what}”. Too sharp to keep.",
        "Remember “{what}”? {who} must go.",
        "{who} knew “{what}”. That scares me.",
    ),
    "stumped": ("{who} beat us all with “{what}”. Out.",),
    "drew": ("You saw that {what}. {who} is a threat.",),
    "predicted": ("{who} reads us all too well.",),
}
# About a feat that was done to the speaker.
RESENTING: LinesByFeat = {
    "robbed": (
        "{who} went through my pack.",
        "I want my things back, {who}.",
        "You robbed me, {who}. I remember.",
    ),
    "waylaid": (
        "{who} sent me the long way round.",
        "You cost me that race, {who}.",
        "My feet still ache, {who}.",
    ),
}
AVENGING: LinesByFeat = {
    "robbed": ("That's for robbing me, {who}.", "You took mine first, {who}."),
    "waylaid": ("That's for the detour, {who}.", "You sent me back. Now we're even, {who}."),
}
THANKING: LinesByFeat = {"gave": ("{who} shared with me. I pay my debts.", "{who} filled my pack once.")}

_LONGEST_QUOTE = 20
"""Longer ones would not fit a speech bubble."""


def about_own_feat(me: Agent, lines: LinesByFeat, feats: Iterable[Feat], often: float = 1.0) -> str:
    return _say(me, lines, (feat for feat in feats if feat.seat == me.seat), lambda feat: feat.other, often)


def about_feat(me: Agent, lines: LinesByFeat, feats: Iterable[Feat], often: float = 1.0) -> str:
    return _say(me, lines, (feat for feat in feats if feat.seat != me.seat), lambda feat: feat.seat, often)


def done_by(me: Agent, seat: int) -> list[Feat]:
    return [feat for feat in me.view.feats if feat.seat == seat]


def done_to_me(me: Agent, seat: int) -> list[Feat]:
    return [feat for feat in done_by(me, seat) if feat.other == me.seat]


def on_the_last_card(me: Agent) -> list[Feat]:
    return [feat for feat in me.view.feats if feat.card == len(me.view.seen) - 1]


def _say(
    me: Agent, lines: LinesByFeat, feats: Iterable[Feat], who: Callable[[Feat], int | None], often: float
) -> str:
    """About the latest of `feats` that has an unused line."""
    for feat in reversed([*feats]):
        quotable = feat.kind in lines and len(feat.what) <= _LONGEST_QUOTE
        if quotable and (said := me.say(lines[feat.kind], who(feat), often, feat.what)):
            return said
    return ""
