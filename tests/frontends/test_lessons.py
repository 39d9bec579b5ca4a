"""An evening from its set-up to its finale: the answer on host, the lists, and the menus."""

import csv
import re

import pytest

from engine.errors import BadRequest
from engine.quiz.question import Question
from engine.show.plan import Plan
from engine.store.rules.edition_draft import EditionDraft
from engine.words.catalogues import language_called
from engine.words.language import in_language
from frontends.show.console import ConsoleScreen
from frontends.show.room_screens.slides import result_slide
from tests.support.games import edition, write_toml
from tests.support.hosting import (
    FUNDRAISER,
    begin_show,
    both_screens,
    console_of,
    host_of,
    marks_of,
    quiz_plan,
    type_lines,
)
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver


@pytest.mark.parametrize("key", ["y", "x"])
def test_the_room_sees_the_right_answer_until_the_host_goes_on(key):
    _, console, room = both_screens(plan=quiz_plan())
    console.answer(1, key)
    room.skip()
    assert room.screen.slide.text == "What is 7 × 8?"
    assert room.screen.slide.right_items == ("B) 56",)
    console.press("space")
    room.skip()
    assert "56" not in repr(getattr(room.screen, "slide", ""))


def test_a_script_for_the_plain_console_need_not_put_the_answer_away():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "wrong", "right", 2, "right", 3)
    assert marks_of(host) == [False, True, True]
    assert [opening.case for opening in host.table.view.opened] == [2, 3]


def test_a_skipped_question_costs_no_turn_and_undo_brings_it_back():
    host = begin_show(plan=quiz_plan())
    type_lines(host, 1, "skip")
    assert (host.room.whose_turn, host.room.question.text) == ("Red", "What is 15% of 80?")
    type_lines(host, "undo")
    assert host.room.question.text == "What is 7 × 8?" and not marks_of(host)


def test_shuffled_questions_are_each_asked_once():
    host = begin_show(plan=quiz_plan(shuffles_questions=True))
    type_lines(host, 1, *["wrong"] * 12)
    asked = [one.question for one in host.show.marked]
    assert sorted(asked) == list(range(12)) != asked


def test_every_right_answer_of_several_is_shown():
    question = Question("Which are even?", "2", ("1", "2", "4"), other_answers=("4",))
    host = begin_show(plan=quiz_plan(questions=(question,)))
    type_lines(host, 1, "right")
    assert result_slide(host.room, host.room.tally, host.phones).right_items == ("B) 2", "C) 4")


@pytest.mark.parametrize("size", [(800, 600), (1100, 680)])
def test_a_console_in_a_window_shows_all_of_a_long_question_and_of_its_keys(size):
    choices = tuple(f"{letter} {'word ' * 14}end" for letter in "wxyz")  # as long as Kahoot's
    host = begin_show(plan=quiz_plan(questions=(Question("Why " * 30, choices[0], choices),)))
    console = WindowDriver(size=size)
    console.navigator.screens = [ConsoleScreen(console.navigator, host)]
    for answer in (1, "y"):
        console.answer(answer, by_mouse=False)
        assert not console.window.pen.cut_short


def test_a_console_in_a_terminal_shows_every_right_answer_however_long():
    first, second = "one " * 18 + "first", "two " * 18 + "last"
    question = Question("Which?", first, (), other_answers=(second,))
    console = console_of(begin_show(plan=quiz_plan(questions=(question,))))
    console.answer(1)
    assert "first" in console.text and "last" in console.text


def test_the_host_goes_on_from_the_scoreboard():
    host, console, room = both_screens(plan=Plan(teams=("Red", "Blue")))
    game = 1, 2, 3, 4, 30, "ring", "deal", "all"
    console.answer(*game)
    console.press("s", "n")
    assert host.room.number == 2
    console.answer(*game)
    console.press("s", "f")
    room.skip()
    assert room.screen.scores.is_finale


def test_the_last_contestant_is_followed_by_a_finale_and_the_console_names_the_lists():
    host, console, room = both_screens()
    console.answer(1, 2, 3, 4, 30, "ring", "deal", "all")
    room.skip()
    assert room.screen.scores.is_finale and room.screen.scores.lines[0][1:3] == ("Ana", "30 points")
    (saved,) = host.runner.path.parent.glob("*-winners.csv")
    assert saved.name in "".join(console.text.split())


def test_the_room_meets_no_fingerprint_unless_the_host_asks():
    host, console, room = both_screens()
    digits = host.table.header.fingerprint[:4]
    assert digits not in room.screen.footnote
    console.press("#")
    assert digits in room.screen.footnote
    console.press("#")
    console.answer(1, 2, 3, 4, "ring", "deal", "all")
    room.skip()
    assert "SHA" not in repr(room.screen.scores) and digits not in repr(room.screen.scores)


def test_a_german_host_gets_german_headings_and_semicolons():
    host = begin_show(plan=quiz_plan(teams=("Rot", "Blau")))
    type_lines(host, 1, "right")
    with in_language(language_called("de")):
        host.save_lists()
    (path,) = host.runner.path.parent.glob("*-marks.csv")
    with path.open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file, delimiter=";")) == [
            ["Spiel", "Team", "Frage", "Antwort", "Ergebnis"],
            ["1", "Rot", "What is 7 × 8?", "56", "richtig"],
        ]


def test_the_host_offers_another_prize_by_clicking_it():
    _, console, room = both_screens(FUNDRAISER)
    console.answer(1, 2, 3)
    console.click("prize 9")
    console.answer("ring")
    room.skip()
    assert room.screen.dialog.figure == "Ein Fahrrad"


def test_a_move_has_the_same_key_on_both_screens():
    _, console, room = both_screens()
    for answers in ((1, 2, 3, 4, "ring"), ("deal",)):
        console.answer(*answers)
        room.skip()
        keys = {button.id: button.key for button in room.screen.choices() if button.key}
        assert keys and keys.items() <= {b.id: b.key for b in console.screen.choices()}.items()


def test_a_notice_does_not_swallow_the_first_digit():
    host, console, _ = both_screens("us")
    console.navigator.alert = "A notice"
    console.press("1", "2", "enter")
    assert host.table.view.own == 12


def test_the_rooms_log_book_drops_what_was_undone():
    _, console, room = both_screens()
    console.answer(1, 2, "undo", 3)
    room.skip()
    assert [sentence[:6] for sentence in room.screen.log_book()] == ["Case 3", "Case 1"]


def choose(seat, *labels):
    for label in labels:
        seat.screen.focus = next(one.id for one in seat.screen.buttons() if one.label == label)
        seat.press("enter")


def values_of(seat):
    return {row.label: row.value for row in seat.screen.buttons()}


def test_a_lesson_is_set_up_out_of_the_box_and_is_remembered():
    seat = TerminalDriver()
    seat.press("h", "4")
    choose(seat, "Edition", "Classroom", "Players", "Teams, in turn", "Quiz", "Sample questions")
    assert "What is 7 × 8?" in seat.text and "Right" not in seat.text
    seat.press("a")
    assert re.search(r"Right +B\) 56", seat.text)
    seat.press("enter")
    choose(seat, "Shuffle")
    later = TerminalDriver()
    later.press("h", "4")
    assert values_of(later) == values_of(seat) and values_of(seat)["Shuffle"] == "on"
    later.press("1")
    assert "What is 7 × 8?" in later.text and later.navigator.show is None
    later.press("enter")
    host = host_of(later.navigator.show)
    assert host.table.header.rules.currency == "points" and len(host.runner.plan.questions) == 10
    assert host.runner.plan.teams == ("Team 1", "Team 2") and host.runner.plan.shuffles_questions


def test_a_quiz_is_chosen_with_no_typing_and_a_doubt_is_settled_in_the_menu(tmp_path, monkeypatch):
    path = write_toml(tmp_path, "Question,A,B,C,Correct\n1+2?,2,3,4,2\n", "sums.csv")
    monkeypatch.chdir(tmp_path)
    seat = TerminalDriver()
    seat.press("h", "4")
    choose(seat, "Quiz", "Choose a file", "sums.csv", "The number of a choice")
    seat.press("enter", "1")
    assert seat.navigator.show.plan.questions[0].answers == ("3",)
    path.unlink()
    later = TerminalDriver()
    later.press("h", "4")
    assert "Choose a quiz again" in later.navigator.alert and values_of(later)["Quiz"] == "off"


@pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])
def test_prizes_are_moved_and_deleted_with_a_key_or_a_click(home, driver):
    (home / "editions").mkdir(parents=True)
    path = write_toml(home / "editions", 'prizes = ["Pen", "Cup", "Hat", "Toy", "Map"]', "a.toml")
    seat = driver()
    seat.press("n", "e", "2", "3", "down", "down", "d", "down", "delete")
    for tool in ("up 3", "delete 0"):
        seat.wait(1)
        seat.click(tool)
    seat.press("escape", "8")
    assert edition(path).labels == ("Pen", "Map", "Toy")


def test_prizes_in_tables_of_their_own_can_be_moved(tmp_path):
    text = "".join(f'[[prizes]]\nlabel = "{name}"\nvalue = 5\n' for name in ("Pen", "Cup", "Hat"))
    draft = EditionDraft(write_toml(tmp_path, text, "a.toml"))
    draft.swap_prizes(0, 1)
    assert EditionDraft(draft.save()).prizes == ["Cup = 5", "Pen = 5", "Hat = 5"]


@pytest.mark.parametrize(
    ("text", "named"),
    [("Pen = 2; Bike = lots; 5", "Bike = lots"), ("Pen = 2; Bike", "Bike"), ("X" * 99, "XXX")],
)
def test_a_refused_prize_is_named(text, named):
    with pytest.raises(BadRequest, match=f'The prize "{named}'):
        EditionDraft().add_prizes(text)


@pytest.mark.parametrize(("code", "sign"), [("en", "$"), ("de", "€"), ("nl", "€")])
def test_a_new_edition_starts_in_the_languages_own_currency(code, sign):
    with in_language(language_called(code)):
        assert EditionDraft().get("currency") == sign
