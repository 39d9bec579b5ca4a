"""What is remembered from one run to the next, in `settings.json` beside the saved games."""

import json
import os
import warnings
from pathlib import Path
from typing import Any

import attrs

from engine.errors import BadFile
from engine.store.files import cause_of, read_text
from engine.store.home import home

_MAX_BYTES = 64 * 1024


@attrs.frozen
class Settings:
    risk: float | None = None
    wealth: int | None = None
    """In cents."""
    muted: bool = False
    reduced_motion: bool = False
    full_screen: bool = False


_VALID: dict[str, Any] = {
    "risk": lambda value: value is None or (type(value) in (int, float) and abs(value) <= 30),
    "wealth": lambda value: value is None or (type(value) is int and 0 <= value < 10**15),
}


def load_settings() -> Settings:
    """A damaged file costs a warning, and never a game."""
    try:
        stored = _read(_path())
    except BadFile as error:
        warnings.warn(f"{error}. The default settings are used.", stacklevel=2)
        return Settings()
    return Settings(
        **{name: stored[name] for name in attrs.fields_dict(Settings) if name in stored}
    )


def save_settings(**changes: object) -> None:
    """Keeps keys that it does not know, which a later release may have written."""
    path = _path()
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        try:
            stored = _read(path)
        except BadFile:
            stored = {}
            path.replace(path.with_suffix(".damaged"))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(stored | changes, indent=2) + "\n", encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise BadFile(path, f"the settings cannot be saved: {cause_of(error)}") from None


def _path() -> Path:
    return home() / "settings.json"


def _read(path: Path) -> dict[str, Any]:
    if not os.path.exists(path):
        return {}
    try:
        stored = json.loads(read_text(path, _MAX_BYTES))
    except (ValueError, RecursionError) as error:
        raise BadFile(path, "is not valid JSON", getattr(error, "lineno", None)) from None
    if not isinstance(stored, dict):
        raise BadFile(path, "expected a JSON object")
    for name in attrs.fields_dict(Settings):
        if name in stored and not _VALID.get(name, lambda value: type(value) is bool)(stored[name]):
            raise BadFile(path, f"{name} cannot be {json.dumps(stored[name])[:40]}")
    return stored
