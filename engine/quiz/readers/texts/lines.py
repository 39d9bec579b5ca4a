"""Telling what each line of a typed quiz could be, by the label that it begins with."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from engine.quiz.formulas import FORMULA
from engine.quiz.readers.entries import LONGEST_READ, one_line
from engine.quiz.readers.markup import PICTURE, from_markdown


class Role(Enum):
    KEY = auto()
    """The heading of a list of answers."""
    ANSWER = auto()
    EXPLANATION = auto()
    TOPIC = auto()
    HINT = auto()
    QUESTION = auto()
    """A line with a label such as `Q:` or `Question 2`."""
    LETTERED = auto()
    NUMBERED = auto()
    BULLETED = auto()
    PICTURE = auto()
    DISPLAY = auto()
    """Code, or a formula on a line of its own."""
    PLAIN = auto()


class Line(NamedTuple):
    number: int
    role: Role
    text: str
    """The line without its label."""
    whole: str
    label: int | None = None
    """Its number, or its letter's place in the alphabet."""
    bullet: str = ""
    is_heading: bool = False
    is_bold: bool = False
    is_after_blank: bool = False

    @property
    def asks(self) -> bool:
        return self.text.endswith("?")


_RIGHT = r"(?:correcte?|right|richtige?|korrekte?|juiste?|goede?)"
ANSWER_LABEL = (
    rf"(?:(?:the |die |het )?(?:{_RIGHT} |final |model |sample |suggested )?"
    r"(?:answers?|answer\(s\)|ans|antwort(?:en)?|antwoord(?:en)?)"
    rf"|{_RIGHT}(?: option| choice| ist| is)?|(?:{_RIGHT} )?(?:solution|lösung|oplossing))"
)
_EXPLANATION = (
    r"(?:explanation|feedback|rationale|reason|working|(?:why|warum|waarom)(?= ?:)"
    r"|erklärung|erläuterung|begründung|lösungsweg|uitleg|toelichting)"
)
_QUESTION = r"(?:question|frage|vraag|aufgabe|opgave|q)"
_LABELS = {
    Role.KEY: r"[\W_]*(?:(?:here are|here is|here.s|hier sind|hier zijn) )?(?:the |die |de )?"
    rf"(?:quiz |teacher.s |{_RIGHT}n? )?(?:answer key|answer sheet|key|answers|solutions|lösungen"
    r"|lösungsschlüssel|antworten|antwoorden|antwoordsleutel|antwoordmodel|oplossingen)"
    r"(?: (?:and|&|with|for|und|mit|für|en|met|voor)(?: \w+){1,3}| \(.*\))?"
    r"(?:\W*$|: ?(?=1(?: ?[-.):] ?\D| ?[a-f]\b).*\b2 ?[-.):a-f]))",
    Role.ANSWER: rf"[\W_]*(?:{ANSWER_LABEL}(?: ?:_?| [-–=] |\.(?<=ans\.)|$)|a\d+ ?:"
    rf"|(?:the |die |het )?(?:{_RIGHT} )?(?:answer|antwort|antwoord) (?:ist?|lautet):? "
    r"(?=.*[^?:]$))",
    Role.EXPLANATION: rf"[\W_]*{_EXPLANATION}(?: ?:_?| [-–] |$)",
    Role.HINT: r"(?=[\W_]*(?:hint|tipp?|hinweis): )",
    Role.TOPIC: r"(?:topic|category|thema|onderwerp) ?:",
    Role.QUESTION: rf"[\W_]*{_QUESTION} ?#?"
    r"(?:(?P<label>\d{1,4})(?:(?: of | von | van |/)\d+)?(?: \([\w /-]{1,30}\)(?=:|$))?"
    r"(?: ?[-–—.:)]|$| (?=(?-i:[A-Z(])))|[.:])",
    Role.LETTERED: r"(?:(?:choice|option|optie|keuze) )?"
    r"[(\[]?(?P<label>[a-j])(?:[):\]]|\.(?!\w\.))(?= ?\S)",
    Role.NUMBERED: r"(?:(?:choice|option|optie|keuze|answer|antwort|antwoord) |\()?"
    r"(?P<label>\d{1,4})(?:\)|[.:](?= |[^\W\d]|$)|\ufe0f?\u20e3)",
}
_BULLET = re.compile(
    r"([-*+] +)?\[[ xX]\]\s*|[-*+–] +|[•◦▪○☐\uf0b7]\s*|[✓✔✅☑☒]\ufe0f?\s*|\*(?=\(?\w[.)] [^*]*$)"
    r"|[🔹🔸🔘👉➡]\ufe0f?\s*(?=\**\(?[A-Fa-f][.)] )"
)
_LATER_LABEL = re.compile(
    rf"(?:(?<=[?.!])(?<!^\d\.)(?<!^\d\d\.)|(?<=\S) ?[|;,–—]|(?<=\S) -) (?={ANSWER_LABEL}: ?\S)"
    rf"|(?<=[\w.)]) (?=(?-i:[A-Z]))(?={_EXPLANATION}:)",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r"[-*_= ]{3,}|\|[-|: ]+|(?:options|choices|optionen|opties):?|", re.IGNORECASE
)
_ASIDE = re.compile(
    r"[\W_]*(?:(?:difficulty|schwierigkeit\w*|moeilijkheid):|(?:points?|punkte|punten): \d+$)",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:Round|Part|Section|Runde|Teil|Ronde|Deel) (?:\d+|[A-H])(?: ?[-–—:][^?.]{1,40})?"
)
_FRONT = re.compile(r"(?:term|front|begriff|vorderseite|begrip|voorkant): ", re.IGNORECASE)
_BACK = re.compile(r"(?:definition|back|rückseite|definitie|achterkant): ", re.IGNORECASE)
_FOLDED_ANSWER = re.compile(
    r"<summary>[^?]{0,40}?(?:answer|antwort|lösung|antwoord)[^?]{0,20}?</summary>", re.IGNORECASE
)
_FIRST_CELL = re.compile(r"\s*\(?([A-Fa-f])[.)]\s+(\S.*?)(?<=\S)(\t|  )\s*+(?=[\w(])")
_LONG_FORMULA = re.compile(r"^ *(\$\$ *\n[^$]{1,600}\$\$|\\\[ *\n[^$]{1,600}?\\\])", re.MULTILINE)


def read_lines(text: str) -> list[Line]:
    """The lines that have any content, each with its role."""
    lines = list(_lines(text))
    for place, (one, other) in enumerate(pairwise(lines)):
        if (front := _FRONT.match(one.text)) and (back := _BACK.match(other.text)):
            lines[place] = one._replace(role=Role.QUESTION, text=one.text[front.end() :])
            lines[place + 1] = other._replace(role=Role.ANSWER, text=other.text[back.end() :])
    return lines


def _lines(text: str) -> Iterator[Line]:
    text = _LONG_FORMULA.sub(lambda one: one_line(one[0]) + "\n" * one[0].count("\n"), text)
    is_after_blank, is_code = True, False
    for number, raw in enumerate(text.split("\n"), 1):
        raw = _FOLDED_ANSWER.sub("Answer: ", raw[:LONGEST_READ])
        raw = re.sub(r"</?(details|summary)>|^ *>( |$)", "", raw)
        written = one_line(raw)
        if written.startswith("```"):
            # A chat assistant may put the whole quiz in a block with no language.
            is_code = not is_code and written[3:] not in ("", "text", "txt", "markdown", "md")
            continue
        if is_code:
            lines = [Line(number, Role.DISPLAY, written, written)]
        else:
            lines = [line for cell in _cells(raw) for line in _parts(number, one_line(cell))]
        for line in lines:
            if _ASIDE.match(line.whole) and not is_code:
                continue
            if not _NOTHING.fullmatch(line.whole):
                yield line._replace(is_after_blank=is_after_blank)
            is_after_blank = bool(_NOTHING.fullmatch(line.whole))


def _cells(raw: str) -> list[str]:
    """Splits a line into cells.

    Beside a choice, Word may set another one, and Quizlet puts the back of the card.
    """
    cells = []
    while found := _FIRST_CELL.match(raw):
        cell, rest = raw[: found.end()], raw[found.end() :]
        following = re.match(r"\(?([B-Fb-f])[.)]\s", rest)
        if following and following[1] > found[1]:
            cells.append(cell)
            raw = rest
        elif found[3] == "\t" and rest[0] != "(":
            return [*cells, cell, f"Answer: {rest}"]
        else:
            break
    return [*cells, raw]


def _parts(number: int, written: str) -> list[Line]:
    """Splits a line that holds both a question and its answer."""
    if _NOTHING.fullmatch(written):
        return [Line(number, Role.PLAIN, "", "")]
    body = re.sub("^#{1,6} ", "", written)
    bullet = found[0] if (found := _BULLET.match(body)) else ""
    is_bold = bool(re.fullmatch(r"(\(?\w[.)] )?\*\*[^*]+\*\*", body[len(bullet) :]))
    plain = from_markdown(body[len(bullet) :]).removesuffix("\\")
    plain = re.sub(rf"(?i)(?<=\S) [(\[]({ANSWER_LABEL}: .*)[)\]]$", r" | \1", plain)
    plain = re.sub(r"^(Q\d*: .*?)[,;| ]+A\d*: (?!.* B: )", r"\1 | Answer: ", plain)
    first, *others = (_labelled(number, part) for part in _LATER_LABEL.split(plain))
    if bullet and first.role is Role.PLAIN:
        first = first._replace(role=Role.BULLETED)
    is_heading = body != written or bool(_SECTION.fullmatch(plain))
    return [first._replace(bullet=bullet.strip(), is_heading=is_heading, is_bold=is_bold), *others]


def _labelled(number: int, whole: str) -> Line:
    if PICTURE.fullmatch(whole):
        return Line(number, Role.PICTURE, whole, whole)
    if FORMULA.fullmatch(whole) and whole.startswith(("$$", "\\[")):
        return Line(number, Role.DISPLAY, whole, whole)
    for role, pattern in _LABELS.items():
        if found := re.match(pattern, whole, re.IGNORECASE):
            name, label = found.groupdict().get("label"), None
            if name:
                label = int(name) if name.isdigit() else ord(name.lower()[0]) - ord("a") + 1
            return Line(number, role, whole[found.end() :].strip(), whole, label)
    return Line(number, Role.PLAIN, whole, whole)
