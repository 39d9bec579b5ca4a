"""Fetches the licence texts that wheels leave out, from conda-forge into `build/licences`.

It needs micromamba, on Debian or a system like it. The texts serve the build for every system.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

FOLDER = Path("build", "licences")

LIBRARIES = {
    # pygame's window, pictures and text
    "SDL2": "sdl2",
    "SDL2_image": "sdl2_image",
    "SDL2_ttf": "sdl2_ttf freetype harfbuzz",
    "brotli(common|dec)": "libbrotlicommon",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz",
    "jpeg": "libjpeg-turbo pillow",  # Pillow has the terms of the Independent JPEG Group
    "png16": "libpng",
    "tiff": "libtiff",
    "webp|sharpyuv": "libwebp-base",
    "z|zlib1?": "libzlib zlib-ng",
    # pygame's sound
    "SDL2_mixer": "sdl2_mixer",
    "FLAC": "libflac",
    "asound": "alsa-lib",
    "fluidsynth": "fluidsynth",
    "modplug": "libmodplug",
    "mpg123": "mpg123",
    "ogg": "libogg",
    "opus": "libopus",
    "opusfile": "opusfile",
    "portmidi": "portmidi",
    "pulse(common)?": "pulseaudio-client",
    "sndfile": "libsndfile",
    "vorbis(enc|file)?": "libvorbis",
    # what those need in their turn
    "attr|glib|gpg|gthread|intl": "LGPL-2.1",
    "bz(ip)?2": "bzip2",
    "cap": "libcap",
    "dbus": "dbus",
    "dw|elf": "elfutils python-bidi",  # python-bidi has the GPL 3, to which the LGPL 3 adds
    "gcrypt": "libgcrypt-lib",
    "gomp": "numpy",  # NumPy has the terms of GCC's runtime libraries
    "lz4": "lz4-c",
    "lzma": "xz",
    "pcre": "pcre",
    "selinux": "libselinux1",
    "systemd": "libsystemd0",
    # Python, with what is compiled into it or its modules
    r"python\d*": "Python bzip2 libexpat libffi libmpdec libzlib xz",
    "crypto|ssl": "openssl",
    "expat": "libexpat",
    "ffi": "libffi",
    "(form|menu|ncurses|panel|tinfo)w?": "ncurses",
    r"(msvcp|vcruntime)140(_\d)?": "vc14_runtime",
    # python-bidi's Rust crates
    "bidi": "python-bidi Apache-2.0",
}
"""Each native library's name, with no `lib` or version, and the folders that hold its licence."""

_FOR_PYTHON_PACKAGES = ("latex2mathml",)
_NOT_FETCHED = ("Python", "numpy", "pillow", "python-bidi")
_SPECS = {
    "Apache-2.0": "openssl",
    "LGPL-2.1": "libglib",
    "sdl2": "sdl2=2.30",  # later ones are another project, which stands on SDL 3
    "sdl2_mixer": "sdl2_mixer=2.6",  # the packages of earlier ones have no licence
}
_FOR_WINDOWS = {"vc14_runtime"}
_FROM_DEBIAN = {"libselinux1"}
"""conda-forge has no text for these, and every Debian has them installed."""


def folders_for(library: str) -> list[str]:
    """The folders with the licence of this file, or none if it is not known."""
    name = re.split(r"[-.]", library)[0].removeprefix("lib")
    found = (one for key, one in LIBRARIES.items() if re.fullmatch(key, name, re.IGNORECASE))
    return next(found, "").split()


def main() -> None:
    names = {*" ".join(LIBRARIES.values()).split(), *_FOR_PYTHON_PACKAGES} - {*_NOT_FETCHED}
    missing = {name for name in names if not (FOLDER / name).is_dir()}
    for name in missing & _FROM_DEBIAN:
        text = Path("/usr/share/doc", name, "copyright").read_bytes()
        (FOLDER / name).mkdir(parents=True)
        (FOLDER / name / "copyright").write_bytes(text)
    missing -= _FROM_DEBIAN
    for platform, some in ("linux-64", missing - _FOR_WINDOWS), ("win-64", missing & _FOR_WINDOWS):
        if some:
            _fetch(sorted(some), platform)
    print(f"{FOLDER} has the licences of {len(names)} libraries.")


def _fetch(names: list[str], platform: str) -> None:
    specs = [_SPECS.get(name, name) for name in names]
    with tempfile.TemporaryDirectory() as cache:
        flags = "--quiet", "--yes", "--download-only", "--no-deps", "--channel", "conda-forge"
        place = "--platform", platform, "--prefix", str(Path(cache, "unused"))
        env = os.environ | {"CONDA_PKGS_DIRS": cache}
        subprocess.run(["micromamba", "create", *flags, *place, *specs], env=env, check=True)
        indexes = Path(cache).rglob("info/index.json")
        infos = {json.loads(path.read_bytes())["name"]: path.parent for path in indexes}
        for name, spec in zip(names, specs, strict=True):
            shutil.copytree(infos[spec.partition("=")[0]] / "licenses", FOLDER / name)


if __name__ == "__main__":
    main()
