"""Players' names and details, and each one's own taste for risk."""

import csv
import json
import shutil
from math import inf
from random import Random

import pytest

import dealhouse
from engine.store.home import saved_logs
from engine.store.logs.reader import verify_log
from sims.recordings.population import Population, population_of
from sims.taste import Taste
from tests.sims.test_importing import BY_OFFER, load
from tests.sims.test_solver import Naive
from tests.support.classes import fitted_class, holds
from tests.support.games import edition, run, run_json, write_toml
from tests.support.phones import Room
from tests.support.quizzes import workbook
from tests.support.screens import TerminalDriver

COIN = "prizes = [100, 100, 400, 400]\nrounds = [2]\nswap = false"
"""With 100 and 400 left, the sure amount is 250 at a risk of 0, 200 at 1, and 160 at 2."""


def fitted(tmp_path, *choices):
    """Each choice is a name, an offer for 100 or 400, and an answer, in a game of its own."""
    lines = ["ID Number,Name,Amount Won,Round,Decision,Bank Offer,100,100,400,400"]
    for number, (name, offer, choice) in enumerate(choices):
        lines.append(
            f"g{number},{name},{offer if choice == 'D' else 100},1,{choice},{offer},0,1,0,1"
        )
    sheet = write_toml(tmp_path, "\n".join(lines), "games.csv")
    assert not dealhouse.import_games(write_toml(tmp_path, COIN), sheet, tmp_path / "logs").refused
    return run_json("fit", "risk", tmp_path / "logs", "--by", "player")


def test_a_deal_bounds_the_risk_from_below_and_a_refusal_from_above(tmp_path):
    fit = fitted(
        tmp_path,
        *(("Ana", 250, "D"), ("ANA", 200, "D"), ("ana", 160, "ND"), ("Ana", 120, "ND")),
        ("Ben", 250, "ND"),
        *(("Cy", 160, "D"), ("Cy", 200, "ND")),
        *(("Di", 400, "ND"), ("Di", 200, "D")),
        ("", 50, "ND"),
    )
    assert [tuple(row.values()) for row in fit["players"]] == [
        pytest.approx(row, abs=0.002)
        for row in [
            ("Ana", 4, 1, 2, True),
            ("Ben", 1, None, 0, True),
            ("Cy", 2, 2, 1, False),
            ("Di", 2, 1, None, False),
            ("g9", 1, None, None, True),
        ]
    ]
    text = run("fit", "risk", tmp_path / "logs", "--by", "player", "--plot", tmp_path / "a.svg")
    for words in ("1.00 to 2.00", "0.00 or less", "a deal needs 2.00", "wrong at every risk"):
        assert words in text.stdout
    assert "Ana" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_unusual_names_are_kept_apart_and_drawn(tmp_path):
    fit = fitted(tmp_path, *((name, 200, "D") for name in ("Na", "Nan", "NA", "g2", "李")))
    assert [row["player"] for row in fit["players"]] == ["g2", "g2", "Na", "Nan", "李"]
    drawn = run("fit", "risk", tmp_path / "logs", "--by", "player", "--plot", tmp_path / "a.svg")
    assert "Warning" not in drawn.stderr and "<!-- Li -->" in (tmp_path / "a.svg").read_text(
        "utf-8"
    )


def test_a_log_that_was_handed_in_twice_counts_once(tmp_path):
    fitted(tmp_path, ("Ana", 200, "D"), ("Ana", 200, "D"))
    shutil.copy(tmp_path / "logs" / "g0.jsonl", tmp_path / "logs" / "g0 (1).jsonl")
    with pytest.warns(UserWarning, match="the same game as"):
        assert dealhouse.fit_risk(tmp_path / "logs", by="player").games == 2
    with pytest.warns(UserWarning, match="the same game as"):
        assert len(dealhouse.decisions(tmp_path / "logs")) == 2


def test_one_player_is_no_group_and_a_plot_needs_players(tmp_path):
    assert set(fitted(tmp_path, ("Ana", 200, "D"))["population"].values()) == {None}
    logs, plot = tmp_path / "logs", tmp_path / "a.png"
    assert run("fit", "risk", logs, "--plot", plot).exit_code == 2
    assert "too few" in run("fit", "risk", logs, "--by", "player", "--plot", plot).stdout
    with pytest.raises(dealhouse.BadRequest, match="by: expected"):
        dealhouse.fit_risk(logs, by="team")


@pytest.mark.parametrize("myopic", [False, True])
def test_a_players_range_holds_the_risk_that_they_played_by(tmp_path, myopic):
    def player(risk):
        naive = Naive(edition("classic"), Taste(risk, 20_000_00), myopic)
        return lambda view, rng: view.offer >= naive.sure(naive.play_on(tuple(view.prizes)))

    bots = {str(risk): player(risk) for risk in (0.3, 1.5)}
    dealhouse.tournament(bots=bots, games=5, seed=1, logs=tmp_path / "logs")
    fit = dealhouse.fit_risk(tmp_path / "logs", wealth=20_000, myopic=myopic, by="player")
    assert [row.games for row in fit.players] == [5, 5]
    for row in fit.players:
        assert row.risk_low < float(row.player) < row.risk_high < row.risk_low + 1.2


def test_narrow_ranges_give_students_interval():
    group = population_of([(risk - 0.005, risk + 0.005) for risk in (0, 1, 2, 3, 4)])
    reach = 2.776 * (2.5 / 5) ** 0.5  # from a table of t, for 4 degrees of freedom
    assert (group.mean, group.mean_low, group.mean_high, group.deviation) == pytest.approx(
        (2, 2 - reach, 2 + reach, 2**0.5), abs=0.01
    )


def test_ranges_that_all_agree_or_all_lack_an_end():
    group = population_of([(0, 2), (1, 3), (1, inf), (-inf, 2)] * 5)
    assert (group.mean, group.deviation) == (1.5, 0)
    assert (group.mean_low, group.mean_high) == pytest.approx((1, 2), abs=0.01)
    group = population_of([(1, inf), (2, inf)] * 10)
    assert (group.mean, group.mean_high) == (None, None) and 1 < group.mean_low < 2.1
    assert population_of([(-inf, inf)] * 5) == Population()


@pytest.mark.slow
def test_the_interval_of_the_mean_holds_it_about_as_often_as_it_claims():
    rng, held = Random(1), 0
    for _class in range(400):
        cuts = [-inf, inf, *(rng.uniform(0, 3) for _cut in range(8))]
        ranges = [
            (max(cut for cut in cuts if cut < risk), min(cut for cut in cuts if cut > risk))
            for risk in (rng.uniform(0.2, 3) for _student in range(30))
        ]
        group = population_of(ranges)
        held += holds(group.mean_low, 1.6, group.mean_high)
    assert 364 <= held <= 394


@pytest.mark.slow
def test_every_student_of_a_simulated_class_is_in_their_range():
    fit, risks = fitted_class("uk", 10_000_00, seed=1, together=False)
    assert [row.games for row in fit.players] == [3] * 30
    assert all(holds(row.risk_low, risks[row.player], row.risk_high) for row in fit.players)
    assert fit.population.mean == pytest.approx(sum(risks.values()) / 30, abs=0.15)


def test_a_class_on_phones_is_fitted_by_name():
    room = Room("Ana", "Ben", "Late").start()
    room.offer(150_000)
    room.close(Ana="deal", Ben="no deal")
    room.finish()
    room.runner.close()
    fit = dealhouse.fit_risk(room.runner.path.parent, by="player")
    ana, ben = fit.players
    assert "no range for Late" in fit.caveats[0] and "usual offers" in fit.caveats[1]
    assert {row["no_advice"] for row in dealhouse.decisions(room.runner.path.parent)} == {1}
    assert (ana.player, ben.player) == ("Ana", "Ben") and ana.risk_low == ben.risk_high > 0


def test_a_fit_at_the_edge_of_its_range_says_so(tmp_path):
    fitted(tmp_path, *(("Ana", 390, "ND"), ("Ana", 385, "ND"), ("Ana", 399, "D")) * 3)
    with pytest.warns(UserWarning, match="edge of its range"):
        assert dealhouse.fit_risk(tmp_path / "logs").is_at_edge
    assert "edge of its range" in run("fit", "risk", tmp_path / "logs").stdout


def test_a_name_and_the_ban_on_advice_are_in_the_log_and_hold_after_resuming(tmp_path):
    log = tmp_path / "game.jsonl"
    run("play", "--name", " Zoë ", "--no-advice", "--log", log, answers=[1, 2, "quit"])
    header = json.loads(log.read_text(encoding="utf-8").splitlines()[0])
    assert (header["contestant"], header["no_advice"], header["format"]) == ("Zoë", True, 3)
    assert "without advice" in run("resume", answers=["advice", "no deal", "quit"]).stdout
    for command in ("review", "whatif"):
        assert "without advice" in run(command, log).stderr
    assert run_json("history")["games"][0]["mistakes"] is None
    run("resume", answers=[3, "deal"])
    assert len(run_json("review")["decisions"]) == 2
    assert run_json("history")["games"][0]["mistakes"] is not None
    assert {(row["player"], row["no_advice"]) for row in dealhouse.decisions(log)} == {("Zoë", 1)}


@pytest.mark.parametrize("name", ["", "  ", "x" * 61])
def test_a_bad_name_starts_no_game(name):
    assert "1 to 60 characters" in run("play", "--name", name).stderr and not saved_logs()


def test_playing_again_keeps_the_name_and_the_ban():
    terminal = TerminalDriver("classic")
    session = dealhouse.play(name="Ana", no_advice=True)
    terminal.navigator.play_again(session._table)
    terminal.answer(1, 2)
    assert terminal.screen.title.endswith("Ana") and not terminal.screen.advice_buttons()


def with_columns(*cells):
    """`BY_OFFER`, with more cells for each of its four lines."""
    lines = BY_OFFER.splitlines()
    return "".join(f"{line},{more}\n" for line, more in zip(lines, cells, strict=True))


def exported(tmp_path, logs, *flags):
    run("export", tmp_path / logs, "--out", tmp_path / "out.csv", *flags)
    return list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))


def test_a_records_name_and_details_reach_the_export_and_come_back(tmp_path):
    sheet = with_columns(
        "NAME,Gender,Age,Zip,=Note,Edition", "Zoë,F,34,007,=1+1,2", "Ben,M,NA,12,,3", ",M,,12,,3"
    )
    result, tables = load(tmp_path, sheet)
    assert not result.stderr and tables["A.2"].header.contestant == "Ben"
    names = "player", "Gender", "Age", "Zip", "'=Note", "player_Edition"
    rows = [[row[name] for name in names] for row in exported(tmp_path, "games.csv-logs")]
    assert rows == [["Zoë", "F", "34", "007", "'=1+1", "2"], *[["Ben", "M", "", "12", "", "3"]] * 2]
    first, second, _third = dealhouse.decisions(tmp_path / "games.csv-logs")
    assert (first["Age"], second["Age"], second["Zip"]) == (34, None, "12")
    exported(tmp_path, "games.csv-logs", "--layout", "events")
    _result, again = load(tmp_path, None, "out.csv")
    assert again["A.2"].header.contestant == "Ben"
    assert again["A.2"].header.details == tables["A.2"].header.details


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (["1", "2", "3"], "it changes within a game, in row 4"),
        (["x" * 9000, "", ""], "a log has no room"),
        (["=B2*2", "", ""], "its formula in row 2 has no stored result"),
    ],
    ids=["changing", "long", "formula"],
)
def test_a_column_that_cannot_be_kept_is_named(tmp_path, cells, reason):
    lines = with_columns("Age,Luck", *(f"30,{cell}" for cell in cells)).splitlines()
    workbook(*csv.reader(lines)).save(tmp_path / "games.xlsx")
    result, tables = load(tmp_path, None, "games.xlsx")
    assert f'games.xlsx: the column "Luck" is left out, as {reason}' in result.stderr
    assert [detail.heading for detail in tables["A.1"].header.details] == ["Age"]
    assert verify_log(tmp_path / "games.xlsx-logs" / "A.2.jsonl").ending


def test_one_slip_in_a_name_loses_nobodys_name_and_numbers_are_not_guessed(tmp_path):
    sheet = with_columns(
        "Name,Town,Height,Pay,Mood",
        'Zoë,Ulm,"1,75",25.000,+3',
        'Ben,Bonn,"1,8",900,-1',
        "Bem,BONN,,,",
    )
    result, _tables = load(tmp_path, sheet)
    assert 'row 4 calls the player "Bem"' in result.stderr
    rows = dealhouse.decisions(tmp_path / "games.csv-logs")
    assert [row["Mood"] for row in rows] == [3, -1, -1]
    assert [[row[name] for name in ("player", "Town", "Height", "Pay")] for row in rows[:2]] == [
        ["Zoë", "Ulm", 1.75, "25.000"],
        ["Ben", "Bonn", 1.8, "900"],
    ]
