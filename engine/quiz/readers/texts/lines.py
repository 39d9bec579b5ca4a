"""Telling what each line of a typed quiz could be, by the label that it begins with."""

import re
from collections.abc import Iterator
from enum import Enum, auto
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
    QUESTION = auto()
    """It has a label such as `Q:` or `Question 2`."""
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
    """Without its label."""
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
_ANSWER = (
    rf"(?:(?:the |die |het )?(?:{_RIGHT} )?"
    r"(?:answers?|answer\(s\)|ans|antwort(?:en)?|antwoord(?:en)?)"
    rf"|{_RIGHT}(?: option| choice)?|solution|lösung|oplossing)"
)
_EXPLANATION = (
    r"(?:explanation|feedback|rationale|reason|erklärung|erläuterung|begründung|uitleg|toelichting)"
)
_QUESTION = r"(?:question|frage|vraag|aufgabe|opgave|q)"
_LABELS = {
    Role.KEY: r"[\W_]*(?:answer key|answer sheet|key|(?:correct )?answers|solutions|lösungen"
    r"|lösungsschlüssel|antworten|antwoorden|antwoordsleutel|oplossingen)"
    r"(?: (?:and|&|with|und|mit|en|met) \w+| \(.*\))?(?:\W*$|: ?(?=1 ?[-.):] ?\D.*\b2 ?[-.):]))",
    Role.ANSWER: rf"[\W_]*(?:{_ANSWER}(?: ?:_?| [-–=] |\.(?<=ans\.)|$)|a\d+ ?:"
    rf"|(?:the )?(?:{_RIGHT} )?answer is:? (?=.*[^?:]$))",
    Role.EXPLANATION: rf"[\W_]*{_EXPLANATION}(?: ?:_?| [-–] |$)",
    Role.TOPIC: r"(?:topic|category|thema|onderwerp) ?:",
    Role.QUESTION: rf"[\W_]*{_QUESTION} ?#?"
    r"(?:(?P<label>\d{1,4})(?: ?[-–—.:)]|$| (?=(?-i:[A-Z(])))|[.:])",
    Role.LETTERED: r"(?:(?:choice|option|optie|keuze) )?"
    r"[(\[]?(?P<label>[a-j])(?:[):\]]|\.(?!\w\.))(?= ?\S)",
    Role.NUMBERED: r"(?:(?:choice|option|optie|keuze|answer|antwort|antwoord) |\()?"
    r"(?P<label>\d{1,4})(?:\)|[.:](?= |[^\W\d]|$)|\ufe0f?\u20e3)",
}
_BULLET = re.compile(
    r"([-*+] +)?\[[ xX]\]\s*|[-*+–] +|[•◦▪○☐\uf0b7]\s*|[✓✔✅☑☒]\ufe0f?\s*|\*(?=\(?\w[.)] [^*]*$)"
)
_LATER_LABEL = re.compile(
    rf"(?:(?<=[?.!])|(?<=\S) ?[|;,–—]|(?<=\S) -) (?={_ANSWER}: ?\S)"
    rf"|(?<=[\w.)]) (?=(?-i:[A-Z]))(?={_EXPLANATION}:)",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r"[-*_= ]{3,}|\|[-|: ]+|(?:options|choices|optionen|opties):?|", re.IGNORECASE
)
_LONG_FORMULA = re.compile(r"^ *(\$\$ *\n[^$]{1,600}\$\$|\\\[ *\n[^$]{1,600}?\\\])", re.MULTILINE)


def read_lines(text: str) -> Iterator[Line]:
    """Those that say something."""
    text = _LONG_FORMULA.sub(lambda one: one_line(one[0]) + "\n" * one[0].count("\n"), text)
    is_after_blank, is_code = True, False
    for number, written in enumerate(text.split("\n"), 1):
        written = one_line(re.sub(r"</?(details|summary)>|^ *> ", "", written[:LONGEST_READ]))
        if written.startswith("```"):
            # A chat assistant may put the whole quiz in a block with no language.
            is_code = not is_code and written[3:] not in ("", "text", "txt", "markdown", "md")
            continue
        lines = (
            [Line(number, Role.DISPLAY, written, written)] if is_code else _parts(number, written)
        )
        for line in lines:
            if not _NOTHING.fullmatch(line.whole):
                yield line._replace(is_after_blank=is_after_blank)
            is_after_blank = bool(_NOTHING.fullmatch(line.whole))


def _parts(number: int, written: str) -> list[Line]:
    """A question and its answer may share a line."""
    if _NOTHING.fullmatch(written):
        return [Line(number, Role.PLAIN, "", "")]
    body = re.sub("^#{1,6} ", "", written)
    bullet = found[0] if (found := _BULLET.match(body)) else ""
    is_bold = bool(re.fullmatch(r"(\(?\w[.)] )?\*\*[^*]+\*\*", body[len(bullet) :]))
    plain = from_markdown(body[len(bullet) :]).removesuffix("\\")
    plain = re.sub(rf"(?i)(?<=\S) [(\[]({_ANSWER}: .*)[)\]]$", r" | \1", plain)
    plain = re.sub(r"^(Q\d*: .*?)[,;| ]+A\d*: (?!.* B: )", r"\1 | Answer: ", plain)
    first, *others = (_labelled(number, part) for part in _LATER_LABEL.split(plain))
    if bullet and first.role is Role.PLAIN:
        first = first._replace(role=Role.BULLETED)
    is_heading = body != written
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
