"""Answers are marked as a teacher would mark them."""

import pytest

from engine.errors import IllegalMove
from engine.quiz.asking import owner_of
from engine.quiz.kinds.base import Grade, Written
from engine.quiz.question import Kind, Question

RIGHT, NEAR, WRONG = Grade.RIGHT, Grade.NEAR_MISS, Grade.WRONG


def grade(question, typed, phone=".", show="."):
    owner = owner_of(question)
    return owner.grade(question, Written(owner.read(question, typed), phone), show)


@pytest.mark.parametrize(
    ("key", "right", "near", "wrong"),
    [
        ("Paris", ["Paris.", " pARIS ! ", "Paris?!"], ["Pariss", "Parsi", "Páris"], ["Pa", "Rome"]),
        ("New York", ["newyork", "New  York"], [], ["York"]),
        ("Straße", ["STRASSE"], [], []),
        ("it's", ["it‘s", "it’s", "it´s", "it`s"], ["its"], []),
        ("self-made", ["self–made", "self — made"], ["self made"], []),
        ('"Hamlet"', ["„Hamlet“"], [], []),
        ("café", ["cafe\u0301"], ["cafe", "cafè"], []),
        ("H₂O", ["H2O", "h_2o"], [], ["H3O", "HO"]),
        ("x²", ["x^2"], [], ["x^3", "x"]),
        ("$x^2 + 1$", ["x^2+1", "x² + 1"], [], ["x^2-1", "x^3"]),
        ("xⁿ⁺¹", ["x^(n+1)"], [], ["x^n+1"]),
        ("Ca²⁺", ["Ca2+"], [], ["Ca3+"]),
        ("10²", ["10^2"], [], ["102"]),
        ("5!", ["5!"], [], ["6!"]),
        ("big; large", ["large", "Big", "big; large"], ["larg"], ["huge", ";"]),
        ("(to) run", ["run", "to run", "(to) run"], ["to ran"], ["to"]),
        ("(the) colo(u)r", ["color", "the colour"], [], []),
        ("f(x)", ["f (x)"], [], ["f"]),
        ("sin(x)", [], [], ["sin"]),
        ("2, 3", ["2,3"], [], ["2.3", "23", "2, 4"]),
        ("4 July", ["4 july"], [], ["4", "5 July"]),
        ("4 million", [], [], ["4"]),
        ("2x", ["2 x"], ["2"], ["3x"]),
        ("Henry 8", [], [], ["Henry 7"]),
        ("C", ["c"], [], ["K"]),
        ("1/2", ["½", "0.5", "0,50", ".5", "1 / 2", "+0.5", "٠٫٥"], ["2/4"], ["1/3", "1/0", "a"]),
        ("0.5", ["1/2", "2/4"], ["50%"], ["5", "-0.5"]),
        ("3/4", ["¾"], [], []),
        ("1 1/2", ["1.5", "1½", "3/2"], ["6/4"], ["11/2"]),
        (r"$\frac{3}{4}$", ["0.75", "3/4"], [], []),
        ("1/3", [], [], ["0.33"]),
        ("-3", ["−3.0", "- 3", "x=-3"], [], ["3"]),
        ("56", ["56.", "56!", "x = 56", "056"], ["56 cm"], ["5 6", "57", "56 or 57"]),
        ("x = 4", ["4", "X=4"], ["y = 4"], ["x = 5"]),
        ("50%", ["50", "50 %", "50 percent"], ["0.5", "1/2"], ["5%"]),
        ("£2.50", ["2.5", "£2.5", "2,50 £"], ["$2.50", "250p"], ["250"]),
        ("5 cm", ["5", "5cm", "5 centimetres"], ["5 m", "50 mm", "5 cm²"], ["6 cm"]),
        ("12 cm²", ["12", "12 cm2", "12cm^2"], ["12 cm"], []),
        ("90°", ["90", "90 degrees"], [], []),
        ("8 legs", ["8", "8 Legs"], [], []),
        ("3 × 10⁸ m/s", ["3e8", "300,000,000", "3x10^8 m/s", "300 000 000"], [], ["3108"]),
        ("¿Cómo estás?", ["Cómo estás"], ["como estas"], []),
        ("The Nile.", [], ["Nile"], ["the"]),
        ("U.S.A.", [], ["USA"], ["UK"]),
        ("dog, hound", [], ["dog"], ["cat"]),
        ("iron (III) oxide", ["iron(III) oxide"], [], ["iron oxide"]),
        ("3 (a - b)", ["3(a-b)"], [], ["3"]),
        ("print(x)", [], [], ["print"]),
        ("(2; 3)", ["(2;3)"], [], ["(2"]),
        (r"$x \leq 3$", ["x<=3"], [], ["x>=4"]),
        ("2 × 3²", ["2x3^2", "2*3^2"], [], ["18"]),
        (r"$2\pi\sqrt{2}$", ["2pi sqrt(2)", "2π√2"], [], []),
        ("1990s", [], ["1990"], []),
        ("x = 2; x = -2", ["2", "x=2; x=-2"], [], ["3"]),
        ("8", ["eight", "Acht", "=8"], ["about 8", "16/2"], ["nine", "about 9"]),
        ("-5 °C", ["‑5", "-5 C", "-5 degrees"], ["-5 °F"], ["5"]),
        ("9.8 m/s²", ["9.8 m/s2"], ["9.8 m/s"], []),
        ("12 square metres", ["12", "12 m²"], ["12 m"], []),
        ("60 km/h", ["60 kilometres per hour"], ["60 mph"], []),
        ("1 year", ["1 years"], ["1 day"], []),
        ("€5", ["5,-"], [], []),
        ("2.5 million", ["2,500,000", "2,5 Millionen"], [], ["2.5"]),
        ("0.5; 0.75", ["1/2", "3/4"], [], ["1"]),
    ],
)
def test_a_typed_answer(key, right, near, wrong):
    expected = dict.fromkeys(right, RIGHT) | dict.fromkeys(near, NEAR) | dict.fromkeys(wrong, WRONG)
    assert {typed: grade(Question("Well?", key), typed) for typed in expected} == expected


@pytest.mark.parametrize(
    ("text", "key", "typed", "expected"),
    [
        ("Write 0.125 as a fraction.", "1/8", "0.125", NEAR),
        ("Write 0.125 as a fraction.", "1/8", "1/8", RIGHT),
        ("Simplify 9/15", "3/5", "9/15", NEAR),
        (r"Write $\frac{1}{4}$ as a decimal.", "0.25", "1/4", NEAR),
        ("Write 7/2 as a mixed number.", "3 1/2", "7/2", NEAR),
        ("Write 30000 in standard form.", "3 × 10⁴", "30000", NEAR),
        ("Write 25% as a decimal.", "0.25", "0.25%", NEAR),
        ("Which is larger, 0.75 or 0.7?", "0.75", "0.750", RIGHT),
        ("How many metres is that?", "5", "5 m", RIGHT),
        ("How many apples are left?", "5", "5 apples", RIGHT),
        ("How many metres is that?", "5", "5 kg", NEAR),
        ("What percentage is 1 in 4?", "25", "25%", RIGHT),
        ("Simplify 2p + p", "3p", "3", NEAR),
        ("Write 50% as a fraction.", "1/2", "0.5", NEAR),
        ("Schreibe 20 % als Dezimalzahl.", "0.2", "1/5", NEAR),
        ("Round 0.46 to one decimal place.", "0.5", "1/2", RIGHT),
        ("What is 12 ÷ 4?", "3", "12/4", NEAR),
        ("Write eight in digits.", "8", "eight", WRONG),
        ("Convert 5 km to metres.", "5000", "5000 km", NEAR),
        ("Convert 5 km to metres.", "5000", "5000 m", RIGHT),
        ("How many cm are in 2 m?", "200", "200 in", NEAR),
        ("What's 2 m + 3 m in all?", "5", "5 m", RIGHT),
        ("What is the area of a rectangle of 3 cm by 4 cm?", "12", "12 cm²", RIGHT),
        ("What is 20p + 30p?", "50p", "50", RIGHT),
    ],
)
def test_the_question_matters_to_a_number(text, key, typed, expected):
    assert grade(Question(text, key), typed) is expected


@pytest.mark.parametrize(
    ("key", "show", "typed", "phone", "expected"),
    [
        ("12.5%", ".", "12,5%", ",", RIGHT),
        ("1", ".", "1.000", ",", WRONG),
        ("1", ".", "1.000", ".", RIGHT),
        ("1000", ".", "1.000", ",", RIGHT),
        ("1.125", ".", "1,125", ",", RIGHT),
        ("1.125", ".", "1,125", ".", WRONG),
        ("1.125", ",", "1125", ".", RIGHT),
        ("1234.5", ".", "1.234,5", ".", RIGHT),
        ("0.125", ",", "0,125", ".", RIGHT),
    ],
)
def test_the_phone_decides_an_answers_separator_and_the_show_a_keys(
    key, show, typed, phone, expected
):
    assert grade(Question("Well?", key), typed, phone, show) is expected


@pytest.mark.parametrize(
    ("tolerance", "inside", "outside"), [("5", "205", "194.9"), ("2%", "196", "204.1")]
)
def test_a_tolerance(tolerance, inside, outside):
    question = Question("About how many?", "200", tolerance=tolerance)
    assert (grade(question, inside), grade(question, outside)) == (RIGHT, WRONG)


def test_a_number_that_the_file_calls_text_is_compared_as_text():
    assert grade(Question("His number?", "007", kind=Kind.TEXT), "7") is WRONG


def test_exactly_the_right_choices_must_be_ticked():
    primes = Question("Which are prime?", "2", ("2", "4", "3", "9"), ("3",), Kind.SEVERAL)
    expected = {"A,C": RIGHT, "c a": RIGHT, "A": NEAR, "A,B,C": NEAR, "A,B": WRONG, "D": WRONG}
    assert {typed: grade(primes, typed) for typed in expected} == expected
    assert owner_of(primes).tally(primes, ["A,C", "A", ""]) == (2, 0, 1, 0)
    for typed in ("", "A,E"):
        with pytest.raises(IllegalMove, match="one or more of A, B, C and D"):
            grade(primes, typed)


def test_where_several_choices_are_right_but_one_is_asked_for_any_counts():
    question = Question("Name a prime.", "2", ("2", "4", "3"), ("3",))
    assert [grade(question, letter) for letter in "abC"] == [RIGHT, WRONG, RIGHT]
