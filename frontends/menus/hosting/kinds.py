"""Asking what kind of show this is, so that only the settings that matter for it are shown."""

from functools import partial

from engine.words.translation import _
from frontends.menus.hosting.on_phones import ExperimentForm, LessonForm, PartyForm
from frontends.menus.hosting.show_form import ShowForm
from frontends.menus.hosting.stage import StageForm
from frontends.menus.past_shows import open_past_shows
from frontends.screens.toolkit.menu import Entry, open_menu
from frontends.services.application import Application


def host_a_show(app: Application) -> None:
    kinds: list[tuple[str, str, type[ShowForm]]] = [
        (_("A lesson"), _("A quiz on phones, which runs itself"), LessonForm),
        (_("A party"), _("Everybody plays on a phone, perhaps for real prizes"), PartyForm),
        (_("An experiment on risk"), _("See how bold a class is"), ExperimentForm),
        (_("A show on a stage"), _("Contestants or teams play, with no phones"), StageForm),
    ]
    entries: list[Entry] = [
        (label, detail, partial(form.open_in, app)) for label, detail, form in kinds
    ]
    entries.append(
        (_("Past shows"), _("Their reports, and deleting them"), partial(open_past_shows, app))
    )
    open_menu(app, _("Host a show"), entries, _("What kind of show is it?"))
