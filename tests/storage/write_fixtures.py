"""`python -m tests.storage.write_fixtures` adds a half-played save for each game that lacks a current one."""

from pathlib import Path

from game.rules import GAMES
from game.storage.save_file import FORMAT
from game.storage.saves import save
from tests.storage.matches import played

FIXTURES = Path(__file__).parent / "fixtures"
DECISIONS = 60


def fixture_path(game: str) -> Path:
    return FIXTURES / f"{game}-format-{FORMAT}.json"


if __name__ == "__main__":
    for game in GAMES:
        if not fixture_path(game).exists():
            save(played(DECISIONS, game), fixture_path(game))
