#!/usr/bin/env bash
# A real Windows Python under Wine, in build/windows. It is used through the Makefile:
#   wine.sh install EXTRA   sets it all up, and installs our wheel with that extra
#   wine.sh COMMAND...      runs a Linux command that may call `wine`
set -euo pipefail
cd "$(dirname "$0")/../.."
base=$PWD/build/windows

export LC_ALL=C.UTF-8 WINEPREFIX=$base/prefix WINEDEBUG=-all
# NumPy needs the real ucrtbase.dll, which comes with that Python.
export WINEDLLOVERRIDES="mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=;winemenubuilder.exe="
export WINEPATH="Z:$base/python;Z:$base/python/Library/bin;Z:$base/python/Scripts"
unset DISPLAY # the tests that need one start their own
trap 'wineserver -k 2>/dev/null || true' EXIT # it ends only what runs in our prefix

# Python cannot start under Wine unless its standard streams are pipes.
piped() { true | "$@" 2>&1 | cat; }

install() {
    if ! command -v wine >/dev/null || ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
        as_root=$([ "$(id -u)" = 0 ] || echo sudo)
        $as_root apt-get update -qq
        $as_root apt-get install -y -qq --no-install-recommends wine wine64 xvfb xdotool
    fi
    if [ ! -e "$base/python/python.exe" ]; then
        command -v micromamba >/dev/null || { echo "Install micromamba first, to fetch Python for Windows." >&2; exit 1; }
        # Wine 8 lacks two functions that Python 3.12 calls.
        micromamba create --quiet --yes --prefix "$base/python" --platform win-64 --channel conda-forge python=3.11
    fi
    if [ ! -e "$WINEPREFIX/system.reg" ]; then
        piped wineboot --init
        piped wine winecfg -v win10
    fi
    # pip reads a package's conditions as Linux, so uv says what Windows needs.
    uv pip compile pyproject.toml --quiet --extra "$1" --constraint requirements.lock \
        --python-platform windows --python-version 3.11 --output-file "$base/requirements.txt"
    python -m pip download --quiet --no-deps --only-binary :all: --platform win_amd64 \
        --python-version 3.11 --dest "$base/wheels" --requirement "$base/requirements.txt"
    # Under Wine, pip leaves an earlier version of ours in place.
    rm -rf "$base"/wheels/dealhouse-* "$base"/python/Lib/site-packages/{dealhouse*,engine,sims,frontends}
    python -m pip wheel --quiet --no-deps --wheel-dir "$base/wheels" .
    windows_pip() { piped wine python -m pip --isolated --quiet "$@"; }
    windows_pip --version >/dev/null || piped wine python -m ensurepip
    windows_pip install --no-index --find-links "Z:$base/wheels" --requirement "Z:$base/requirements.txt"
    windows_pip install --no-index --find-links "Z:$base/wheels" --no-deps --force-reinstall dealhouse
}

if [ "$1" = install ]; then install "$2"; else piped "$@"; fi
