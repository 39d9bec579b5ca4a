"""The help page."""

from frontends.scene.toolkit.pages import Page, Section
from frontends.scene.toolkit.screen import Navigator

RULES_IN_SHORT = (
    "Set one case aside, then open the others a few at a time. After each round the "
    "banker offers to buy your case. Take a deal and the money is yours. Refuse them "
    "all and you win what is in the case. Every move is saved as you make it."
)
_ANY_GAME = (
    ("Any key", "Skip the suspense. It never answers the next question."),
    ("PgUp PgDn", "Scroll the log book, as the mouse wheel does."),
    ("Esc  Q", "Go to the menu, or quit. You can resume later."),
)
_BRIEFCASES = (
    ("7 Enter", "Pick case 7. The arrows and Enter, or a click, do the same."),
    ("D  N", "Deal, or no deal. S and K swap or keep."),
    ("A", "Turn the advisor on or off. It works out best play at each offer."),
)
_BUTTONS = (("A move", "Press the key on its button, use the arrows and Enter, or click."),)
_REPLAYING = (
    ("Space", "Play or pause, with + and - for the speed."),
    ("← →", "Step back and forward. Home and End go all the way."),
    ("↑ ↓", "Go to the last or the next round, or type its number."),
    ("W", "Ask what if, and play on from here."),
)


def help_page(navigator: Navigator) -> Page:
    """For Deal or No Deal."""
    sections = (
        Section("Deal or No Deal", (("", RULES_IN_SHORT),)),
        Section("Playing", _BRIEFCASES + _ANY_GAME),
        Section("Replaying", (*_REPLAYING, ("V", "Review the game."))),
    )
    return Page(navigator, "Help", sections)


def help_for_other_game(navigator: Navigator, name: str, about: str) -> Page:
    sections = (
        Section(name, (("", f"{about}. Every move is saved as you make it."),)),
        Section("Playing", _BUTTONS + _ANY_GAME),
        Section("Replaying", _REPLAYING),
    )
    return Page(navigator, "Help", sections)
