"""The translations that are installed."""

import gettext
import re
from functools import cache
from pathlib import Path

from engine.words.language import ENGLISH, Language, switch_to
from engine.words.system_languages import preferred_languages

LOCALES, DOMAIN = Path(__file__).with_name("locales"), "dealhouse"


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(path.parts[-3] for path in LOCALES.glob(f"*/*/{DOMAIN}.mo"))


def system_language() -> str:
    """The first of the user's languages that we speak."""
    wanted = (re.split("[-_.@]", name)[0].lower() for name in preferred_languages())
    return next((code for code in wanted if code in languages()), ENGLISH)


def language_called(code: str) -> Language:
    """Loads a language. One that has no catalogue gives English."""
    catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)
    return Language(code if code in languages() else ENGLISH, catalogue)


def use_language(code: str) -> None:
    """Sets the language of all text that this thread or task makes from now on."""
    switch_to(language_called(code))


def own_name(code: str) -> str:
    from babel import Locale

    return str(Locale.parse(code).get_display_name()).capitalize()
