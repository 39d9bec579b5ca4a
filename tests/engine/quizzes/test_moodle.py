"""Moodle's GIFT and XML."""

import pytest

from engine.errors import BadFile
from engine.quiz.question import Kind, Question
from engine.words.catalogues import use_language
from tests.support.quizzes import moodle_question, moodle_xml, quiz_of

TRUE_FALSE = ("True", "False")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (
            "// question, answer / $CATEGORY: $course$/top/Maps /  / ::One:: Peru? { / "
            "~Quito#No, 1+1=2 / =Lima#Yes / ####It is a port. / }",
            Question("Peru?", "Lima", ("Quito", "Lima"), explanation="It is a port.", topic="Maps"),
        ),
        ("It is {~hot =cold} today.", Question("It is _____ today.", "cold", ("hot", "cold"))),
        ("Ice is hot.{F#No#Yes}", Question("Ice is hot.", "False", TRUE_FALSE)),
        ("Big? {=large =%100%huge =%50%tall}", Question("Big?", "large", (), ("huge",))),
        ("When? {#1822:5}", Question("When?", "1822", tolerance="5")),
        ("When? {# / =1822:0 / =%50%1822:2 / }", Question("When?", "1822")),
        ("Some? {#1..4}", Question("Some?", "2.5", tolerance="1.5")),
        (
            "Ports? {~%50%Oslo ~%-100%Bern ~%50%Lima}",
            Question("Ports?", "Oslo", ("Oslo", "Bern", "Lima"), ("Lima",), Kind.SEVERAL),
        ),
        ("Best? {~%50%b =a}", Question("Best?", "a", ("b", "a"))),
        (r"1\:2 \{x\}? {=a\=b ~\#\~}", Question("1:2 {x}?", "a=b", ("a=b", "#~"))),
        ("[html]<p>H<sub>2</sub>O</p><p>is?</p>{=water}", Question("H₂O is?", "water")),
        ("[markdown]**Who** is it?{=me}", Question("Who is it?", "me")),
        (
            r"$\frac{1}{2} \neq x$? {=$x=1$ ~no}",
            Question(r"$\frac{1}{2} \neq x$?", "$x=1$", ("$x=1$", "no")),
        ),
        (r"\\(\\frac\{x\}\{2\}\=1\\)? {#2}", Question(r"\(\frac{x}{2}=1\)?", "2")),
        ("Name? {~$a ~$b =c}", Question("Name?", "c", ("$a", "$b", "c"))),
    ],
)
def test_gift(tmp_path, text, question):
    quiz = quiz_of(tmp_path, text)
    assert (quiz.questions, quiz.warnings) == ((question,), ())


@pytest.mark.parametrize(
    ("answers", "reason"),
    [
        ("{}", '"essay" cannot be asked'),
        ("{=a -> 1 =b -> 2}", '"matching" cannot be asked'),
        ("{=x = 4 ~x = 5}", "write it as \\="),
        ("{=Li*}", "stands for any text"),
        ("{#many}", "is not a number"),
        ("{=a} and {=b}", "more than one place"),
        ("{=a ~b", "not in pairs"),
    ],
)
def test_gift_that_cannot_be_asked_is_named(tmp_path, answers, reason):
    (left_out,) = quiz_of(tmp_path, f"Peru? {{=Lima}} /  / Why? {answers}").left_out
    assert left_out.startswith('Line 3: "Why?') and reason in left_out


def test_numbers_get_the_languages_decimal_mark(tmp_path):
    use_language("de")
    (question,) = quiz_of(tmp_path, "Wie viel? {#1001.125:0.005}").questions
    assert (question.answer, question.tolerance) == ("1001,125", "0,005")


def test_the_right_choice_is_not_always_first(tmp_path):
    quiz = quiz_of(tmp_path, "\n\n".join(f"Number {n}? {{=a ~b ~c}}" for n in range(20)))
    assert {one.choices.index("a") for one in quiz.questions} == {0, 1, 2}


def test_xml(tmp_path):
    feedback = "<generalfeedback format='html'><text>It &amp;amp; more</text></generalfeedback>"
    text = moodle_xml(
        "<question type='category'><category><text>$course$/top/A//B</text></category></question>",
        moodle_question(
            "multichoice", "<p>10<sup>2</sup></p><p>is?</p>", {"20": 0, "100": 100}, feedback
        ),
        moodle_question(
            "multichoice", "$a<b$?", {"x": 50, "y": -50, "z": 50}, "<single>false</single>"
        ),
        moodle_question("truefalse", "Ice is hot.", {"true": 0, "false": 100}),
        moodle_question("shortanswer", "Peru?", {"Lima": 100, "Lim": 50, "*": 0}),
        moodle_question("numerical", "Pi?", {"3.14": 100}).replace(
            "</answer>", "<tolerance>0.01</tolerance></answer>"
        ),
        moodle_question("shortanswer", "Who?", {"*Grant*": 100}),
        moodle_question("essay", "Why?", {}),
    )
    quiz = quiz_of(tmp_path, text)
    assert quiz.questions == (
        Question("10² is?", "100", ("20", "100"), explanation="It & more", topic="A/B"),
        Question("$a<b$?", "x", ("x", "y", "z"), ("z",), Kind.SEVERAL, topic="A/B"),
        Question("Ice is hot.", "False", TRUE_FALSE, topic="A/B"),
        Question("Peru?", "Lima", topic="A/B"),
        Question("Pi?", "3.14", tolerance="0.01", topic="A/B"),
    )
    assert quiz.warnings == (
        'Question 6: "Who?" is left out, as the * in its answer "*Grant*" stands for any text.',
        'Question 7: "Why?" is left out, as questions of the type "essay" cannot be asked.',
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "defines XML entities"),
        ('<quiz> / <question type="essay"> / </quiz>', "line 3: looks like Moodle XML"),
    ],
)
def test_xml_that_is_refused(tmp_path, text, cause):
    with pytest.raises(BadFile, match=cause):
        quiz_of(tmp_path, text)
