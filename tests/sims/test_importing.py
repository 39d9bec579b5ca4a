import csv
import re

import pytest
from openpyxl import Workbook, load_workbook

from engine.core.fork import fork
from engine.store.logs import live_games
from engine.store.logs.reader import verify_log
from engine.store.sheets import reader as spreadsheet_reader
from tests.support.games import answer, events_of, run, run_json, write_toml
from tests.support.quizzes import workbook
from tests.support.screens import TerminalDriver
from tests.support.window import WindowDriver

EDITION = 'currency = "£"\nprizes = [0.5, 5, 100, 1700, 9000]\nrounds = [2, 1]'
BY_EVENT = """game,event,case,amount
é1,choose,4,"£1,700"
é1,open,2,50p
é1,open,5,£5
é1,offer,,"£1,200.50"
é1,deal,,
é1,open,1,"£9,000"
é1,offer,,£700
2,choose,1,£5
2,open,2,50p
2,open,3,£100
2,offer,,£900
2,no deal,,
2,open,4,"£9,000"
2,offer,,£600
2,no deal,,
2,keep,,
"""
BY_OFFER = """ID Number,Stop Round,Amount Won,ROUND,Deal / No Deal,Bank Offer,0.5,5,100,1700,9000
A.1,1,1200,1,D,1200,0,1,0,1,1
A.2,3,5,1,ND,900,0,1,0,1,1
A.2,3,5,2,ND,600,0,1,0,1,0
"""


def load(tmp_path, data, name="games.csv"):
    source, out = tmp_path / name, tmp_path / f"{name}-logs"
    if data is not None:
        source.write_bytes(data if isinstance(data, bytes) else data.encode())
    result = run("import", write_toml(tmp_path, EDITION), source, "--out", out)
    return result, {path.stem: verify_log(path) for path in out.glob("*")}


def stories(tables):
    return {name: events_of(table) for name, table in tables.items()}


def resaved(delimiter=",", cell=str, columns=slice(None)):
    rows = csv.reader(BY_EVENT.splitlines())
    return "".join(
        delimiter.join(f'"{cell(text)}"' for text in row[columns]) + "\r\n" for row in rows
    )


def test_events_become_logs_and_the_last_case_is_deduced(tmp_path):
    result, tables = load(tmp_path, BY_EVENT)
    assert result.exit_code == 0
    assert (tables["é1"].ending.winnings, tables["2"].ending.winnings) == (1200_50, 5_00)
    assert tables["é1"].state.layout == (4, 0, 2, 3, 1)
    book = [update.sentence for update in tables["2"].updates()]
    assert "The swap was not recorded." in book and not any("keeps" in line for line in book)


@pytest.mark.parametrize(
    "data",
    [
        BY_EVENT.encode("cp1252"),
        resaved("\t").encode("utf-16"),
        resaved(";", lambda text: text.translate(str.maketrans(",.", ".,"))).encode("utf-8-sig"),
        "Games of 2008\n\n" + BY_EVENT.replace("\n", "\n,,,\n") + "Source: a notebook\n",
        resaved(columns=slice(None, None, -1))
        .replace("\r\n", ",note\n")
        .replace("deal", " DEAL")
        .replace("game", "Game"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    assert stories(load(tmp_path, data)[1]) == stories(load(tmp_path, BY_EVENT, "clean.csv")[1])


def test_a_workbook_with_numbers_for_headings_and_a_sheet_for_another_board(tmp_path):
    book = Workbook()
    book.active.append(["ID Number", "ROUND", "Deal / No Deal", "Bank Offer", 7])
    sheet = book.create_sheet("Ours")
    for row in csv.reader(BY_OFFER.splitlines()):
        sheet.append([float(cell) if cell[0].isdigit() else cell for cell in row])
    book.save(tmp_path / "games.xlsx")
    tables = load(tmp_path, None, "games.xlsx")[1]
    assert len(tables) == 2 and stories(tables) == stories(load(tmp_path, BY_OFFER)[1])


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("é1,open,5,£5", "é1,open,5,£6", "row 4: £6 is not on the board"),
        ("é1,open,5,£5", "é1,open,2,£5", 'row 4: "open" names case 2, which is open'),
        ("é1,open,5,£5", "é1,open,5,50p", "row 4: £0.50 is in another case too"),
        ("é1,open,2,50p\né1,open,5,£5\n", "", 'row 3: "offer" breaks the rules here'),
        ("é1,deal", "é1,dael", "row 6: event: expected choose"),
        ('"£1,200.50"', "lots", "row 5: amount: expected an amount"),
    ],
)
def test_a_bad_game_is_refused_with_its_row_and_the_others_are_imported(tmp_path, old, new, reason):
    result, tables = load(tmp_path, BY_EVENT.replace(old, new))
    assert result.exit_code == 1 and reason in result.stderr and list(tables) == ["2"]


def test_a_quote_that_is_never_closed_is_refused_with_its_row(tmp_path):
    result, tables = load(tmp_path, BY_OFFER.replace("A.1", '"A.1'))
    assert "row 2: a quote" in result.stderr and not tables


def test_hidden_rows_are_left_out_and_a_date_is_no_amount(tmp_path):
    book = workbook(*csv.reader(BY_OFFER.splitlines()))
    book.active.row_dimensions[2].hidden = True
    book.save(tmp_path / "hidden.xlsx")
    result, tables = load(tmp_path, None, "hidden.xlsx")
    assert list(tables) == ["A.2"] and 'Row 2 of the sheet "Sheet" is hidden' in result.stderr
    book.active["F3"], book.active["F3"].number_format = 900, "yyyy"
    book.save(tmp_path / "dated.xlsx")
    result, tables = load(tmp_path, None, "dated.xlsx")
    assert not tables and "row 3: Bank Offer: expected an amount" in result.stderr


def test_logs_are_never_overwritten_and_stay_in_their_folder(tmp_path):
    _, first = load(tmp_path, BY_EVENT.replace("é1", "../up"))
    result, second = load(tmp_path, None)
    assert set(first) == {"2", "_._up"} and result.stderr.count("already exists") == 2
    assert first["2"].header == second["2"].header


def test_the_limits(tmp_path, monkeypatch):
    assert "limit of 16 MiB" in load(tmp_path, b"," * (17 << 20))[0].stderr
    monkeypatch.setattr(spreadsheet_reader, "MAX_ROWS", 5)
    assert "limit of 5 rows" in load(tmp_path, BY_EVENT)[0].stderr


def test_what_was_not_recorded_is_never_shown_and_a_fork_deals_it_afresh(tmp_path):
    table = load(tmp_path, BY_OFFER)[1]["A.1"]
    terminal, window = TerminalDriver(), WindowDriver()
    for navigator in (terminal.navigator, window.navigator):
        navigator.replay(table)
    for _ in table.updates():
        terminal.press("right")
        window.press("right")
        assert not any(f"ase {number}" in terminal.text for number in range(1, 6))
    assert (
        "case held was not recorded" in terminal.text and window.screen.presentation.picture.is_over
    )
    forked, notice = fork(table, table.seq)
    with live_games.start_saving(forked, tmp_path / "fork.jsonl").table:
        answer(forked, "no deal", 4, "no deal", "keep")
    assert (
        "dealt afresh" in notice
        and verify_log(tmp_path / "fork.jsonl").view.offers[0].amount == 1200_00
    )


@pytest.mark.parametrize("source", [BY_EVENT, BY_OFFER])
@pytest.mark.parametrize("name", ["out.tsv", "out.xlsx"])
def test_exported_events_import_again(tmp_path, source, name):
    _, tables = load(tmp_path, source)
    run("export", tmp_path / "games.csv-logs", "--layout", "events", "--out", tmp_path / name)
    assert stories(load(tmp_path, None, name)[1]) == stories(tables)


def test_a_row_for_each_decision_in_which_text_stays_text(tmp_path):
    load(tmp_path, BY_EVENT.replace("é1", "=1+1"))
    run("export", tmp_path / "games.csv-logs", "--out", tmp_path / "out.xlsx")
    headings, *cells = load_workbook(tmp_path / "out.xlsx").active.values
    rows = [dict(zip(headings, row, strict=True)) for row in cells]
    assert [(row["game"], row["offer"], row["choice"]) for row in rows] == [
        ("2", 900, "no deal"),
        ("2", 600, "no deal"),
        ("'=1+1", 1200.5, "deal"),
    ]
    assert (rows[1]["prizes"], rows[1]["mean"], rows[1]["sd"]) == ("5 1700", 852.5, 847.5)
    assert run_json("review", tmp_path / "games.csv-logs" / "2.jsonl")["winnings"] == 5


def test_a_fork_does_not_begin_at_a_swap_that_was_not_recorded(tmp_path):
    table = load(tmp_path, BY_OFFER)[1]["A.2"]
    assert table.game.ask(fork(table, table.seq)[0].view) == "£600: deal or no deal?"


def test_a_folder_of_games_can_be_dropped_on_the_window(tmp_path):
    load(tmp_path, BY_OFFER)
    window, replayed = WindowDriver(), []
    replay = window.navigator.replay
    window.navigator.replay = lambda table, *rest: replayed.append(table) or replay(table, *rest)
    window.navigator.open_file(tmp_path / "games.csv-logs")
    window.press("2")
    assert window.screen.timeline and replayed[0].header.origin.kind == "import"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2,offer,,£900", "2,offer,,£1,000", 'row 12: amount: "£1,000" is split in two'),
        ("2,offer,,£900", "2,offer,,£900,and a hug", 'row 12: "and a hug" has no heading'),
        ("é1,deal,,", "é1,deal,,£900", "row 6: .* has £900, where £1,200.50 was expected"),
        ("2,keep,,", "2,swap,3,", "row 17: .* case 3"),
        ("2,keep,,", "2,keep,5,", "row 17: .* case 5"),
        ("2,offer,,£600", "2,offer,,£1.000", "row 15: .* could mean"),
    ],
)
def test_no_cell_is_dropped_or_guessed_at(tmp_path, old, new, cause):
    result, tables = load(tmp_path, BY_EVENT.replace(old, new))
    assert re.search(cause, result.stderr) and len(tables) == 1


def test_an_offer_for_fun_needs_no_amount(tmp_path):
    result, tables = load(tmp_path, BY_EVENT.replace("é1,offer,,£700", "é1,offer,,"))
    assert result.exit_code == 0 and tables["é1"].ending.winnings == 1200_50
    gamble = "é1,offer,,\né1,gamble offer,,\né1,gamble,,\né1,keep,,"
    _, tables = load(tmp_path, BY_EVENT.replace("é1,offer,,£700", gamble), "gamble.csv")
    assert tables["é1"].ending.winnings == 1700_00
