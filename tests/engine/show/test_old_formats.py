"""Shows that earlier releases saved. Each `results.json` is what that release gave for its show."""

import json
import shutil

import pytest

from engine.errors import BadFile
from engine.hosting.saved_shows import read_show
from engine.show.results import results_of
from engine.store.logs.reader import verify_log
from tests.support.games import DATA, run
from tests.support.hosting import log_of, marks_of, resume_show, scoreboard_of, type_lines
from tests.support.phones import Room

SAMPLES = sorted(path.name for path in DATA.glob("show-[12]*"))


def copy_of(sample, folder):
    (path,) = shutil.copytree(DATA / sample, folder / "show").glob("*.show")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def outcome(show):
    results = results_of(show)
    finished = [game for game in results.games if game.is_finished]
    marks = [
        [one.game, show.people[number].name, show.plan.questions[one.question].text, mark.is_right]
        for one in results.questions
        for number, mark in one.marks.items()
        if number in show.present
    ]
    people = {
        one.name: {"cents": sum(game.winnings[number] for game in finished), "place": one.place}
        for number, one in results.people.items()
        if one.place and (show.plan.everybody_plays or not show.plan.teams)
    }
    teams = {
        team.name: {"cents": pytest.approx(team.score, abs=0.5), "place": team.place}
        for team in results.teams.values()
    }
    return {"marks": marks, "people": people, "teams": teams}


@pytest.mark.parametrize("sample", SAMPLES)
def test_an_old_show_keeps_its_marks_winnings_and_places(tmp_path, sample):
    path = copy_of(sample, tmp_path)
    before = contents(path.parent)
    expected = json.loads(before["results.json"])
    assert run("verify", path.parent).exit_code == 0
    assert outcome(read_show(path).state) == expected and contents(path.parent) == before
    resume_show(path).runner.close()
    assert path.read_bytes().startswith(before[path.name]) and not read_show(path).upgrade
    assert outcome(read_show(path).state) == expected


def test_a_class_of_format_2_goes_on_with_the_answers_and_the_deal_that_it_had(tmp_path):
    room = Room(runner=resume_show(copy_of("show-2-class", tmp_path)).runner)
    assert room.seen.question.text == "Simplify 9/15" and room.seen_by("Di").answer == "3/5"
    room.close()
    room.finish()
    assert room.results.games[1].winnings[room.number("Late")] == 111_00
    assert room.runner.save_logs() is None
    names = {verify_log(log).header.contestant for log in room.runner.path.parent.glob("*.jsonl")}
    assert names == {"Ana", "Bea", "Cy", "Di", "Gone", "Late"}


def test_a_show_of_format_1_goes_on_with_its_scores_and_its_undo(tmp_path):
    folder = copy_of("show-1-unfinished", tmp_path).parent
    before = contents(folder)
    host = resume_show(min(folder.glob("*.jsonl")))
    assert scoreboard_of(host) == [
        ("1. Red", "30 points · 2 right"),
        ("2. Blue", "0 points · 1 right"),
    ]
    assert host.room.whose_turn == "Blue" and "A fair die" in host.room.question.text
    type_lines(host, "undo")  # the dealer's pick, with the wrong answer that led to it
    assert len(host.view.opened) == 1 and len(marks_of(host)) == 4
    host.runner.close()
    assert all(contents(folder)[name].startswith(data) for name, data in before.items())
    assert resume_show(host.runner.path).show == host.show


@pytest.mark.parametrize("sample", ["show-1-unfinished", "show-2-teams"])
def test_an_upgrade_that_is_cut_off_anywhere_is_made_again(tmp_path, sample):
    path = copy_of(sample, tmp_path)
    old = path.read_bytes()
    resume_show(path).runner.close()
    whole = path.read_bytes()
    for length in range(len(old), len(whole), 1499):
        path.write_bytes(whole[:length])
        resume_show(path).runner.close()
        assert path.read_bytes() == whole


@pytest.mark.parametrize("lost", ["file", "marks", "first log", "last log"])
def test_a_show_of_format_1_says_what_it_lacks(tmp_path, lost):
    path = copy_of("show-1-unfinished", tmp_path)
    logs = sorted(path.parent.glob("*.jsonl"), key=lambda log: verify_log(log).header.show.number)
    if lost == "marks":
        path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:3]))
    else:
        {"file": path, "first log": logs[0], "last log": logs[1]}[lost].unlink()
    before = contents(path.parent)
    with pytest.raises(BadFile, match="missing"):
        resume_show(min(path.parent.glob("*.jsonl")))
    assert contents(path.parent) == before


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"seq": 5,', '"seq": 6,', "line 5: expected seq 5"),
        ('"team": "Red"', '"team": "Pink"', "line 5: this move does not fit"),
        ('"CaseChosen", "case": 1', '"CaseChosen", "case": 2', "line 4: case is 2"),
    ],
)
def test_damage_to_a_show_of_format_2_is_named_by_its_line(tmp_path, old, new, fault):
    path = copy_of("show-2-teams", tmp_path)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadFile, match=fault):
        read_show(path)


def test_a_hosted_game_from_before_shows_had_a_file_goes_on(tmp_path):
    log = shutil.copy(DATA / "logs" / "format-1" / "hosted.jsonl", tmp_path / "game.jsonl")
    host = resume_show(log)
    type_lines(host, "ring")
    host.runner.close()
    assert log_of(host) == log and verify_log(log).state == host.table.state
    assert resume_show(log).show == host.show
