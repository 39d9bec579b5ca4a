import sys

import click

from engine.errors import DealhouseError
from engine.hosting.past_shows import PastShow, delete_show, find_show, past_shows
from engine.words.text import joined
from engine.words.translation import _
from frontends.cli import options
from frontends.printing.saved_game import local_time
from frontends.printing.tables import print_table
from frontends.printing.text import print_json, print_line, print_message


@click.command("shows", epilog=options.example("shows", "shows --delete 091a5bd47abbd9a8"))
@click.option("--delete", metavar="ID", help="Delete this show, with all that names its people.")
@click.option("--yes", is_flag=True, help="With --delete, do not ask first.")
@options.as_json
@options.language
def command(delete: str | None, yes: bool, as_json: bool) -> None:
    """List the saved shows, or delete one.

    The latest comes first. `dealhouse report ID` gives a show's report.
    """
    if delete is not None:
        _delete(find_show(delete), is_confirmed=yes)
        if not as_json:
            return
    shows = list(past_shows())
    for show in shows:
        if show.fault:
            print_message(str(show.fault))
    if as_json:
        print_json({"shows": list(map(_fields, shows))})
    elif shows:
        headings = "ID", _("Show"), _("Started"), _("People")
        print_table(headings, map(_cells, shows), left=3)
    else:
        print_line(_("There is no saved show yet."))


def _fields(show: PastShow) -> dict[str, object]:
    return {
        "id": show.id,
        "title": show.title,
        "started": show.started or None,
        "people": len(show.state.present) if show.state else None,
        "finished": show.is_finished,
        "path": str(show.path),
    }


def _cells(show: PastShow) -> tuple[str, ...]:
    title = joined(show.title, "" if show.is_finished else _("unfinished"), between=", ")
    return show.id, title, local_time(show.started), str(_fields(show)["people"] or "")


def _delete(show: PastShow, *, is_confirmed: bool) -> None:
    from engine.core.spelling import is_one_of
    from frontends.menus.past_shows import deletion_notice, deletion_warning
    from frontends.plain.lines import cleaned

    if not is_confirmed:
        print_message(joined(show.title, local_time(show.started), between=", ") + ".")
        print_message(joined(deletion_warning(), _('Type "yes" to delete it.')))
        if not is_one_of(cleaned(sys.stdin.readline(100)), "y", "yes", _("yes")):
            raise DealhouseError(_("Nothing was deleted. A script can confirm with --yes."))
    print_message(deletion_notice(delete_show(show)))
