"""All that a player or an audience reads goes through the catalogue."""

import plistlib
import re
from gettext import NullTranslations
from pathlib import Path
from unittest.mock import Mock

import pytest

from engine.amounts.formatting import format_amount
from engine.words import catalogues, system_languages
from engine.words.catalogues import system_language
from tests.support.games import refusing_answers, run, write_toml
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver, note_texts


class Masked(NullTranslations):
    """Turns each letter into ж, so that any English that is left was never looked up."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def masked(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr("gettext.translation", lambda *arguments, **options: Masked())
    catalogues.use_language("de")
    return write_toml(tmp_path, 'name = "ж"\nprizes = [1, 20, 300, 4000, 50000]')


def english_in(text):
    return set(re.findall("[A-Za-z]{2,}", text)) - {"DEALHOUSE", "PgUp", "PgDn", "Esc"}


def test_numbers_are_written_as_the_language_writes_them(masked):
    assert format_amount(1700_50, "€") == "1.700,50\u00a0€"


@pytest.mark.parametrize(
    "ending", [["no deal", 4, "no deal", "swap"], ["deal", "play on", "reveal"]]
)
def test_a_whole_game_and_its_replay_on_both_screens(masked, monkeypatch, ending):
    seen = note_texts(monkeypatch)
    terminal, window = TerminalDriver(masked), WindowDriver(masked)
    for button in (1, 2, "no deal", 3, *ending, "replay", *["next"] * 20):
        for seat in (terminal, window):
            seat.click(str(button))
            seen.append(terminal.text)
            seat.wait()
    terminal.press("?")
    assert english_in(" ".join([*seen, terminal.text])) == set()


def test_plain_mode_advice_and_the_review(masked):
    answers = ["junk", 9, *refusing_answers(masked)[:2], "advice", "deal"]
    *played, _how_to_reopen = run("play", masked, answers=answers).stdout.splitlines()
    assert english_in(" ".join(played) + run("review").stdout) == {"junk"}


@pytest.mark.parametrize(
    ("variables", "spoken"),
    [
        ({"LANGUAGE": "en_GB:en:de"}, "en"),
        ({"LANGUAGE": "fr:nl_BE:de", "LANG": "en_US.UTF-8"}, "nl"),
        ({"LC_ALL": "C", "LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "de_CH.UTF-8"}, "de"),
        ({}, "nl"),
    ],
)
def test_the_systems_language_is_the_first_that_we_speak(monkeypatch, tmp_path, variables, spoken):
    """On a Mac whose user prefers French, and then Dutch."""
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLanguages": ["fr-BE", "nl-BE"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(system_languages, "sys", Mock(platform="darwin"))
    monkeypatch.setattr(system_languages, "os", Mock(environ=variables))
    assert system_language() == spoken
