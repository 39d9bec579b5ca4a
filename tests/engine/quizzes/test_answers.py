"""The whole column decides whether its answers are texts, numbers or letters."""

import pytest

from engine.quiz.files import AmbiguousAnswers
from tests.support.quizzes import understood

NUMBERED = "Question,Option 1,Option 2,Option 3,Correct / "
OURS = "Question,Answer,A,B,C / "
PERU = "Capital of Peru?,Quito,Lima,Bogota"


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (f"{NUMBERED}{PERU},2", ["Lima"]),
        (f"{NUMBERED}{PERU},1 / Of Ecuador?,Quito,Lima,Bogota,0", ["Lima", "Quito"]),
        (f"{NUMBERED}1+2?,2,3,4,2 / {PERU},2", ["3", "Lima"]),
        (f"{NUMBERED}1+1?,2,3,4,2 / {PERU},Lima", ["2", "Lima"]),
        (f"{NUMBERED}___ apple,an,a,the,A / {PERU},B", ["an", "Lima"]),
        (f"{NUMBERED}___ pear,an,a,the,A / {PERU},Lima", ["a", "Lima"]),
        (f"{NUMBERED}1+1?,1,2,3,2", ["2"]),
        (f'{NUMBERED}Ports?,Oslo,Bern,Lima,"A, C"', ["Oslo", "Lima"]),
        (f"{NUMBERED}Ports?,Oslo,Bern,Lima,Oslo|Lima", ["Oslo", "Lima"]),
        (f"{OURS}Cobalt?,Co,CO,Co,Cb", ["Co"]),
        (f"{OURS}A half?,0.5,0.25,0.50,1", ["0.50"]),
        (f"{OURS}A quarter?,0.25,25%,50%,75%", ["25%"]),
        (f"{OURS}Change?,2.5,£2.50,£3.50,£4", ["£2.50"]),
        (f"{OURS}Largest?,1.2,1.1,1.2,0.5", ["1.2"]),
        (f"{OURS}It is?,it's,its,it’s,its'", ["it’s"]),
        (f"{OURS}Peru?,lima,A. Quito,B. Lima,C. Bogota", ["B. Lima"]),
        (f"{OURS}Is ice hot?,F,True,False,", ["False"]),
        (f"{NUMBERED}Is ice hot?,True,False,,2 / Cold?,True,False,,1", ["False", "True"]),
        (f"{NUMBERED}Is ice hot?,True,False,,1 / Of Ecuador?,Quito,Lima,,0", ["False", "Quito"]),
        (f"{NUMBERED}{PERU},B - Lima / {PERU},2. Lima", ["Lima", "Lima"]),
    ],
)
def test_the_right_choice_is_found_and_none_is_invented(tmp_path, text, answers):
    questions, warnings = understood(tmp_path, text)
    assert [answer for question in questions for answer in question[2]] == answers
    assert all(len(choices) <= 3 for _, choices, _ in questions) and not warnings


@pytest.mark.parametrize(
    ("row", "meanings"),
    [
        ("1+2?,2,3,4,2", {"text": "2", "number": "3"}),
        ("Is ice cold?,True,False,,1 / Hot?,True,False,,0", {"text": "True", "number": "False"}),
        ("___ apple,an,a,the,A", {"text": "a", "letter": "an"}),
        (f"1+2?,2,3,4,2 / 5+5?,9,10,11,10 / {PERU},2", {"text": "2", "number": "3"}),
    ],
)
def test_two_readings_that_disagree_are_refused_until_one_is_chosen(tmp_path, row, meanings):
    with pytest.raises(AmbiguousAnswers, match=r"row 2: .*--answers text") as refusal:
        understood(tmp_path, NUMBERED + row)
    assert refusal.value.meanings == {one: [answer] for one, answer in meanings.items()}
    for reading, answer in meanings.items():
        assert understood(tmp_path, NUMBERED + row, reading)[0][0][2] == [answer]


@pytest.mark.parametrize(
    ("first", "second"),
    [("2", "7"), ("B", "E"), ("Lima", "Limma"), ("Lima", "2")],
)
def test_an_answer_that_is_no_choice_is_left_out(tmp_path, first, second):
    text = f"{NUMBERED}{PERU},{first} / {PERU},{first} / {PERU},{second}"
    questions, (warning,) = understood(tmp_path, text)
    assert [answers for _, _, answers in questions] == [["Lima"], ["Lima"]]
    assert warning.startswith("Row 4") and f'"{second}" is not one of its choices' in warning


@pytest.mark.parametrize(
    "rows",
    [["Peru?,Lima,Quito,Oslo,Bern", "1+1?,2,3,4,5"], ["Half?,1/2,1/3,1/4,1/5"], ["?,£2,$2,€2,£3"]],
)
def test_in_our_own_layout_the_choices_may_be_only_the_wrong_ones(tmp_path, rows):
    questions, (warning,) = understood(tmp_path, OURS + "\n".join(rows))
    assert "No answer is among its choices" in warning
    for row, (_, choices, answers) in zip(rows, questions, strict=True):
        _, *cells = row.split(",")
        assert answers == cells[:1] and sorted(choices) == sorted(cells)


def test_a_letter_among_texts_is_read_and_named(tmp_path):
    questions, (warning,) = understood(tmp_path, f"{NUMBERED}{PERU},Lima / {PERU},B")
    assert questions[1][2] == ["Lima"] and warning.startswith('Row 3: The answer "B" is read as')


@pytest.mark.parametrize(
    "text",
    [f"Question,A,B,C,answer_index / {PERU},2", f"{NUMBERED}{PERU},3 / {PERU},3 / {PERU},0"],
)
def test_numbers_that_may_count_from_zero_get_a_warning(tmp_path, text):
    assert "Row 2: The choices are taken to count from 1" in understood(tmp_path, text)[1][0]
