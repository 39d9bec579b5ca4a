"""Asking the system which languages its user prefers."""

import os
import sys
from pathlib import Path


def preferred_languages() -> list[str]:
    """Names such as `de_DE.UTF-8` or `nl-BE`, with the favourite first."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        # The low ten bits are the language, and 0x400 is its first country.
        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(number & 0x3FF | 0x400, "")]
    return _languages_of_a_mac() if sys.platform == "darwin" else []


def _languages_of_a_mac() -> list[str]:
    import plistlib

    try:
        data = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return list(plistlib.loads(data).get("AppleLanguages", []))
    except (OSError, ValueError):
        return []
