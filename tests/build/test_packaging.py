import shutil
import subprocess
import sys
import tomllib

import bundle
import environment
import glibc
import licences
import package
import pytest
from packaging.requirements import Requirement

from game.table.paint.typesetting import fonts


def names(extensions=(), libraries=()):
    return {library.name for library in licences.libraries_in([*extensions], [*libraries])}


def test_a_library_without_a_notice_stops_the_build():
    with pytest.raises(SystemExit, match=r"no notice for libs/libsurprise\.so\.1\. "):
        names(libraries=["libz.so.1", "libs/libsurprise.so.1"])


@pytest.mark.parametrize(
    "file", ["pygame_ce.libs/libfreetype-b83c5fb4.so.6", "pygame/.dylibs/libfreetype.6.dylib", "SDL2_ttf.dll"]
)
def test_a_library_is_known_under_each_system_s_name_and_inside_another(file):
    assert "FreeType" in names(libraries=[file])


@pytest.mark.parametrize(
    ("file", "library"),
    [("uharfbuzz/_harfbuzz.abi3.so", "HarfBuzz"), ("bidi/bidi.cp311-win_amd64.pyd", "PyO3 and once_cell")],
)
def test_a_library_that_is_linked_into_an_extension_gets_a_notice(file, library):
    assert library in names(extensions=[file])


def test_only_what_is_bundled_gets_a_notice():
    assert names(extensions=["lib-dynload/pyexpat.so", "lib-dynload/math.so"]) == {"Expat"}


def test_every_library_has_a_licence_or_says_where_its_terms_are():
    table = tomllib.loads(licences._LIBRARIES.read_text(encoding="utf-8"))
    assert [name for name, facts in table.items() if not facts.keys() & {"licence", "note"}] == []


def test_the_lgpl_notice_points_to_each_librarys_own_source_and_says_how_to_replace_it():
    files = ["surface.so", "bidi.abi3.so", "libmpg123.so.0", "libsdl2-2.so"]
    notice = licences.opening(licences.libraries_in([], files))
    sources = [line.split(":")[0].strip() for line in notice.splitlines() if "https://" in line]
    assert sources == ["mpg123", "pygame-ce", "python-bidi"]
    assert "`_internal`" in notice
    assert "Firelight's source" not in notice


def test_each_python_has_exactly_one_pin_of_each_package():
    lines = environment.PINS.read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for minor in range(environment.OLDEST_PYTHON[1], 17):
        chosen = (
            pin for pin in pins if not pin.marker or pin.marker.evaluate({"python_version": f"3.{minor}"})
        )
        assert sorted(pin.name for pin in chosen) == sorted({pin.name for pin in pins})


def test_every_font_that_the_table_sets_is_bundled():
    bundled = {(family, f"{font}.ttf") for family, names in bundle.FONTS.items() for font in names}
    assert bundled == fonts.FILES


def test_a_file_over_the_limit_stops_the_build(tmp_path):
    binary = tmp_path / "firelight"
    with binary.open("wb") as file:
        file.truncate(55 * 2**20)
        package.require_small(binary)
        file.truncate(56 * 2**20)
    with pytest.raises(SystemExit, match=r"56\.0 MiB, and may be at most 55"):
        package.require_small(binary)


@pytest.mark.skipif(not shutil.which("sha256sum"), reason="needs sha256sum")
def test_sha256sum_accepts_the_checksums_until_a_file_changes(tmp_path):
    (tmp_path / "inner").mkdir()
    for name in ("firelight", "inner/library"):
        (tmp_path / name).write_text(name)
    package.write_checksums(tmp_path)
    check = ["sha256sum", "--check", "--status", package.CHECKSUMS]
    assert subprocess.call(check, cwd=tmp_path) == 0
    (tmp_path / "inner/library").write_text("changed")
    assert subprocess.call(check, cwd=tmp_path) == 1


def test_glibc_versions_are_compared_as_numbers(monkeypatch):
    headers = "0x069691b4 0x00 04 GLIBC_2.34\n0x0d696914 0x00 03 GLIBC_2.4\n0x08922974 0x00 02 GLIBCXX_3.4\n"
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: headers)
    assert glibc.oldest_glibc([sys.executable]) == "2.34"
