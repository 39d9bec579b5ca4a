"""Colours. The screen paints its own background, so a light terminal changes nothing.

Solid shapes are drawn in reverse video, which is all that is left of them under NO_COLOR.
"""

_NIGHT, _PANEL, _GOLD, _SILVER = "#121212", "#262626", "#ffd75f", "#bcbcbc"
_BLUE, _RED, _GREEN = "#5fafff", "#ff5f5f", "#5fd787"


def _solid(colour: str, ink: str = _NIGHT) -> str:
    return f"fg:{colour} bg:{ink} reverse"


PALETTE = {
    "screen": f"fg:#e4e4e4 bg:{_NIGHT}",
    "bar": f"fg:#d0d0d0 bg:{_PANEL}",
    "brand": f"{_solid(_GOLD)} bold",
    "key": f"fg:{_GOLD} bold",
    "dim": "fg:#949494",
    "rule": "fg:#585858",
    "strong": "fg:#ffffff bold",
    "gold": f"fg:{_GOLD} bold",
    "good": f"fg:{_GREEN} bold",
    "bad": f"fg:{_RED} bold",
    "big-loss": f"{_solid('#d70000', '#ffffff')} bold",
    "remark": "fg:#d7afff italic",
    "low": f"fg:{_BLUE}",
    "high": "fg:#ffaf5f",
    "prize-low": f"{_solid('#005faf', '#ffffff')} bold",
    "prize-high": f"{_solid('#af0000', '#ffffff')} bold",
    "prize-gone": "fg:#808080 strike",
    "silver": f"fg:{_SILVER}",
    "silver-solid": f"{_solid(_SILVER)} bold",
    "own": f"fg:{_GOLD}",
    "own-solid": f"{_solid(_GOLD)} bold",
    "focus": "fg:#5fffff",
    "focus-solid": f"{_solid('#5fffff')} bold",
    "felt": "bg:#005f00",
    "card-back": "fg:#5f87d7 bg:#00005f",
    "card-red": f"{_solid('#ffffff', '#d70000')} bold",
    "card-black": f"{_solid('#ffffff')} bold",
    "card-red-marked": f"{_solid('#ffffaf', '#d70000')} bold",
    "card-black-marked": f"{_solid('#ffffaf')} bold",
    "dialog": f"bg:{_PANEL}",
    "button": f"{_solid('#585858', '#ffffff')} bold",
    "button-yes": f"{_solid('#00875f', '#ffffff')} bold",
    "button-no": f"{_solid('#af0000', '#ffffff')} bold",
}
