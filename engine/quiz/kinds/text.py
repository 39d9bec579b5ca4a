"""A question whose answer is typed, and is compared with the key as text."""

import re
import unicodedata
from itertools import product

from engine.quiz.formulas import readable
from engine.quiz.kinds.base import Grade, TypedKind, Written
from engine.quiz.question import Question
from engine.words.text import listed

_MOST_OPTIONAL_PARTS = 4
_PLAIN_SIGNS = str.maketrans("‘’‚‛`´ʼ′“”„‟«»″‐‑‒–—―−⁄", "'" * 8 + '"' * 7 + "-" * 7 + "/")
_RAISED = re.compile("[⁰¹²³⁴-⁾ⁿⁱˣ]+")
_OPTIONAL = re.compile(
    r"((?<!\S)(?!\((?:I{2,3}|IV|VI*|\w ?[-/] ?\w)\))"  # but not iron (III), or 3 (a - b)
    r"\([^\W\d_](?:[^\W\d_]|[ .'’/-])*\)(?![^\s.,!?])"  # (to) run
    r"|(?<=[^\W\d_]{3})(?<!sin|cos|tan|log|exp|abs|qrt)\([a-wé]{1,3}\))"  # colo(u)r
)
_BETWEEN = re.compile(r"(?<!\\);(?![^()\[\]]*[)\]])")
"""Matches the `;` between alternatives. The point `(2; 3)` is one answer."""
_AS_TYPED = {
    "≤": "<=",
    "≥": ">=",
    r"(?<=\d) ?[×·⋅*] ?(?=\d)": "x",
    r"(?<=\d) ?π": "pi",
    r"(?:√|sqrt) ?(?:\((\w+)\))?": r"√\1",
    r"[¿¡](?=\w)": "",
}
"""How people type the signs that a phone's keyboard hides."""
_ARTICLE = re.compile(r"(?i)^(the|an?|to|der|die|das|eine?|de|het|een) (?=[^\W\d]{2})")
_NUMBER = re.compile(r"-?\d+(?:[.,/:^ ]\d+)*")


class Text(TypedKind):
    def grade(self, question: Question, answer: Written, key_decimal_mark: str) -> Grade:
        given = self.normalize(answer.text)
        forms = [form for key in question.answers for form in _forms_of(key)]
        keys = list(map(self.normalize, forms))
        if given in keys or given.rstrip("!") in keys:  # in a key, 5! is a factorial
            return Grade.RIGHT
        gists = {gist for form in forms for gist in _gists_of(form)}
        is_near = _gist(answer.text) in gists or any(_is_near(given, key) for key in keys)
        return Grade.NEAR_MISS if is_near else Grade.WRONG

    def normalize(self, answer: str) -> str:
        return normalize_text(answer)

    def key(self, question: Question) -> str:
        return listed((one for key in question.answers for one in _alternatives(key)), "or")


def normalize_text(text: str) -> str:
    text = _RAISED.sub(_as_power, re.sub("(?<=\\d)[¼-¾⅐-⅞]", r" \g<0>", text))
    # The signs are made plain first too, or an accent typed as an apostrophe would gain a space.
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_SIGNS)).translate(_PLAIN_SIGNS)
    text = "".join(char for char in text.casefold() if unicodedata.category(char) != "Cf")
    for sign, typed in _AS_TYPED.items():
        text = re.sub(sign, typed, text)
    text = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.split()))  # 1 1/2 is not 11/2
    text = re.sub(r"(?<=[^\W\d_]|\))[\^_](?=\d)", "", text)  # x^2 is x2, but 10^2 is not 102
    return re.sub(r"(?<=\d!)[.!?]+$|(?<!\d)![.!?]*$|[.?。؟][.!?]*$", "", text) or text


def _as_power(raised: re.Match[str]) -> str:
    power = unicodedata.normalize("NFKC", raised[0]).replace("−", "-")
    if power in ("+", "-"):  # the charge of an ion
        return power
    return f"^{power}" if re.fullmatch(r"-?\d+|\d[+-]|\w", power) else f"^({power})"


def _alternatives(key: str) -> list[str]:
    return list(filter(None, map(str.strip, _BETWEEN.split(key))))


def _forms_of(key: str) -> list[str]:
    """The whole key, and each of its alternatives with and without its optional parts."""
    forms = [key := readable(key)]
    for alternative in _alternatives(key):
        parts = _OPTIONAL.split(alternative, _MOST_OPTIONAL_PARTS)
        ways = [
            (part, part[1:-1], "") if place % 2 else (part,) for place, part in enumerate(parts)
        ]
        forms += filter(str.strip, map("".join, product(*ways)))
    return forms


def _gist(text: str) -> str:
    """The text without an article, quotes or the dots of `U.S.A.`, for finding near misses."""
    return re.sub(r'"|(?<!\d)\.', "", normalize_text(_ARTICLE.sub("", text)))


def _gists_of(key: str) -> set[str]:
    """The loose forms of a key.

    `dog, hound` may be two alternatives, or a list that is wanted whole.
    """
    parts = re.split(r", | ?/ ?| or | oder ", key) if not re.search(r"\d", key) else []
    return set(map(_gist, (key, *parts))) - {""}


def _is_near(given: str, key: str) -> bool:
    """Whether only accents or one letter differ. Another number is never a slip of the pen."""
    if _NUMBER.findall(given) != _NUMBER.findall(key):
        return False
    given, key = _without_accents(given), _without_accents(key)
    if given == key or len(key) == 1:
        return given == key
    while given[:1] == key[:1]:
        given, key = given[1:], key[1:]
    are_swapped = given[:2] == key[:2][::-1] and given[2:] == key[2:]
    return are_swapped or given[1:] == key[1:] or given[1:] == key or given == key[1:]


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
