"""A show's report, its gradebook, the quiz of missed questions, and the page of one game."""

import base64
import io

import pytest
from bs4 import BeautifulSoup
from openpyxl import load_workbook
from PIL import Image

from engine.errors import IllegalMove
from engine.hosting.spreadsheets import spreadsheet_path
from engine.quiz.files import read_quiz
from engine.quiz.question import Kind, Picture, Question
from engine.quiz.writer import write_quiz
from engine.show.commands import Remove
from engine.show.plan import Member
from frontends.show.phone.text import parts_of_answer
from frontends.show.report.saving import report_path
from tests.support.games import run, run_json, saved_game, write_toml
from tests.support.hosting import begin_show, host_of, quiz_plan, room_of, rows_in, type_lines
from tests.support.phones import SMALL, Room, served
from tests.support.screens import TerminalDriver
from tests.support.xvfb import until

QUIZ = (
    Question("Capital of France?", "Paris", explanation="It is on the Seine.", topic="Places"),
    Question("What is $1+1$?", "2", ("3", "2"), topic="Sums"),
)
NAMES = "=Ana", "<b>Ben", "Cy"


@pytest.fixture
def room(tmp_path):
    """They get 2, 1 and 0 right, and deal at $500, at $700 and never."""
    roster = tuple(map(Member, ("Cy", "<b>Ben", "=Ana", "Away")))
    settings = {
        "questions": QUIZ,
        "roster": roster,
        "title": "Mixed",
        "games": 1,
        "one_screen": True,
    }
    room = Room(*NAMES, game=write_toml(tmp_path, SMALL), **settings).start()
    room.pick()
    room.close(**dict(zip(NAMES, ("paris", "Pariss", "<i>Rome"), strict=True)))
    room.offer(500)
    room.close(**{"=Ana": "deal", "Cy": "no deal"})
    room.close(**{"=Ana": "B", "<b>Ben": "B"})
    room.offer(700)
    room.close(**{"=Ana": "deal", "<b>Ben": "deal", "Cy": "no deal"})
    room.close()
    return room


def page_of(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def test_the_figures_as_json(room):
    found = run_json("report")
    people = [(one["name"], one["right"], one["percent"], one["score"]) for one in found["people"]]
    assert people == [("=Ana", 2, 100, 500), ("<b>Ben", 1, 50, 350), ("Cy", 0, 0, 0)]
    questions = [(one["right"], one["answered"], one["asked"]) for one in found["questions"]]
    assert questions == [(1, 3, 3), (2, 2, 3)]
    first, second = found["offers"]
    assert (first["offer"], first["dealt"], first["answered"]) == (500, 1, 2)
    assert (second["dealt"], second["answered"], second["dealt_for_fun"]) == (1, 2, 1)
    assert first["mean"] == pytest.approx((4321 - room.view.opened[0].amount / 100) / 3)


def test_the_page_is_saved_at_the_end_leads_with_what_matters_and_keeps_text_as_text(room):
    host_of(room.runner)
    page = page_of(report_path(room.runner.path))
    teach, needs_help = (part.get_text(" ") for part in page.select(".columns section"))
    assert [heading.text for heading in page.select("h2")[:2]] == [
        "What to teach again",
        "Who needs help",
    ]
    assert "Capital of France?" in teach and "33%" in teach and "What is" not in teach
    assert "Cy" in needs_help and "Ben" not in needs_help and "Not there: Away." in page.text
    assert "<b>Ben" in page.text and "<i>Rome" in page.text and not page.select("i, script, link")
    assert all(image["src"].startswith("data:") for image in page.select("img"))
    grid = [[cell.text for cell in row.select("td")] for row in page.select(".grid tbody tr")]
    assert grid == [["✗", "–", "0"], ["≈", "✓", "50"], ["✓", "✓", "100"]]
    bens_page = page.select_one("#person-2").parent.get_text(" ")
    assert "Pariss" in bens_page and "It is on the Seine." in bens_page and "Rome" not in bens_page


def test_the_page_is_in_the_hosts_language_and_has_the_debrief(room, tmp_path):
    run("report", room.show.header.id, "--out", out := tmp_path / "r.html", "--language", "de")
    page = page_of(out)
    assert page.html["lang"] == "de" and "What to teach" not in page.text
    debrief = page.select_one("#debrief").parent.text
    assert "500" in debrief and "Ana" not in debrief and page.select_one("#worksheet")


def test_the_gradebook_has_a_row_for_each_pupil_in_the_order_of_the_class_list(room, tmp_path):
    run("report", room.runner.path.parent, "--out", sheet := tmp_path / "grades.csv")
    rows = [(row["name"], row["right"], row["out of"], row["percent"]) for row in rows_in(sheet)]
    assert rows == [("Cy", "0", "2", "0"), ("<b>Ben", "1", "2", "50"), ("'=Ana", "2", "2", "100")]
    run("report", "--out", book := tmp_path / "grades.xlsx")
    name, right, *_rest = load_workbook(book).active[4]
    assert (name.data_type, right.value) == ("s", 2)


def test_the_missed_questions_are_a_quiz_for_next_time(room, tmp_path):
    run("report", "--missed", again := tmp_path / "again.csv")
    assert read_quiz(again).questions == QUIZ[:1]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".txt"])
def test_a_quiz_that_is_written_is_read_back_the_same(tmp_path, suffix):
    Image.new("RGB", (4, 4), "teal").save(file := io.BytesIO(), "png")
    questions = (
        *QUIZ,
        Question("1 + 2?", "3", ("2", "3", "1")),
        Question("Which letter is second?", "B", ("B", "A", "C")),
        Question("Which are even?", "2", ("1", "2", "4"), ("4",), Kind.SEVERAL),
        Question("Name a port.", "Oslo", ("Oslo", "Bern", "Riga"), ("Riga",)),
        Question("Large, in one word?", "big", other_answers=("huge",)),
        Question("=2 - 5?", "-3"),
        Question("One and one?", "2"),
        Question("Bond's number?", "007", kind=Kind.TEXT),
        Question("Pi?", "3.14", tolerance="1%"),
        Question("Is it so?", "False", ("True", "False")),
        Question(
            "Colour?", "teal", picture=Picture("png", base64.b64encode(file.getvalue()).decode())
        ),
    )
    write_quiz(path := tmp_path / f"quiz{suffix}", questions)
    found = read_quiz(path)
    assert found.questions[:-1] == questions[:-1] and not found.warnings
    assert Image.open(io.BytesIO(found.questions[-1].picture.data)).convert("RGB").getpixel(
        (0, 0)
    ) == (
        0,
        128,
        128,
    )


def test_a_near_miss_is_accepted_afterwards_and_the_results_follow(room):
    room.runner.close()
    menu = TerminalDriver()
    menu.press("h")
    menu.choose("Past shows", "Mixed", "Accept an answer")
    labels = [button.label for button in menu.screen.buttons()]
    assert labels == ['"Pariss" for "Paris"', '"<i>Rome" for "Paris"']
    menu.press("enter")
    best = rows_in(spreadsheet_path(room.runner.path, "results"))[0]
    assert (best["name"], best["score"]) == ("<b>Ben", "700")
    assert "accepted" in page_of(report_path(room.runner.path)).text
    people = run_json("report", "--accept", "1=pariss", "--accept", "1=<i>Rome")["people"]
    assert [one["right"] for one in people] == [2, 2, 1]
    assert "no question 9" in run("report", "--accept", "9=x").stderr
    assert "has choices" in run("report", "--accept", "2=3").stderr


def test_a_removed_person_is_marked_and_needs_no_help_and_no_page(room, tmp_path):
    room.host(Remove(room.number("Cy")))
    said = run("report", "--out", out := tmp_path / "r.html").stdout
    page = page_of(out)
    assert "2 people" in said and "Cy" not in said and page.select_one(".figures b").text == "2"
    assert "Cy" not in page.select(".columns section")[1].text + page.select_one("#pupils").text
    assert "Cy (removed)" in page.select_one(".grid").text
    run("report", "--out", sheet := tmp_path / "grades.csv")
    assert [row["removed"] for row in rows_in(sheet)] == ["yes", "", ""]


def test_whoever_missed_most_comes_first_and_each_page_has_its_pictures(tmp_path):
    Image.new("RGB", (4, 4), "teal").save(file := io.BytesIO(), "png")
    picture = Picture("png", base64.b64encode(file.getvalue()).decode())
    quiz = (Question("Colour?", "teal", picture=picture),) * 3
    room = Room(
        "Ana", game=write_toml(tmp_path, SMALL), questions=quiz, games=1, asks_each_once=True
    )
    room.start().pick()
    room.close(Ana="teal")
    room.join("Late")
    room.finish()
    said = run("report", "--out", out := tmp_path / "r.html").stdout
    assert said.index("0/2") < said.index("1/3")
    page = page_of(out)
    assert out.read_text(encoding="utf-8").count(picture.base64) == 3
    assert all(page.select_one(use["href"]) for use in page.select("#pupils use"))
    assert len(page.select("#pupils use")) == 4


def test_a_chosen_formula_is_typeset_and_a_typed_one_stays_text():
    half = r"$\frac{1}{2}$"
    (picture,) = parts_of_answer(Question("Most?", "1", (half, "1")), "A")
    assert picture["alt"] == "1/2"
    assert parts_of_answer(Question("Animal?", "cat"), half) == [half]


def test_the_gradebook_and_the_missed_questions_cannot_share_a_file(room, tmp_path):
    same = tmp_path / "same.csv"
    assert run("report", "--out", same, "--missed", same).exit_code == 2 and not same.exists()


def test_one_key_opens_the_report_and_one_shows_the_debrief(room, monkeypatch):
    monkeypatch.setattr("click.launch", (opened := []).append)
    window = room_of(host := host_of(room.runner))
    window.press("r", "d")
    assert opened == [str(report_path(room.runner.path))]
    until(lambda: host.debrief_work.draft.progress == 1, window.skip)
    for slide in host.debrief_work.draft.slides:
        window.skip()
        assert window.screen.slide == slide
        window.press("space")
    window.skip()
    assert window.screen.layout == "scoreboard"


def test_the_debrief_is_refused_before_the_podium():
    with pytest.raises(IllegalMove, match="after the podium"):
        type_lines(host_of(Room("Ana").runner), "debrief")


def test_somebody_who_has_dealt_answers_for_fun_and_holds_nobody_up(tmp_path):
    with served("Ana", "Ben", game=write_toml(tmp_path, SMALL)) as (room, ana, ben):
        room.start().offer(500)
        room.close(Ana="deal")
        room.offer(900)
        assert ana.state["is_for_fun"] and "Would you deal now?" in ana.state["text"]
        assert ana.move("no deal")[1]["chosen"] == "no deal" and not ben.state["is_for_fun"]
        assert (room.seen.answered, len(room.seen.asked)) == (0, 1)
        room.close(Ben="no deal")
        assert ana.moves == [] and ben.moves == ["swap", "keep"]
        room.close()
        assert room.people["Ana"].winnings == 500_00
    run("export", room.runner.path.parent, "--out", sheet := tmp_path / "decisions.csv")
    assert [row["player"] for row in rows_in(sheet)] == ["Ana", "Ben"]


def test_a_show_on_a_stage_and_one_that_has_not_ended_have_a_report(tmp_path):
    type_lines(begin_show(plan=quiz_plan()), 1, "wrong", "right")
    assert [(one["right"], one["answered"]) for one in run_json("report")["questions"]] == [
        (0, 1),
        (1, 1),
    ]
    run("report", "--out", out := tmp_path / "r.html")
    assert "has not ended" in page_of(out).text


def test_one_game_is_a_page_with_its_chart_and_every_move(tmp_path):
    saved_game(log := tmp_path / "game.jsonl", 1, 2, "no deal", 3, "deal")
    assert run("report", log).exit_code == 0
    page = page_of(tmp_path / "game-review.html")
    assert "accuracy" in page.select_one(".lead").text and page.select("svg polyline")
    assert [move.text for move in page.select(".moves li")] == run(
        "replay", log
    ).stdout.splitlines()[1:-1]
    assert run("report", log, "--out", tmp_path / "x.csv").exit_code == 2
