"""The host's commands once the podium is on show: the debrief, the report and the lists."""

import click

from engine.errors import IllegalMove
from engine.words.text import joined, labelled
from engine.words.translation import N_, _
from frontends.screens.toolkit.pages import Section
from frontends.show.commands.row import HostCommand, Reply
from frontends.show.host import Host
from frontends.show.report.saving import has_debrief, report_path, whole_debrief
from frontends.show.room_screens.debrief import DebriefSlide


def ending_commands(host: Host) -> list[HostCommand]:
    def next_slide(_text: str) -> Reply:
        if host.room.is_over and host.room.everybody_plays and not can_debrief:
            raise IllegalMove(_("No game was finished, so there is nothing to show."))
        if not can_debrief:
            raise IllegalMove(_("The debrief comes after the podium of a show on phones."))
        host.turn_debrief(1)
        return Reply(is_on_screen=True)

    def open_report(_text: str) -> Reply:
        host.save_lists(whole_debrief(host.show, lambda share: None))
        click.launch(str(path := report_path(host.runner.path)))
        return Reply(_("The report is saved as {path}", path=path), is_on_screen=True)

    can_debrief = host.room.is_over and has_debrief(host.show)
    is_debriefing = host.debrief_page is not None
    return [
        HostCommand(
            N_("debrief"),
            "d",
            _("Next slide") if is_debriefing else _("How the room decided"),
            _("After the podium, show the room how it decided, one slide at a time."),
            next_slide,
            is_offered=can_debrief,
            is_choice=True,
            keeps_its_key=False,
        ),
        HostCommand(
            N_("previous"),
            "left",
            _("Previous slide"),
            _("Go back one slide."),
            lambda _text: host.turn_debrief(-1),
            is_offered=is_debriefing,
        ),
        HostCommand(
            N_("report"),
            "r",
            _("Report, with names"),
            _("After the podium, open the report. It has each person's marks."),
            open_report,
            is_offered=host.room.is_over,
        ),
        HostCommand(
            N_("lists"),
            "i",
            _("Your lists"),
            _("After the finale, see where the lists are saved."),
            lambda _text: Reply(title=_("Finale"), sections=(saved_lists(host),)),
            is_offered=bool(host.saved_lists),
            keeps_its_key=False,
        ),
    ]


def saved_lists(host: Host) -> Section:
    return Section(_("Your lists"), tuple(("", str(outcome)) for outcome in host.saved_lists))


def slide_as_text(slide: DebriefSlide) -> Section:
    rows = [
        (
            row.label,
            joined(*(labelled(bar.label, bar.figure) for bar in row.bars), row.note, between="; "),
        )
        for row in slide.rows
    ]
    return Section(slide.heading, (("", slide.finding), *rows, *(("", one) for one in slide.notes)))
