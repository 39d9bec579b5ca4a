"""What a sheet of games says about each player: a name, and details such as an age."""

import warnings
from collections.abc import Collection, Mapping

from engine.core.header import Detail
from engine.store.sheets.sheet import Row, Sheet, Uncomputed, key_of
from engine.words.text import as_seen, quoted
from sims.recordings.records import ID_HEADINGS, Player

_NAME_HEADINGS = ("name", "player", "contestant", "playername", "contestantname")
_MISSING = ("", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null")
"""The ways to write a missing value. Letter case counts, as Na and Nan are names."""
_MOST_CHARACTERS, _CHARACTERS_FOR_A_COLUMN = 8000, 10
"""All the details of a player go in the first line of a log, which has a limit."""


class _NotAboutPlayers(Exception):
    """A column does not describe the players. The message says why it is not kept."""


def players_in(
    sheet: Sheet, games: Mapping[str, list[Row]], used: Collection[int | None]
) -> dict[str, Player]:
    """Each game's player, from every column that is not `used`. It warns of any that it drops."""
    names: dict[str, str] = {}
    details: dict[str, list[Detail]] = {game: [] for game in games}
    name_column, room = sheet.column(*_NAME_HEADINGS), _MOST_CHARACTERS
    for heading, column in _other_columns(sheet, {*used, sheet.column(*ID_HEADINGS)}).items():
        try:
            texts = _texts_by_game(games, column, is_name=column == name_column)
            size = len(heading) + max(map(len, texts.values()), default=0)
            if size + _CHARACTERS_FOR_A_COLUMN > room:
                raise _NotAboutPlayers("a log has no room for so much text about its player")
        except _NotAboutPlayers as reason:
            place = sheet.headings.path
            warnings.warn(
                f"{place}: the column {quoted(heading)} is left out, as {reason}.", stacklevel=2
            )
            continue
        room -= size + _CHARACTERS_FOR_A_COLUMN
        if column == name_column:
            names = texts
        else:
            for game, text in texts.items():
                details[game].append(Detail(heading, text))
    return {game: Player(names.get(game), tuple(details[game])) for game in games}


def _other_columns(sheet: Sheet, used: Collection[int | None]) -> dict[str, int]:
    """The unused columns, by heading. A heading that is repeated gets its column's number."""
    columns: dict[str, int] = {}
    for column, cell in enumerate(sheet.headings.cells):
        if column not in used and key_of(cell):
            heading = sheet.headings.shown(column)
            columns[f"{heading} {column + 1}" if heading in columns else heading] = column
    return columns


def _texts_by_game(games: Mapping[str, list[Row]], column: int, *, is_name: bool) -> dict[str, str]:
    """A column's text for each game. It is enough for one row of a game to have the text."""
    texts: dict[str, str] = {}
    for game, rows in games.items():
        for row in rows:
            if column < len(row.cells) and isinstance(row.cells[column], Uncomputed):
                raise _NotAboutPlayers(f"its formula in row {row.number} has no stored result")
            text = row.shown(column)
            if text in _MISSING or as_seen(texts.setdefault(game, text)) == as_seen(text):
                continue
            if not is_name:
                raise _NotAboutPlayers(f"it changes within a game, in row {row.number}")
            warnings.warn(
                f"{row.path}: row {row.number} calls the player {quoted(text)}, but an earlier row "
                f"of that game has {quoted(texts[game])}, which is kept.",
                stacklevel=2,
            )
    return texts
