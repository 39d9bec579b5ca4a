"""What is remembered from one run to the next, in `settings.json` beside the saved games."""

import json
import os
import warnings
from pathlib import Path
from typing import Any

import attrs
from attrs import field
from attrs.validators import ge, le, lt, optional

from engine.errors import BadFile, DealhouseError
from engine.store.files import file_error, read_bytes
from engine.store.home import home
from engine.words.translation import N_, _

_MAX_BYTES = 64 * 1024


@attrs.frozen
class Settings:
    risk: float | None = field(default=None, validator=optional([ge(-30), le(30)]))
    wealth: int | None = field(default=None, validator=optional([ge(0), lt(10**15)]))
    """In cents."""
    muted: bool = False
    reduced_motion: bool = False
    full_screen: bool = False


def load_settings() -> Settings:
    """A damaged file costs a warning, and never a game."""
    try:
        return _read(_path())[0]
    except BadFile as error:
        warnings.warn(_("{fault}. The default settings are used.", fault=error), stacklevel=2)
        return Settings()


def save_settings(**changes: object) -> None:
    """Keeps keys that it does not know, which a later release may have written."""
    path = _path()
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    with file_error(path, N_("the settings cannot be saved: {cause}")):
        try:
            stored = _read(path)[1]
        except BadFile as error:
            stored, kept = {}, path.replace(path.with_suffix(".damaged"))
            warnings.warn(_("{fault}. It is kept as {path}.", fault=error, path=kept), stacklevel=2)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(json.dumps(stored | changes, indent=2) + "\n", encoding="utf-8")
        draft.replace(path)


def _path() -> Path:
    return home() / "settings.json"


def _read(path: Path) -> tuple[Settings, dict[str, Any]]:
    """The settings, and all that the file holds."""
    if not os.path.exists(path):
        return Settings(), {}
    from engine.store.strict import structure  # with no file there is no need to wait for cattrs

    try:
        stored = json.loads(read_bytes(path, _MAX_BYTES))
    except (ValueError, RecursionError) as error:
        raise BadFile(path, "is not valid JSON", getattr(error, "lineno", None)) from None
    if not isinstance(stored, dict):
        raise BadFile(path, "expected a JSON object")
    known = {name: stored[name] for name in attrs.fields_dict(Settings) if name in stored}
    try:
        return structure(known, Settings, "settings"), stored
    except DealhouseError as error:
        raise BadFile(path, str(error)) from None
