"""Choosing the language: by a flag, or else the edition's, the setting or the system's."""

from engine.core.game import Rules
from engine.errors import BadRequest
from engine.store.settings import load_settings
from engine.words import catalogues, language
from engine.words.text import listed, quoted

_flag: str | None = None


def set_flag(code: str | None) -> None:
    global _flag
    _flag = code and code.strip().lower().replace("-", "_").partition("_")[0]
    if _flag and _flag not in (known := catalogues.languages()):
        _flag = None
        raise BadRequest(f"The language is {listed(known, 'or')}, not {quoted(code or '')}.")
    use_language_for(None)


def use_language_for(rules: Rules | None) -> None:
    code = _flag or getattr(rules, "language", None) or load_settings().language
    if (code := code or catalogues.system_language()) != language.current().code:
        catalogues.use_language(code)
