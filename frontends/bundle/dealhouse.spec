# PyInstaller runs this file, and gives it the names that it does not import.
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from frontends.bundle import contents
from frontends.bundle.licences import copy_licences

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=[*contents.our_modules(), "ziafont.fonts", "ziamath.fonts"],
    datas=[
        *contents.our_data(),
        *(file for name in contents.WITH_DATA for file in collect_data_files(name)),
        *collect_data_files("font_source_sans_pro", includes=contents.FONTS),
        *copy_metadata("dealhouse"),  # our games and frontends are found by their entry points
    ],
    excludes=contents.UNUSED_MODULES,
    # The index of saved games tells by our source whether what it has kept is still right.
    module_collection_mode=dict.fromkeys(contents.PACKAGES, "pyz+py"),
)
if sys.platform == "linux":
    analysis.exclude_system_libraries()
    # A zip would hold each linked library twice, and they find each other without the links.
    analysis.datas = [one for one in analysis.datas if one[2] != "SYMLINK"]
files = [one for one in (*analysis.binaries, *analysis.datas) if contents.is_needed(one[0])]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="Dealhouse",
    exclude_binaries=True,
    console=False,
    icon=str(Path(DISTPATH, "icon.ico")) if sys.platform == "win32" else None,
)
folder = Path(DISTPATH, "Dealhouse")
if sys.platform == "darwin":
    BUNDLE(
        COLLECT(program, files, name="collected"),
        name="Dealhouse.app",
        icon=str(Path(DISTPATH, "icon.icns")),
        bundle_identifier="dealhouse.Dealhouse",
        version=version("dealhouse"),
        info_plist={"NSLocalNetworkUsageDescription": "Phones on this network join the show."},
    )
    folder.mkdir()
    shutil.move(Path(DISTPATH, "Dealhouse.app"), folder)
else:
    COLLECT(program, files, name=folder.name)
sources = [source for _name, source, kind in (*analysis.pure, *files) if source and kind != "SYMLINK"]
# A compiled module is under its package's licence, but python-bidi's holds others' code too.
libraries = [
    source
    for name, source, kind in files
    if kind == "BINARY" or (kind == "EXTENSION" and name.startswith("bidi"))
]
copy_licences(sources, libraries, folder / "Licences")
