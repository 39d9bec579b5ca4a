"""A quiz in a sheet with headings."""

import re

import attrs

from engine.quiz.readers.answers import AnswerFormat, settle
from engine.quiz.readers.choices import split_cell
from engine.quiz.readers.entries import LONGEST_READ, Entry, not_a_choice, one_line
from engine.quiz.readers.marks import Marked, is_place, is_yes_or_no
from engine.quiz.readers.markup import without_pictures
from engine.quiz.readers.pictures import take_pictures_from_text
from engine.quiz.readers.question_types import is_typed, take_type
from engine.quiz.readers.sheets.headings import Columns, count_known, find_columns, is_heading
from engine.store.sheets.sheet import Drawing, Row, Sheet, key_of, letter_of
from engine.words.text import listed, quoted
from engine.words.translation import _

_INSTRUCTIONS = "Text of the question"  # the second row of Quizizz's template
_ERROR = re.compile(r"#(REF!|VALUE!|DIV/0!|NAME\?|NUM!|N/A|WERT!|BEZUG!|WAARDE!|VERW!)")
_NOTHING = ("", "-", "–", "0", "no", "none", "n/a", "false", "nein", "keine", "nee", "geen")


def read_table(
    sheet: Sheet, asked: AnswerFormat | None, names_sheet: bool
) -> tuple[list[Entry], list[str]]:
    """Reads a sheet's entries, and warnings that are about none of them."""
    sheet = _under_best_headings(sheet)
    columns = find_columns(sheet)
    _check_for_ticked_choices(sheet, columns)
    entries, marked = {}, []
    for row in question_rows(sheet):
        row, warnings = _with_whole_answer(sheet, _without_huge_cells(row), columns)
        entry = entries[row.number] = _entry(sheet, row, columns, names_sheet)
        entry.warnings += warnings
        if waiting := _take_answers(entry, sheet, row, columns):
            marked.append(waiting)
    if marked and settle(sheet.headings.path, marked, columns.hints, asked) != "text":
        for entry in filter(_points_at_nothing, entries.values()):
            warning = _("There are no choices, so the answer {answer} is read as text.")
            entry.warnings.append(warning.format(answer=quoted(entry.answers[0])))
    for entry in entries.values():
        take_pictures_from_text(entry)
    warnings = []
    for drawing in sheet.drawings:
        if drawing.row in entries:
            _take_drawing(entries, drawing, columns)
        elif drawing.row > sheet.headings.number and drawing.row not in sheet.hidden_rows:
            place = _place(sheet, drawing.row, names_sheet)
            warnings.append(f"{place}: " + _("A picture is in a row with no question."))
    if len(columns.unknown) > 1 and _are_mostly_places(list(entries.values())):
        warnings.append(_about_unknown_columns(sheet, columns))
    return list(entries.values()), [*_about_layout(sheet, columns), *warnings]


def question_rows(sheet: Sheet) -> list[Row]:
    """A sheet's rows, without a template's instructions and the rows that it numbers in advance."""
    columns = find_columns(sheet)
    used = [columns.question, *columns.answers, *columns.choices]
    return [
        row
        for row in sheet.rows
        if any(row[column] for column in used)
        and row.cells != sheet.headings.cells
        and not row[columns.question].startswith(_INSTRUCTIONS)
    ]


def _without_huge_cells(row: Row) -> Row:
    cells = [cell[:LONGEST_READ] if len(cell) > LONGEST_READ else cell for cell in row.cells]
    return attrs.evolve(row, cells=cells)


def _under_best_headings(sheet: Sheet) -> Sheet:
    """The sheet under its likeliest row of headings.

    A title such as "Questions, answers" can pass for headings.
    """
    known = count_known(sheet.headings.cells)
    for place, row in enumerate(sheet.rows[:9]):
        if is_heading(row.cells) and count_known(row.cells) > known:
            above = [*sheet.above, sheet.headings, *sheet.rows[:place]]
            return attrs.evolve(sheet, above=above, headings=row, rows=sheet.rows[place + 1 :])
    return sheet


def _check_for_ticked_choices(sheet: Sheet, columns: Columns) -> None:
    """Refuses a sheet with a yes or a no beside each choice, which would be misread."""
    rows = question_rows(sheet)
    ticked = [
        column
        for column in (*columns.answers, *columns.unused)
        if all(is_yes_or_no(row[column]) for row in rows if row[column])
    ]
    has_a_row_each = 2 * len({row[columns.question] for row in rows} - {""}) <= len(rows)
    if columns.unused and len(ticked) > (0 if has_a_row_each else 1):
        raise sheet.headings.fault(
            _(
                "{heading} marks each choice as right or wrong. Give each question one row, with "
                "its right answer in one column",
                heading=quoted(sheet.headings[ticked[-1]]),
            )
        )


def _about_layout(sheet: Sheet, columns: Columns) -> list[str]:
    titles = [
        _("Row {row}, {text}, is taken for a title.", row=row.number, text=quoted(text))
        for row in sheet.above
        if (text := row.shown(columns.question)) and row[columns.answers[0]]
    ]
    unused = [
        _(
            "The answers are taken from {used}, and not from {unused}.",
            used=quoted(sheet.headings[columns.answers[0]]),
            unused=quoted(sheet.headings[column]),
        )
        for column in columns.unused
    ]
    return titles + unused


def _points_at_nothing(entry: Entry) -> bool:
    """Whether its answer looks like the letter or number of a choice, though it has none."""
    return not (any(entry.choices) or entry.kind) and is_place(",".join(entry.answers))


def _are_mostly_places(entries: list[Entry]) -> bool:
    return 2 * sum(map(_points_at_nothing, entries)) > len(entries)


def _about_unknown_columns(sheet: Sheet, columns: Columns) -> str:
    names = (quoted(sheet.headings[column] or letter_of(column)) for column in columns.unknown)
    return _(
        "The columns {columns} are left out. If they hold the choices, head them A, B, C and "
        "so on.",
        columns=listed(names),
    )


def _with_whole_answer(sheet: Sheet, row: Row, columns: Columns) -> tuple[Row, list[str]]:
    """Joins an answer such as `1,3` that has no quotes. Refuses a row that has slipped sideways."""
    if sheet.name:  # a workbook's cells cannot slip
        return row, []
    start, headings = columns.answers[-1], sheet.headings
    end, spare = start + 1, len(row.cells) - len(headings.cells)
    if sheet.is_split_at_commas and len(columns.choices) > 1:
        form = "[0-9]" if row[start].isdigit() else "[A-Fa-f]"
        while re.fullmatch(form, row[start]) and re.fullmatch(form, row[end]):
            if headings[end] and end - start > spare:
                break
            end += 1
    answer, warnings = ",".join(row.cells[start:end]), []
    if end > start + 1:
        row = attrs.evolve(row, cells=[*row.cells[:start], answer, *row.cells[end:]])
        warning = _("The answer is read as {answer}, though it has a comma and no quotes.")
        warnings.append(warning.format(answer=quoted(answer)))
    if strays := [cell for cell in sheet.strays(row) if not is_typed(cell)]:
        cause = _("{text} has no heading above it. If a cell has a comma in it, put it in quotes")
        raise row.fault(cause.format(text=quoted(strays[0])))
    after = row[columns.question + 1]
    if sheet.is_split_at_commas and after.endswith("?") and row[columns.question][-1:].isalnum():
        warning = _("{text} may be the end of the question. If so, put the question in quotes.")
        warnings.append(warning.format(text=quoted(after)))
    if not headings[start + 1] and row[start + 1] and not columns.hints.counts_from_one:
        warning = _("{text} is left out, as it has no heading above it.")
        warnings.append(warning.format(text=quoted(row[start + 1])))
    return row, warnings


def _entry(sheet: Sheet, row: Row, columns: Columns, names_sheet: bool) -> Entry:
    choices = [row.shown(column) for column in columns.choices]
    if len(choices) == 1:
        choices = split_cell(
            choices[0], at_commas=not columns.are_wrong and not columns.hints.first_label
        )
    place, text = _place(sheet, row.number, names_sheet), one_line(row.shown(columns.question))
    entry = Entry(place, text, list(map(one_line, choices)))
    used = sorted(
        c for c in (columns.question, *columns.answers, *columns.choices) if c is not None
    )
    entry.warnings += filter(None, map(row.warning_about, used))
    take_type(entry, row[columns.kind])
    entry.explanation, entry.topic = (
        "" if _ERROR.fullmatch(row[column]) else one_line(row.shown(column))
        for column in (columns.explanation, columns.topic)
    )
    if (tolerance := row.shown(columns.tolerance)).lower() not in _NOTHING:
        entry.tolerance = re.sub(r"^(±|\+/?-) ?", "", one_line(tolerance))
    # A picture that is placed in a cell leaves an error as the cell's value.
    drawn = {drawing.column for drawing in sheet.drawings if drawing.row == row.number}
    for column in columns.pictures:
        if row[column].lower() not in _NOTHING and column not in drawn:
            entry.picture_sources += without_pictures(row[column]).pictures or [row[column]]
    for column in used:
        if _ERROR.fullmatch(row[column]):
            cell = f"{letter_of(column)}{row.number}"
            entry.error = _("cell {cell} holds a picture or an error", cell=cell)
    return entry


def _take_drawing(entries: dict[int, Entry], drawing: Drawing, columns: Columns) -> None:
    entry = entries[drawing.row]
    if drawing.column == columns.explanation:  # it might give the answer away
        entry.warnings.append(_("The picture in the column of explanations is not shown."))
    elif not drawing.read:
        entry.error = _("its row has a chart, a shape or a linked picture, which cannot be shown")
    else:
        entry.picture_sources.append(drawing.read())
        if drawing.covers_next_row and drawing.row + 1 in entries:
            entry.warnings.append(_("A picture lies over several rows, and is taken for this one."))


def _take_answers(entry: Entry, sheet: Sheet, row: Row, columns: Columns) -> Marked | None:
    """Gives an entry its answers, or returns the row if the whole column must decide them."""
    marks = [one_line(row.shown(column)) for column in columns.answers if row[column]]
    kind = key_of(row[columns.kind])
    unheaded = [cell for column, cell in enumerate(row.cells) if not sheet.headings[column]]
    has_typed_answer = any(map(is_typed, [kind, *unheaded])) or (
        entry.kind is not None and not entry.kind.has_choices
    )
    if entry.error:
        return None
    if has_typed_answer and (not marks or (columns.hints.counts_from_one and any(entry.choices))):
        entry.answers, entry.choices = list(filter(None, entry.choices)), []
    elif not any(entry.choices):
        if columns.hints.counts_from_one and not kind and is_place(",".join(marks)):
            entry.error = not_a_choice(marks[0])
        entry.answers = marks
    elif marks and columns.are_wrong:
        entry.add_to_choices(marks)
    elif marks:
        mark = "|".join(marks)
        held = [row[c] for c in columns.choices] if len(columns.choices) > 1 else entry.choices
        value = row[columns.answers[0]] if len(columns.answers) == 1 else mark
        return Marked(entry, row.number, mark, value, held)
    return None


def _place(sheet: Sheet, number: int, names_sheet: bool) -> str:
    if names_sheet:
        return _("Sheet {sheet}, row {row}", sheet=quoted(sheet.name), row=number)
    return _("Row {row}", row=number)
