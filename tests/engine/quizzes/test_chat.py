"""What chat assistants write around their questions and answers."""

import pytest

from engine.errors import BadFile
from tests.support.quizzes import quiz_of, understood

PERU = ("Peru?", ["Quito", "Lima"], ["Lima"])
TYPED = [("Peru?", [], ["Lima"]), ("Chile?", [], ["Santiago"])]


@pytest.mark.parametrize(
    "text",
    [
        "Frage 2 (leicht): Peru? / {} / Die richtige Antwort ist b).",
        "Vraag 1: Peru? / {} / Het juiste antwoord is B.",
        "## Question 3 of 4 / Peru? / {} / Richtig ist: B",
        "## Question 4 / **Difficulty:** Easy / **Question:** Peru? / {} / Points: 2 / Answer: B",
        "Peru? / {} / <details> / <summary>Show answer</summary> /  / **B) Lima** / </details>",
        "Peru? / {} / <details><summary>Answer</summary>B</details>",
        "Peru? / {} / > **Answer: B** / > / > **Why:** It is.",
        "Peru? / {} / Answer: B / Explanation: / - A is wrong. / - B is right. / - That is all.",
        "Peru? / {} / ✅ B",
        "Peru? / {} / ➡️ **B) Lima**",
        "Peru? / {}\tB",
        "Peru? / 🔹 A) Quito / 🔹 B) Lima / Answer: B",
        "Peru? / A) Quito (Incorrect) / B) Lima (Correct)",
    ],
)
def test_ways_to_give_the_right_choice(tmp_path, text):
    text = text.format("A) Quito / B) Lima")
    assert understood(tmp_path, f"{text} /  / {text}") == ([PERU] * 2, [])


@pytest.mark.parametrize(
    "key",
    [
        "Answer key / 1. Lima / 2. Santiago /  / Let me know if you'd like more!",
        "Here are the answers: / 1. Lima / 2. Santiago",
        "### Richtige Antworten: / - 1: Lima / - 2: Santiago",
        "Lösung: / 1. Lima / 2. Santiago",
        "Answers / 1. **Answer: Lima** / 2. **Antwort:** Santiago",
        "Answers / 1. Peru? Lima / 2. Chile? – Santiago",
        "<details><summary>Answer key</summary> /  / 1. Lima / 2. Santiago / </details>",
    ],
)
def test_a_key_is_no_part_of_the_last_question(tmp_path, key):
    assert understood(tmp_path, f"1. Peru? / 2. Chile? /  / {key}") == (TYPED, [])


@pytest.mark.parametrize(
    "text",
    [
        "Round 1 / 1. Peru? / Round 2: Andes / 1. Chile? /  / Answers / Round 1 / 1. Lima / "
        "Round 2: Andes / 1. Santiago",
        "1. **Peru?** /    - Lima / 2. **Chile?** /    - Santiago",
    ],
)
def test_rounds_and_answers_in_bullets(tmp_path, text):
    assert understood(tmp_path, text) == (TYPED, [])


def test_questions_after_a_key_are_not_part_of_it(tmp_path):
    text = "1. Name it. / ## Answers / 1. Lima / ## Hard / 2. Name more. / ## Answers / 2. Oslo"
    assert understood(tmp_path, text)[0] == [
        ("Name it.", [], ["Lima"]),
        ("Name more.", [], ["Oslo"]),
    ]


def test_a_key_with_no_numbers_does_not_answer_the_last_question(tmp_path):
    with pytest.raises(BadFile, match="no answers"):
        quiz_of(tmp_path, "1. Peru? / 2. Chile? /  / Answers / Lima / Santiago")


@pytest.mark.parametrize(
    ("written", "answers", "explanation"),
    [
        ("Answer: Jupiter – it is the widest", ("Jupiter",), "it is the widest"),
        ("Answer: 9 (12 ÷ 4 × 3)", ("9",), "12 ÷ 4 × 3"),
        ('Answer: Jane Austen (accept "Austen")', ("Jane Austen", "Austen"), ""),
        ("Answer: 1914 – 1918", ("1914 – 1918",), ""),
        ("Answer: Star Wars – The Rise of Skywalker", ("Star Wars – The Rise of Skywalker",), ""),
        (r"Answer: $1 - \sin x \cos x$", (r"$1 - \sin x \cos x$",), ""),
        ("Answer: / - red / - green / - blue", ("red, green, blue",), ""),
        ("Solution: / Subtract 1. / x = 2 / **Final answer:** 2", ("2",), "Subtract 1. x = 2"),
        ("Answer: C", ("C",), ""),
    ],
)
def test_the_key_is_what_a_pupil_would_type(tmp_path, written, answers, explanation):
    (question,) = quiz_of(tmp_path, f"1. Well? / {written}").questions
    assert (question.answers, question.explanation) == (answers, explanation)


def test_a_hint_belongs_to_the_question_and_not_to_a_choice(tmp_path):
    questions, _warnings = understood(tmp_path, "Peru? / A) Quito / B) Lima / Hint: L / Answer: B")
    assert questions == [("Peru? Hint: L", *PERU[1:])]


def test_a_question_that_asks_for_two_needs_both(tmp_path):
    text = "Which TWO are metals? / A. Iron / B. Neon / C. Tin / Answers: / A / C"
    (question,) = quiz_of(tmp_path, text).questions
    assert (question.kind, question.answers) == ("several", ("Iron", "Tin"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Put in order: / A. Moth / B. Egg / Answer: B, A", "to be sorted"),
        ("Cuba? / a) Oslo     c) Lima / b) Havana     d) Bern / Answer: b", "not in order"),
        ("Read the text below. /  / Tom has three apples.", "Read the text"),
    ],
)
def test_what_cannot_be_asked_as_it_is_meant_is_named(tmp_path, text, reason):
    questions, warnings = understood(tmp_path, f"{text} /  / Peru? / A. Quito / *B. Lima")
    assert questions == [PERU] and reason in warnings[0]


def test_a_huge_line_of_formulas_that_are_never_closed_spoils_no_question(tmp_path):
    quiz = quiz_of(tmp_path, "Why? / Answer: a /  / " + r"\( \[ " * 30_000)
    assert [question.text for question in quiz.questions] == ["Why?"]
