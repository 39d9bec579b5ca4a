"""Taking Markdown and HTML out of a text, and leaving its formulas as they are."""

import re
import warnings
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from engine.quiz.formulas import FORMULA
from engine.quiz.readers.entries import one_line
from engine.store.sheets.sheet import SCRIPTS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

PICTURE = re.compile(
    r"""!\[[^\[\]]*\]\( *<?((?:[^()<>"]|\([^()]*\))+?)>?(?: "[^"]*")? *\)"""
    r"""|<img\b[^<>]*\bsrc=["']?((?<=["'])[^"'<>]+|[^\s"'<>]+)[^<>]*>"""
    r"|(https?://\S+\.(?:png|jpe?g|gif|svg|webp))\b",
    re.IGNORECASE,
)
"""Matches a picture in Markdown or HTML. The group that matches is the picture's file or link."""

_NOT_MARKDOWN = re.compile(
    rf"{FORMULA.pattern}|!\[[^\[\]]*\]\([^()]*\)"
    r"|(?<=[\w)\]])\*+(?=[\w(\[])|(?<!\\)_+|\\(?![_*.#|])"
)
"""Matches what Markdown must leave alone: formulas, pictures, `2*3*4`, blanks and backslashes."""
_HTML = re.compile(r"</(b|i|u|p|em|strong|su[bp]|span|div)>|<br ?/?>|<img\b[^<>]*src=|&#?\w+;")
_STRAY_BRACKET = re.compile(r"<(?!/?[a-zA-Z][\w:]*(\s[^<>]*=[^<>]*)?\s*/?>|!)")
_BLOCKS = ("p", "div", "br", "li", "tr", "td", "th", "pre", "blockquote", "h1", "h2", "h3", "h4")
_MEDIA = ("audio", "video", "iframe", "object", "embed", "svg", "math")


class Placeholders:
    """Stand-ins for the parts of a text that a parser must not touch."""

    def __init__(self) -> None:
        self._parts: dict[str, str] = {}

    def hide(self, part: str) -> str:
        name = f"\ue000{len(self._parts)}\ue001"  # characters that Unicode leaves for private use
        self._parts[name] = self.restore(part)
        return name

    def hide_all(self, pattern: re.Pattern[str], text: str) -> str:
        return pattern.sub(lambda found: self.hide(found[0]), text)

    def restore(self, text: str) -> str:
        return re.sub("\ue000[0-9]+\ue001", lambda name: self._parts.get(name[0], ""), text)


class Content(NamedTuple):
    text: str
    pictures: tuple[str, ...] = ()
    has_media: bool = False
    """Whether it has a sound, a video or anything else that we cannot show."""


def without_pictures(text: str) -> Content:
    pictures = tuple(found[found.lastindex or 0] for found in PICTURE.finditer(text))
    return Content(one_line(PICTURE.sub(" ", text)), pictures)


def from_markdown(line: str) -> str:
    """A line without the marks for bold, italics and code. Pictures stay as they are written."""
    line = re.sub(r"<(su[bp])>([^<>]+)</\1>", lambda tag: _script(tag[1], tag[2]), line)
    line = line.replace("&nbsp;", " ")
    if not re.search(r"[*`\\]", line):
        return one_line(line)
    kept = Placeholders()
    line = re.sub(r"(?<=\w[:.)])\*\*(?=\w)", "** ", line)  # or the bold would not end here
    tokens = _markdown().parseInline(kept.hide_all(_NOT_MARKDOWN, line))[0].children or []
    return one_line(kept.restore("".join(token.content for token in tokens)))


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "backticks", "escape"])


def has_html(text: str) -> bool:
    return bool(_HTML.search(text))


def from_html(html: str) -> Content:
    if "<" not in html and "&" not in html:
        return Content(one_line(html))
    from bs4 import BeautifulSoup

    with warnings.catch_warnings(action="ignore"):  # it warns of text that looks like a link
        soup = BeautifulSoup(_STRAY_BRACKET.sub("&lt;", html), "html.parser")
    pictures = tuple(str(tag.get("src", "")) for tag in soup.find_all("img"))
    has_media = bool(soup.find(_MEDIA))
    for tag in soup.find_all(("sup", "sub")):
        tag.string = _script(tag.name, tag.get_text())
    for tag in soup.find_all(_BLOCKS):
        tag.insert_before(" ")
        tag.insert_after(" ")
    return Content(one_line(soup.get_text()), pictures, has_media)


def _script(tag: str, text: str) -> str:
    """A superscript or a subscript as text, so that 10² is not read as 102."""
    small, text = SCRIPTS["superscript" if tag == "sup" else "subscript"], text.strip()
    if all(ord(letter) in small for letter in text):
        return text.translate(small)
    if text in ("st", "nd", "rd", "th", "e", "de", "ste", "°", "®", "™"):
        return text
    return ("^" if tag == "sup" else "_") + (text if len(text) == 1 else f"({text})")
