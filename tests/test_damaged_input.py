"""Every reader, on seeded damage: a result or a clear error, and never a traceback."""

import csv
import re
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from openpyxl import Workbook

from tests.engine.cards.test_paytables import GAME_FILE
from tests.engine.store.test_edition_files import PARTY
from tests.sims.test_importing import BY_EVENT, BY_OFFER, EDITION
from tests.support.games import DATA, run, write_toml
from tests.support.sizes import sized

SCRAPS = [
    b"",
    b"\n",
    b'"',
    b",",
    b"-1",
    b"0",
    b"1e999",
    b"9" * 5000,
    b"[" * 3000,
    b"{}",
    b"[]",
    b"null",
    b"true",
    b"nan",
    b"\xff",
    b"\0",
    b"\x1b[2J",
    "²é".encode(),
    b"0.5",
]
LOGS = DATA / "logs" / "format-1"
READERS = {
    "edition": (PARTY, ["play", "{}"]),
    "card game": (GAME_FILE, ["cards", "{}", "--plays", 10]),
    "events": (BY_EVENT, ["import", "game.toml", "{}", "--out", "{}.logs"]),
    "offers": (BY_OFFER, ["import", "game.toml", "{}", "--out", "{}.logs"]),
    "prizes": (
        "label,value,quantity\nPen,1,2\nHat,5,1\nCar,900,1\n",
        ["new", "{}.toml", "--prizes", "{}"],
    ),
    **{
        name: (LOGS / f"{name}.jsonl", ["replay", "{}"]) for name in ("fork", "own-cards-on-a-shoe")
    },
}


def damaged(data, rng):
    pieces = re.findall(rb"\w+|\W", data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        place = rng.randrange(len(pieces))
        pieces[place] = rng.choice([rng.choice(SCRAPS), rng.choice(pieces), pieces[place] * 2])
    return b"".join(pieces)


@pytest.mark.parametrize("reader", READERS)
@sized("trials", quick=40, full=1000)
def test_damaged_files(tmp_path, monkeypatch, reader, trials):
    monkeypatch.chdir(tmp_path)
    write_toml(tmp_path, EDITION)
    sample, command = READERS[reader]
    clean, rng, statuses = (
        sample.encode() if isinstance(sample, str) else sample.read_bytes(),
        Random(trials),
        set(),
    )
    for trial in range(trials):
        path = tmp_path / f"input-{trial}.txt"
        path.write_bytes(damaged(clean, rng) if trial else clean)
        result = run(*(str(part).format(path.name) for part in command), answers=["quit"])
        assert result.exit_code == 0 or path.name in result.stderr, result.output
        assert "\x1b" not in result.output
        statuses.add(result.exit_code)
    assert statuses == {0, 1}


def workbook_parts():
    """The files inside an .xlsx, without the time of day, so that the damage is always the same."""
    book, saved = Workbook(), BytesIO()
    for row in csv.reader(BY_EVENT.splitlines()):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(saved)
    archive, time = ZipFile(saved), re.compile(rb"[\d-]{10}T[\d:]{8}")
    return {
        name: time.sub(b"2020-01-01T00:00:00", archive.read(name)) for name in archive.namelist()
    }


def packed(parts):
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for name, data in parts.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return output.getvalue()


def damaged_workbook(parts, rng):
    if rng.random() < 0.2:
        return damaged(packed(parts), rng)
    victim = rng.choice([*parts, *["xl/worksheets/sheet1.xml"] * 20])
    return packed(parts | {victim: damaged(parts[victim], rng)})


@sized("trials", quick=40, full=1000)
def test_damaged_workbooks(tmp_path, trials):
    parts, rng, statuses = workbook_parts(), Random(trials), set()
    game, path = write_toml(tmp_path, EDITION), tmp_path / "games.xlsx"
    for trial in range(trials):
        path.write_bytes(damaged_workbook(parts, rng) if trial else packed(parts))
        result = run("import", game, path, "--out", tmp_path / str(trial))
        assert result.exit_code == 0 or path.name in result.stderr, result.output
        statuses.add(result.exit_code)
    assert statuses == {0, 1}


def test_damaged_settings_never_stop_a_command(home):
    run("taste", "--risk", 1.5, "--wealth", 1000)
    clean, rng, warnings = (home / "settings.json").read_bytes(), Random(0), 0
    for _ in range(200):
        (home / "settings.json").write_bytes(damaged(clean, rng))
        result = run("taste")
        assert result.exit_code == 0 and result.stdout.startswith("Risk: ")
        warnings += "settings.json" in result.stderr
    assert 0 < warnings < 200


@pytest.mark.parametrize("reader", READERS)
def test_a_file_far_past_its_limit_is_refused(tmp_path, monkeypatch, reader):
    monkeypatch.chdir(tmp_path)
    write_toml(tmp_path, EDITION)
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(1 << 30)
    assert (
        "is over the limit of"
        in run(*(str(part).format("huge.txt") for part in READERS[reader][1])).stderr
    )


@pytest.mark.slow
def test_ten_times_the_usual_size(tmp_path):
    run("play", "runny", "--log", tmp_path / "long.jsonl", answers=["deal"] * 2000 + ["cash out"])
    assert run("verify", tmp_path / "long.jsonl").exit_code == 0
    headings, _, rows = BY_EVENT.partition("\n")
    games = "".join(rows.replace("é1,", f"a{n},").replace("\n2,", f"\nb{n},") for n in range(1800))
    source = write_toml(tmp_path, f"{headings}\n{games}", "many.csv")
    assert (
        "3,600 games imported"
        in run("import", write_toml(tmp_path, EDITION), source, "--out", tmp_path / "many").stdout
    )
    lines = "".join(f"[[pays]]\namount = {n}\nwhen = {{ total = {n} }}\n" for n in range(50, 80))
    assert (
        run("cards", write_toml(tmp_path, f"cards = 10\n{lines}"), "--plays", 1000).exit_code == 0
    )
    assert (
        "expected 3 to 50 prizes"
        in run("play", write_toml(tmp_path, f"prizes = {[1] * 500}")).stderr
    )
