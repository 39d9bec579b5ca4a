"""The menu of settings."""

from functools import partial

from engine.words import catalogues, language
from engine.words.text import labelled
from engine.words.translation import N_, _
from frontends.app.application import Application
from frontends.app.languages import set_flag
from frontends.scene.screens.quiz import name_of_taste
from frontends.scene.toolkit.menu import Entry, Menu, numbered, open_menu
from frontends.scene.toolkit.screen import Button

_SWITCHES = (
    ("remarks", N_("Banker's remarks"), N_("He comments on your game")),
    ("suspense", N_("Suspense"), N_("A pause before each case and offer")),
    ("muted", N_("Mute"), N_("In the window, M does this anywhere")),
    ("reduced_motion", N_("Reduced motion"), N_("Nothing in the window slides or shakes")),
    ("full_screen", N_("Full screen"), N_("In the window, F11 does this anywhere")),
)


def settings(app: Application) -> None:
    preferences = app.preferences

    def use(code: str) -> None:
        preferences.change(language=code)
        set_flag(None)
        app.home()

    def choose_language() -> None:
        entries = (
            (catalogues.own_name(code), "", partial(use, code)) for code in catalogues.languages()
        )
        open_menu(app, _("Language"), entries)

    def items() -> list[Button]:
        now = preferences.now
        taste = _("not set") if now.risk is None else name_of_taste(now.risk)
        entries: list[Entry] = [
            (
                labelled(_("Your taste"), taste),
                _("Find it with six quick questions"),
                app.find_taste,
            ),
            *(
                (
                    labelled(_(label), _("on") if getattr(now, name) else _("off")),
                    _(detail),
                    partial(preferences.toggle, name),
                )
                for name, label, detail in _SWITCHES
            ),
        ]
        name = catalogues.own_name(language.current().code)
        entries.append(
            (labelled(_("Language"), name), "Language · Sprache · Taal", choose_language)
        )
        if now.risk is not None or now.wealth is not None:
            forget = partial(preferences.change, risk=None, wealth=None)
            entries.append((_("Forget my taste"), _("Be judged as a typical player"), forget))
        return numbered(entries)

    app.open(Menu(app, _("Settings"), items))
