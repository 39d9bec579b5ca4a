"""The menu of settings."""

from functools import partial

from engine.words import catalogues, language
from engine.words.translation import _
from frontends.screens.any_game.quiz import name_of_taste
from frontends.screens.toolkit.form import Action, Alternative, Field, Form, Pick, switch
from frontends.services.application import Application
from frontends.services.languages import set_flag


def settings(app: Application) -> None:
    preferences = app.preferences

    def use_language(code: str) -> None:
        preferences.change(language=code)
        set_flag(None)
        form.title = _("Settings")

    def fields() -> list[Field]:
        now, change = preferences.now, preferences.change
        taste = _("not set") if now.risk is None else name_of_taste(now.risk)
        languages = [
            Alternative(code, catalogues.own_name(code), "Language · Sprache · Taal")
            for code in catalogues.languages()
        ]
        rows: list[Field] = [
            Action(_("Your taste"), _("Find it with six quick questions"), app.find_taste, taste),
            switch(
                _("Banker's remarks"),
                _("He comments on your game"),
                now.remarks,
                lambda is_on: change(remarks=is_on),
            ),
            switch(
                _("Suspense"),
                _("A pause before each case and offer"),
                now.suspense,
                lambda is_on: change(suspense=is_on),
            ),
            switch(
                _("Mute"),
                _("In the window, M does this anywhere"),
                now.muted,
                lambda is_on: change(muted=is_on),
            ),
            switch(
                _("Reduced motion"),
                _("Nothing in the window slides or shakes"),
                now.reduced_motion,
                lambda is_on: change(reduced_motion=is_on),
            ),
            switch(
                _("Full screen"),
                _("In the window, F11 does this anywhere"),
                now.full_screen,
                lambda is_on: change(full_screen=is_on),
            ),
            Pick(_("Language"), languages, language.current().code, use_language),
        ]
        if now.risk is not None or now.wealth is not None:
            forget = partial(change, risk=None, wealth=None)
            rows.append(Action(_("Forget my taste"), _("Be judged as a typical player"), forget))
        return rows

    form = Form(app, _("Settings"), fields)
    app.open(form)
