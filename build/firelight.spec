"""PyInstaller's recipe for the one-file, windowed program. Run it through package.py."""

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import bundle
from environment import ROOT, WINDOWS
from licences import write_licences

scratch = Path(workpath)
analysis = Analysis(
    [str(ROOT / "scenes" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=list(bundle.DATA_PACKAGES),
    excludes=list(bundle.UNUSED_MODULES),
)
binaries = [
    (name, str(bundle.without_symbols(Path(source), scratch)), kind)
    for name, source, kind in analysis.binaries
    if name not in bundle.HOST_LIBRARIES
]
licences = write_licences((name for name, _, _ in analysis.pure + analysis.binaries), Path(DISTPATH))
data = [*bundle.data_files(scratch), (licences, licences.name)]
# Added here rather than to Analysis, which would read the brackets in a font's name as a pattern.
datas = analysis.datas + [(str(inside), str(source), "DATA") for source, inside in data]

EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    binaries,
    datas,
    name="firelight",
    console=False,
    upx=False,
    icon=str(bundle.icon(scratch)) if WINDOWS else None,
)
