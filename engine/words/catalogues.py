"""The translations that are installed."""

import gettext
from pathlib import Path

from engine.words import language
from engine.words.language import ENGLISH

LOCALES, DOMAIN = Path(__file__).with_name("locales"), "dealhouse"


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.parts[-3] for path in LOCALES.glob(f"*/*/{DOMAIN}.mo"))]


def system_language() -> str:
    found = gettext.find(DOMAIN, LOCALES)
    return Path(found).parts[-3] if found else ENGLISH


def use_language(code: str) -> None:
    """Applies to all text that is made from now on. One that is not installed gives English."""
    language.catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)
    language.code = code if code in languages() else ENGLISH


def own_name(code: str) -> str:
    from babel import Locale

    return str(Locale.parse(code).get_display_name()).capitalize()
