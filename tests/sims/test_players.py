"""Players' names and details, and each one's own taste for risk."""

import csv
import json
import shutil

import pytest

import dealhouse
from engine.core.table import Table
from engine.show.plan import Member
from engine.store.home import saved_logs
from engine.store.logs.reader import verify_log
from engine.store.rules.setups import find_setup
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


def test_everybody_gets_an_estimate_and_slips_are_marked(tmp_path):
    fit = fitted(
        tmp_path,
        *(("Ana", 250, "D"), ("ANA", 200, "D"), ("ana", 160, "ND"), ("Ana", 120, "ND")),
        ("Ben", 250, "ND"),
        *(("Cy", 160, "D"), ("Cy", 200, "ND")),
        *(("Di", 400, "ND"), ("Di", 200, "D")),
        ("", 50, "ND"),
    )
    players = {row["player"]: row for row in fit["players"]}
    assert [(name, row["games"], row["consistent"]) for name, row in players.items()] == [
        ("Ana", 4, True),
        ("Ben", 1, True),
        ("Cy", 2, False),
        ("Di", 2, False),
        ("g9", 1, True),
    ]
    assert all(row["risk_low"] < row["risk"] < row["risk_high"] for row in players.values())
    assert players["Ben"]["risk"] < players["Ana"]["risk"] and 1 < players["Ana"]["risk"] < 2
    text = run("fit", "risk", tmp_path / "logs", "--by", "player", "--plot", tmp_path / "a.svg")
    for words in ("a wealth of $0,", "For 2 players of 5, no one taste", "made at random"):
        assert words in text.stdout
    assert "Ana" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_a_group_that_never_deals_has_no_mean(tmp_path):
    fit = fitted(tmp_path, *((name, 200, "ND") for name in "ABCDEF" * 3))
    group = fit["population"]
    assert (group["mean"], group["mean_low"]) == (None, None) and 0 < group["mean_high"] < 1.2
    assert "For 6 of 6, their own choices set no limit" in fit["caveats"][-1]


def test_the_pooled_fit_of_several_people_says_that_it_is_not_their_mean(tmp_path):
    fitted(tmp_path, ("Ana", 200, "D"), ("Ana", 160, "ND"), ("Ben", 210, "ND"))
    text = run("fit", "risk", tmp_path / "logs", "--wealth", 50).stdout
    assert "not the class's mean" in text and "a wealth of $50," in text
    (tmp_path / "logs" / "g2.jsonl").unlink()
    assert run_json("fit", "risk", tmp_path / "logs")["caveats"] == []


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


@pytest.mark.slow
def test_a_class_that_slips_is_fitted_from_its_games():
    fit, risks = fitted_class("classic", 50_000_00, seed=1, slips=0.1)
    assert [row.games for row in fit.players] == [3] * 30
    assert sum(holds(row.risk_low, risks[row.player], row.risk_high) for row in fit.players) >= 26
    assert fit.population.mean == pytest.approx(sum(risks.values()) / 30, abs=0.15)
    assert 0.03 < fit.population.slip_rate < 0.2


def show_of_ana(*listed):
    """The folder of a show that Ana played, with these names on its class list."""
    room = Room("Ana", roster=tuple(map(Member, listed))).start()
    room.offer(150_000)
    room.close(Ana="deal")
    room.finish()
    room.runner.close()
    return room.runner.path.parent


def test_one_name_in_two_shows_is_one_person_only_with_one_class_list_or_on_request():
    def games(*shows, **keywords):
        return [row.games for row in dealhouse.fit_risk(shows, by="player", **keywords).players]

    monday, friday = show_of_ana("Ana", "Ben"), show_of_ana("Ben", "Ana")
    other_class, party, other_party = show_of_ana("Ana", "Cy"), show_of_ana(), show_of_ana()
    assert games(monday, friday) == [2]
    pupils = "Ana", "Ben", "Cy", "Di"
    assert games(show_of_ana(*pupils), show_of_ana(*pupils, "New")) == [2]
    assert games(monday, other_class) == games(party, other_party) == games(monday, party) == [1, 1]
    assert games(monday, other_class, party, merge_names=True) == [3]
    text = run("fit", "risk", party, other_party, "--by", "player").stdout
    assert text.count("Ana (show ") == 2 and "--merge-names" in text
    merged = run_json("fit", "risk", party, other_party, "--by", "player", "--merge-names")
    assert [(row["games"], row["show"]) for row in merged["players"]] == [(2, None)]
    assert run("fit", "risk", party, "--merge-names").exit_code == 2
    next(friday.glob("*.show")).unlink()
    assert games(monday, friday) == [1, 1]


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
    assert (ana.player, ben.player) == ("Ana", "Ben") and ana.risk > ben.risk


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
    terminal.navigator.play_again(Table.new(find_setup("classic"), name="Ana", no_advice=True))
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
