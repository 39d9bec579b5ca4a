"""What keys are called on screen."""

from engine.words.translation import N_, _

_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_WORDS = {"escape": N_("Esc"), "enter": N_("Enter"), "space": N_("Space"), "delete": N_("Del")}


def key_name(key: str | None) -> str:
    return _(_WORDS[key]) if key in _WORDS else _SIGNS.get(key or "", (key or "").capitalize())
