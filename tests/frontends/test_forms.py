"""The one kind of form, and its text box."""

import pytest

from engine.store.rules.edition_draft import EditionDraft
from frontends.screens.toolkit.text_box import TextBox
from frontends.window.app import pygame
from tests.support.hosting import CLASSROOM
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

BOTH = pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])


def values_of(seat):
    return {button.label: button.value for button in seat.screen.buttons()}


def editing_the_name(driver):
    seat = driver()
    seat.press("n", "e", "1", "1")
    return seat


@BOTH
def test_the_cursor_moves_and_delete_removes_what_follows_it(driver):
    seat = editing_the_name(driver)
    seat.press(
        "home", "delete", "delete", *"Our", "end", "left", "backspace", "right", "!", "enter"
    )
    assert values_of(seat)["Name"] == "Our shw!"


@BOTH
def test_text_that_is_refused_stays_in_the_box_and_the_next_key_is_not_lost(driver):
    seat = driver()
    seat.press("n", "e", "1", "3", "1", *"5;Pen=x", "enter")
    assert seat.screen.refusal and seat.screen.box.text == "5;Pen=x"
    seat.press("backspace", "2", "enter")
    assert [button.label for button in seat.screen.buttons()][2:] == ["5", "Pen = 2"]


def test_a_path_that_leads_nowhere_stays_in_the_box():
    seat = TerminalDriver()
    seat.press("n", "e", "2")
    seat.click(next(one.id for one in seat.screen.buttons() if one.label == "Type a path"))
    seat.press(*"nope.toml", "enter")
    assert seat.screen.box.text == "nope.toml" and "no such file" in " ".join(seat.text.split())


def test_the_window_types_what_an_input_method_commits_and_not_its_keys():
    seat = editing_the_name(WindowDriver)
    for key in "ni":
        seat.post(pygame.KEYDOWN, key=ord(key), unicode=key, mod=0)
    seat.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    seat.press("enter")  # it is for the input method
    seat.post(pygame.TEXTINPUT, text="你好")
    seat.press("enter")
    assert values_of(seat)["Name"] == "你好"


def test_the_key_that_opens_a_box_is_not_typed_into_it():
    assert editing_the_name(WindowDriver).screen.box.text == "My show"


def test_long_text_is_shown_around_the_cursor():
    box = TextBox(100, "one two three four five")
    assert box.layout(10, 2, len) == (["three ", "four five"], 1, 9)
    box.move_cursor("home")
    assert box.layout(10, 2, len) == (["one two ", "three "], 0, 0)


def test_left_and_right_step_through_a_rows_alternatives():
    seat = TerminalDriver()
    seat.press("h", "4", "down", "down", "left")
    assert values_of(seat)["Players"] == "Teams, a game each"


@pytest.mark.parametrize("leave", ["q", "escape", "close", "drop"])
def test_unsaved_changes_are_never_lost_without_a_question(home, leave):
    def try_to_leave():
        if leave == "close":
            seat.post(pygame.QUIT)
        elif leave == "drop":
            seat.post(pygame.DROPFILE, file=str(CLASSROOM))
        else:
            seat.press(leave)

    seat = WindowDriver()
    seat.press("n", "e", "1", "3", "1", *"1;2;3", "enter", "escape")
    editor = seat.screen
    try_to_leave()
    assert seat.screen.about == "Your changes are not saved yet."
    seat.press("escape")
    assert seat.screen is editor
    try_to_leave()
    seat.press("enter")
    assert EditionDraft(home / "editions" / "my-show.toml").prizes == ["1", "2", "3"]
    assert editor not in seat.navigator.screens


def test_closing_the_window_asks_about_text_that_is_being_typed_and_then_about_the_form():
    seat = WindowDriver()
    seat.press("n", "e", "1", "1", *"Fair", "enter", "1", "end", "!")
    seat.post(pygame.QUIT)
    for title, throw_away in (("Name", "2"), ("Your edition", "3")):
        assert (seat.screen.title, seat.screen.about) == (title, "Your changes are not saved yet.")
        seat.press(throw_away)
    assert seat.navigator.done
