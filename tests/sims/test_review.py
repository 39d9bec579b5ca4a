from math import sqrt

import matplotlib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.amounts.cents import in_units
from engine.store.logs.reader import verify_log
from sims.review.grading import PlayedGame, review_games
from sims.taste import Taste
from tests.sims.test_solver import Naive
from tests.support.games import (
    answer,
    edition,
    events_of,
    new_table,
    refusing_answers,
    run,
    run_json,
    saved_game,
)
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver
from tests.support.xvfb import until

NAIVE = Naive(edition("classic"), Taste(0.5))


@given(st.integers(0, 1000), st.integers(1, 10))
def test_costs_match_naive_recursion_and_the_parts_add_up(seed, stop):
    answers = refusing_answers() if stop == 10 else [*refusing_answers()[: 2 * stop], "deal"]
    table = answer(new_table(seed=seed), *answers)
    (review,) = map(in_units, review_games([PlayedGame(table.view)], Taste(0.5)))
    assert review.winnings == pytest.approx(review.start_value - review.mistakes + review.luck)
    assert len(review.decisions) == min(stop, 9)
    for decision in review.decisions:
        opened = {opening.amount for opening in table.view.opened[: decision.round]}
        play_on = (
            NAIVE.sure(NAIVE.play_on(tuple(p for p in NAIVE.rules.prizes if p not in opened))) / 100
        )
        chosen = decision.offer if decision.round == stop else play_on
        assert decision.cost == pytest.approx(max(decision.offer, play_on) - chosen, abs=1e-4)
        assert (decision.cost == 0) == (decision.choice == decision.best)


def test_a_sensible_deal_is_not_scolded(tmp_path):
    run("play", "uk", "--bot", "optimal:2", "--wealth", 10000, "--seed", 2)
    out = run("review", "--terms", "--plot", tmp_path / "game.png").stdout
    assert "no mistakes" in out.splitlines()[0] and "These choices were right for a" in out
    assert "that cost" not in out and (tmp_path / "game.png").stat().st_size > 10_000
    assert run_json("review")["mistakes"] > 0


def test_choices_that_suit_nobody():
    layout = new_table().state.layout
    last = [layout.index(0) + 1, layout.index(1) + 1]
    opened = [part for case in range(1, 12) if case not in last for part in (case, "no deal")]
    run("play", "--seed", 1, answers=[last[0], *opened, "keep"])  # refuses $100 for $1 or $10
    assert "no single taste" in run("review", "--terms").stdout


def test_the_review_is_one_key_away_in_both_frontends():
    for seat in (TerminalDriver("classic"), WindowDriver("classic")):
        seat.answer(1, 2, "deal", "reveal")
        seat.press("v")
        until(lambda: seat.screen.report.terms, lambda: seat.wait(0.25))  # noqa: B023
        assert "took $" in seat.screen.report.rows[0].text
        seat.press("f")
        assert "Luck" in str(seat.screen.sections)


def test_what_if_keeps_the_layout_leaves_the_original_and_counts_in_no_total(home):
    original = home / "games" / "first.jsonl"
    table = saved_game(original, *refusing_answers())
    before, terminal = original.read_bytes(), TerminalDriver()
    terminal.navigator.replay(table)
    terminal.press("3", "right", "w", "x")
    terminal.wait()
    terminal.answer("deal", "reveal")
    forked = verify_log(terminal.navigator.last_game.path)
    assert original.read_bytes() == before and forked.header.origin.parent == table.header.id
    assert events_of(forked)[:10] == events_of(table)[:10] and forked.view.deal.round == 3
    history = run_json("history")
    assert [game["origin"] for game in history["games"]] == ["played", "fork"]
    assert [(total["games"], total["winnings"]) for total in history["totals"]] == [
        (1, table.ending.winnings / 100)
    ]


@pytest.mark.parametrize(("game", "banker"), [("uk", "lifelike"), ("classic", "classic")])
def test_the_same_choices_in_a_fork_give_the_same_game(tmp_path, game, banker):
    answers = refusing_answers(game)
    run("play", game, "--banker", banker, "--log", tmp_path / "a.jsonl", answers=answers)
    run(
        "whatif",
        "--round",
        1,
        "--log",
        tmp_path / "b.jsonl",
        answers=answers[answers.index("no deal") :],
    )
    assert events_of(verify_log(tmp_path / "a.jsonl")) == events_of(
        verify_log(tmp_path / "b.jsonl")
    )


def test_a_very_cautious_deal_is_a_mistake_unless_that_is_the_players_taste():
    run("play", "uk", "--bot", "optimal:7", "--wealth", 10000, "--seed", 2)
    assert "▲ Mistake" in run("review").stdout
    run("taste", "--risk", 7, "--wealth", 10000)
    assert run("review").stdout.startswith("Your accuracy was 100%")


def test_refusing_more_than_the_average_at_the_last_offer_is_a_mistake():
    layout = new_table().state.layout
    last = [layout.index(6) + 1, layout.index(7) + 1]  # $40,000 and $100,000
    opened = [part for case in range(1, 12) if case not in last for part in (case, "no deal")]
    run("play", "--seed", 1, answers=[last[0], *opened, "keep"])
    out = run("review").stdout
    cost = 87_000 - (sqrt((40_000 + 80_000) * (100_000 + 80_000)) - 80_000)  # at risk 1
    assert f"Mistake  Round 9: refused $87,000. Dealing was ${cost:,.0f} better. 1 of the 2" in out
    assert f"The choice cost ${cost:,.0f}." in run("review", "--terms").stdout


def test_a_fork_of_an_unfinished_game_gives_away_no_closed_case(tmp_path):
    parent = saved_game(tmp_path / "a.jsonl", *refusing_answers("us")[:7], game="us")
    result = run("whatif", "--log", tmp_path / "b.jsonl", answers=["deal"])
    forked = verify_log(tmp_path / "b.jsonl")
    assert "dealt afresh" in result.stderr and forked.view.opened[:6] == parent.view.opened
    assert forked.state.layout != parent.state.layout


def test_wealth_alone_means_a_risk_of_zero_whatever_is_remembered():
    run("taste", "--risk", 3)
    run("play", answers=[1, 2, "deal"])
    assert "judged at risk 0 with wealth of $10,000" in run("review", "--wealth", 10000).stdout
    assert "Judged at risk 0." in run("history", "--wealth", 10000).stdout


def test_the_charts_legend_names_each_kind_of_badge_once(tmp_path):
    saved_game(log := tmp_path / "game.jsonl", *refusing_answers())
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        printed = run("review", log, "--plot", chart := tmp_path / "chart.svg").stdout
    drawn = chart.read_text(encoding="utf-8")
    assert printed.count("✓ Best") > 1 and drawn.count(">Best<") == 1
