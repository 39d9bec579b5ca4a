"""A laptop whose screen is mirrored, so that the room sees all that the host sees."""

import re

import pygame
import pytest

from engine.hosting.runner import Runner
from engine.show.events import Step
from engine.store.rules.setups import find_setup
from frontends.cli import hosting
from frontends.window import console as windows
from tests.support.games import run_show
from tests.support.hosting import (
    CLASSROOM,
    QUESTIONS,
    begin_show,
    console_of,
    marks_of,
    quiz_plan,
    room_of,
    type_lines,
)


@pytest.mark.parametrize(("displays", "consoles"), [(1, 0), (2, 1)])
def test_the_consoles_window_opens_by_itself_only_with_a_second_display(
    monkeypatch, displays, consoles
):
    class NotedConsole(windows.ConsoleWindow):
        def __init__(self, navigator):
            opened.append(navigator)
            super().__init__(navigator)
            navigator.quit()

    opened = []
    monkeypatch.setattr(windows, "ConsoleWindow", NotedConsole)
    monkeypatch.setattr(hosting, "count_displays", lambda: displays)
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.event.Event(pygame.QUIT)])
    hosting.run_show(Runner.begin(find_setup(CLASSROOM), [], 1, None, quiz_plan()), "window")
    assert len(opened) == consoles


def test_the_plain_console_tells_no_answer_and_no_fingerprint_until_it_is_asked():
    def output_after(*lines):
        return run_show("host", CLASSROOM, "--questions", QUESTIONS, lines=[*lines, "quit"]).output

    unasked = output_after(1)
    assert 'Type "right" or "wrong"' in unasked
    assert "Answer: " not in unasked and "Fingerprint of" not in unasked
    asked = output_after(1, "answer", "fingerprint", "skip")
    assert re.search(r"(?s)Answer: B\) 56.*Fingerprint of the layout.*15% of 80", asked)
    assert "Answer: 12" not in asked


def test_a_full_screen_console_shows_each_answer_only_when_it_is_asked():
    host = begin_show(plan=quiz_plan())
    host.has_private_console = False
    console = console_of(host)
    console.answer(1)
    assert "7 × 8" in console.text and "Answer: " not in console.text
    console.press("v")
    assert "Answer: B) 56" in console.text
    console.answer("skip")
    assert "15% of 80" in console.text and "Answer: " not in console.text


def test_a_host_on_one_screen_shows_the_answer_and_then_marks_it():
    room = room_of(host := begin_show(plan=quiz_plan(one_screen=True)))
    room.answer(1, "show")
    assert room.screen.slide.right_items == ("B) 56",) and marks_of(host) == []
    room.answer("right")
    assert room.screen.slide.heading == "That is right, Red!" and marks_of(host) == [True]


def test_the_finale_asks_first_in_mid_game_and_nothing_covers_the_podium():
    host = begin_show(plan=quiz_plan(questions=(), one_screen=True))
    type_lines(host, 1, 2, 3, 4, "ring 30", "deal")
    room = room_of(host)
    room.press("f", "enter")
    assert host.room.step is Step.PICKING
    room.press("f", "2")
    room.skip()
    assert room.screen.scores.is_finale and room.navigator.alert is None
    assert not any("Fingerprint" in note for note in room.screen.scores.notes)
    room.press("i")
    assert "winners.csv" in room.screen.sections[0].rows[0][1]
