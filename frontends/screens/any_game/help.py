"""The help page."""

from engine.core.game import AnyGame, Rules
from engine.words.translation import _
from frontends.screens.presenting.game_folders import presenter_class
from frontends.screens.toolkit.pages import Page, Section
from frontends.screens.toolkit.screen import Navigator


def help_page(navigator: Navigator, game: AnyGame, rules: Rules) -> Page:
    presenter = presenter_class(game)
    about, own_keys = presenter.help(game, rules)
    playing = (
        *own_keys,
        (_("Any key"), _("Skip the suspense. It never answers the next question.")),
        ("PgUp PgDn", _("Scroll the log book, as the mouse wheel does.")),
        ("Esc  Q", _("Go to the menu, or quit. You can resume later.")),
    )
    replaying = [
        (_("Space"), _("Play or pause, with + and - for the speed.")),
        ("← →", _("Step back and forward. Home and End go all the way.")),
        ("↑ ↓", _("Go to the last or the next round, or type its number.")),
        ("W", _("Ask what if, and play on from here.")),
    ]
    if presenter.has_advice:
        replaying.append(("V", _("Review the game.")))
    sections = about, Section(_("Playing"), playing), Section(_("Replaying"), tuple(replaying))
    return Page(navigator, _("Help"), sections)
