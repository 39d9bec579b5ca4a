"""A lesson with teams and questions, and a fundraiser with donated prizes."""

import csv
import shutil

import pytest

from engine.errors import BadFile, BadRequest
from engine.quiz.files import read_questions
from engine.quiz.question import Question
from engine.show.plan import Plan
from engine.store.logs.reader import verify_log
from engine.store.rules.edition_draft import EditionDraft
from tests.support.environments import PROJECT
from tests.support.games import edition, run, write_toml
from tests.support.hosting import (
    FUNDRAISER,
    both_screens,
    console_of,
    host_of,
    log_of,
    marks_of,
    quiz_plan,
    resume_show,
    scoreboard_of,
    winners_of,
)
from tests.support.screens import TerminalDriver, keys_for

SECRETS = tuple(Question(f"Question {n}?", f"secret{n}") for n in range(3))


def test_a_right_answer_earns_the_pick_and_a_wrong_one_passes_the_turn():
    host, console, room = both_screens(plan=quiz_plan())
    console.answer(1, 2)
    room.skip()
    assert not host.table.view.opened and "Answer: B) 56" in console.text
    assert room.screen.slide[:3] == (
        "Question for Red",
        "What is 7 × 8?",
        ("A) 54", "B) 56", "C) 64"),
    )
    console.answer("x", " ")
    assert "QUESTION FOR BLUE" in console.text and "15% of 80" in console.text
    console.answer("y", 2)
    assert len(host.table.view.opened) == 1 and "QUESTION FOR GREEN" in console.text


def test_the_dealer_picks_after_a_wrong_answer_and_one_undo_takes_both_back():
    host, console, _ = both_screens(plan=quiz_plan(wrong="dealer"))
    console.answer(1, "x", " ")
    assert len(host.table.view.opened) == 1 and "QUESTION FOR BLUE" in console.text
    console.answer("undo")
    assert not host.table.view.opened and not marks_of(host) and "7 × 8" in console.text


def test_questions_come_round_again_only_once_all_are_used():
    host, console, _ = both_screens(plan=quiz_plan(questions=SECRETS))
    console.answer(1, *"x " * 7)
    assert [one.question for one in host.show.marked] == [0, 1, 2, 0, 1, 2, 0]


def test_marks_survive_a_crash_and_export_as_a_table(tmp_path):
    host, console, _ = both_screens(plan=quiz_plan())
    console.answer(1, "x", " ", "x", "undo", "y", 2)
    host.runner.close()
    with host.runner.path.open("ab") as file:
        file.write(b'{"seq": 9, "se')
    again = resume_show(log_of(host))
    console_of(again).answer("y")
    again.runner.close()
    exported = run("export", log_of(host), "--layout", "marks", "--out", tmp_path / "m.csv")
    assert exported.exit_code == 0
    with (tmp_path / "m.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["team"], row["question"], row["result"]) for row in csv.DictReader(file)]
    assert rows == [
        ("Red", "What is 7 × 8?", "wrong"),
        ("Blue", "What is 15% of 80?", "right"),
        ("Green", "Which is the largest?", "right"),
    ]


def test_a_show_of_the_first_format_still_opens(tmp_path):
    folder = shutil.copytree(PROJECT / "tests" / "data" / "show-1", tmp_path / "show")
    host = resume_show(min(folder.glob("*.jsonl")))
    assert scoreboard_of(host) == [
        ("1. Blue", "Der Vereinsschal · 2 right"),
        ("2. Red", "Ein Luftballon · 2 right"),
    ]
    assert marks_of(host) == [False, *[True] * 4]


def test_teams_that_play_a_game_each_keep_running_totals_and_can_tie():
    host, console, room = both_screens(plan=Plan(teams=("Red", "Blue"), game_each=True))
    for offer in (10, 30, 20):
        console.answer(1, 2, 3, 4, offer, "ring", "deal", "all")
        if offer == 30:
            console.press("escape")  # each team has played, so the finale came up
            console.wait()
        if offer != 20:
            console.answer("next")
    assert scoreboard_of(host) == [
        ("1. Red", "30 points"),
        ("1. Blue", "30 points"),
    ]
    console.answer("scores")
    room.skip()
    assert room.screen.scores.heading == "A tie for first: Red and Blue"


@pytest.mark.parametrize(
    ("teams", "answers", "scores"),
    [
        (2, ["y", 2, "y", 3, "y", 4], {"Red": "15 points", "Blue": "15 points"}),  # an extra turn
        (2, ["x", " ", "y", 2, "y", 3, "y", 4], {"Red": "10 points", "Blue": "20 points"}),
        (  # Gold was not asked, and so counts as the average
            4,
            ["y", 2, "y", 3, "y", 4],
            dict.fromkeys(("Red", "Blue", "Green", "Gold"), "8 points"),
        ),
    ],
)
def test_teams_share_a_game_by_the_part_of_their_questions_that_they_got_right(
    teams, answers, scores
):
    host, console, _ = both_screens(plan=quiz_plan(teams=("Red", "Blue", "Green", "Gold")[:teams]))
    console.answer(1, *answers, 30, "ring", "deal", "all")
    assert dict(winners_of(host)) == {"Game 1": "30 points", **scores}


def test_a_donated_prize_is_offered_by_name_and_won_only_once():
    host, console, room = both_screens(FUNDRAISER)
    console.answer(1, 2, 3, 10, "ring")
    room.skip()
    assert room.screen.dialog.figure == "Ein Fahrrad" and "points" not in console.text
    console.answer("deal", "all", " ")
    console.press("n", "enter")
    assert "Ein Fahrrad has been won" in console.text and "applause" in console.text
    labels = host.table.header.rules.labels
    assert "Ein Fahrrad" not in labels and len(labels) == 10
    assert winners_of(host) == (("Ana", "Ein Fahrrad"),)
    assert verify_log(log_of(host)).header.rules.labels == labels
    console.press("space")
    console.answer(1, 2, 3, 10, "ring", "deal", "all")  # the best that is left
    assert [(int(name[0]), prize) for name, prize in scoreboard_of(host)] == [
        (1, "Ein Fahrrad"),
        (2, "Ein Abendessen für zwei"),
    ]


def test_the_mean_is_worked_out_for_the_room_at_a_key():
    _, console, room = both_screens()
    console.answer(1, 2, 3, 4, "=")  # with seed 1, those held 1, 15 and 40
    room.skip()
    assert room.screen.slide[1:3] == (
        "2 + 4 + 6 + 10 + 25 + 70 + 100 = 217",
        ("217 ÷ 7 = 31 points",),
    )


@pytest.mark.parametrize("one_screen", [False, True])
def test_nothing_private_is_in_the_data_of_the_rooms_screen(one_screen):
    plan = quiz_plan(questions=SECRETS, one_screen=one_screen)
    host, console, room = both_screens(plan=plan)
    seat = room if one_screen else console
    for keys in ("1", "x", " ", "y", "2", "y", "3", "y", "4", "l"):
        seat.press(*keys_for(keys))
        console.wait()
        room.skip()
        screen = room.screen
        shown = getattr(screen, "slide", None) or (screen.presentation, [*screen.log_book()])
        keys = [(button.id, button.label) for button in screen.shortcuts()]
        data = repr((shown, screen.title, keys, host.room))
        header, layout = host.table.header, repr(host.table.state.layout)
        unmarked = [f"secret{n}" for n in range(len(marks_of(host)), 3)]
        for private in (*unmarked, "Suggested", "9 points", layout, header.salt, "seed"):
            assert private not in data
    assert len(host.table.view.opened) == 3 and not host.table.view.offers


def test_a_host_with_one_screen_runs_a_whole_game_from_it():
    host, _, room = both_screens(plan=Plan(one_screen=True))
    room.answer(1, 2, 3, 4, "ring", "deal", "reveal", "next")
    room.press("enter")
    assert winners_of(host) == (("Ana", "9 points"),) and host.table.header.show.number == 2


@pytest.mark.parametrize(
    "data",
    [
        "Question,Answer,A,B\nWie groß?,2 m,1 m,2 m\n".encode(),
        "Unser Quiz\r\n\r\nFRAGE;Antwort;A;B\r\nWie groß?;b;1 m;2 m\r\n;;;\r\n".encode("cp1252"),
        "Question,Answer,C,B,A\nWie groß?,C,2 m,,1 m\n".encode(),
        "answer\tquestion\tchoices\n2 m\tWie groß?\t1 m | 2 m\n".encode("utf-16"),
    ],
)
def test_questions_as_people_save_them(tmp_path, data):
    (path := tmp_path / "quiz.csv").write_bytes(data)
    assert read_questions(path) == (Question("Wie groß?", "2 m", ("1 m", "2 m")),)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("question,answer\nOne, two, or three?,two\n", "row 2: .* has no heading"),
        ("question,answer\nWhy?,\n", "Row 2: .* has no right answer"),
        ("prize,value\nPen,2\n", "headings question and answer"),
    ],
)
def test_questions_that_could_be_misread_are_refused(tmp_path, text, fault):
    with pytest.raises(BadFile, match=fault):
        read_questions(write_toml(tmp_path, text, "quiz.csv"))


def type_in(seat, text):
    seat.navigator.paste(text)
    seat.press("enter")


def test_an_edition_is_made_and_hosted_from_the_menus_alone(home):
    seat = TerminalDriver()
    seat.press("n", "e", "1", "3", "1")
    type_in(seat, "€5\nPen\t2\nBike\t120\n33")
    seat.press("escape")
    assert "€40 on average, and €120 at worst" in seat.text
    seat.press("4", "3", "8", "enter")
    rules = edition(home / "editions" / "my-show.toml")
    assert (rules.currency, rules.prizes) == ("€", (2_00, 5_00, 33_00, 120_00))
    assert rules.banker.percent == (60, 100)
    seat.press("escape", "escape", "h", "4", "2", "1", "3", "2", "4")
    type_in(seat, "Red, Blue")
    seat.press("1")
    host = host_of(seat.navigator.show)
    assert host.table.header.rules == rules and host.runner.plan.teams == ("Red", "Blue")


def test_changing_an_edition_keeps_its_comments(home):
    (home / "editions").mkdir(parents=True)
    text = '# For the roof\nname = "Fair"  # keep this\nprizes = [1, 2, 3, 4]\nrounds = [1, 1]\n'
    path = write_toml(home / "editions", text, "fair.toml")
    seat = TerminalDriver()
    seat.press("n", "e", "2", "3", "1")
    type_in(seat, "50")
    seat.press("escape", "escape")
    assert "not saved yet" in seat.text
    seat.press("1")
    saved = path.read_text(encoding="utf-8")
    assert "# For the roof" in saved and "# keep this" in saved and edition(path).cases == 5


def test_typing_replaces_a_boxs_text_and_control_keys_type_nothing(home):
    seat = TerminalDriver()
    seat.press("n", "e", "1", "1", *"Fair\x15", "enter", "1", "right", "!", "enter")
    assert seat.screen.buttons()[0].value == "Fair!"


def test_a_sheet_adds_to_the_prizes_and_names_do_not_mix_with_values(tmp_path):
    draft = EditionDraft()
    draft.add_prizes("Pen; Cup")
    draft.read_sheet(write_toml(tmp_path, "Prize\nBall\n2 tickets\n", "names.csv"))
    assert draft.edition().labels == ("Pen", "Cup", "Ball", "2 tickets")
    with pytest.raises(BadRequest, match="every prize a value"):
        draft.read_sheet(write_toml(tmp_path, "Prize,Value\nCake,8\n", "values.csv"))
    assert len(draft.prizes) == 4
