"""A lesson and a party as the teacher, the room and the phones see them."""

import re
from unittest.mock import Mock

import pytest

from engine.hosting.spreadsheets import spreadsheet_path
from engine.quiz.question import Question
from engine.show import commands as do
from engine.show.events import Step
from engine.show.plan import Member
from engine.store.home import lists_folder
from frontends.phones.presence import Presence
from frontends.show.host import Host
from tests.support.games import run, write_toml
from tests.support.hosting import host_of, room_of, rows_in, type_lines
from tests.support.lessons import lesson, sums
from tests.support.phones import LOOPBACK, SMALL, Console, Phone, Room, served
from tests.support.screens import TerminalDriver
from tests.support.xvfb import until

LESSON = {"asks_each_once": True, "games": 1, "pause": 5}


def text_of(phone):
    return "\n".join(phone.state["text"])


def test_the_real_command_needs_no_line_between_start_and_quit(tmp_path):
    quiz = write_toml(tmp_path, "Question,Answer\nHalf of 1?,0.5\n", "quiz.csv")
    edition = write_toml(tmp_path, "prizes = [7, 7, 7]\n")
    flags = "--game", edition, "--pause", 0, "--bind", LOOPBACK, "--port", 0, "--logs", tmp_path
    with Console("lesson", quiz, *flags) as console:
        ana = Phone(console.address).join("Ana")
        console.type("start")
        console.process.stdin.close()
        with ana.events() as next_state:
            while not (state := next_state())["is_over"]:
                if state["moves"] and not state["chosen"]:
                    ana.move(state["moves"][0]["id"], text="1/2")
        assert console.process.wait(30) == 0
    assert "about 1 minute," in console.output
    (results,) = tmp_path.glob("*-results.csv")
    assert [(row["name"], row["score"]) for row in rows_in(results)] == [("Ana", "7")]


def test_a_phone_is_told_who_opened_each_case_and_what_it_keeps(tmp_path):
    with served("Ana", "Ben", game="classroom", questions=sums(9), **LESSON) as (room, ana, ben):
        room.start().pick()
        assert "Question 1 of 9" in text_of(ben)
        room.close(Ana="B", Ben="A")
        room.answer(Ana=(case := room.seen.possible[0]))
        prize = room.view.edition.money(room.prize_in(int(case)))
        assert ben.state["news"] == {"heading": f"Ana opened case {case}", "figure": prize}
        assert (ben.state["news_in"], ben.state["starts_in"]) == (2.2, 4.5)
        room.close()
        assert re.search(f"Ana opened case {case}: {prize}.\nThe dealer opened case", text_of(ben))
        assert "1 of 2 right, so you keep 50%" in text_of(ana)


def test_a_pupil_leaves_with_corrections_and_a_review_that_reads_as_no_mark(tmp_path):
    quiz, edition = sums(2, "Count on."), write_toml(tmp_path, SMALL)
    with served("Ana", game=edition, questions=quiz, **LESSON) as (room, ana):
        room.start().pick()
        room.close(Ana="A")
        room.offer(1)
        room.close(Ana="deal")
        room.finish()
        text = until(lambda: "Round 1: took" in text_of(ana) and text_of(ana))
    assert "0 + 1?\nYour answer: 0\nThe right answer: 1\nWhy: Count on." in text
    assert "1 + 1?\nYour answer: none\nThe right answer: 2" in text
    assert text.index("Why") < text.index("That was a careful choice")
    assert not re.search("accura|mistake|blunder|best|✓", text.partition("Why")[2], re.IGNORECASE)


def test_a_phone_with_no_seat_is_given_the_names_that_are_free():
    with served("ana", roster=(Member("Ana"), Member("Ben"))) as (room, ana):
        status, body = Phone(room.address).request("state")
        assert (status, body["names"], ana.state["name"]) == (401, ["Ben"], "Ana")


def test_a_phone_counts_as_connected_while_it_listens_or_asks():
    presence = Presence(Room("Ana").show, clock := Mock(return_value=0))
    presence.note_request(1)
    clock.return_value = 11
    assert not presence.is_connected(1)
    with presence.streaming(1):
        clock.return_value = 100
        assert presence.is_connected(1)
    clock.return_value = 104
    assert not presence.is_connected(1)


def test_a_resumed_lesson_waits_for_the_first_phone_and_then_a_moment_for_the_rest():
    room = lesson("Ana", "Ben").start()
    presence = Presence(room.show, lambda: room.now)
    room.pacer.is_room_back = presence.is_room_back
    room.wait(100, step=10)
    assert not room.view.own
    presence.note_request(1)
    room.wait(9)
    assert presence.is_connected(2)
    room.wait(6)
    assert room.view.own


def test_the_teacher_runs_it_from_the_rooms_screen_and_a_menu_pauses_it():
    room = lesson("Ana", one_screen=True)
    window = room_of(Host(room.runner, room.pacer))
    window.press("p", "1", *"sam", "enter", "enter")
    room.host(do.PickAtRandom())
    window.skip()
    assert (
        window.screen.slide.heading == "Question 1 of 20"
        and "sam (no phone)" in window.screen.progress
    )
    window.press("space")
    window.skip()
    assert room.seen.is_paused and "Paused" in window.navigator.banner
    window.press("space", "e")
    window.skip()
    assert room.seen.is_paused
    window.press("b")
    window.skip()
    assert room.show.answers == {2: "B"} and not room.seen.is_paused


def test_a_typed_answer_that_the_teacher_enters_is_not_shown_to_the_room():
    room = Room("Ana", questions=(Question("Which animal?", "cat"),), one_screen=True)
    room.host(do.AddPerson("Sam")).start().host(do.PickAtRandom())
    window = room_of(host_of(room.runner))
    window.skip()
    window.press("e", *"cat")
    assert window.screen.box.layout(40, 1, len).lines == ["•••"]
    window.press("enter")
    assert room.show.answers == {2: "cat"}


def test_the_plain_console_seats_somebody_enters_their_answer_and_pauses(capsys):
    room = lesson("Ana")
    type_lines(host_of(room.runner), "add Sam Lee", "start", "dealer", "for sam lee = b", "pause")
    assert room.show.answers == {2: "B"} and room.seen.is_paused
    assert "The answer of Sam Lee has been entered." in capsys.readouterr().out


def test_a_lesson_takes_three_steps_in_the_menu_and_the_class_list_is_remembered():
    menu = TerminalDriver()
    menu.press("h")
    menu.choose("A lesson", "Sample questions")
    assert re.search(r"It will take about \d+ minutes", menu.text)
    menu.press("enter")
    menu.choose("Class list", "Paste a list")
    menu.navigator.paste("Ana\nana\n")
    assert menu.navigator.is_alert_an_error and not list(lists_folder().iterdir())
    menu.press("enter")
    menu.navigator.paste("Ana\nBen\n")
    later = TerminalDriver()
    later.press("h", "1", "enter", "enter")
    plan = later.navigator.show.plan
    assert [one.name for one in plan.roster] == ["Ana", "Ben"]
    assert (
        plan.runs_itself and plan.asks_each_once and plan.one_screen and len(plan.questions) == 10
    )


def test_each_kind_of_show_has_only_its_own_settings():
    def rows(key):
        menu = TerminalDriver()
        menu.press("h", key)
        return {button.label for button in menu.screen.buttons()}

    assert "Real prizes" in rows("2") - rows("3") - rows("4")
    assert "Class list" in rows("3") - rows("2") and "Quiz" not in rows("3")


def test_a_guest_chooses_a_prize_on_their_phone_and_the_host_gets_the_list(tmp_path):
    settings = {"game": write_toml(tmp_path, SMALL), "prizes": ("Bike", "Mug"), "games": 1}
    with served("Ana", "Ben", **settings) as (room, ana, ben):
        room.start().offer(9000)
        room.close(Ben="deal")
        room.finish()
        assert "Ben is choosing a prize." in text_of(ana) and not ana.state["is_over"]
        assert [move["label"] for move in ben.state["moves"]] == ["Bike", "Mug"]
        ben.move("2")
        assert (
            ana.move("1")[1]["text"][:2] == ["Your prize", "Bike"] and room.seen.step is Step.ENDED
        )
        host_of(room.runner)
    winners = rows_in(spreadsheet_path(room.runner.path, "winners"))
    assert winners == [{"name": "Ben", "prize": "Mug"}, {"name": "Ana", "prize": "Bike"}]


def test_a_show_on_phones_with_named_prizes_lists_who_won_what(tmp_path):
    room = Room("Ana", game=write_toml(tmp_path, 'prizes = ["Pen", "Mug", "Bike"]\n')).start()
    room.offer(2)
    room.close(Ana="deal")
    host_of(room.runner).save_lists()
    assert rows_in(spreadsheet_path(room.runner.path, "winners")) == [
        {"name": "Ana", "prize": "Mug"}
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--auto", "need --phones"),
        ("--phones --pause 1", "needs --auto"),
        ("--phones --auto --pause nan", "seconds"),
    ],
)
def test_flags_that_make_no_sense_are_refused(flags, message):
    result = run("host", "classic", *flags.split())
    assert result.exit_code == 2 and message in result.stderr
