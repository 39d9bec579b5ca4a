"""Formulas are found, drawn and written as readable text."""

import pytest

from engine.quiz.files import Quiz
from engine.quiz.formula_drawing import drawing_of
from engine.quiz.formulas import readable
from engine.quiz.question import Question
from frontends.printing.quiz_preview import things_to_check


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (r"Solve $\frac{x^2}{3} = 12$.", "Solve x²/3 = 12."),
        (r"\(x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}\)", "x = (−b ± √(b² − 4ac))/(2a)"),
        (r"$1\frac{1}{2}$ of $H_2O$ at $90^\circ$", "1 1/2 of H₂O at 90°"),
        (r"$$3\times10^{-8}$$", "3 × 10⁻⁸"),
        (r"$e^{i\pi}$", "e^(iπ)"),
        (r"It costs \$5, or $2x$.", "It costs $5, or 2x."),
    ],
)
def test_a_formula_is_read_as_text(typed, read):
    assert readable(typed) == read


@pytest.mark.parametrize(
    "money", ["$2 and $3", "$5-$10", "US$5 or US$6", "5$ plus 6$", "$2 or ($) 3", "Is $4/$2 two?"]
)
def test_money_stays_money(money):
    assert readable(money) == money


@pytest.mark.parametrize(
    "latex",
    [r"\nosuch{x}", r"\frac{1}", "{x", "50% + 1", "x+" * 200 + "x", "{" * 20 + "x" + "}" * 20],
)
def test_a_formula_that_cannot_be_drawn_is_shown_as_typed_and_named(latex):
    assert drawing_of(latex) is None and readable(f"${latex}$") == f"${latex}$"
    (warning,) = things_to_check(Quiz((Question("Fine: $x$", "a"), Question(f"${latex}$?", "a"))))
    assert warning.startswith("Question 2: The formula") and "cannot be drawn" in warning


def test_a_fraction_is_drawn_taller_than_a_letter_and_reaches_below_the_line():
    fraction, letter = drawing_of(r"\frac{a}{b}"), drawing_of("a")
    assert fraction.height > 3 * letter.height and fraction.depth > 0.4 > letter.depth


def test_a_character_that_would_be_a_box_is_named(system_fonts):
    system_fonts()
    (warning,) = things_to_check(Quiz((Question("Is ᛟ an Ω?", "no"),)))
    assert 'has "ᛟ", so' in warning


def test_notes_that_give_an_answer_away_wait_until_the_answers_are_shown():
    quiz = Quiz((Question("Well?", r"$\secret$"),), ("Left out.", "B is added."), ("Left out.",))
    assert things_to_check(quiz, with_answers=False) == [
        "Left out.",
        "2 notes may give answers away, so they are shown only with the answers.",
    ]
