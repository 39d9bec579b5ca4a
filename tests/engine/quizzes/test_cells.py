"""A cell is read as its sheet shows it."""

import zipfile
from datetime import date, time

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.worksheet._reader import WorkSheetParser

from engine.errors import BadFile
from engine.quiz.files import read_questions, read_quiz
from engine.words.catalogues import use_language
from tests.support.quizzes import saved, understood, workbook
from tests.support.sizes import sized

HEADINGS = ["Question", "Answer"]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        ((0.25, "0%"), "25%"),
        ((1 / 3, "# ?/?"), "1/3"),
        ((0.5, "0.00"), "0.50"),
        ((2.5, '"£"#,##0.00'), "£2.50"),
        ((date(1989, 11, 9), "d mmm yyyy"), "9 Nov 1989"),
        ((date(1989, 11, 9), "dd/mm/yyyy"), "09/11/1989"),
        ((2.75, "# ??/??"), "2 3/4"),
        ((-1234.5, "#,##0.00;(#,##0.00)"), "(1,234.50)"),
        ((3e8, "0.0E+00"), "3.0E+08"),
        (6.02e23, "6.02E+23"),
        (1.6e-19, "1.6E-19"),
        ((7, "000"), "007"),
        ((5, '0 "cm"'), "5 cm"),
        (0.1 + 0.2, "0.3"),
        (CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2")), "10²"),
        ("two_x000D_\nlines", "two lines"),
    ],
)
def test_a_workbooks_cell(tmp_path, cell, shown):
    assert understood(tmp_path, workbook(HEADINGS, ["?", cell])) == ([("?", [], [shown])], [])


def test_a_workbooks_true_is_a_choice(tmp_path):
    book = workbook(HEADINGS, ["Ice is cold.", True])
    assert understood(tmp_path, book) == ([("Ice is cold.", ["True", "False"], ["True"])], [])


@pytest.mark.parametrize("as_workbook", [False, True])
def test_a_huge_cell_leaves_out_only_its_row(tmp_path, as_workbook):
    huge = "x " * 100_000
    content = f"Question,Answer / {huge},a / Peru?,Lima"
    if as_workbook:
        content = workbook(HEADINGS, [huge, "a"], ["Peru?", "Lima"])
    questions, (warning,) = understood(tmp_path, content)
    assert questions == [("Peru?", [], ["Lima"])] and "more than 500 characters" in warning


def test_rows_keep_their_numbers_among_empty_formatted_ones(tmp_path):
    empty = [[(None, "0.00")] * 2] * 50
    book = workbook(HEADINGS, *empty, ["Peru?", "Lima"], *empty, ["Why?"], *empty)
    left_out = 'Row 103: "Why?" is left out, as it has no right answer.'
    assert understood(tmp_path, book) == ([("Peru?", [], ["Lima"])], [left_out])


def test_numbers_are_shown_in_the_language_in_use(tmp_path):
    use_language("de")
    book = workbook(HEADINGS, ["?", (1234.5, "#,##0.00")])
    assert understood(tmp_path, book)[0] == [("?", [], ["1.234,50"])]


@pytest.mark.parametrize(
    ("content", "shown"),
    [
        (workbook(HEADINGS, ["?", (date(2025, 3, 4), "d-mmm")]), "4-Mar"),
        (workbook(HEADINGS, ["?", (date(2025, 3, 4), "m/d")]), "3/4"),
        (workbook(HEADINGS, ["?", (time(3, 4), "h:mm")]), "3:04"),
        ("Question,Answer / ?,04-Mar", "04-Mar"),
    ],
)
def test_a_fraction_that_became_a_date_is_named(tmp_path, content, shown):
    questions, (warning,) = understood(tmp_path, content)
    assert questions == [("?", [], [shown])] and "Cell B2" in warning


def test_hidden_rows_are_left_out_and_named(tmp_path):
    book = workbook(HEADINGS, ["Old?", "a"], ["Older?", "b"], ["New?", "c"])
    book.active.row_dimensions.group(2, 3, hidden=True)
    assert understood(tmp_path, book) == (
        [("New?", [], ["c"])],
        ['Rows 2-3 of the sheet "Sheet" are hidden, and are left out.'],
    )


def test_a_file_is_known_by_its_content(tmp_path):
    for content, name in ((workbook(HEADINGS, ["?", "a"]), "a.csv"), ("Q,A / ?,a", "a.xlsx")):
        assert read_questions(saved(tmp_path, content, name))[0].answer == "a"
    with zipfile.ZipFile(path := tmp_path / "quiz.ods", "w") as archive:
        archive.writestr("content.xml", "")
    with pytest.raises(BadFile, match="is not an Excel workbook"):
        read_questions(path)


@pytest.mark.parametrize(
    "rows",
    [
        '"Hamlet is by?,Shakespeare / Peru?,Lima',
        '"Hamlet is by?,Shakespeare / Peru?,Lima / "Rome, where?",Italy',
        '"Hamlet is by?,Shakespeare / A foot?,12"',
        'Who?,"Shakespeare / A foot?,12"',
        'Who?, "Shakespeare / A foot?, 12"',
    ],
)
def test_a_quote_that_is_never_closed_is_refused_with_its_row(tmp_path, rows):
    with pytest.raises(BadFile, match="row 3: a quote"):
        understood(tmp_path, f"Question,Answer / Italy?,Rome / {rows} / Spain?,Madrid")


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ('"Hamlet" is by?', '"Hamlet" is by?'),
        ('Is 12" a foot?', 'Is 12" a foot?'),
        ('"Solve, for x:\nx + 3 = 12"', "Solve, for x: x + 3 = 12"),
        ('"f(a,b)\nf(c,d)"', "f(a,b) f(c,d)"),
        ("two_x000D_lines", "two lines"),
    ],
)
def test_other_quotes_and_line_breaks_are_read(tmp_path, cell, text):
    assert understood(tmp_path, f"Question,Answer / {cell},x") == ([(text, [], ["x"])], [])


@pytest.mark.parametrize("row", ['<row ht="15" r="{0}"/>', '<row r="{0}">\n <c r="A{0}"/>\n</row>'])
@sized("rows", quick=20_000, full=1_000_000)
def test_empty_rows_are_not_parsed_however_they_are_written(tmp_path, monkeypatch, row, rows):
    def noting(parser, element):
        parsed.add(element.get("r"))
        return parse_row(parser, element)

    source = zipfile.ZipFile(saved(tmp_path, workbook(["Question", "Answer"], ["Peru?", "Lima"])))
    empty = "".join(map(row.format, range(3, rows))).encode()
    with source, zipfile.ZipFile(path := tmp_path / "long.xlsx", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"</sheetData>", empty + b"</sheetData>"))
    parsed, parse_row = set(), WorkSheetParser.parse_row
    monkeypatch.setattr(WorkSheetParser, "parse_row", noting)
    assert [one.answer for one in read_quiz(path).questions] == ["Lima"]
    # A row that lies across two of the blocks in which the sheet is read gets through.
    assert {"1", "2"} <= parsed and len(parsed) < rows / 1000
