import csv
import shlex
import shutil
import subprocess
import sys

import pytest

from engine.store.logs.reader import verify_log
from tests.support.games import (
    SMALL_LIFELIKE,
    refusing_answers,
    run,
    run_json,
    saved_game,
    write_toml,
)
from tests.support.screens import TerminalDriver
from tests.support.terminal import Terminal

LEFT = ["us", 5, 750, "50,000", "$400k", 1000000]


def test_advice_gives_a_verdict_and_a_reason_before_any_figure():
    plain, terms = run("advise", *LEFT, "--offer", 200000).stdout.split("\n\n")
    assert plain.splitlines()[:2] == [
        "No deal.",
        "4 times in 5 the next offer is higher, and at worst it drops to $98,200.",
    ]
    lines = terms.splitlines()
    assert "Deal only if you would take a sure $" in lines[1] and "risk" not in lines[1]
    assert [line.split()[0] for line in lines[2:5]] == ["Neutral", "Moderate", "Cautious"]


def test_a_taste_is_remembered_but_json_uses_the_flags_alone():
    neutral = run_json("advise", *LEFT)
    run("taste", "--risk", 1)
    assert (
        "NO DEAL: playing on is worth $232,876" in run("advise", *LEFT).stdout.partition("You")[2]
    )
    assert run_json("advise", *LEFT) | {"verdicts": neutral["verdicts"]} == neutral
    assert (neutral["round"], neutral["mean"], neutral["offer"]) == (6, 290151, 214000)
    run("taste", "--forget")
    assert "You" not in run("advise", *LEFT).stdout


def test_a_flag_holds_for_its_own_command_alone(home):
    answers = [1, 2, "advice", "quit"]
    for flags, advice in (([], "No deal."), (["--risk", 6], "Deal."), ([], "No deal.")):
        assert advice in run("play", "--seed", 1, *flags, answers=answers).output.splitlines()
    before = run("advise", *LEFT).stdout
    run("advise", *LEFT, "--risk", 6)
    assert run("advise", *LEFT).stdout == before and not (home / "settings.json").exists()


@pytest.mark.parametrize("content", ["{", "[]", '{"risk": "high"}'])
def test_damaged_settings_cost_only_a_warning(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    result = run("advise", *LEFT)
    assert result.exit_code == 0 and "settings.json" in result.stderr
    run("taste", "--risk", 2)
    assert (home / "settings.damaged").read_text() == content


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["advise", "us", 5, 7], "$7 is not on the board"),
        (["advise", "us", 5, 5], "listed 2 times"),
        (["advise", "uk", 1, 5, 10], "17, 14, 11, 8, 5 or 2 of them"),
        (["solve", "runny"], "not an edition"),
        (["solve", "--risk", "nan"], "risk must be a number"),
        (["bots", "--bot", "optimall"], 'Did you mean "optimal"'),
        (["bots", "--bot", "round:10"], "from 1 to 9"),
        (["bots", "--bot", "share"], "share:PERCENT"),
        (["bots", "runny", "--bot", "never"], 'Try "random"'),
    ],
)
def test_a_request_that_makes_no_sense_says_what_to_do(args, message):
    result = run(*args)
    assert result.exit_code == 2 and message in result.stderr


def test_a_zero_prize_needs_wealth_at_high_risk(tmp_path):
    game = write_toml(tmp_path, 'prizes = [0, 10, 100]\nshuffle = "any"')
    assert "Give some wealth" in run("solve", game, "--risk", 1).stderr
    result = run("solve", game, "--risk", 1, "--wealth", 5, "--detail")
    assert "assumes a fair shuffle" in result.stdout and "pays at most $100" in result.stdout


def test_a_bot_from_a_file_fails_with_a_command_that_shows_it_again(tmp_path):
    source = (
        "def shaky(view, rng):\n    print('hm')\n    assert rng.random() > 0.01\n    return False\n"
    )
    spec = f"{write_toml(tmp_path, source, 'mine.py')}:shaky"
    result = run("bots", "--bot", spec, "--bot", "first", "--games", 300, "--seed", 1, "--json")
    assert (
        result.exit_code == 1
        and result.stdout.startswith("{")
        and '"name": "first"' in result.stdout
    )
    report, command = result.stderr.splitlines()[-2:]
    assert "mine.py, line 3" in report and "Prizes in play" in report
    assert report in run(*shlex.split(command.partition("dealhouse ")[2])).stderr


def test_a_bots_file_that_cannot_load_is_named_with_its_line(tmp_path):
    result = run(
        "bots", "--bot", f"{write_toml(tmp_path, 'x = 1' + chr(10) + 'def (', 'bad.py')}:bot"
    )
    assert result.exit_code == 1 and "bad.py, line 2: SyntaxError" in result.stderr


def test_logs_csv_and_plot(tmp_path):
    outputs = [
        "--logs",
        tmp_path / "logs",
        "--csv",
        tmp_path / "a.csv",
        "--plot",
        tmp_path / "a.png",
    ]
    (row,) = run_json("bots", "uk", "--bot", "random", "--games", 10, *outputs)["bots"]
    tables = [verify_log(path) for path in (tmp_path / "logs").iterdir()]
    assert sum(table.ending.winnings for table in tables) / 1000 == pytest.approx(row["mean"])
    assert {table.header.origin.kind for table in tables} == {"bot"}
    with (tmp_path / "a.csv").open(newline="") as file:
        assert float(next(csv.DictReader(file))["deal_rates_1"]) == row["deal_rates"][0]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_watching_a_bot_in_plain_mode():
    out = run("play", "--bot", "round:2").stdout
    assert out.count("the banker offers") == 2 and "Deal!" in out and run_json("replay")["finished"]


def test_watching_a_bot_on_the_screen():
    terminal = TerminalDriver("classic")
    game, table = terminal.table.game, terminal.table
    table.recorder = None
    terminal.navigator.open_game(
        terminal.navigator.last_game, lambda: (game.legal_moves(table.view)[0], "")
    )
    terminal.wait(1)
    assert table.turn is not None
    terminal.wait(120)
    assert "THE PLAYER WINS" in terminal.text


def test_advice_in_plain_mode():
    out = run("play", "--seed", 1, answers=[1, 2, "advice"]).stdout
    assert "The next offer could be" in out and "risk" not in out.replace("worth the risk", "")
    assert "playing on is worth" in run("resume", answers=["figures"]).stdout


def test_the_advisor_is_off_until_asked_and_the_game_goes_on_while_it_thinks():
    with Terminal("play", "us", "--seed", 1) as terminal:
        terminal.wait_for("Choose your case")
        terminal.send("1\r2\r3\r4\r5\r6\r7\r ")
        terminal.wait_for("No deal (N)")
        assert "playing on" not in terminal.text
        terminal.send("a?")
        terminal.wait_for("Set one case aside")
        terminal.send("?")
        terminal.wait_for("The next offer could be")
        assert " No deal. " in terminal.text and "No deal (N)" in terminal.text
        terminal.click("Figures")
        terminal.wait_for("Cautious (avoids risk)")


def test_playing_a_game_does_not_import_numpy():
    script = (
        "import sys; from frontends.cli.main import cli; import frontends.terminal.app\n"
        "from frontends.menus import bots, saved_games\n"
        "from frontends.screens.briefcases import presenter\n"
        "import frontends.screens.cards.presenter\n"
        "cli(['play'], standalone_mode=False); cli(['play', 'runny'], standalone_mode=False)\n"
        "sys.exit('numpy' in sys.modules)"
    )
    answers = "1\n2\ndeal\ndeal\nquit\n"
    done = subprocess.run(
        [sys.executable, "-c", script], input=answers, capture_output=True, text=True
    )
    assert done.returncode == 0 and "Dealt: " in done.stdout


def test_the_lead_agrees_with_the_persons_own_verdict():
    plain, terms = run("advise", "us", 5, 750, "--offer", 300, "--risk", 2).stdout.split("\n\n")
    lines = terms.splitlines()
    assert plain.startswith("Deal.\nHalf the time your case holds only $5.")
    assert lines[1].startswith("Deal only if you would take a sure $300 over")
    assert "You (risk 2, wealth $0)" in lines[5] and "  DEAL" in lines[5]


def test_a_bot_written_for_arrays_can_be_logged_and_watched(tmp_path):
    source = (
        "bot = lambda view, rng: view.offer > view.prizes.max(axis=0) / 3\nbot.on_arrays = True"
    )
    spec = write_toml(tmp_path, source, "mine.py")
    assert run("bots", "--bot", spec, "--games", 5, "--logs", tmp_path / "logs").exit_code == 0
    assert "The player wins" in run("play", "--bot", spec).stdout


def test_a_bot_that_prints_and_never_answers_spoils_nothing_and_can_be_quit(tmp_path):
    source = "import time\ndef bot(view, rng):\n    print('NOISE')\n    time.sleep(1000)"
    with Terminal("play", "--bot", write_toml(tmp_path, source, "stuck.py")) as terminal:
        terminal.wait_for("The bot is thinking")
        assert "NOISE" not in terminal.raw
        terminal.send("q")
        assert terminal.exit_status() == 0 and terminal.wait_for("dealhouse resume")


def test_a_banker_that_stands_in_is_named_everywhere(tmp_path):
    lifelike = [write_toml(tmp_path, SMALL_LIFELIKE), "--banker", "lifelike"]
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


def test_taste_fails_if_it_cannot_save(home):
    home.write_text("a file, not a folder")
    assert run("taste", "--risk", 2).exit_code == 1


def test_a_games_figures_in_the_history_do_not_depend_on_the_other_games(tmp_path):
    def figures(*logs):
        shutil.rmtree(tmp_path / "home", ignore_errors=True)  # and with it the index
        games = run_json("history", *logs, "--risk", 0)["games"]
        return {game["log"]: (game["mistakes"], game["luck"]) for game in games}

    logs = [tmp_path / f"{seed}.jsonl" for seed in range(6)]
    for seed, log in enumerate(logs):
        saved_game(log, *refusing_answers()[: 2 + 2 * seed], "deal", "reveal", seed=seed)
    together = figures(*logs)
    assert together == {name: one for log in logs for name, one in figures(log).items()}
    assert all(abs(luck - round(luck, 6)) < 1e-10 for _mistakes, luck in together.values())
