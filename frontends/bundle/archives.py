"""Zips that keep links and executable bits, without which a program for macOS cannot start."""

import os
import stat
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROGRAM_ZIP = Path("dist", f"Dealhouse-{SYSTEM}.zip")


def pack(folder: Path, zipped: Path) -> None:
    zipped.parent.mkdir(exist_ok=True)
    with ZipFile(zipped, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for parent, folders, files in os.walk(folder):
            for path in sorted(Path(parent, name) for name in (*folders, *files)):
                name = path.relative_to(folder.parent).as_posix()
                if path.is_symlink():
                    link = ZipInfo(name)
                    link.external_attr = (stat.S_IFLNK | 0o755) << 16
                    archive.writestr(link, os.readlink(path))
                else:
                    archive.write(path, name)


def unpack(zipped: Path, folder: Path) -> Path:
    """Unpacks a built program as a person's own tools would, and returns the file to start."""
    if sys.platform == "win32":
        with ZipFile(zipped) as archive:
            archive.extractall(folder)
    else:
        subprocess.run(["unzip", "-q", zipped, "-d", folder], check=True)
    names = "Dealhouse.exe", "Dealhouse.app/Contents/MacOS/Dealhouse", "Dealhouse"
    return next(path for name in names if (path := folder / "Dealhouse" / name).is_file())
