"""The help page, and any other page of text."""

from typing import NamedTuple

from frontends.scene.screen import Navigator, Screen


class Section(NamedTuple):
    heading: str
    rows: tuple[tuple[str, str], ...]
    """Each is a term, which may be empty, and its text."""


class Page(Screen):
    def __init__(self, navigator: Navigator, title: str, sections: tuple[Section, ...]) -> None:
        super().__init__(navigator)
        self.title = title
        self.sections = sections
        self.top = 0
        """The first line in sight. The frontend, which wraps the text, keeps it within bounds."""

    def press(self, key: str) -> None:
        steps = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
        if key in steps:
            self.top = max(0, self.top + steps[key])
        else:
            super().press("escape" if key in ("enter", "space", "?") else key)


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
        ),
    ),
)


def help_page(navigator: Navigator) -> Page:
    return Page(navigator, "Help", _HELP)
