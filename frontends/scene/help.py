"""The help page."""

from frontends.scene.pages import Page, Section
from frontends.scene.screen import Navigator

RULES_IN_SHORT = (
    "Set one case aside, then open the others a few at a time. After each round the "
    "banker offers to buy your case. Take a deal and the money is yours. Refuse them "
    "all and you win what is in the case. Every move is saved as you make it."
)
_HELP = (
    Section(
        "Deal or No Deal",
        (("", RULES_IN_SHORT),),
    ),
    Section(
        "Playing",
        (
            ("7 Enter", "Pick case 7. The arrows and Enter, or a click, do the same."),
            ("D  N", "Deal, or no deal. S and K swap or keep."),
            ("D  C", "At a card table: deal a hand, or cash out."),
            ("A", "Turn the advisor on or off. It works out best play at each offer."),
            ("Any key", "Skip the suspense. It never answers the next question."),
            ("PgUp PgDn", "Scroll the log book, as the mouse wheel does."),
            ("Esc  Q", "Go to the menu, or quit. You can resume later."),
        ),
    ),
    Section(
        "Replaying",
        (
            ("Space", "Play or pause, with + and - for the speed."),
            ("← →", "Step back and forward. Home and End go all the way."),
            ("↑ ↓", "Go to the last or the next round, or type its number."),
            ("V  W", "Review the game, or ask what if and play on from here."),
        ),
    ),
)


def help_page(navigator: Navigator) -> Page:
    return Page(navigator, "Help", _HELP)
