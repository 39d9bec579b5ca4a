"""A question's kind, tolerance, explanation and topic, and files that hold no quiz."""

import io
import zipfile

import pytest

from engine.errors import BadFile
from engine.quiz.files import read_quiz
from engine.quiz.question import Kind, Question
from tests.support.quizzes import quiz_of, understood

HEADINGS = "Question,Type,A,B,Answer,Tolerance,Explanation,Topic / "


@pytest.mark.parametrize(
    ("row", "question"),
    [
        ("Bond?,text,,,007", Question("Bond?", "007", kind=Kind.TEXT)),
        ("Not false?,Tekst,,,true", Question("Not false?", "true")),
        (
            "Pi?,Zahl,,,3.14,2%,Near.,Maths",
            Question("Pi?", "3.14", tolerance="2%", explanation="Near.", topic="Maths"),
        ),
        ("Pi?,,,,3.14,±0.01", Question("Pi?", "3.14", tolerance="0.01")),
        ("Big?,,,,big; large", Question("Big?", "big; large")),
        ("Ports?,Checkbox,x,y,x;y", Question("Ports?", "x", ("x", "y"), ("y",), Kind.SEVERAL)),
        (
            "Kies alle havens,,x,y,x",
            Question("Kies alle havens", "x", ("x", "y"), (), Kind.SEVERAL),
        ),
        (
            "Ports (select all that apply),,x,y,x",
            Question("Ports (select all that apply)", "x", ("x", "y"), (), Kind.SEVERAL),
        ),
        ("Ice is hot,True/False,,,F", Question("Ice is hot", "False", ("True", "False"))),
        ("True or false: 1<2,,,,T", Question("True or false: 1<2", "True", ("True", "False"))),
        ("Eis ist kalt,,,,wahr", Question("Eis ist kalt", "Wahr", ("Wahr", "Falsch"))),
        ("Fluorine?,,,,F", Question("Fluorine?", "F")),
        ("where,,,,waar", Question("where", "waar")),
    ],
)
def test_a_rows_fields(tmp_path, row, question):
    assert quiz_of(tmp_path, HEADINGS + row).questions == (question,)


def test_the_rest_of_the_file_tells_what_t_and_f_mean(tmp_path):
    questions, _ = understood(tmp_path, "Ice is hot. / Answer: F / Ice is cold. / Answer: T")
    assert [answers for _, _, answers in questions] == [["False"], ["True"]]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Why?,number,,,many", '"many" is not a number'),
        ("Why?,,,,5,a bit", 'tolerance "a bit"'),
        ("Why?,,,,5,-1", 'tolerance "-1"'),
        ("Why?,true/false,,,maybe", "neither true nor false"),
        (f"Why?,,x,{'y' * 201},x", "more than 200 characters"),
        (f"Why?,,,,{'y' * 501}", "more than 500 characters"),
    ],
)
def test_a_bad_field_leaves_its_question_out(tmp_path, row, reason):
    (left_out,) = quiz_of(tmp_path, f"{HEADINGS}Peru?,,,,Lima / {row}").left_out
    assert reason in left_out


def test_a_long_explanation_is_cut(tmp_path):
    quiz = quiz_of(tmp_path, f"{HEADINGS}Peru?,,,,Lima,,{'word ' * 300}")
    assert 990 < len(quiz.questions[0].explanation) <= 1000
    assert quiz.warnings == ("Row 2: The explanation is cut to 1000 characters.",)
    assert not quiz.left_out


def archive_with(part):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(part, "")
    return data.getvalue()


LOOKS = {
    "a PDF": b"%PDF-1.7\n\xff",
    "a document from Word": archive_with("word/document.xml"),
    "slides from PowerPoint": archive_with("ppt/presentation.xml"),
    "a picture": b"\x89PNG\r\n",
    "a web page": b"<!DOCTYPE html><html><p>Quiz</p></html>",
    "JSON": b'[{"question": "Peru?",\n"answer": "Lima"}]',
    "XML, but not Moodle's": b'<?xml version="1.0"?><assessment/>',
    "ordinary text": b"At dawn, we left.\nIt rained, so we ran.\nLater, it was well-lit again.",
    "questions with no answers": b"1. Peru?\nA. Quito\nB. Lima\n2. In 1990, who won?",
    "a sheet": b"Peru?,Quito,Lima,2\nChile?,Santiago,Lima,1",
}


@pytest.mark.parametrize("looks", LOOKS)
def test_a_file_that_is_no_quiz_is_described(tmp_path, looks):
    with pytest.raises(BadFile, match=f"looks like {looks}") as refusal:
        read_quiz(tmp_path / "quiz", data=LOOKS[looks])
    assert ("headings" in refusal.value.cause) == (looks == "a sheet")
