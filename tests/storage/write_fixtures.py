"""`python -m tests.storage.write_fixtures` adds what the fixtures lack, and takes nothing from them."""

from pathlib import Path

from game.rules import GAMES
from game.storage.saves.files import save
from game.storage.saves.save_file import FORMAT
from tests.storage.matches import played
from tests.storage.names import SUBJECTS, names

FIXTURES = Path(__file__).parent / "fixtures"
DECISIONS = 60


def fixture_path(game: str) -> Path:
    return FIXTURES / f"{game}-format-{FORMAT}.json"


def names_path(subject: str) -> Path:
    return FIXTURES / "names" / f"{subject}.txt"


def released_names(subject: str) -> set[str]:
    path = names_path(subject)
    return set(path.read_text(encoding="utf-8").splitlines() if path.exists() else ())


if __name__ == "__main__":
    for subject in SUBJECTS:
        lines = sorted(released_names(subject) | names(subject))
        names_path(subject).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    for game in GAMES:
        if not fixture_path(game).exists():
            save(played(DECISIONS, game), fixture_path(game))
