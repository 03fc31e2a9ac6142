"""The shape of the source tree."""

from collections import Counter

MOST_MODULES = 20


def test_no_folder_holds_so_many_modules_that_its_structure_is_hidden(pytestconfig):
    root = pytestconfig.rootpath
    modules = (path for top in ("build", "game", "scenes", "tests") for path in (root / top).rglob("*.py"))
    counts = Counter(str(path.parent.relative_to(root)) for path in modules)
    assert {folder: number for folder, number in counts.items() if number > MOST_MODULES} == {}
