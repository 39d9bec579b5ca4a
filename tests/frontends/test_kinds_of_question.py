"""Each kind of question, with pictures and formulas, on a phone and on the room's screen."""

import io
import json
from base64 import b64encode

import pygame
import pytest
from PIL import Image

from engine.hosting.runner import Runner
from engine.quiz.question import Kind, Picture, Question
from engine.show import commands as do
from engine.show.marks import other_answers
from engine.store.home import quizzes_folder
from frontends.show.report.spreadsheets import save_results
from frontends.window.toolkit.right_to_left import in_drawing_order, is_right_to_left
from tests.support.browser import browser, join, shows, tap
from tests.support.games import run
from tests.support.hosting import begin_show, quiz_plan, room_of, rows_in, type_lines
from tests.support.phones import Phone, served
from tests.support.screens import TerminalDriver
from tests.support.xvfb import until

PRIMES = Question("Which are prime?", "2", ("2", "4", "3"), ("3",), Kind.SEVERAL)


def picture_in(colour):
    Image.new("RGB", (40, 30), colour).save(data := io.BytesIO(), "PNG")
    return Picture("png", b64encode(data.getvalue()).decode())


def asking(room):
    room.start().pick()
    return room


def test_several_choices_are_sent_as_letters_and_shown_beside_the_right_ones():
    with served("Ana", "Ben", questions=(PRIMES,)) as (room, ana, ben):
        asking(room)
        assert ana.moves == ["answer"] and "Choose all that are right." in ana.state["text"]
        assert ana.move("answer", text="c, a")[0] == ben.move("answer", text="A")[0] == 200
        assert ben.move("answer", text="A,D")[0] == 400
        room.host(do.CloseAnswers())
        assert ana.state["heading"] == "You were right!"
        assert {"Your answer: 2", "The right answer: 2 and 3"} <= set(ben.state["text"])
        assert room.seen.tally.choices == (2, 0, 1)


def test_each_phones_language_decides_what_its_separator_means_also_after_resuming():
    with served(questions=(Question("How many?", "1"),)) as (room,):
        languages = {"Ana": "en-GB", "Ben": "de-DE,en;q=0.5", "Cy": "fr", "Di": "xx-nonsense"}
        phones = [Phone(room.address, code).join(name) for name, code in languages.items()]
        asking(room)
        assert all(phone.move("answer", text="1.000")[0] == 200 for phone in phones)
    room.runner = Runner.resume(room.runner.path)
    room.close()
    assert {name: one.right for name, one in room.people.items()} == {
        "Ana": 1,
        "Ben": 0,
        "Cy": 0,
        "Di": 1,
    }


def test_near_misses_come_first_and_a_negative_number_is_saved_as_it_is():
    quiz = (Question("Simplify -9/15", "-3/5"),)
    with served("A", "B", "C", "D", questions=quiz) as (room, *_phones):
        asking(room).close(A="-3", B="-3.0", C="-9/15")
        assert [(one.text, one.is_near_miss) for one in other_answers(room.show)] == [
            ("-9/15", True),
            ("-3", False),
        ]
        save_results(room.runner)
    rows = rows_in(next(room.runner.path.parent.glob("*-marks.csv")))
    assert [(row["answer given"], row["result"]) for row in rows[::3]] == [
        ("-3", "wrong"),
        ("", "unanswered"),
    ]


def test_a_phone_gets_a_picture_only_once_its_question_is_asked():
    red, blue = picture_in("red"), picture_in("blue")
    quiz = Question("Which colour?", "red", picture=red), Question("And?", "blue", picture=blue)
    with served("Ana", questions=quiz) as (room, ana):
        assert ana.request(f"picture/{red.name}")[0] == 404
        asking(room)
        assert ana.send(route := ana.state["question"]["picture"]).read() == red.data
        assert ana.request(f"picture/{blue.name}")[0] == 404
        assert Phone(room.address).request(route)[0] == 401
    assert Runner.resume(room.runner.path).plan.questions == quiz


def test_a_phone_gets_a_formula_as_a_picture_with_text_but_a_typed_one_stays_text():
    quiz = (Question(r"What is $\frac{1}{2}$ of $6?", "$3", explanation="As $2 × 3 = 6$."),)
    with served("Ana", questions=quiz) as (room, ana):
        asking(room)
        before, formula, after = ana.state["question"]["parts"]
        assert (before, formula["alt"], after) == ("What is ", "1/2", " of $6?")
        assert "What is 1/2 of $6?" in ana.state["text"] and b"= 6" not in ana.received
        room.answer(Ana="$x^2$")
        room.host(do.CloseAnswers())
        assert ana.state["answers"][0]["parts"] == ["$x^2$"]
        assert "Why: As 2 × 3 = 6." in ana.state["text"]


def test_the_room_sees_the_picture_and_then_the_explanation():
    question = Question(
        "Which colour?", "red", picture=picture_in((250, 0, 0)), explanation="Look."
    )
    host = begin_show(plan=quiz_plan(questions=(question,)))
    room = room_of(host)
    type_lines(host, 1)
    room.skip()
    red = pygame.mask.from_threshold(room.window.pen.surface, (250, 0, 0), (5, 5, 5))
    assert red.count() > 40_000 and room.screen.slide.note == ""
    type_lines(host, "right")
    room.skip()
    assert room.screen.slide.note == "Look."


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("אב גד?", "?דג בא"),
        ("אב (גד) 12", "12 (דג) בא"),
        ("אב (cd)?", "?(cd) בא"),
        ("אב 3 < 5", "5 > 3 בא"),
        ("Say (שם) now", "Say (םש) now"),
        ("بَا", "ابَ"),
    ],
)
def test_arabic_and_hebrew_are_drawn_from_the_right(line, drawn):
    assert in_drawing_order(line, is_right_to_left(line)) == drawn


TYPED_QUIZ = "What is $6+1$?\r\n1. 5\r\n2. 7\r\n3. 9\r\nAnswer: 2\r\nExplanation: Count on.\r\n"


def test_the_command_reads_standard_input():
    printed = run("questions", "-", "--json", answers=TYPED_QUIZ.splitlines()).stdout
    (row,) = json.loads(printed)["questions"]
    assert (row["answers"], row["kind"], row["explanation"]) == (["7"], "choice", "Count on.")
    assert (row["topic"], row["has_picture"]) == ("", False)
    assert run("questions", "-", answers=["Hello."]).exit_code == 1


def test_a_pasted_quiz_is_kept_as_a_file_and_previewed_as_slides():
    menu = TerminalDriver()
    menu.press("h")
    menu.choose("A lesson", "Paste a quiz")
    menu.navigator.paste("Hello.")
    assert menu.navigator.is_alert_an_error and not list(quizzes_folder().glob("*"))
    menu.press("enter")
    menu.navigator.paste(TYPED_QUIZ)
    (kept,) = quizzes_folder().glob("*")
    assert kept.read_text(encoding="utf-8").splitlines() == TYPED_QUIZ.splitlines()
    menu.press("enter", "right")
    assert "Question 1 of 1" in menu.text and "What is 6 + 1?" in menu.text and "✓" not in menu.text
    menu.press("a")
    assert "✓ B) 7" in menu.text and "Count on." in menu.text


@pytest.mark.slow
def test_what_is_typed_or_ticked_but_not_sent_goes_when_the_timer_ends():
    quiz = Question("Capital of Peru?", "Lima", picture=picture_in("red")), PRIMES
    with served(questions=quiz, timer=4) as (room,), browser() as open_phone:
        join(ana := open_phone(room.address), "Ana")
        shows(ana, "You are in")
        room.start().answer(Ana="1")
        with room.pacer.running():
            ana.fill("#answer", "lima.")
            until(lambda: ana.evaluate("document.getElementById('picture').naturalWidth") == 40)
            shows(ana, "You were right!")
        room.host(do.GoOn()).offer(5)
        room.close()
        with room.pacer.running():
            tap(ana, "A 2")
            tap(ana, "C 3")
            until(lambda: room.people["Ana"].right == 2, timeout=20)
