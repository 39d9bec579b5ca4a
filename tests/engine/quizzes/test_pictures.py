"""A question's picture is found, scaled and kept, or the question is left out."""

import io
import zipfile
from base64 import b64encode
from contextlib import suppress

import pytest
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from engine.quiz.files import read_quiz
from engine.quiz.readers import pictures
from tests.support.quizzes import moodle_question, moodle_xml, quiz_of, saved, workbook

SHEET = "Question,Answer,Picture / Peru?,Lima, / Whose flag?,Chile,"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture
def flag(tmp_path):
    Image.new("RGB", (30, 20), "red").save(path := tmp_path / "a flag.png")
    return path


def picture_of(quiz):
    assert not quiz.warnings and quiz.questions[-1].text == "Whose flag?"
    assert not any(one.picture for one in quiz.questions[:-1])
    return Image.open(io.BytesIO(quiz.questions[-1].picture.data))


@pytest.mark.parametrize(
    "text",
    [
        SHEET + "a flag.png",
        "1. Peru? / Answer: Lima /  / 2. Whose flag? /  / ![A flag](a%20flag.png) / Answer: Chile",
        "Peru? / Answer: Lima /  / ![](a flag.png) /  / Whose flag? / Answer: Chile",
    ],
)
def test_a_file_beside_the_quiz(tmp_path, flag, text):
    image = picture_of(quiz_of(tmp_path, text))
    assert (image.format, image.size) == ("PNG", (30, 20))


def test_one_inside_moodle_xml(tmp_path, flag):
    file = f'<file name="my flag.png" path="/">{b64encode(flag.read_bytes()).decode()}</file>'
    html = 'Whose flag?<img src="@@PLUGINFILE@@/my%20flag.png">'
    text = moodle_xml(moodle_question("shortanswer", html, {"Chile": 100}, files=file))
    assert picture_of(quiz_of(tmp_path, text)).size == (30, 20)


def test_one_over_a_workbooks_row(tmp_path, flag):
    book = workbook(["Question", "Answer"], ["Peru?", "Lima"], ["Whose flag?", "Chile"])
    book.active.add_image(SheetImage(flag), "C3")
    assert picture_of(quiz_of(tmp_path, book)).size == (30, 20)


def test_one_placed_in_a_cell(tmp_path, flag):
    book = workbook(["Question", "Answer", "Picture"], ["Whose flag?", "Chile", "#VALUE!"])
    parts = {
        "xl/media/image1.png": flag.read_bytes(),
        "xl/metadata.xml": '<metadata><futureMetadata><bk><extLst><ext><rvb i="0"/></ext></extLst>'
        "</bk></futureMetadata>"
        '<valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>0</v><v>5</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": '<rvStructures><s t="_localImage">'
        '<k n="_rvRel:LocalImageIdentifier"/><k n="CalcOrigin"/></s></rvStructures>',
        "xl/richData/richValueRel.xml": f'<a xmlns:r="{RELATIONSHIPS}"><rel r:id="rId1"/></a>',
        "xl/richData/_rels/richValueRel.xml.rels": '<Relationships><Relationship Id="rId1" '
        f'Type="{RELATIONSHIPS}/image" Target="../media/image1.png"/></Relationships>',
    }
    with zipfile.ZipFile(saved(tmp_path, book)) as old:
        parts |= {
            name: old.read(name).replace(b't="e"', b't="e" vm="1"') for name in old.namelist()
        }
    with zipfile.ZipFile(path := tmp_path / "placed.xlsx", "w") as new:
        for name, content in parts.items():
            new.writestr(name, content)
    assert picture_of(read_quiz(path)).size == (30, 20)


def test_a_photo_is_turned_and_scaled_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was held upright
    Image.new("RGB", (2000, 1000)).save(tmp_path / "photo.jpg", exif=exif, comment="At home")
    image = picture_of(quiz_of(tmp_path, SHEET + "photo.jpg"))
    assert (image.format, image.size) == ("JPEG", (480, 960))
    assert not image.getexif() and "comment" not in image.info


def test_what_is_transparent_becomes_white(tmp_path):
    Image.new("RGBA", (4, 4)).save(tmp_path / "clear.png")
    image = picture_of(quiz_of(tmp_path, SHEET + "clear.png"))
    assert image.convert("RGB").getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("missing.png", "is not in the quiz's folder"),
        ("../a flag.png", "is outside the quiz's folder"),
        ("%2E%2E/a flag.png", "is outside the quiz's folder"),
        ("https://example.org/flag.png", "links are not fetched"),
        ("quiz.csv", "is damaged"),
        ("![](a.png) ![](b.png)", "more than one picture"),
    ],
)
def test_a_picture_that_cannot_be_had(tmp_path, flag, name, reason):
    (folder := tmp_path / "quiz").mkdir()
    quiz = quiz_of(folder, SHEET + name)
    assert len(quiz.questions) == 1 and reason in quiz.left_out[0]


def test_a_symbolic_link_may_not_lead_out_of_the_folder(tmp_path, flag):
    (folder := tmp_path / "quiz").mkdir()
    with suppress(OSError):
        (folder / "link.png").symlink_to(flag)
    if not (folder / "link.png").is_symlink():  # Wine 8 makes none, and does not say so
        pytest.skip("this account cannot make symbolic links")
    assert "is outside" in quiz_of(folder, SHEET + "link.png").left_out[0]


def test_pictures_among_the_choices(tmp_path, flag):
    text = "Peru? / Answer: Lima / Which? / A. ![](a flag.png) / B. None / Answer: A"
    assert "a picture among its answers" in quiz_of(tmp_path, text).left_out[0]


@pytest.mark.parametrize("limit", ["MAX_PICTURE_BYTES", "MAX_MEGAPIXELS", "MAX_BYTES_IN_A_QUIZ"])
def test_the_limits(tmp_path, flag, monkeypatch, limit):
    monkeypatch.setattr(pictures, limit, 0)
    assert "over the limit" in quiz_of(tmp_path, SHEET + flag.name).left_out[0]
