"""Packs as people write them, and drafts of them."""

from hypothesis import strategies as st

from game.editing.draft import PackDraft
from game.packs import folders
from game.packs.checking import apply_packs
from game.packs.notation import written
from game.packs.pack import read_pack

DAMAGE = ("night", "bear", "damage")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")


def draft_of(body, game="ravine"):
    return draft_of_bytes(f'format = 1\ngame = "{game}"\n{body}'.encode())


def draft_of_bytes(data):
    folders.folder().mkdir(exist_ok=True)
    path = next(folders.free_names("mine"))
    path.write_bytes(data)
    return PackDraft.open(path)


def saved_body(draft):
    """All but the first two lines."""
    assert draft.save().ok
    return draft.path.read_bytes().decode().split("\n", 2)[2]


def saved_content(draft):
    assert draft.save().ok
    return apply_packs(draft.game, [read_pack(draft.path)]).rules.content


@st.composite
def pack_bytes(draw, game, tables):
    """`tables` in any mixture of headings, dotted keys and inline tables, with comments and slips."""
    lines = ["# note: mine", "format = 1", f'Game = "{game}"', *_section(draw, (), tables)]
    text = draw(st.sampled_from(["\n", "\r\n", "\r"])).join("\n".join([*lines, ""]).split("\n"))
    return text.encode(draw(st.sampled_from(ENCODINGS)))


def _section(draw, path, table):
    headed = [name for name, part in table.items() if _may_have_heading(part) and draw(st.booleans())]
    for name in table:
        if name not in headed:
            yield from _assignments(draw, (name,), table[name])
    for name in headed:
        inner = (*path, _spelling(draw, name))
        heading, is_list = f"[{'.'.join(inner)}]", isinstance(table[name], list)
        for part in table[name] if is_list else [table[name]]:
            yield from ("", f"# note: über {name}", f"[{heading}]" if is_list else heading)
            yield from _section(draw, inner, part)


def _may_have_heading(value):
    return isinstance(value[0] if isinstance(value, list) else value, dict)


def _assignments(draw, names, value):
    if isinstance(value, dict) and draw(st.booleans()):
        for name, part in value.items():
            yield from _assignments(draw, (*names, name), part)
    else:
        indent, equals = draw(st.sampled_from([("", " = "), ("  ", "="), ("\t", "\N{NO-BREAK SPACE}= ")]))
        name = ".".join(_spelling(draw, name) for name in names)
        yield f"{indent}{name}{equals}{_value(draw, value)}{draw(st.sampled_from(['', '  # beside']))}"


def _spelling(draw, name):
    return draw(st.sampled_from([name, name.title(), f'"{name.replace("_", " ").replace("-", " ")}"']))


def _value(draw, value):
    if isinstance(value, dict):
        return "{" + ",".join(f"{_spelling(draw, k)} = {_value(draw, v)}" for k, v in value.items()) + " }"
    if isinstance(value, list) and draw(st.booleans()):
        return "[\n" + "".join(f"    {_value(draw, item)},  # beside\n" for item in value) + "]"
    if isinstance(value, str):
        return draw(st.sampled_from([f'"{value}"', f"'{value}'", f"“{value}”", f'"""{value}"""']))
    return str(value) if isinstance(value, bool) else written(value)
