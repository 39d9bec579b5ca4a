"""Class lists as teachers have them: each is read rightly, or refused with its row and cause."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from engine.errors import BadFile
from engine.store.sheets.roster import read_roster

CLASS = ["Ann Lee", "Bo Diaz", "Zoë Roy"]


def read(text):
    return read_roster(Path("class.csv"), text.replace("/", "\n").encode())


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee/Bo Diaz/Zoë Roy",
        "  Ann   Lee //Bo\u00a0Diaz/Zoe\u0308 Roy/",
        "1. Ann Lee/2) Bo Diaz/3 Zoë Roy",
        "- Ann Lee/* Bo Diaz/• Zoë Roy",
        "1.\tAnn Lee/2.\tBo Diaz/3.\tZoë Roy",
        "Ann Lee,/Bo Diaz,/Zoë Roy",
        "Ann Lee, Bo Diaz, Zoë Roy",
        "Class 7B:/Ann Lee, Bo Diaz and Zoë Roy",
        "Ann Lee <ann@example.org>; Bo Diaz <bo@example.org>; Zoë Roy",
        "Class 7B/Ann Lee/Bo Diaz/Zoë Roy/Total: 3",
        "7B/Ann Lee/Bo Diaz/Zoë Roy",
        "Biology/Student name/Ann Lee/Bo Diaz/Zoë Roy",
        "Students, class 7/Ann Lee/Bo Diaz/Zoë Roy",
        "Student ID,Student,Parent name/1,Ann Lee,Al/2,Bo Diaz,Di/3,Zoë Roy,Ed",
        "Student,Name/101,Ann Lee/102,Bo Diaz/103,Zoë Roy/104,",
        "Last name,First name,Email/Lee,Ann,a@example.org/Diaz,Bo,/Roy,Zoë,",
        "Klasse 7b;;/Nr.;Name;Vorname/1;Lee;Ann/2;Diaz;Bo/3;Roy;Zoë",
        "Name,Surname/Ann,Lee/Bo,Diaz/Zoë,Roy",
        "Name,First name/Ann Lee,Ann/Bo Diaz,Bo/Zoë Roy,Zoë",
        "Naam;Groep/Ann Lee;8/Bo Diaz;8/Zoë Roy;8",
        "Student,ID/  Points Possible,/Ann Lee,1/Bo Diaz,2/Zoë Roy,3",
        "| Name | Mark |/|---|---|/| Ann Lee | 1 |/| Bo Diaz | 2 |/| Zoë Roy | 3 |",
        "Ann\tLee/Bo\tDiaz/Zoë\tRoy",
        "17,Ann Lee,a@example.org,A/18,Bo Diaz,b@example.org,B+/19,Zoë Roy,z@example.org,A",
    ],
)
def test_the_same_class_in_many_forms(text):
    assert read(text).members == tuple((name, "") for name in CLASS)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Smith, John/Doe, Jane/Cher", ["Smith, John", "Doe, Jane", "Cher"]),
        ("Name/Smith, John", ["Smith, John"]),
        ('"Smith, John"/"Doe, Jane"', ["Smith, John", "Doe, Jane"]),
        ("Smith, John; Doe, Jane", ["Smith, John", "Doe, Jane"]),
        ("King, Martin, Jr./Doe, Jane", ["King, Martin, Jr.", "Doe, Jane"]),
        ("Voornaam;Tussenvoegsel;Achternaam/Jan;de;Vries/Els;;Bos", ["Jan de Vries", "Els Bos"]),
        ("Pupil 1/Pupil 2/Pupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Doe, Jane/Guest, Ann/Last, Al", ["Doe, Jane", "Guest, Ann", "Last, Al"]),
        ("Anna,Kind/Ben,Meier", ["Anna Kind", "Ben Meier"]),
        ("Guest/Ann/Bo", ["Ann", "Bo"]),
        ("Guest,Email/Ann,/Bo,", ["Ann", "Bo"]),
        ("First,Last/Ann,Lee", ["Ann Lee"]),
        ("Ann 2/Ann/Bo", ["Ann 2", "Ann", "Bo"]),
        ("Anna List/Ben Grade", ["Anna List", "Ben Grade"]),
        ("李明/محمد", ["李明", "محمد"]),
    ],
)
def test_names_stay_whole(text, names):
    assert [name for name, _team in read(text).members] == names


@pytest.mark.parametrize(
    "text",
    [
        "Name,Team/Ann,Red/Bo,Blue/Cy,red/Di,BLUE",
        "Gruppe;Schüler/Red;Ann/Blue;Bo/Red;Cy/Blue;Di",
        "Ann\tRed/Bo\tBlue/Cy\tRed/Di\tBlue",
    ],
)
def test_teams(text):
    assert read(text).members == (("Ann", "Red"), ("Bo", "Blue"), ("Cy", "Red"), ("Di", "Blue"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no names"),
        ("Name,Team", "has no names"),
        ("Ann/Bo/ANN", 'row 3: "ANN" is in row 1 too'),
        ("Ann, Bo, Ann", "is there twice"),
        ("Name,Team/Ann,Red/Bo,", 'row 3: "Bo" has no team'),
        ("Name,Team/Ann,Red/Smith, John,Red", 'row 3: "Red" is beyond the last column'),
        ("Name,Team,Group/Ann,Red,1", 'row 1: column B ("Team") and column C ("Group")'),
        ("Ann, Red/Bo, Blue/Cy, Red/Di, Blue", "row 1: it is not clear"),
        ("Ann, Bo, Cy/Di, Ed, Flo", "row 1: it is not clear"),
        ("Ann Lee\tBo Diaz/Cy Fox\tDi Ray", "row 1: it is not clear"),
        ("Team Red/Ann/Team Blue/Bo", 'row 1: "Team Red" does not look like a name'),
        ("Red:/Ann/Blue:/Bo", 'row 3: "Blue:" does not look like a name'),
        ('Name,Team/"Ann/Bo",Red', "has several lines"),
        ("Ann/bo@example.org", "row 2: expected a name"),
        ("Ann/B\x1bo", 'row 2: "B\\x1bo" has a control character'),
        ("Ann/" + "o" * 61, "longer than 60"),
        ("/".join(f"Pupil {n}" for n in range(251)), "row 251: a list has at most 250"),
    ],
)
def test_a_doubtful_list_is_refused(text, cause):
    with pytest.raises(BadFile) as refusal:
        read(text)
    assert str(refusal.value).startswith("class.csv") and cause in str(refusal.value)


def test_a_workbook_says_what_is_left_out_and_keeps_none_of_it(tmp_path):
    book = Workbook()
    for row in (
        ["Biology"],
        ["First name", "Last name", "Grade", "Team"],
        ["Ann", "Lee", 71.5, 1],
        ["Gone", "Away", 12, 1],
        ["Bo", "Diaz", 64, 2],
    ):
        book.active.append(row)
    book.active.row_dimensions[4].hidden = True
    book.create_sheet("7C").append(["Cy"])
    book.save(path := tmp_path / "class.xlsx")
    members, notes = read_roster(path)
    assert members == (("Ann Lee", "1"), ("Bo Diaz", "2"))
    assert notes == (
        'The sheet "7C" is left out.',
        'Row 4 of the sheet "Sheet" is hidden, and is left out.',
        'Row 1, "Biology", is taken for a title.',
        'Left out: column C ("Grade").',
    )
