"""A show loses nothing, wherever it is stopped and whatever becomes of its files."""

import json
import shutil
import subprocess

import pytest

from engine.errors import BadFile, DealhouseError
from engine.hosting.live_show import LiveShow
from engine.hosting.saved_shows import latest_to_resume, verify_show
from engine.store.logs.reader import verify_log
from engine.store.logs.writer import LogWriter
from tests.support.games import DATA, events_of, run
from tests.support.hosting import (
    FUNDRAISER,
    begin_show,
    marks_of,
    quiz_plan,
    scoreboard_of,
    type_lines,
    winners_of,
)
from tests.support.terminal import DEALHOUSE

TWO_TEAMS = quiz_plan(teams=("Red", "Blue"), wrong="dealer")
FIRST_GAME = (1, "right", 2, "wrong", "undo", "right", 3, "ring 10", "deal", "reveal")
SECOND_GAME = (1, "right", 2, "call; ring 2", "no deal", "wrong", "ring 10", "deal", "reveal")
EVENING = (*FIRST_GAME, "scores", "next", *SECOND_GAME)


def finished_evening():
    show = begin_show(FUNDRAISER, TWO_TEAMS)
    type_lines(show, *FIRST_GAME, "next", *SECOND_GAME)
    show.close()
    return show


def resumed():
    return LiveShow.resume(latest_to_resume(lambda error: None))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def outcome(show):
    """With the games as their own logs have them, by number."""
    logs = [verify_log(path) for path in show.path.parent.glob("*.jsonl")]
    games = sorted((log.header.show.number, log.header.rules, events_of(log)) for log in logs)
    return scoreboard_of(show), marks_of(show), games


def test_a_show_that_is_stopped_at_any_write_goes_on_to_the_same_end(home, monkeypatch):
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
        show = begin_show(FUNDRAISER, TWO_TEAMS)
        seqs = [show.seq]
        for line in EVENING:
            type_lines(show, line)
            done.append(line)
            seqs.append(show.seq)
        show.close()
    expected, nothing_to_resume = outcome(show), 0
    assert len(stops) > 140
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    for files, acknowledged in stops:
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
        assert again.plan == TWO_TEAMS and again.seq in seqs[acknowledged : acknowledged + 2]
        type_lines(again, *EVENING[seqs.index(again.seq) :])
        again.close()
        assert outcome(again) == expected and verify_show(again.path).seq == seqs[-1]
    assert nothing_to_resume <= 2  # only while the very first write is unfinished


def test_a_second_console_is_refused_even_at_the_scoreboard():
    show = begin_show(FUNDRAISER, TWO_TEAMS)
    type_lines(show, *FIRST_GAME, "scores")
    for path in (show.path, show.log_path):
        with pytest.raises(BadFile, match="another window or terminal"):
            LiveShow.resume(path)


def test_a_show_whose_file_is_missing_or_cut_says_so_and_nothing_is_overwritten():
    show = finished_evening()
    whole, winners = show.path.read_bytes(), show.path.with_name(f"{show.path.stem}-winners.csv")
    winners.write_text("name,prize\nRed,Ein Fahrrad\n")
    ends = [place for place in range(len(whole) - 1) if whole[place - 1 : place] == b"\n"]
    for length in (None, 0, 10, *ends, *(end + 5 for end in ends)):
        show.path.unlink(missing_ok=True)
        if length is not None:
            show.path.write_bytes(whole[:length])
        before = contents(show.path.parent)
        result = run("resume", "--plain")
        assert result.exit_code == 1 and show.path.name in result.stderr
        assert any(word in result.stderr for word in ("missing", "is empty", "cut short"))
        assert contents(show.path.parent) == before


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
        show = begin_show(plan=quiz_plan())
        type_lines(show, 1, *["wrong"] * 5)
        show.close()
        path = show.path
    path.write_bytes(resave(path.read_bytes()))
    again = LiveShow.resume(path)
    type_lines(again, "right")
    assert len(marks_of(again)) == 6 == verify_show(path).state.marks_given


@pytest.mark.parametrize("damage", [None, b"", b"junk\n", "the last line"])
def test_a_log_that_is_lost_is_written_again_and_no_prize_comes_back(damage):
    show = finished_evening()
    expected, log = outcome(show), show.log_path
    if damage is None:
        log.unlink()
    else:
        log.write_bytes(log.read_bytes()[:-9] + b"\n" if damage == "the last line" else damage)
    again = resumed()
    assert outcome(again) == expected and "game 2" in again.notice
    assert len(list(log.parent.glob("*.damaged-1"))) == (1 if damage else 0)
    type_lines(again, "next")
    header = again.table.header
    assert header.show.number == 3 and len(marks_of(again)) == 4
    assert not {"Ein Fahrrad", "Ein Abendessen für zwei"} & set(header.rules.labels)


@pytest.mark.parametrize(
    ("earlier", "later"), [([1, "right", 2], ["right"]), (FIRST_GAME, ["next", *SECOND_GAME])]
)
def test_a_cut_that_only_the_spreadsheets_show_is_noticed(earlier, later):
    show = begin_show(FUNDRAISER, TWO_TEAMS)
    type_lines(show, *earlier)
    cut = show.path.read_bytes()
    type_lines(show, *later)
    show.close()
    subprocess.run([DEALHOUSE, "resume", "--plain"], input=b"quit\n", check=True, timeout=120)
    show.path.write_bytes(cut)
    show.log_path.unlink()
    with pytest.raises(BadFile, match=r"results that are in .*csv are missing"):
        LiveShow.resume(show.path)


def test_marks_are_exported_from_the_shows_own_file(tmp_path):
    out = tmp_path / "marks.csv"
    done = run("export", finished_evening().path, "--layout", "marks", "--out", out)
    assert "4 rows from 2 games" in done.stdout


def test_a_log_that_cannot_be_written_catches_up_later(monkeypatch):
    def failing_for_logs(writer, data, **options):
        if writer.path.suffix == ".jsonl":
            raise BadFile(writer.path, "the disk is full")
        write(writer, data, **options)

    show, write = begin_show(), LogWriter.write
    with monkeypatch.context() as patch:
        patch.setattr(LogWriter, "write", failing_for_logs)
        type_lines(show, 1, 2)
        assert "disk is full" in str(show.save_logs())
    type_lines(show, 3)
    assert len(verify_log(show.log_path).view.opened) == 2


def test_whoever_has_dealt_is_on_the_list_though_the_host_quits_before_the_reveal(home):
    done = subprocess.run(
        [DEALHOUSE, "host", "classic", "--contestant", "Ana", "--plain"],
        input="1\n2\nring 5000\ndeal\nquit\n",
        capture_output=True,
        text=True,
        timeout=120,
    )
    (winners,) = home.rglob("*-winners.csv")
    assert done.returncode == 0 and winners.read_text().splitlines()[1:] == ['Ana,"$5,000"']


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"team": "Red"', '"team": "Blue"', 'line 5: team is "Blue", but the rules give "Red"'),
        ('"seq": 5,', '"seq": 6,', "line 5: expected seq 5, found 6"),
        ('"format": 2', '"format": 3', "line 1: this show has a newer format"),
        (
            '"seat": "host", "command": {"type": "Mark',
            '"seat": "player", "command": {"type": "Mark',
            "line 5: illegal move",
        ),
    ],
)
def test_verify_names_the_first_bad_line_of_a_show(old, new, fault):
    show = finished_evening()
    assert "2 games and 4 marks" in run("verify", show.path.parent).stdout
    text = show.path.read_text(encoding="utf-8")
    show.path.write_text(text.replace(old, new, 1), encoding="utf-8")
    result = run("verify", show.path.parent)
    assert result.exit_code == 1 and f"{show.path}, {fault}" in result.stderr


def test_a_show_of_the_first_format_goes_on_with_its_scores_and_its_undo(tmp_path):
    folder = shutil.copytree(DATA / "show-1-unfinished", tmp_path / "show")
    before = contents(folder)
    assert run("verify", folder).exit_code == 0 and contents(folder) == before
    show = LiveShow.resume(min(folder.glob("*.jsonl")))
    assert scoreboard_of(show) == [
        (1, "Red", "30 points · 2 right"),
        (2, "Blue", "0 points · 0 right"),
    ]
    assert show.room_view.team == "Blue" and "A fair die" in show.room_view.question.text
    type_lines(show, "undo")  # the dealer's pick, with the wrong answer that led to it
    assert len(show.table.view.opened) == 1 and len(marks_of(show)) == 4
    show.close()
    assert all(contents(folder)[name].startswith(data) for name, data in before.items())
    assert LiveShow.resume(show.path).state == show.state


def test_an_upgrade_that_is_cut_off_anywhere_is_made_again(tmp_path):
    (path,) = shutil.copytree(DATA / "show-1-unfinished", tmp_path / "show").glob("*.show")
    old = path.read_bytes()
    LiveShow.resume(path).close()
    whole = path.read_bytes()
    for length in range(len(old), len(whole), 499):
        path.write_bytes(whole[:length])
        LiveShow.resume(path).close()
        assert path.read_bytes() == whole


@pytest.mark.parametrize("lost", ["file", "marks", "first log", "last log"])
def test_a_show_of_the_first_format_says_what_it_lacks(tmp_path, lost):
    folder = shutil.copytree(DATA / "show-1-unfinished", tmp_path / "show")
    (path,) = folder.glob("*.show")
    logs = sorted(folder.glob("*.jsonl"), key=lambda log: verify_log(log).header.show.number)
    if lost == "marks":
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:3]))
    else:
        {"file": path, "first log": logs[0], "last log": logs[1]}[lost].unlink()
    before = contents(folder)
    with pytest.raises(BadFile, match="missing"):
        LiveShow.resume(min(folder.glob("*.jsonl")))
    assert contents(folder) == before


def test_a_hosted_game_from_before_shows_had_a_file_goes_on_but_takes_no_twist(tmp_path):
    log = shutil.copy(DATA / "logs" / "format-1" / "hosted.jsonl", tmp_path / "game.jsonl")
    show = LiveShow.resume(log)
    type_lines(show, "ring")
    show.close()
    assert LiveShow.resume(log).state == show.state and verify_log(log).state == show.table.state


def test_the_sample_of_the_second_format_opens(tmp_path):
    (path,) = shutil.copytree(DATA / "show-2", tmp_path / "show").glob("*.show")
    assert json.loads(path.read_bytes().splitlines()[0])["format"] == 2
    assert winners_of(LiveShow.resume(path)) == (
        ("Game 1", "Ein Fahrrad"),
        ("Game 2", "Ein Abendessen für zwei"),
        ("Red", "14 points"),
        ("Blue", "5 points"),
    )
