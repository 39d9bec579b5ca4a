"""Finding out, before a game starts, whether the window can draw its words."""

from engine.core.table import Table
from engine.words.text import joined, listed, quoted
from engine.words.translation import _
from frontends.fonts import can_draw


def notice_of_missing_letters(table: Table) -> str | None:
    header, game = table.header, table.game
    names = header.show.contestants if header.show else ()
    text = joined(header.rules.name, *names, *game.status(game.view(game.start(header.rules))))
    if text.isascii():
        return None
    words = [word.strip(";.") for word in text.split() if not all(map(can_draw, word))]
    if not words:
        return None
    return _(
        "No font on this computer can draw {words}, so the window shows boxes there. Install a "
        "font for that script, such as Noto Sans, or change the words.",
        words=listed(map(quoted, list(dict.fromkeys(words))[:3])),
    )
