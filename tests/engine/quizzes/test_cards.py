"""Terms and definitions from the clipboard."""

import pytest

from engine.errors import BadFile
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


@pytest.mark.parametrize("text", ["prize,value / Pen,2", "Name;Mark / Ann;7 / Bob;8 / Cy;9"])
def test_a_csv_sheet_with_no_headings_of_a_quiz_is_not_cards(tmp_path, text):
    with pytest.raises(BadFile, match="headings question and answer"):
        understood(tmp_path, text)


@pytest.mark.parametrize("inside", [" - ", " ", " → "])
def test_an_answer_after_its_question(tmp_path, inside):
    cards = [("Peru?", "Lima"), ("Who wrote Emma?", "Jane Austen"), ("What is 10 - 3?", "7")]
    assert read(tmp_path, "\n".join(map(inside.join, cards)))[0] == cards


@pytest.mark.parametrize("rest", ["(2 points)", "Explain your answer"])
def test_a_worksheet_is_not_cards(tmp_path, rest):
    with pytest.raises(BadFile):
        read(tmp_path, f"Why? {rest}\nHow? {rest}\nWhen? {rest}")


@pytest.mark.parametrize(
    "card",
    ["1. **{}**: {}\n", "- **{}** – {}\n", "Term: {}\nDefinition: {}\n\n", "Front: {}\nBack: {}\n"],
)
def test_a_chat_assistants_cards(tmp_path, card):
    text = "Here are four cards:\n\n" + "".join(card.format(*one) for one in CARDS) + "\nEnjoy!"
    assert read(tmp_path, text)[0] == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "```text\ndog\tder Hund\nup\tauf\n```",
        'dog\t"der\nHund"\nup\tauf',
        '"dog"\t"der Hund"\n"up"\t"auf"',
    ],
)
def test_fences_and_a_spreadsheets_quotes_are_not_part_of_a_card(tmp_path, text):
    assert read(tmp_path, text) == ([("dog", "der Hund"), ("up", "auf")], ())
