import json
import os
import subprocess

import pytest

from tests.support.games import EDITIONS, refusing_answers, run, run_json, saved_game, write_toml
from tests.support.terminal import DEALHOUSE


def logged(path, kind):
    lines = map(json.loads, path.read_bytes().splitlines())
    return [line for line in lines if line["type"] == kind]


def test_games_lists_the_editions():
    assert [game["name"] for game in run_json("games")["games"]][:5] == list(EDITIONS)
    assert "26 cases, $0.01 to $1,000,000" in run("games").stdout


def test_a_deal_wins_the_offer_and_the_reveal_follows_at_once(tmp_path):
    path = tmp_path / "game.jsonl"
    result = run("play", "--log", path, answers=[" 3 ", "Case 4", " DEAL "])
    (offer,), revealed = logged(path, "OfferMade"), logged(path, "CaseRevealed")
    assert result.exit_code == 0 and "\x1b" not in result.stdout
    assert [line["case"] for line in revealed] == [1, 2, 5, 6, 7, 8, 9, 10, 11, 3]
    summary = run_json("replay")
    assert (summary["game"], summary["finished"]) == ("classic", True)
    assert summary["winnings"] == offer["amount"] / 100


@pytest.mark.parametrize("no", ["n", "no", "nd", "No Deal", "nodeal", "no-deal", "NO DEAL!"])
def test_short_forms_of_no_deal(no):
    assert "is turned down" in run("play", answers=[1, 2, no]).stdout


def test_wrong_input_gets_its_reason_and_the_question_again():
    out = run("play", answers=[1, 2, "n", "abc", 0, 12, 2, 1, "", "quit"]).stdout
    question = "Round 2: open a case (1 to go before the offer)."
    assert out.split(question + "\n")[1:-1] == [
        '"abc" is not a case number. Type a number from 1 to 11.\n',
        "There is no case 0: they run from 1 to 11.\n",
        "There is no case 12: they run from 1 to 11.\n",
        "Case 2 is already open.\n",
        "Case 1 is your own: it stays closed until the end.\n",
        "Type a number from 1 to 11.\n",
    ]


@pytest.mark.parametrize(("answers", "status"), [([1, "quit"], 0), ([1], 1)])
def test_a_game_that_is_left_says_how_to_resume(answers, status):
    result = run("play", answers=answers)
    assert result.exit_code == status and "dealhouse resume " in result.output
    assert run_json("replay")["winnings"] is None
    assert run("resume", answers=refusing_answers()[1:]).exit_code == 0
    assert run_json("replay")["finished"]


def test_resume_passes_over_finished_and_damaged_games(home):
    run("play", "uk", answers=[1, "quit"])
    run("play", answers=[1, 2, "deal"])
    (home / "games" / "junk.jsonl").write_text("junk\n")
    result = run("resume", answers=["quit"])
    assert "United Kingdom" in result.stdout and "junk.jsonl" in result.stderr


def test_an_unfinished_replay_does_not_give_away_closed_cases(tmp_path):
    game = write_toml(tmp_path, "prizes = [1, 222, 333, 444, 555, 999]")
    table = saved_game(tmp_path / "game.jsonl", 1, game=game)
    out = run("replay", tmp_path / "game.jsonl").stdout
    assert "unfinished" in out and not any(str(c // 100) in out for c in table.view.prizes[1:-1])


def test_verify_checks_every_log_in_a_folder(tmp_path):
    saved_game(tmp_path / "logs" / "good.jsonl", 1)
    (tmp_path / "logs" / "bad.jsonl").write_text("{}\n")
    result = run("verify", tmp_path / "logs")
    assert result.exit_code == 1 and "bad.jsonl, line 1" in result.stderr
    assert "good.jsonl" in result.stdout


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["play", "whist"], 2, "no game called"),
        (["play", "whist.toml"], 1, "no such file"),
        (["play", "us", "--banker", "classic"], 2, "not made for the board"),
        (["play", "--seed", "x"], 2, "--seed"),
        (["resume"], 1, "no unfinished game"),
        (["replay"], 1, "no saved game"),
        (["verify", "missing.jsonl"], 1, "no such file"),
        (["verify"], 2, "LOG"),
    ],
)
def test_exit_statuses(args, status, message):
    result = run(*args)
    assert result.exit_code == status and message in result.stderr


def test_escape_codes_in_an_edition_are_shown_as_text(tmp_path):
    game = write_toml(tmp_path, 'name = "\\u001b[2J[bold]x"\nprizes = [1, 2, 3]')
    out = run("play", game, answers=["quit"]).stdout
    assert "\\x1b[2J[bold]x" in out and "\x1b" not in out


def test_the_plain_menu_starts_a_game():
    assert "United States" in run(answers=["what", "US", "quit"]).stdout


def test_yes_is_no_answer_to_deal_or_no_deal():
    assert '"yes" is not an answer here' in run("play", answers=[1, 2, "yes"]).stdout


def test_a_game_with_no_move_does_not_displace_one_that_was_played():
    run("play", "uk", answers=[1, "quit"])
    run("play", answers=["quit"])
    assert "United Kingdom" in run("resume", answers=["quit"]).stdout


def test_an_amount_that_toml_splits_in_two_gets_a_warning(tmp_path):
    result = run("play", write_toml(tmp_path, "prizes = [1, 50, 2,500]"), answers=["quit"])
    assert "line 1: a comma parts two numbers here, so 2,500" in result.stderr


def test_resuming_a_bots_game_says_who_plays_now(tmp_path):
    log = tmp_path / "game.jsonl"
    run("play", "--bot", "never", "--log", log)
    log.write_bytes(b"".join(log.read_bytes().splitlines(keepends=True)[:3]))
    assert "you take over" in run("resume", log, answers=["quit"]).stderr


def test_no_result_overwrites_a_saved_game(tmp_path):
    log = tmp_path / "game.csv"
    saved_game(log, 1, 2, "deal")
    before = log.read_bytes()
    for args in (["cards", "--plays", 10, "--csv", log], ["export", log, "--out", log]):
        assert "is a saved game" in run(*args).stderr
    assert log.read_bytes() == before


def test_the_files_that_macos_adds_to_a_folder_are_no_logs(tmp_path):
    saved_game(tmp_path / "logs" / "game.jsonl", 1)
    (tmp_path / "logs" / "._game.jsonl").write_bytes(b"\0\5\26\7")
    assert len(run_json("verify", tmp_path / "logs")["logs"]) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_byte_order_mark_before_the_first_answer(encoding):
    first = "7".encode("utf-8-sig").decode(encoding)
    assert "Case 7 is set aside" in run("play", answers=[first, "quit"]).stdout


@pytest.mark.parametrize(
    ("sheet", "prizes"),
    [
        ("value,quantity\n25,1\n7,2.0\n", [7, 7, 25]),
        ("Prize,Qty\n25,1\n7,2\n", [7, 7, 25]),
        ("Hat,25\nPoints,5\nPen,1\n", [1, 5, 25]),
        ("25,Hat\n5,Points\n1,Pen\n", [1, 5, 25]),
    ],
)
def test_a_comma_between_columns_is_no_decimal_mark(tmp_path, sheet, prizes):
    source = write_toml(tmp_path, sheet, "prizes.csv")
    assert run_json("new", tmp_path / "new.toml", "--prizes", source)["prizes"] == prizes


def test_signs_are_spelt_out_where_output_is_ascii():
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    listed = subprocess.run([DEALHOUSE, "games"], env=env, capture_output=True, text=True).stdout
    assert "GBP250,000" in listed and "EUR5,000,000" in listed and "?" not in listed
