"""The review's picture, the quiz, the banker, the daily game, the record and the card table."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from threading import Barrier

import pytest

import dealhouse
from engine import daily
from engine.store.home import saved_logs
from engine.store.logs import reader
from engine.store.logs.reader import verify_log
from engine.store.settings import load_settings
from frontends.screens.briefcases.remarks import remark_on_offer
from sims.review.quiz import WEALTH, Quiz
from tests.support.games import answer, new_table, refusing_answers, run, run_json, saved_game
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver
from tests.support.xvfb import until

BOTH = pytest.mark.parametrize("driver", [TerminalDriver, WindowDriver])
FIRST_DEAL = [*refusing_answers("us")[:7], "deal"]


def clicks(seat, *buttons):
    for button in buttons:
        seat.click(str(button))
        getattr(seat, "skip", seat.wait)()


def finished_report(seat):
    until(lambda: seat.screen.report.progress == 1, lambda: seat.wait(0.25), pause=0.05)
    seat.wait(0.25)
    return seat.screen.report


@BOTH
def test_a_point_of_the_review_leads_to_the_board_and_to_a_what_if(driver):
    seat = driver("classic")
    clicks(seat, 1, 2, "no deal", 3, "no deal", 4, "deal", "reveal", "review")
    report = finished_report(seat)
    assert [mark.label for mark in report.chart.marks] == ["", "", "deal"]
    clicks(seat, report.rows[1].id, "board")
    assert seat.screen.view.offers == seat.table.view.offers[:2]
    clicks(seat, "back", "what if")
    assert seat.navigator.last_game.table.view.offers == seat.table.view.offers[:2]
    seat.press("space", "escape")
    assert seat.screen.report.rows == report.rows


def test_the_rank_of_a_result_agrees_with_a_tournament_of_best_play():
    (row,) = dealhouse.tournament(bots=["optimal:1"], wealth=80_000, games=20_000, seed=1)
    seed = next(
        s
        for s in range(99)
        if row.q25 < answer(new_table(seed=s), 1, 2).view.offer / 100 < row.median
    )
    run("play", "--seed", seed, answers=[1, 2, "deal"])
    assert 25 <= int(re.search(r"better than (\d+)%", run("review").stdout)[1]) <= 50


@pytest.mark.parametrize("risk", [-0.6, 0.3, 1.5, 4.2])
def test_the_quiz_finds_the_taste_of_someone_who_answers_by_it(risk):
    def utility(cents):
        return (WEALTH + cents) ** (1 - risk) / (1 - risk)

    quiz, answers = Quiz(), []
    while not quiz.is_over:
        sure, prize = quiz.question
        answers.append("sure" if utility(sure) > (utility(prize) + utility(0)) / 2 else "toss")
        quiz = quiz.answered(took_sure_amount=answers[-1] == "sure")
    assert "You are closest to a" in run("taste", "--quiz", answers=["what", *answers]).stdout
    assert load_settings().risk == pytest.approx(risk, abs=0.2)


@BOTH
def test_the_quiz_from_the_settings(driver):
    seat = driver()
    clicks(seat, "Settings", 1, *[1] * 6)
    assert (
        "a cautious player" in seat.screen.about
        and not seat.navigator.alert
        and load_settings().risk > 6
    )


def test_ten_games_of_remarks_hardly_repeat_and_owe_nothing_to_the_layout():
    remarks = []
    for seed in range(10):
        table = answer(new_table("us", seed), *refusing_answers("us"))
        offers = (one.view for one in table.updates() if type(one.event).__name__ == "OfferMade")
        remarks += (remark_on_offer(view, f"game {seed}") for view in offers)
    assert len(remarks) == 90 and len(set(remarks)) > 75


def test_remarks_are_the_same_in_a_replay_and_can_be_switched_off():
    def remarks(result):
        return re.findall("^Banker: .*", result.stderr, re.MULTILINE)

    played = run("play", "--seed", 7, answers=[1, 2, "deal"])
    assert len(remarks(played)) == 3 and remarks(run("replay")) == remarks(played)
    assert re.search(r"(beat the banker|banker wins) by \$", played.stderr)
    TerminalDriver().press("s", "2")
    assert remarks(run("replay")) == []


def test_the_first_try_at_the_daily_game_counts_and_is_resumed(tmp_path, monkeypatch):
    assert "no advice" in run("daily", answers=[*FIRST_DEAL[:-1], "advice", "quit"]).stdout
    (first,) = saved_logs()
    with pytest.raises(dealhouse.IllegalMove, match="daily"):
        dealhouse.load(first).undo()
    shared = run("daily", answers=["deal"]).stdout.split("\n\n")[1]
    assert saved_logs() == [first] and str(daily.today()) in shared and "streak: 1 day" in shared
    assert "case" not in shared.lower()
    again = run("daily", answers=FIRST_DEAL)
    assert "for practice" in again.stderr and "streak" not in again.stdout
    assert len({verify_log(log).state.layout for log in saved_logs()}) == 1
    tomorrow = daily.today() + timedelta(1)
    assert run("daily", "--date", tomorrow).exit_code == 2
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    assert "streak: 2 days" in run("daily", answers=FIRST_DEAL).stdout
    assert len({verify_log(log).state.layout for log in saved_logs()}) == 2
    assert daily.streak(daily.first_tries().values(), tomorrow + timedelta(2)) == 0


def test_nothing_gets_round_the_daily_games_ban_on_advice():
    run("daily", answers=[*FIRST_DEAL[:-1], "quit"])
    (log,) = saved_logs()
    for command in ("whatif", "review"):
        result = run(command, log)
        assert result.exit_code == 2 and "no advice in the daily game" in result.stderr
    for study in (dealhouse.advise, dealhouse.review):
        with pytest.raises(dealhouse.BadRequest, match="no advice"):
            study(dealhouse.load(log))
    assert saved_logs() == [log]


@pytest.mark.parametrize("harm", [Path.unlink, lambda log: log.write_text("junk\n")])
def test_a_log_that_is_gone_or_damaged_gives_no_second_first_try(harm):
    run("daily", answers=[1, "quit"])
    harm(*saved_logs())
    assert "for practice" in run("daily", answers=["quit"]).stderr


def test_two_starts_at_once_give_one_first_try():
    def start(_thread):
        both_are_ready.wait()
        with suppress(dealhouse.BadFile):
            return daily.open_daily(daily.today())

    both_are_ready = Barrier(2)
    with ThreadPoolExecutor(2) as threads:
        games = list(filter(None, threads.map(start, range(2))))
    assert len(games) == len(saved_logs()) == 1 and games[0].table.header.origin.daily


@BOTH
def test_the_daily_game_from_the_menu_has_no_advice_and_ends_with_lines_to_share(driver):
    seat = driver()
    clicks(seat, "Daily game", *FIRST_DEAL[:-1])
    assert "advice" not in [button.id for button in seat.screen.shortcuts()]
    clicks(
        seat,
        "deal",
        "reveal",
    )
    seat.wait(20)
    clicks(seat, "share")
    assert "Daily streak: 1 day." in str(seat.screen.sections)


def test_the_index_is_only_a_cache(home, monkeypatch):
    for seed in range(3):
        saved_game(home / "games" / f"{seed}.jsonl", 1, 2, "deal", "reveal", seed=seed)
    expected, read_log = run_json("history"), reader.read_log
    monkeypatch.setattr(reader, "read_log", None)
    assert run_json("history") == expected
    monkeypatch.setattr(reader, "read_log", read_log)
    (home / "cache" / "index.json").write_text('{"version": 1, "logs": [[1]]}')
    assert run_json("history") == expected
    (home / "games" / "2.jsonl").unlink()
    saved_game(home / "games" / "2.jsonl", 1, 2, "no deal", 3, "deal", "reveal", seed=2)
    assert (
        run_json("history")["games"][:2]
        == expected["games"][:2]
        != run_json("history")["games"][1:]
    )


@BOTH
def test_the_record_adds_up_and_opens_a_game(driver, home):
    tables = [
        saved_game(home / "games" / f"{n}.jsonl", 1, 2, "deal", "reveal", seed=n) for n in range(4)
    ]
    seat = driver()
    clicks(seat, "Your record")
    report = finished_report(seat)
    won = [table.ending.winnings for table in tables]
    wins = sum(t.ending.winnings > t.header.rules.prizes[t.state.layout[0]] for t in tables)
    assert f"4 games, and won ${sum(won) // 100:,}" in report.headline and report.chart
    assert f"beat the banker in {wins} of 4" in report.lines[0]
    clicks(seat, "replay")
    seat.press("end")
    assert seat.screen.view.winnings == max(won)


def test_a_purse_pays_each_bet_until_it_is_empty():
    game = dealhouse.play("twins", purse=12, seed=1)
    with pytest.raises(dealhouse.IllegalMove, match=r"up to \$12"):
        game.move("bet 13")
    game.move("bet 5")
    assert game.move("ten")[-1] == "Broke after 3 hands." and game.finished
    assert [event.amount for event in game.events if hasattr(event, "hand")] == [500, 500, 200]
    game = dealhouse.play("sweethearts", purse=1000, seed=1)
    for move in ("bet 3", "ten", "cash out"):
        game.move(move)
    hearts = sum(card % 4 == 2 for event in game.events for card in getattr(event, "cards", ()))
    assert (game.view.hands, game.winnings) == (10, 3 * hearts)


def test_the_card_table_tells_its_odds_its_rules_and_when_it_cannot_be_won():
    assert "no hand can win" in run("play", "twins", answers=["quit"]).stdout
    result = run("play", "zebra", answers=["rules", "deal", "cash out"])
    assert "cards 1 and 2 differ in colour" in result.stdout and "Aces are high" in result.stdout
    assert "Wins 25.5% of hands. House edge: 3.50%" in result.stdout
    assert "on average you would lose $0.04" in result.stderr
    terminal = TerminalDriver()
    terminal.press("n", "c", "2", "1")
    assert terminal.navigator.last_game.table.header.rules.decks == 6


@BOTH
def test_every_quick_press_of_d_deals_a_hand(driver):
    seat = driver("runny")
    seat.press(*"dddddd")
    assert seat.table.view.hands == 6


@BOTH
def test_a_double_click_answers_only_once(driver):
    seat = driver("classic")
    clicks(seat, 1, 2)
    seat.wait(1)
    box = (seat.look() if driver is TerminalDriver else seat.screen).boxes["deal"]
    for _ in range(3):
        seat.navigator.click(box.x + 1, box.y)
        seat.wait(0.25 * (driver is WindowDriver) or 0.05)
    assert seat.screen.dialog.title == "Deal!" and len(seat.table.view.opened) == 1


@pytest.mark.parametrize("game", ["classic", "us"])
def test_an_offer_and_its_advice_leave_the_cases_and_the_earlier_offers_in_sight(game):
    terminal, answers = TerminalDriver(game), refusing_answers(game)
    terminal.answer(*answers[: answers.index("no deal", answers.index("no deal") + 1)])
    view = terminal.table.view
    for key in ("x", "a"):
        terminal.press(key)
        cases, offers = terminal.text.split("─ Offers")
        assert all(f" {case} " in cases for case in view.closed)
        assert view.edition.money(view.offers[0].amount) in offers
    terminal.press("escape")
    assert terminal.screen.advice is None and "Deal (D)" in terminal.text


def test_advice_at_the_swap_says_that_it_makes_no_difference():
    terminal = TerminalDriver("classic")
    terminal.answer(*refusing_answers()[:-1])
    terminal.press("a")
    assert "Swapping changes nothing" in terminal.text


def test_a_watched_bot_has_its_name_gives_reasons_and_runs_to_the_end():
    terminal = TerminalDriver()
    terminal.press("b", "1", "1", "1", "escape")
    assert "Resume" not in terminal.text
    terminal.press("b", "1", "1", "1")
    until(lambda: "To me, playing on is worth" in terminal.text, lambda: terminal.wait(1), pause=0)
    assert "the bot Wise" in terminal.text
    terminal.press("end")
    ending = re.compile("THE PLAYER (WINS|TAKES HOME)")
    until(lambda: ending.search(terminal.text), lambda: terminal.wait(0.1), pause=0)


@pytest.mark.parametrize(
    ("keys", "said"), [("b21", "Greedy wins the most"), ("b311", "exactly 76.92%")]
)
def test_a_tournament_and_the_simulator_from_the_menu(keys, said):
    terminal = TerminalDriver()
    terminal.press(*keys)
    report = finished_report(terminal)
    assert said in terminal.text and (report.bars or report.chart)


def test_lists_give_a_card_games_net(home):
    saved_game(home / "games" / "cards.jsonl", "deal", "deal", "cash out", game="twins")
    terminal = TerminalDriver()
    terminal.press("y", "a")
    assert "$2 down" in terminal.text and "-$2" in run("history").stdout
