"""What keys are called on screen."""

_NAMES = {"escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


def key_name(key: str | None) -> str:
    return _NAMES.get(key or "", (key or "").capitalize())
