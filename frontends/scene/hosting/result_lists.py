"""The spreadsheets of winners and marks, written for the host's own Excel."""

from engine.errors import BadFile
from engine.hosting.live_show import LiveShow
from engine.hosting.spreadsheets import mark_rows, save_spreadsheet, spreadsheet_path
from engine.words.translation import _, pgettext
from frontends.scene.hosting.host_presenter import host_presenter_for
from frontends.scene.hosting.scoreboard import winners

Rows = list[dict[str, object]]


def save_result_lists(show: LiveShow, **lists: Rows) -> list[str | BadFile]:
    """With the marks. Returns for each list where it is, or why it could not be saved."""
    sentences = list[str | BadFile]()
    for name, rows in (*lists.items(), ("marks", _marks(show))):
        path = spreadsheet_path(show.path, name)
        try:
            save_spreadsheet(path, rows)
            if rows:
                sentences.append(_("Saved as a spreadsheet: {path}", path=path))
        except BadFile as error:
            sentences.append(error)
    return sentences


def winner_rows(show: LiveShow) -> Rows:
    won = winners(show.room_view, host_presenter_for(show.table.game))
    return [
        {pgettext("column", "name"): name, pgettext("column", "prize"): prize}
        for name, prize in won.rows
    ]


def _marks(show: LiveShow) -> Rows:
    results = {"right": pgettext("mark", "right"), "wrong": pgettext("mark", "wrong")}
    headings = {
        "game": pgettext("column", "game"),
        "team": pgettext("column", "team"),
        "question": pgettext("column", "question"),
        "answer": pgettext("column", "answer"),
        "result": pgettext("column", "result"),
        "player": pgettext("column", "name"),
        "given": pgettext("column", "answer given"),
    }
    rows = (row | {"result": results[str(row["result"])]} for row in mark_rows(show.state))
    return [{headings[key]: cell for key, cell in row.items()} for row in rows]
