"""Saying what a file looks like when it holds no quiz that we can read, and what to do."""

import io
import re
import zipfile
from contextlib import suppress

from engine.words.translation import _

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|avif)", re.DOTALL)
_OLD_OFFICE, _ZIP = b"\xd0\xcf\x11\xe0", b"PK\x03\x04"
_PARTS = {
    "word/document.xml": "document",
    "ppt/presentation.xml": "slides",
    "application/vnd.oasis.opendocument.text": "document",
    "application/vnd.oasis.opendocument.presentation": "slides",
    "WordDocument": "document",
    "PowerPoint Document": "slides",
}


def about_bytes(data: bytes) -> str | None:
    """A message about a binary file, or None if it may be a workbook or text."""
    if data.startswith(b"%PDF"):
        return _to_copy_from(_("looks like a PDF."))
    if _PICTURE.match(data):
        return _(
            "looks like a picture. Type its questions into a text file or a sheet. To show it "
            "with a question, put its name in a column headed Picture"
        )
    kinds = {kind for part, kind in _PARTS.items() if _has_part(data, part)}
    if "document" in kinds or data.startswith(b"{\\rtf"):
        return _to_copy_from(_("looks like a document from Word or a similar program."))
    if kinds:
        return _to_copy_from(_("looks like slides from PowerPoint or a similar program."))
    return None


def _has_part(data: bytes, name: str) -> bool:
    if data.startswith(_OLD_OFFICE):
        return name.encode("utf-16-le") in data
    if data.startswith(_ZIP):
        with suppress(Exception):  # the reader of workbooks reports a damaged archive
            return (
                name.encode() in data[:200] or name in zipfile.ZipFile(io.BytesIO(data)).namelist()
            )
    return False


def about_code(text: str) -> str | None:
    """A message about a text that is written for programs to read, or None for any other."""
    start = text.lstrip()[:2000]
    if re.match(
        r"(?is)(<[?!][^<>]*>\s*)*<(!doctype html|html|head|body|meta|div|table)\b.*</", start + "</"
    ):
        return _to_copy_from(_("looks like a web page."))
    if re.match(r"<\?xml|<(\w+)[^<>]*>\s*<\w", start):
        return _("looks like XML, but not Moodle's. Export the quiz as Moodle XML, GIFT or a sheet")
    if re.match(r'(\[\s*)*\{\s*"[^"]*"\s*:|\[\s*\[\s*"', start):
        return _("looks like JSON. Export the quiz as a sheet (xlsx or CSV) or as text")
    return None


def about_text(text: str) -> str:
    lines = [line for line in text[:100_000].split("\n") if line.strip()]
    if not lines:
        return _("is empty. Type or paste some questions into it")
    for delimiter in ("\t", ";", ",", "|"):
        widths = [len(re.findall(f"[{delimiter}](?! )", line)) for line in lines]
        usual = max(set(widths), key=widths.count)
        if usual and widths.count(usual) > max(1, len(lines) / 2):
            return no_headings()
    if 3 * sum(line.rstrip("* ").endswith("?") for line in lines) >= len(lines):
        return no_answers()
    return _(
        "looks like ordinary text, and not a quiz. Put each question on a line of its own, with "
        'a line such as "Answer: Lima" under it'
    )


def no_answers() -> str:
    return _(
        'looks like questions with no answers. Put a line such as "Answer: B" under each '
        "question, or a * before its right choice"
    )


def no_headings() -> str:
    return _(
        "looks like a sheet, but has no columns with the headings question and answer. Put "
        '"Question" above the questions, and "Correct answer" above the right answers'
    )


def _to_copy_from(looks: str) -> str:
    advice = _("Open it, copy its questions, and paste them into the menu or into a text file")
    return f"{looks} {advice}"
