"""The room's screen and the console in a show on phones."""

import secrets

import pytest

from engine.quiz.question import Question
from engine.show.commands import SetAddress
from engine.show.events import Address
from engine.words.catalogues import use_language
from frontends.show.room_screens.scoreboard import podium_of
from tests.support.games import write_toml
from tests.support.hosting import console_of, host_of, room_of
from tests.support.phones import LOOPBACK, SMALL, Room

QUIZ = (Question("Half of one?", "0.5"),)


@pytest.fixture(autouse=True)
def widest_code(monkeypatch):
    monkeypatch.setattr(secrets, "choice", lambda _letters: "W")


def screens_of(room):
    """The address is as long as one can be. It is only shown, as there is no server."""
    room.host(SetAddress(Address(LOOPBACK, "192.168.200.200", 48420)))
    host = host_of(room.runner)
    return console_of(host), room_of(host)


def test_an_empty_lobby_says_what_to_try_until_somebody_joins():
    _console, window = screens_of(room := Room())
    assert not window.screen.instructions
    window.skip()
    window.skip()
    assert all(
        word in repr(window.screen.instructions) for word in ("firewall", "apart", "hotspot")
    )
    room.join("Ana")
    window.skip()
    assert not window.screen.instructions and window.screen.room.names == (("Ana", ""),)


def test_the_console_too_says_when_nobody_has_joined_for_a_minute(monkeypatch):
    console, _window = screens_of(Room())
    assert "what to try" not in console.text
    monkeypatch.setattr("frontends.show.console_dialogs.SECONDS_BEFORE_ADVICE", -1)
    console.wait(0.1)
    assert "what to try" in console.text


def test_going_on_takes_the_qr_code_down():
    _console, window = screens_of(room := Room("Ana", pause=3, one_screen=True).start())
    room.host(SetAddress(Address(LOOPBACK, "192.168.1.1", 8420)))
    window.skip()
    assert window.screen.layout == "lobby" and room.seen.is_paused
    window.press("space")
    window.skip()
    assert window.screen.layout == "game" and not room.seen.is_paused


def test_the_host_renames_and_removes_from_the_console_and_a_name_stays_text():
    console, _window = screens_of(room := Room("<b>[red]x", "Ben"))
    assert "<b>[red]x" in console.text and f"8420/{room.runner.plan.phones.code}" in console.text
    console.press("p", "4", "1", *["backspace"] * 9, *"Ana", "enter", "5", "3", "2")
    assert room.seen.names == (("Ana", ""),) and room.seen.is_door_shut


def test_the_room_sees_counts_and_never_a_typed_answer():
    console, window = screens_of(room := Room("Ana", "Ben", questions=QUIZ))
    room.start().pick()
    room.answer(Ana="something rude")
    window.skip()
    assert window.screen.progress == "1 of 2 answered"
    console.wait(2)
    assert "Waiting for Ben" in console.text
    console.press("c")
    window.skip()
    assert "something rude (1)" in console.text and "rude" not in repr(window.screen.slide)
    console.press("a", "1")
    window.skip()
    assert window.screen.slide.heading == "1 of 2 was right"


@pytest.mark.parametrize("language", ["en", "de", "nl"])
def test_a_host_with_one_screen_gets_a_full_room_to_the_podium_with_nothing_cut(tmp_path, language):
    def press(key):
        with window.without_pixels():
            window.skip()
            assert window.window.pen.cut_short == []
            window.press(key)

    use_language(language)
    names = [f"Zoë {number}" for number in range(250)]
    room = Room(*names, game=write_toml(tmp_path, SMALL), one_screen=True)
    _console, window = screens_of(room)
    for key in "sddr":
        press(key)
    room.answer(**dict.fromkeys(names[:19], "deal"))
    press("c")
    window.skip()
    assert window.screen.slide.counts == (19, 231)
    for key in ("space", "d", "r", "c", "space", "c", "space", "f", "tab"):
        press(key)
    assert sorted(len(one.names) for one in podium_of(window.screen.scores.lines)[0]) == [19, 231]


@pytest.mark.parametrize("language", ["en", "de", "nl"])
def test_the_hosts_keys_leave_room_for_the_whole_fingerprint(language):
    use_language(language)
    _console, window = screens_of(room := Room("Ana", game="us", one_screen=True))
    for key in "s#":
        window.press(key)
        window.skip()
    assert room.show.game.header.fingerprint in window.screen.footnote.replace(" ", "")
    assert window.window.pen.cut_short == []
