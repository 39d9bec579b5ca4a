from collections import Counter

import pytest

from engine.store.logs.reader import verify_log
from tests.support.games import REFERENCE, events_of, run, run_json
from tests.support.shows import ABSENT, SHOWS

pytestmark = pytest.mark.skipif(not SHOWS.exists(), reason=ABSENT)


def imported(game, folder, source=None):
    run_json("import", game, source or SHOWS / f"{game}.csv", "--out", folder)
    return [verify_log(path) for path in sorted(folder.iterdir())]


def test_the_uk_games(tmp_path):
    tables = imported("uk", tmp_path / "uk")
    deals = Counter(table.view.deal.round if table.view.deal else None for table in tables)
    assert deals == {3: 14, 4: 72, 5: 146, 6: 54, None: 73}
    assert sum(table.ending.winnings for table in tables) == 6_108_768_80
    assert all("The player wins" in [*table.updates()][-1].sentence for table in tables)
    fit = run_json("fit", "banker", tmp_path / "uk")
    assert fit["percent"] == pytest.approx([22.6, 33.1, 40.4, 45.0, 53.8, 71.0], abs=0.06)
    assert fit["error"]["lifelike"] < 0.85 * fit["error"]["share"]


def test_the_us_games_and_their_round_trip(tmp_path):
    tables = imported("us", tmp_path / "us")
    assert (len(tables), sum(bool(table.view.deal) for table in tables)) == (47, 41)
    assert sum(table.ending.winnings for table in tables) == 5_487_863_00
    fit = run_json("fit", "banker", tmp_path / "us")
    assert fit["percent"] == pytest.approx(REFERENCE["editions"]["us"]["percent"], abs=0.05)
    assert (sum(fit["offers"]), round(fit["rho"], 4)) == (355, 0.7806)
    run("export", tmp_path / "us", "--layout", "events", "--out", tmp_path / "us.csv")
    again = imported("us", tmp_path / "again", tmp_path / "us.csv")
    assert [(events_of(t), t.header.unrecorded) for t in again] == [
        (events_of(t), t.header.unrecorded) for t in tables
    ]


def test_the_uk_games_with_twists_and_their_round_trip(tmp_path):
    tables = imported("uk", tmp_path / "uk", SHOWS / "uk-twists.csv")
    assert (len(tables), sum(table.ending.winnings for table in tables)) == (69, 1_320_289_51)
    games = run_json("history", tmp_path / "uk", "--risk", 0.5)["games"]
    start = run_json("solve", "uk", "--risk", 0.5)["value"]
    for game in games:
        assert game["winnings"] == pytest.approx(start - game["mistakes"] + game["luck"], abs=1e-3)
    run("export", tmp_path / "uk", "--layout", "events", "--out", tmp_path / "uk.csv")
    again = imported("uk", tmp_path / "again", tmp_path / "uk.csv")
    assert list(map(events_of, again)) == list(map(events_of, tables))
    assert run_json("fit", "banker", tmp_path / "uk")["left_out"] > 16 + 8
