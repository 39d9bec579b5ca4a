import csv
import json
import os
import signal
import subprocess

import pytest

from engine import extras
from tests.support.cards import CARD_GAMES
from tests.support.environments import PROJECT, not_on_windows
from tests.support.games import answer, events_of, new_table, run, run_json, write_toml
from tests.support.screens import TerminalDriver
from tests.support.terminal import DEALHOUSE, Terminal


def test_the_json_rows():
    rows = run_json("cards", "biggie", "--plays", "1e3", "--decks", 6)["results"]
    assert [(r["game"], r["dealer"], r["plays"], r["exact_win_rate"]) for r in rows] == [
        ("biggie", "single", 1000, "8/17"),
        ("biggie", "infinite", 1000, "6/13"),
        ("biggie", "6 decks", 1000, "144/311"),
    ]
    assert all(r["mean_payout"] == pytest.approx(2 * r["wins"] / 1000) for r in rows)


@pytest.mark.parametrize("count", ["2000", "2,000", "2e3", "2k", "0.002M"])
def test_counts_as_people_type_them(count):
    assert run_json("cards", "boss", "--plays", count)["results"][0]["plays"] == 2000


@pytest.mark.parametrize(
    "args",
    [
        ["--plays", "0"],
        ["--plays", "1.000"],
        ["--plays", "1e99"],
        ["--decks", "0"],
        ["us"],
        ["--plot", "x.doc"],
    ],
)
def test_a_bad_command_line(args):
    assert run("cards", *args).exit_code == 2


def test_the_table_the_csv_and_the_plot(tmp_path):
    game = write_toml(
        tmp_path, 'name = "=$[b]$"\ncards = 1\npays = {amount = 2, when = {count = 1, of = "red"}}'
    )
    result = run(
        "cards", game, "--plays", 500, "--csv", tmp_path / "a.csv", "--plot", tmp_path / "a.svg"
    )
    with (tmp_path / "a.csv").open(newline="") as file:
        row = next(csv.DictReader(file))
    assert "=$[b]$  single" in result.stdout
    assert (row["game"], row["exact_win_rate"]) == ("'=$[b]$", "1/2")
    assert "<!-- =$[b]$ -->" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_a_missing_extra_is_one_line(monkeypatch, tmp_path):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    result = run("cards", "--plot", tmp_path / "a.png")
    assert result.exit_code == 1 and result.stderr.endswith('pip install ".[plot]"\n')


@pytest.mark.parametrize("workers", ["1", "2"])
@not_on_windows("Windows cannot send Ctrl-C to one program without its whole console.")
def test_a_long_run_shows_progress_and_ctrl_c_prints_what_was_counted(workers):
    command = [DEALHOUSE, "cards", "boss", "--plays", "1e14", "--json", "--workers", workers]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        progress = process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert "Dealing" in progress and process.returncode == 130 and "Traceback" not in err
    assert json.loads(out)["results"][0]["wins"] > 0


def test_shuffles():
    assert "Case 11 is 2.00 times as likely as case 1" in run("shuffles", "--plays", 100).stdout


def test_a_plain_sitting_has_winnings_and_net():
    out = run(
        "play", "sweethearts", "--seed", 1, "--decks", "infinite", answers=["deal", "D", "Cash Out"]
    )
    hearts = sum(line.count("of hearts") for line in out.stdout.splitlines() if "Dealt" in line)
    summary = run_json("replay")
    assert hearts and (summary["winnings"], summary["net"]) == (hearts, hearts - 2)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_the_full_screen_deals_the_same_hands_and_marks_the_winners(game):
    terminal = TerminalDriver(game)
    for _ in range(6):
        terminal.press("enter")
        assert "▒" in terminal.text
        terminal.wait(3)
        assert (
            terminal.text.count("▲") == len(terminal.table.view.score.marked)
            and "▒" not in terminal.text
        )
    terminal.answer("cash out")
    assert events_of(terminal.table) == events_of(
        answer(new_table(game), *["deal"] * 6, "cash out")
    )
    assert "CASHED OUT" in terminal.text


def test_a_card_game_from_the_menu_on_a_real_terminal():
    with Terminal() as terminal:
        for text in (
            "New game",
            "Card games",
            "Runny",
            "Dealer  ",
            "Infinite deck",
            "Start",
            "Deal (D)",
        ):
            terminal.click(text)
        terminal.wait_for("of 1")
        assert "infinite deck" in terminal.text


def test_the_table_in_the_docs_is_what_the_command_prints():
    page = (PROJECT / "docs" / "card-odds.md").read_text(encoding="utf-8")
    assert page.split("```text\n")[1].split("```")[0] in run("cards", "--seed", 1).stdout


def test_a_card_game_reads_text_as_an_edition_does_and_its_name_changes_no_figure(tmp_path):
    def results(name):
        rules = f'name = "{name}"\ncards = "3"\n[[pays]]\namount = "€5"\nwhen = {{ flush = "3" }}'
        rows = run_json("cards", write_toml(tmp_path, rules), "--plays", 5000, "--seed", 1)[
            "results"
        ]
        return [row | {"game": ""} for row in rows]

    assert results("One") == results("Two")
    assert (results("One")[0]["currency"], results("One")[0]["exact_mean_payout"]) == ("€", "22/85")
