"""A show loses nothing, wherever it is stopped and whatever becomes of its files."""

import shutil

import pytest

from engine.errors import BadFile, DealhouseError
from engine.hosting.saved_shows import latest_to_resume, verify_show
from engine.store.logs.reader import verify_log
from engine.store.logs.writer import LogWriter
from tests.support.games import DATA, events_of, run, run_show
from tests.support.hosting import (
    FUNDRAISER,
    begin_show,
    log_of,
    marks_of,
    quiz_plan,
    resume_show,
    scoreboard_of,
    type_lines,
)
from tests.support.sizes import sized

TWO_TEAMS = quiz_plan(teams=("Red", "Blue"), wrong="dealer")
FIRST_GAME = (1, "right", 2, "wrong", "undo", "right", 3, "ring 10", "deal", "reveal")
SECOND_GAME = (1, "right", 2, "call; ring 2", "no deal", "wrong", "ring 10", "deal", "reveal")
EVENING = (*FIRST_GAME, "scores", "next", *SECOND_GAME)


def finished_evening():
    host = begin_show(FUNDRAISER, TWO_TEAMS)
    type_lines(host, *FIRST_GAME, "next", *SECOND_GAME)
    host.runner.close()
    return host


def resumed():
    return resume_show(latest_to_resume(lambda error: None))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def outcome(host):
    """With the games as their own logs have them, by number."""
    logs = [verify_log(path) for path in host.runner.path.parent.glob("*.jsonl")]
    games = sorted((log.header.show.number, log.header.rules, events_of(log)) for log in logs)
    return scoreboard_of(host), marks_of(host), games


@sized("every", quick=5, full=1)
def test_a_show_that_is_stopped_at_any_write_goes_on_to_the_same_end(home, monkeypatch, every):
    """A write has four stops, so every fifth takes each kind in turn."""
    folder, stops, done = home / "games", [], []

    def noting_each_stop(writer, data, **options):
        before = contents(folder)
        is_whole = len(data) - 1  # all but the last newline
        for length in (0, len(data) // 2, is_whole, len(data)):
            files = before | {writer.path.name: before[writer.path.name] + data[:length]}
            stops.append((files, len(done)))
        write(writer, data, **options)

    write = LogWriter.write
    with monkeypatch.context() as patch:
        patch.setattr(LogWriter, "write", noting_each_stop)
        host = begin_show(FUNDRAISER, TWO_TEAMS, folder)
        seqs = [host.snapshot.history.seq]
        for line in EVENING:
            type_lines(host, line)
            done.append(line)
            seqs.append(host.snapshot.history.seq)
        host.runner.close()
    expected, nothing_to_resume = outcome(host), 0
    assert len(stops) > 120
    for files, acknowledged in stops[::every]:
        shutil.rmtree(folder)
        folder.mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
        try:
            again = resumed()
        except DealhouseError:
            nothing_to_resume += 1
            assert len(files) == 1 and not acknowledged
            continue
        assert (
            again.runner.plan == TWO_TEAMS
            and again.snapshot.history.seq in seqs[acknowledged : acknowledged + 2]
        )
        type_lines(again, *EVENING[seqs.index(again.snapshot.history.seq) :])
        again.runner.close()
        assert outcome(again) == expected and verify_show(again.runner.path) == again.show
    assert nothing_to_resume <= 2  # only while the very first write is unfinished


def test_a_second_console_is_refused_even_at_the_scoreboard():
    host = begin_show(FUNDRAISER, TWO_TEAMS)
    type_lines(host, *FIRST_GAME, "scores")
    for path in (host.runner.path, log_of(host)):
        with pytest.raises(BadFile, match="another window or terminal"):
            resume_show(path)


def test_a_show_whose_file_is_missing_or_cut_says_so_and_nothing_is_overwritten():
    host = finished_evening()
    whole, winners = (
        host.runner.path.read_bytes(),
        host.runner.path.with_name(f"{host.runner.path.stem}-winners.csv"),
    )
    winners.write_text("name,prize\nRed,Ein Fahrrad\n")
    ends = [place for place in range(len(whole) - 1) if whole[place - 1 : place] == b"\n"]
    for length in (None, 0, 10, *ends, *(end + 5 for end in ends)):
        host.runner.path.unlink(missing_ok=True)
        if length is not None:
            host.runner.path.write_bytes(whole[:length])
        before = contents(host.runner.path.parent)
        result = run("resume", "--plain")
        assert result.exit_code == 1 and host.runner.path.name in result.stderr
        assert any(word in result.stderr for word in ("missing", "is empty", "cut short"))
        assert contents(host.runner.path.parent) == before


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: data.rstrip(b"\n"),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
    ],
)
@pytest.mark.parametrize("sample", [None, "show-1-unfinished"])
def test_a_file_that_an_editor_has_saved_is_read_whole(tmp_path, resave, sample):
    if sample:
        (path,) = shutil.copytree(DATA / sample, tmp_path / "show").glob("*.show")
    else:
        host = begin_show(plan=quiz_plan())
        type_lines(host, 1, *["wrong"] * 5)
        host.runner.close()
        path = host.runner.path
    path.write_bytes(resave(path.read_bytes()))
    again = resume_show(path)
    type_lines(again, "right")
    assert len(marks_of(again)) == 6 == len(verify_show(path).marked)


@pytest.mark.parametrize("damage", [None, b"", b"junk\n", "the last line"])
def test_a_log_that_is_lost_is_written_again_and_no_prize_comes_back(damage):
    host = finished_evening()
    expected, log = outcome(host), log_of(host)
    if damage is None:
        log.unlink()
    else:
        log.write_bytes(log.read_bytes()[:-9] + b"\n" if damage == "the last line" else damage)
    again = resumed()
    assert outcome(again) == expected and "game 2" in again.runner.notice
    assert len(list(log.parent.glob("*.damaged-1"))) == (1 if damage else 0)
    type_lines(again, "next")
    header = again.table.header
    assert header.show.number == 3 and len(marks_of(again)) == 4
    assert not {"Ein Fahrrad", "Ein Abendessen für zwei"} & set(header.rules.labels)


def test_marks_are_exported_from_the_shows_own_file(tmp_path):
    out = tmp_path / "marks.csv"
    done = run("export", finished_evening().runner.path, "--layout", "marks", "--out", out)
    assert "4 rows from 2 games" in done.stdout


def test_a_log_that_cannot_be_written_catches_up_later(monkeypatch):
    def failing_for_logs(writer, data, **options):
        if writer.path.suffix == ".jsonl":
            raise BadFile(writer.path, "the disk is full")
        write(writer, data, **options)

    host, write = begin_show(), LogWriter.write
    with monkeypatch.context() as patch:
        patch.setattr(LogWriter, "write", failing_for_logs)
        type_lines(host, 1, 2)
        assert "disk is full" in str(host.runner.save_logs())
    type_lines(host, 3)
    assert len(verify_log(log_of(host)).view.opened) == 2


def test_whoever_has_dealt_is_on_the_list_though_the_host_quits_before_the_reveal(home):
    done = run_show(
        "host", "classic", "--contestant", "Ana", lines=(1, 2, "ring 5000", "deal", "quit")
    )
    (winners,) = home.rglob("*-winners.csv")
    assert done.exit_code == 0 and winners.read_text().splitlines()[1:] == ['Ana,"$5,000"']


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"person": 1, "verdict"', '"person": 9, "verdict"', "line 4: Marked does not fit"),
        ('"seq": 5,', '"seq": 6,', "line 5: expected seq 5, found 6"),
        ('"format": 3', '"format": 4', "line 1: this show has a newer format"),
        ('"CaseChosen", "case": 1', '"CaseChosen", "case": 2', "line 3: case is 2, but the rules"),
        ('"Undone", "seq": 6', '"Undone", "seq": 4', "line 7: an undo takes back the latest"),
    ],
)
def test_verify_names_the_first_bad_line_of_a_show(old, new, fault):
    host = finished_evening()
    assert "2 games and 4 marks" in run("verify", host.runner.path.parent).stdout
    text = host.runner.path.read_text(encoding="utf-8")
    host.runner.path.write_text(text.replace(old, new, 1), encoding="utf-8")
    result = run("verify", host.runner.path.parent)
    assert result.exit_code == 1 and f"{host.runner.path}, {fault}" in result.stderr
