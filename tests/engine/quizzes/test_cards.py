"""Terms and definitions from the clipboard."""

import pytest

from engine.quiz.files import read_quiz
from tests.support.quizzes import understood

CARDS = [("dog", "Hund, der"), ("big", "groß; riesig"), ("well-known", "bekannt"), ("up", "auf")]


def read(folder, text):
    quiz = read_quiz(folder / "pasted.txt", data=text.encode())
    return [(one.text, *one.answers) for one in quiz.questions], quiz.warnings


@pytest.mark.parametrize("inside", ["\t", ",", " - ", " = ", "::", "|", "<def>"])
@pytest.mark.parametrize("between", ["\n", ";", "\n\n", "###", "\n---\n"])
def test_any_separators(tmp_path, inside, between):
    text = "".join(term + inside + definition + between for term, definition in CARDS)
    assert read(tmp_path, text) == (CARDS, ())


@pytest.mark.parametrize("between", ["\n", ";", "\n\n"])
def test_long_and_two_line_definitions_are_whole(tmp_path, between):
    long = "very " * 60 + "long"
    text = between.join(["cell\tthe unit\nof life", f"eon\t{long}", "up\tauf"])
    assert read(tmp_path, text)[0] == [("cell", "the unit of life"), ("eon", long), ("up", "auf")]


def test_hundreds_of_cards_on_one_line(tmp_path):
    assert len(read(tmp_path, ";".join(f"term {n},meaning {n}" for n in range(300)))[0]) == 300


def test_a_separator_in_a_formula_is_part_of_it(tmp_path):
    assert read(tmp_path, "point,$(1,2)$\nline,$y=x$")[0] == [
        ("point", "$(1,2)$"),
        ("line", "$y=x$"),
    ]


def test_a_csv_file_with_no_headings_gets_a_warning(tmp_path):
    questions, (warning,) = understood(tmp_path, '"Rome, where?",Italy / Peru?,Lima')
    assert questions == [("Rome, where?", [], ["Italy"]), ("Peru?", [], ["Lima"])]
    assert warning.startswith("There are no headings")
