"""Printed tables, and the wrapping of words."""

import sys

import pytest

from frontends.printing.tables import print_table
from frontends.screens.toolkit.wrapping import wrap


@pytest.mark.parametrize("count", [1, 5000])
def test_a_table_looks_the_same_at_any_length(capsys, count):
    print_table(["Game", "Won"], [["[b]us", "1,000"], ["東京都", "5"]] * count)
    heading, rule, *rows = capsys.readouterr().out.splitlines()
    assert (heading, rule) == ("Game      Won", "─────────────")
    assert rows == ["[b]us   1,000", "東京都      5"] * count


def test_on_a_narrow_terminal_words_wrap_and_only_a_path_is_broken(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "44")
    monkeypatch.setenv("TERM", "dumb")
    print_table(["Bot", "Kind", "The mean"], [["x" * 35, "played, unended", "1,000"]], left=2)
    assert capsys.readouterr().out.splitlines() == [
        "                                         The",
        "Bot                            Kind     mean",
        "────────────────────────────────────────────",
        "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx played, 1,000",
        "xxxxx                          unended      ",
    ]


def test_a_word_is_not_broken_in_the_middle(capsys):
    assert wrap("A Weihnachtsmarktgutschein", 12, len) == ["A", "Weihnachtsm…"]
    assert wrap("Kino-Gutschein", 10, len) == ["Kino-", "Gutschein"]
    print_table(["Game", *"abcdefghi"], [["Supercalifragilistic", *["1" * 24] * 9]])
    assert "Supercalifragilistic" in capsys.readouterr().out
