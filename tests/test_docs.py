"""The links and repository paths in the README, the changelog and the docs lead somewhere."""

import re
from pathlib import Path

import pytest

from game.rules import GAMES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ("build", "game", "scenes", "tests")
MODULE_NAMES = {path.name for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*.py")}

FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
CODE = re.compile(r"```.*?```|`[^`]+`", re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
PATH = re.compile(r"(?<![\w./-])(?:\.ci|\.github|assets|build|docs|game|scenes|tests)/[\w./*-]*")
MODULE_NAME = re.compile(r"`(\w+\.py)`")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", FENCED.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for path, anchor in LINK.findall(CODE.sub("", page.read_text("utf-8"))):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}".rstrip("#"))
    return broken


def exists(path):
    """GAME stands for every game, and COMMIT or N for anything. A module may be named without its `.py`."""
    pattern = re.sub(r"\b(COMMIT|N)\b", "*", path).rstrip("/")
    if "GAME" in pattern:
        return all(
            any(exists(pattern.replace("GAME", name)) for name in (key, key.replace("-", "_")))
            for key in GAMES
        )
    return any(ROOT.glob(pattern)) or any(ROOT.glob(f"{pattern}.py"))


def missing_paths(page):
    text = page.read_text("utf-8")
    paths = [path for code in CODE.findall(text) for path in PATH.findall(code)]
    return [
        *(path for path in paths if not exists(path)),
        *(name for name in MODULE_NAME.findall(text) if name not in MODULE_NAMES),
    ]


each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


@each_page
def test_every_relative_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


@each_page
def test_every_repository_path_exists(page):
    assert missing_paths(page) == []


def test_broken_links_and_missing_paths_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A title\n[a](page.md#a-title) [b](#no-title) [c](gone.md) `game/rules/GAME/rules.py`\n"
        "`game/rules/GAME/horde` `gone.py`\n```\npython build/gone.py\n```\n"
    )
    assert broken_links(page) == ["#no-title", "gone.md"]
    assert missing_paths(page) == ["game/rules/GAME/horde", "build/gone.py", "gone.py"]
