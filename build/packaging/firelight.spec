"""PyInstaller's recipe for the windowed program: one file, or with --folder a folder. Run it through package.py."""

import shutil
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, *map(str, Path(SPECPATH).parents[:2])]  # This folder, build/ and the checkout.

import bundle
from environment import MACOS, ROOT, WINDOWS
from glibc import oldest_glibc
from licences import write_licences
from package import APP

from game.commands.version import VERSION

scratch, dist = Path(workpath), Path(DISTPATH)
analysis = Analysis(
    [str(ROOT / "scenes" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=list(bundle.DATA_PACKAGES),
    excludes=list(bundle.UNUSED_MODULES),
)
binaries = [
    (name, str(bundle.without_symbols(Path(source), scratch)), kind)
    for name, source, kind in analysis.binaries
    if bundle.is_wanted(name)
]
licences = write_licences(
    dist,
    modules=[name for name, _, _ in analysis.pure],
    extensions=[name for name, _, kind in binaries if kind == "EXTENSION"],
    libraries=[name for name, _, kind in binaries if kind == "BINARY"],
)
data = [*bundle.data_files(scratch), (licences, licences.name)]
# Added here rather than to Analysis, which would read the brackets in a font's name as a pattern.
datas = [(str(inside), str(source), "DATA") for source, inside in data]
datas += [entry for entry in analysis.datas if bundle.is_wanted(entry[0])]

icon = str(bundle.icon(scratch))
code = PYZ(analysis.pure), analysis.scripts
settings = {"name": "firelight", "console": False, "upx": False, "icon": icon if WINDOWS else None}
if "--folder" in sys.argv:
    program = EXE(*code, exclude_binaries=True, **settings)
    folder = COLLECT(program, binaries, datas, name="firelight", upx=False)
else:
    program = EXE(*code, binaries, datas, **settings)

if MACOS:
    about = {
        "NSHighResolutionCapable": True,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": "14.0",  # numpy's wheel for Apple silicon needs it.
    }
    BUNDLE(folder, name=APP, icon=icon, version=VERSION, bundle_identifier="app.firelight", info_plist=about)
elif not WINDOWS:
    shutil.copy(icon, dist)
    shutil.copy(Path(SPECPATH, "firelight.desktop"), dist)
    glibc = oldest_glibc([program.name, *(source for _, source, _ in binaries)])
    print(f"This build needs glibc {glibc} or later.")
