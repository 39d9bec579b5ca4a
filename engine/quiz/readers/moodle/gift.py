"""Moodle's GIFT, in which a question's answers are written in braces."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from engine.quiz.formulas import FORMULA
from engine.quiz.readers.entries import Entry, at_line, one_line
from engine.quiz.readers.markup import Content, Placeholders
from engine.quiz.readers.moodle import fields
from engine.words.translation import _

_ANSWERS = re.compile(r"(?<![\\^_])\{\s*([=~#]|(T|TRUE|F|FALSE)\s*(#|\}(?!\{)))", re.IGNORECASE)
_FORMULA = re.compile(rf"\\\\\(.{{1,600}}?\\\\\)|\\\\\[.{{1,600}}?\\\\\]|{FORMULA.pattern}")
_ESCAPE = re.compile(r"\\([~=#{}:\\n])")
_FORMAT = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d+)?)%")
_CATEGORY = "$CATEGORY:"


def is_gift(text: str) -> bool:
    if not _ANSWERS.search(text):
        return False
    blocks = [block for _line, block in _blocks(text) if not block.startswith(_CATEGORY)]
    count = sum(bool(_ANSWERS.search(_hidden(block, Placeholders()))) for block in blocks)
    return count > 0 and 3 * count >= len(blocks)


def read_gift(text: str) -> Iterator[Entry]:
    topic = ""
    for line, block in _blocks(text):
        if block.startswith(_CATEGORY):
            topic = fields.topic_of(block.removeprefix(_CATEGORY))
        else:
            entry = Entry(at_line(line), "", topic=topic)
            _read_question(entry, block)
            yield entry


def _blocks(text: str) -> list[tuple[int, str]]:
    """Each question or category, with the number of its first line."""
    blocks, last, is_after_blank = list[tuple[int, list[str]]](), "", False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("//"):
            continue
        if line:
            is_new = is_after_blank and not line.startswith(("=", "~", "#", "{", "}"))
            is_category = line.startswith(_CATEGORY) or last.startswith(_CATEGORY)
            if not blocks or is_new or is_category or (line[:2] == "::" and last[-1] == "}"):
                blocks.append((number, []))
            blocks[-1][1].append(line)
            last = line
        is_after_blank = not line
    return [(number, "\n".join(lines)) for number, lines in blocks]


def _hidden(block: str, kept: Placeholders) -> str:
    """A block with placeholders for its formulas and its escaped signs."""

    def hide_formula(found: re.Match[str]) -> str:
        braces = "".join(re.findall(r"(?<!\\)[{}]", found[0]))
        is_balanced = braces.count("{") == braces.count("}") and not braces.startswith("}")
        if not is_balanced or re.search(r"(?<!\\)[~#]|\s=\S|\n=", found[0]):
            return found[0]  # the dollar signs belong to different answers
        # With bare braces it is LaTeX as it was typed, where `\\` and `\{` are commands.
        return kept.hide(re.sub(r"\\([=])" if braces else r"\\([~=#{}:\\])", r"\1", found[0]))

    block = _FORMULA.sub(hide_formula, block)
    return _ESCAPE.sub(lambda sign: " " if sign[1] == "n" else kept.hide(sign[1]), block)


def _read_question(entry: Entry, block: str) -> None:
    kept, title = Placeholders(), ""
    block = _hidden(block, kept)
    if found := re.match(r"::(.*?)::", block, re.DOTALL):
        title, block = found[1], block[found.end() :]
    usual_format = found[1] if (found := _FORMAT.match(block)) else "moodle"

    def read(text: str) -> Content:
        tag = _FORMAT.match(text)
        text = kept.restore(text[tag.end() :] if tag else text)
        return fields.content_of(text, tag[1] if tag else usual_format)

    before, *rest = re.split(r"\{([^{}]*)\}", block)
    body, after = rest if len(rest) == 2 else ("", "")
    body, _signs, feedback = body.strip().partition("####")
    truth = re.fullmatch(r"(T|TRUE|F|FALSE)\s*(#.*)?", body, re.IGNORECASE | re.DOTALL)
    has_blank = read(after).text and not truth and not read(before).text.endswith("?")
    content = read(f"{before}{'_____' if has_blank else ' '}{after}")
    fields.take_text(entry, content if content.text else content._replace(text=read(title).text))
    entry.picture_sources += (name.removeprefix("@@PLUGINFILE@@/") for name in content.pictures)
    entry.explanation = read(feedback).text
    if len(rest) > 2 or re.match(r"\d*:[A-Z_]+:", body):
        entry.error = _("it has more than one place for an answer")
    elif re.search("[{}]", before + after):
        entry.error = _("its braces are not in pairs")
    elif truth:
        entry.answers, entry.is_true_or_false = [truth[1][0]], True
    elif body.strip():
        _take_answers(entry, body, read, kept)
    elif rest:
        entry.error = fields.cannot_be_asked("essay")


def _take_answers(
    entry: Entry, body: str, read: Callable[[str], Content], kept: Placeholders
) -> None:
    is_number = body.startswith("#")
    parts = _split(entry, body.removeprefix("#").strip())
    answers = list(map(_with_credit, parts))
    right = [
        one_line(kept.restore(text)) for text, credit in answers if credit >= fields.FULL_CREDIT
    ]
    if is_number:
        fields.take_numbers(entry, (text.partition(":")[::2] for text in right))
    elif any(part.startswith("~") for part in parts):
        choices = [(read(text), credit) for text, credit in answers]
        fields.take_choices(entry, choices, are_several=not right)
    elif len(answers) > 1 and all("->" in text for text, _credit in answers):
        entry.error = fields.cannot_be_asked("matching")
    else:
        fields.take_typed_answers(entry, right)


def _split(entry: Entry, body: str) -> list[str]:
    """Splits the answers at each `=` or `~`. Authors often forget to escape an `=` inside one."""
    lines = re.split(r"\n(?=[=~])", body)
    if len(lines) > 1 and not any(re.search(r".~|\s=\S", line) for line in lines):
        return lines
    parts = list(filter(None, re.split("(?=[=~])", body)))
    inside = r"\S=" if body[1:2].isspace() else r"\S=|\s=\s"
    if sum(not part.startswith("~") for part in parts) > 1 and re.search(inside, body):
        entry.error = _("an = may be part of an answer. If it is, write it as \\=")
    return parts


def _with_credit(part: str) -> tuple[str, Decimal]:
    """An answer without its sign, weight and feedback, and its credit."""
    credit = Decimal(0 if part.startswith("~") else fields.FULL_CREDIT)
    text = re.sub("^[=~]", "", part).partition("#")[0]
    if weight := _WEIGHT.match(text):
        return text[weight.end() :], Decimal(weight[1].replace(",", "."))
    return text, credit
