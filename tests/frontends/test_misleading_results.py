"""Results that once looked surer, or other, than they were."""

import os
import signal
import subprocess

import pytest

from engine.store.logs import live_games, writer
from frontends.reports.tables import print_table
from frontends.scene.toolkit.wrapping import wrap
from tests.support.environments import PROJECT
from tests.support.games import edition, run, run_json, saved_game, write_toml
from tests.support.screens import TerminalDriver
from tests.support.terminal import DEALHOUSE


def test_a_banker_that_stands_in_is_named_everywhere():
    lifelike = ["uk", "--banker", "lifelike"]
    run("play", *lifelike, "--bot", "first")
    for command in (["solve", *lifelike], ["advise", *lifelike, 1, 5], ["review"]):
        result = run_json(*command)
        assert not result["exact"] and "lifelike" in result["caveats"][0]
        assert result["caveats"][0] in run(*command).stdout
    assert (
        "does not play its best" in run("bots", *lifelike, "--bot", "myopic", "--games", 9).stdout
    )


@pytest.mark.parametrize(
    ("prizes", "left", "offer", "advice"),
    [
        ([1, 9_999_999_970, 9_999_999_980], slice(1, 3), 9_999_999_971, "no deal"),
        ([0, 0, 0], slice(2), 0, "deal"),
    ],
)
def test_a_tie_is_called_a_tie(tmp_path, prizes, left, offer, advice):
    question = [
        "advise",
        write_toml(tmp_path, f"prizes = {prizes}"),
        *prizes[left],
        "--offer",
        offer,
    ]
    result, text = run_json(*question), run(*question).stdout
    assert (result["tie"], result["advice"]) == (True, advice)
    assert text.count("A TIE") == 3 and "DEAL" not in text


def test_a_fitted_banker_can_be_named_or_added_to_an_edition(tmp_path):
    game, logs, fitted = tmp_path / "party.toml", tmp_path / "logs", tmp_path / "banker.toml"
    run("new", game)
    run("bots", game, "--bot", "never", "--games", 30, "--sample", 30, "--seed", 1, "--logs", logs)
    fit = run_json("fit", "banker", logs, "--out", fitted)
    assert fit["step"] == fit["lifelike"]["step"] / 100
    named = run("play", game, "--banker", fitted, "--seed", 1, "--bot", "never").stdout
    game.write_text(game.read_text(encoding="utf-8") + fitted.read_text(), encoding="utf-8")
    assert edition(game).banker.base == tuple(fit["lifelike"]["base"])
    added = run("play", game, "--seed", 1, "--bot", "never").stdout
    assert added.splitlines()[:-1] == named.splitlines()[:-1]
    assert "banker.toml: banker" in run("play", "us", "--banker", fitted).stderr


@pytest.mark.parametrize("prizes", ["[2,50, 7,50, 20, 100]", "[\n2,50,\n7,50,\n20,\n100,\n]"])
def test_likely_decimal_commas_get_a_warning(tmp_path, prizes):
    result = run("solve", write_toml(tmp_path, f"prizes = {prizes}\nrounds = [2,1,1]"))
    assert result.exit_code == 0 and "2,50 and 7,50" in result.stderr
    assert "decimal comma" in result.stderr and result.stderr.count("Warning") == 1


def test_a_card_game_reads_text_as_an_edition_does_and_its_name_changes_no_figure(tmp_path):
    def results(name):
        rules = f'name = "{name}"\ncards = "3"\n[[pays]]\namount = "€5"\nwhen = {{ flush = "3" }}'
        rows = run_json("cards", write_toml(tmp_path, rules), "--plays", 5000, "--seed", 1)[
            "results"
        ]
        return [row | {"game": ""} for row in rows]

    assert results("One") == results("Two")
    assert (results("One")[0]["currency"], results("One")[0]["exact_mean_payout"]) == ("€", "22/85")


def test_a_word_is_not_broken_in_the_middle(capsys):
    assert wrap("A Weihnachtsmarktgutschein", 12, len) == ["A", "Weihnachtsm…"]
    assert wrap("Kino-Gutschein", 10, len) == ["Kino-", "Gutschein"]
    print_table(["Game", *"abcdefghi"], [["Supercalifragilistic", *["1" * 24] * 9]])
    assert "Supercalifragilistic" in capsys.readouterr().out


def test_a_menu_of_saved_games_claims_no_total(home):
    for number in range(35):
        saved_game(home / "games" / f"{number}.jsonl", 1)
    terminal = TerminalDriver()
    terminal.press("p")
    assert "Replay (scroll for more)" in terminal.text


def test_taste_fails_if_it_cannot_save(home):
    home.write_text("a file, not a folder")
    assert run("taste", "--risk", 2).exit_code == 1


def test_signs_are_spelt_out_where_output_is_ascii():
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    listed = subprocess.run([DEALHOUSE, "games"], env=env, capture_output=True, text=True).stdout
    assert "GBP250,000" in listed and "EUR5,000,000" in listed and "?" not in listed


def test_the_plain_console_ends_on_sigterm():
    command = [DEALHOUSE, "host", PROJECT / "docs/examples/classroom.toml", "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as host:
        host.stdout.readline()
        host.terminate()
        assert host.wait(30) == -signal.SIGTERM


def test_a_locked_log_is_never_opened_again(tmp_path, monkeypatch):
    saved_game(path := tmp_path / "game.jsonl", 1)
    monkeypatch.setattr(writer, "_lock", lambda file: path.rename(tmp_path / "out of reach"))
    with live_games.resume(path).table as table:
        assert table.view.own == 1
