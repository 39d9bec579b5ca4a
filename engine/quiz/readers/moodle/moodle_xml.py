"""Moodle XML, whose texts are HTML and whose pictures are inside the file."""

import re
from base64 import b64decode
from collections.abc import Iterator
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from engine.errors import BadFile
from engine.quiz.quantities import is_quantity
from engine.quiz.readers.entries import Entry, one_line
from engine.quiz.readers.markup import Content
from engine.quiz.readers.moodle import fields
from engine.words.translation import _

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


def is_moodle_xml(text: str) -> bool:
    start = text[:100_000].lstrip()
    return start.startswith("<") and bool(
        re.search(r"<!ENTITY|<quiz\b.*<question\s[^<>]*type=", start, re.DOTALL)
    )


def read_moodle_xml(path: Path, text: str) -> Iterator[Entry]:
    topic, numbers = "", count(1)
    for question in _parsed(path, text).iter("question"):
        if question.get("type") == "category":
            topic = fields.topic_of(question.findtext("category/text", ""))
        else:
            entry = Entry(_("Question {number}", number=next(numbers)), "", topic=topic)
            _read_question(entry, question)
            yield entry


def _parsed(path: Path, text: str) -> "Element":
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root: Element = ElementTree.fromstring(text.lstrip())
    except DefusedXmlException:
        cause = _("defines XML entities, which are not safe to read. Export it from Moodle again")
        raise BadFile(path, cause) from None
    except ElementTree.ParseError as error:
        cause = _("looks like Moodle XML, but is damaged here. Export it from Moodle again")
        raise BadFile(path, cause, error.position[0]) from None
    return root


def _read_question(entry: Entry, question: "Element") -> None:
    content = _content(question.find("questiontext"))
    fields.take_text(entry, content._replace(text=content.text or _plain(question.find("name"))))
    entry.explanation = _content(question.find("generalfeedback")).text
    entry.picture_sources += (_picture(question, source) for source in content.pictures)
    if name := question.findtext("image", "").strip():  # as Moodle 1 wrote it
        entry.picture_sources.append(_decoded(question.findtext("image_base64", "")) or name)
    answers = [
        (answer, fields.number_in(answer.get("fraction", "0")) or Decimal(0))
        for answer in question.findall("answer")
    ]
    right = [answer for answer, credit in answers if credit >= fields.FULL_CREDIT]
    match question.get("type", ""):
        case "multichoice":
            are_several = question.findtext("single", "").strip().lower() in ("false", "0")
            choices = [(_content(answer), credit) for answer, credit in answers]
            fields.take_choices(entry, choices, are_several)
        case "truefalse":
            words = map(_plain, right[:1])
            entry.answers = [{"true": "T", "false": "F"}.get(one.lower(), one) for one in words]
            entry.is_true_or_false = True
        case "shortanswer":
            fields.take_typed_answers(entry, list(map(_plain, right)))
            if question.findtext("usecase", "").strip() == "1":
                entry.warnings.append(_("Capital letters count in Moodle, but not here."))
        case "numerical":
            numbers = ((_plain(one), one.findtext("tolerance", "").strip()) for one in right)
            fields.take_numbers(entry, numbers)
            unit = question.findtext("units/unit/unit_name", "").strip()
            if unit and is_quantity(f"1 {unit}"):
                entry.answers = [f"{answer} {unit}" for answer in entry.answers]
        case other:
            entry.error = fields.cannot_be_asked(other)


def _content(field: "Element | None") -> Content:
    if field is None or (text := field.find("text")) is None:
        return Content("")
    from xml.etree.ElementTree import tostring

    # In a file that was written by hand, the HTML may be elements of the XML.
    markup = (text.text or "") + "".join(tostring(child, "unicode") for child in text)
    return fields.content_of(markup, field.get("format", ""))


def _plain(field: "Element | None") -> str:
    return "" if field is None else one_line(field.findtext("text", ""))


def _picture(question: "Element", source: str) -> str | bytes:
    if source.startswith("data:"):
        return _decoded(source.partition(",")[2])
    name = unquote(source.partition("?")[0])
    for file in question.iterfind("questiontext/file"):
        if name == f"@@PLUGINFILE@@{file.get('path', '/')}{file.get('name')}":
            return _decoded(file.text or "")
    return source.removeprefix("@@PLUGINFILE@@/")


def _decoded(text: str) -> bytes:
    try:
        return b64decode(text)
    except ValueError:
        return b""  # it is then reported as a damaged picture
