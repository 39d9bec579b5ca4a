"""One person practises a quiz in plain mode, the terminal and the window."""

import pytest
from PIL import Image

from engine.quiz.files import read_quiz
from frontends.services.practice import open_practice
from tests.support.games import run
from tests.support.quizzes import saved
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

QUIZ = """\
Question,A,B,C,Answer,Type,Explanation,Picture
Largest planet?,Mars,Jupiter,Venus,B,,It is a gas giant.,
Which are prime?,2,4,7,"A,C",several,,
Capital of Australia?,,,,Canberra,,It is not Sydney.,
What is 1 - 0.25?,,,,0.75,,,
What colour is this?,Red,Blue,,A,,,red.png
"""


@pytest.fixture
def quiz(tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "red.png")
    return saved(tmp_path, QUIZ)


def practise(quiz, *answers, flags=()):
    return run("play", "--questions", quiz, *flags, answers=answers)


def test_plain_mode_marks_and_corrects_and_saves_nothing(quiz, home):
    result = practise(quiz, "z", "a", "c, a", "Canbera", "3/4")
    lesson, corrections = result.stdout.split("2 of 4 right\n")
    assert result.exit_code == 0 and not list(home.rglob("*.jsonl"))
    assert "1 question is left out, as it has a picture" in lesson
    assert "Answer with A, B or C." in lesson
    assert "Not right\nRight answer: Jupiter\nIt is a gas giant." in lesson
    assert "Nearly right" in lesson
    for text in ("Largest planet?", "Mars", "Jupiter", "Canbera (nearly right)", "not Sydney"):
        assert text in corrections
    assert "prime" not in corrections


def test_only_the_missed_questions_come_again(quiz):
    result = practise(quiz, "skip", "a,c", "Perth", "0.75", "again", "b", "canberra")
    again = result.stdout.split("2 of 4 right")[1]
    assert "Question 2 of 2\nCapital of Australia?" in again and "2 of 2 right" in again
    assert result.exit_code == 0


@pytest.mark.parametrize(("last", "status"), [(["quit"], 0), ([], 1)])
def test_stopping_early_gives_the_corrections_so_far(quiz, last, status):
    result = practise(quiz, "b", "a", *last)
    assert result.exit_code == status
    assert "1 of 2 right\nYou stopped with 2 questions to go." in result.stdout


def test_a_word_of_plain_mode_can_be_the_answer(tmp_path):
    quiz = saved(tmp_path, "Question,Answer / la sortie,exit / sauter,skip")
    assert "2 of 2 right" in practise(quiz, "exit", '"exit"', "skip").stdout


def test_a_seed_repeats_a_shuffle(tmp_path):
    quiz = saved(tmp_path, "Question,Answer" + "".join(f" / Say {n},{n}" for n in range(10, 30)))

    def order(seed):
        lines = practise(quiz, *["skip"] * 20, flags=["--shuffle", "--seed", seed]).stdout
        return [line for line in lines.splitlines() if line.startswith("Say")][:20]

    assert order(1) == order(1) != order(2)
    assert sorted(order(1)) == [f"Say {n}" for n in range(10, 30)]


def test_a_game_that_is_asked_for_follows_the_quiz(quiz, tmp_path):
    flags = ["--log", log := tmp_path / "game.jsonl"]
    assert practise(quiz, "b", "quit", flags=flags).exit_code == 0 and not log.exists()
    result = practise(quiz, *["skip"] * 4, "play", "7", "quit", flags=flags)
    assert result.exit_code == 0 and "CaseChosen" in log.read_text(encoding="utf-8")


def test_flags_of_a_quiz_need_one():
    assert run("play", "--shuffle").exit_code == 2


@pytest.mark.parametrize("size", [(80, 24), (64, 20)])
def test_the_terminal(quiz, size):
    seat = TerminalDriver(size=size)
    open_practice(seat.navigator, "Quiz", read_quiz(quiz))
    assert "has a picture" in seat.text
    seat.press("enter", "enter", "a")  # with no choice in focus, Enter answers nothing
    assert "× A) Mars" in seat.text and "✓ B) Jupiter" in seat.text and "gas giant" in seat.text
    seat.press("enter", "a", "b", "b", "up", "up", "space")
    assert "[x] A) 2" in seat.text and "[ ] B) 4" in seat.text and "[x] C) 7" in seat.text
    seat.press("enter", "enter", *"Canberraq", "backspace", "enter")
    assert "Right!" in seat.text and "2 of 3 right" in seat.text
    seat.press("enter", "tab", "enter", "enter")
    assert "2 of 4 right" in seat.text and "Your answer   Mars" in seat.text
    seat.press("right", "right")
    assert "Correction 2 of 2" in seat.text and "✓ 0.75" in seat.text
    seat.press("escape", "a", "b", "enter", *"3/4", "enter", "enter")
    assert "2 of 2 right" in seat.text and "You missed nothing." in seat.text


def test_a_question_too_long_for_the_terminal_scrolls(tmp_path):
    choices = ",".join(f"{word} " * 35 for word in ("yes", "aye", "oui"))
    quiz = saved(tmp_path, f"Question,A,B,C,D,Answer / {'word ' * 95}?,{choices},Never,D")
    seat = TerminalDriver(size=(64, 20))
    open_practice(seat.navigator, "Quiz", read_quiz(quiz))
    assert "Never" not in seat.text and "to scroll" in seat.text
    seat.press("pagedown", "pagedown")
    assert "D) Never" in seat.text


def test_the_menu_leads_to_a_practice():
    seat = TerminalDriver()
    seat.choose("New game", "Practise a quiz")
    assert "No quiz" not in seat.text
    seat.choose("Sample questions")
    seat.press("enter")
    assert "Question 1 of 10" in seat.text


def test_the_window_asks_about_pictures_and_takes_clicks(quiz):
    seat = WindowDriver()
    open_practice(seat.navigator, "Quiz", read_quiz(quiz))
    seat.press("down")
    for step in ("1", "next", "0", "2", "check", "next", "skip", "next"):
        seat.click(step)
        seat.wait(1)
    seat.press(*"3/4", "enter", "enter")
    assert seat.screen.slide.picture and not seat.window.pen.cut_short
    seat.press("b", "enter")
    assert [section.heading for section in seat.screen.sections] == [
        "3 of 5 right",
        "Question 3",
        "Question 5",
    ]
