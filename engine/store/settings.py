"""What is remembered from one run to the next, in `settings.json` beside the saved games."""

import json
import os
import warnings
from pathlib import Path
from typing import Any

import attrs
from attrs import field
from attrs.validators import deep_mapping, ge, instance_of, le, lt, optional

from engine.errors import BadFile
from engine.store.files import file_error, read_bytes, replace_file
from engine.store.home import home
from engine.words.translation import N_, _

_MAX_BYTES = 64 * 1024


@attrs.frozen
class Settings:
    risk: float | None = field(default=None, validator=optional([ge(-30), le(30)]))
    wealth: int | None = field(
        default=None, validator=optional([instance_of(int), ge(0), lt(10**15)])
    )
    """The player's wealth, in cents."""
    muted: bool = field(default=False, validator=instance_of(bool))
    reduced_motion: bool = field(default=False, validator=instance_of(bool))
    full_screen: bool = field(default=False, validator=instance_of(bool))
    remarks: bool = field(default=True, validator=instance_of(bool))
    suspense: bool = field(default=True, validator=instance_of(bool))
    language: str | None = field(default=None, validator=optional(instance_of(str)))
    choices: dict[str, dict[str, str]] = field(
        factory=dict,
        validator=deep_mapping(
            instance_of(str),
            deep_mapping(instance_of(str), instance_of(str), instance_of(dict)),
            instance_of(dict),
        ),
    )
    """The options of each game that was begun from a menu, with the latest game last."""
    show: dict[str, str] = field(
        factory=dict, validator=deep_mapping(instance_of(str), instance_of(str), instance_of(dict))
    )
    """How "Host a show" was last set up."""


def load_settings() -> Settings:
    """Reads the settings. A damaged file gives a warning and the defaults."""
    try:
        return _read(_path())[0]
    except BadFile as error:
        warnings.warn(_("{fault}. The default settings are used.", fault=error), stacklevel=2)
        return Settings()


def save_settings(**changes: object) -> None:
    """Changes some settings. It keeps unknown keys, which a later release may have written."""
    path = _path()
    with file_error(path, N_("the settings cannot be saved: {cause}")):
        try:
            stored = _read(path)[1]
        except BadFile as error:
            stored, kept = {}, path.replace(path.with_suffix(".damaged"))
            warnings.warn(_("{fault}. It is kept as {path}.", fault=error, path=kept), stacklevel=2)
        replace_file(path, json.dumps(stored | changes, indent=2).encode() + b"\n")


def _path() -> Path:
    return home() / "settings.json"


def _read(path: Path) -> tuple[Settings, dict[str, Any]]:
    """The settings, and all that the file holds."""
    if not os.path.exists(path):
        return Settings(), {}

    try:
        stored = json.loads(read_bytes(path, _MAX_BYTES))
    except (ValueError, RecursionError) as error:
        raise BadFile(path, "is not valid JSON", getattr(error, "lineno", None)) from None
    if not isinstance(stored, dict):
        raise BadFile(path, "expected a JSON object")
    known = {name: stored[name] for name in attrs.fields_dict(Settings) if name in stored}
    for name, value in known.items():
        try:
            Settings(**{name: value})
        except (TypeError, ValueError):
            raise BadFile(path, f"{name} cannot be {json.dumps(value)[:40]}") from None
    return Settings(**known), stored
