"""What a file says of a question's kind: in the name of its type, its wording or its key."""

import re

from engine.quiz.question import Kind
from engine.quiz.readers.entries import Entry
from engine.store.sheets.sheet import key_of
from engine.words.translation import _

_KINDS = {
    Kind.SEVERAL: "several|checkbox(es)?|multi(ple)?(select|response|answer)s?|selectall.*|msq"
    "|mehrere.*|mehrfach(aus)?wahl|meerdere.*|selectievakjes?",
    Kind.TEXT: "te[xk]st|text|freitext",
    Kind.NUMBER: "number|numeric(al)?|zahl|numerisch|getal|numeriek|nummer",
}
_TYPED = (
    "typing|typed|typeanswer|fillin(the)?blanks?|shortanswer|lückentext|kurzantwort|invulvraag"
    "|kortantwoord"
)
_UNMARKED = "poll|survey|draw|wordcloud|brainstorm|umfrage|peiling"
_SORTED = "reorder|ordering|puzzle|jumble|match|matching|categorize"
_TRUE_OR_FALSE = (
    "(true|wahr|richtig|waar|juist|goed)(or|oder|of)?(false|falsch|onwaar|nietwaar|onjuist|fout)"
)
_PAIRS = (
    ("True", "False"),
    ("Wahr", "Falsch"),
    ("Richtig", "Falsch"),
    ("Waar", "Onwaar"),
    ("Waar", "Niet waar"),
    ("Juist", "Onjuist"),
)
_INITIALS = {"t": True, "w": True, "r": True, "f": False}
_YES_OR_NO = {
    "1": True,
    "yes": True,
    "ja": True,
    "0": False,
    "no": False,
    "nein": False,
    "nee": False,
}
_SELECT_ALL = re.compile(
    r"\ball (\w+ )?(that|which) (apply|are (correct|true))|alle zutreffenden|mehrfach(aus)?wahl"
    r"|mehrfachnennung|mehrere (richtige )?antworten|meerdere (juiste |goede )?antwoorden"
    r"|alles? (wat|die) van toepassing|alles,? was zutrifft"
    r"|(^|[.?!:(\[]) ?(please )?(select|choose|check|tick|mark|pick)"
    r" (all|every|(the )?(two|three))\b"
    r"|(^|[.?!:(\[]) ?(wählen?|kreuzen?|markieren?|selecteer|kies|vink|kruis) (sie )?alle\b",
    re.IGNORECASE,
)
_SOME = re.compile(
    r"(?i)\b(which|select|choose|pick|tick|welche|wähle|welke|kies) "
    r"(two|three|[23]|zwei|drei|twee|drie)\b"
)
_IN_ORDER = re.compile(r"(?i)\b(order|sort|arrange|rank|reihenfolge|ordne|sortiere|volgorde)\b")


def take_type(entry: Entry, name: str) -> None:
    """Sets an entry's kind from the name of its type. An unknown name is ignored."""
    key = key_of(name)
    entry.kind = next((kind for kind, names in _KINDS.items() if re.fullmatch(names, key)), None)
    entry.is_true_or_false = bool(re.fullmatch(f"{_TRUE_OR_FALSE}|[twr]f|boolean", key))
    if re.fullmatch(_SORTED, key):
        entry.error = _("its choices are to be sorted")
    elif re.fullmatch(_UNMARKED, key):
        entry.error = _("it has no right answer")


def is_typed(name: str) -> bool:
    """Whether it is a vendor's name for a question whose answer is typed, as text or a number."""
    return bool(re.fullmatch(_TYPED, key_of(name)))


def is_truth_value(text: str) -> bool:
    return any(key_of(text) == key_of(word) for pair in _PAIRS for word in pair)


def settle_kinds(entries: list[Entry]) -> None:
    keys = [key_of(one.answers[0]) for one in entries if one.answers and not any(one.choices)]
    count = sum(key in _INITIALS or is_truth_value(key) for key in keys)
    are_mostly_true_or_false = count > max(1, len(keys) / 2)
    for entry in entries:
        if entry.kind and not entry.kind.has_choices:
            entry.choices = []
        elif not any(entry.choices):
            entry.kind = None
            if len(entry.answers) == 1:
                _offer_true_and_false(entry, are_mostly_true_or_false)
        elif _SELECT_ALL.search(entry.text) or (entry.answers[1:] and _SOME.search(entry.text)):
            entry.kind = Kind.SEVERAL
        elif set(entry.answers) == set(filter(None, entry.choices)) and _IN_ORDER.search(
            entry.text
        ):
            entry.error = entry.error or _("its choices are to be sorted")


def _offer_true_and_false(entry: Entry, are_others_so: bool) -> None:
    key = entry.answers[0].casefold().rstrip(".!")
    is_said = entry.is_true_or_false or bool(
        re.search(_TRUE_OR_FALSE, key_of(entry.text)) or re.search(r"\b[TWR] ?/ ?F\b", entry.text)
    )
    if entry.text.isalpha() and not is_said:  # a word to translate, such as "where" into "waar"
        return
    short = _INITIALS | _YES_OR_NO if is_said else _INITIALS if are_others_so else {}
    pairs = [pair for pair in _PAIRS if key in map(str.casefold, pair)]
    if pairs:
        entry.choices = list(pairs[0])
        entry.answers = [word for word in pairs[0] if word.casefold() == key]
    elif key in short:
        entry.choices = [_("True"), _("False")]
        entry.answers = [entry.choices[0 if short[key] else 1]]
    elif entry.is_true_or_false:
        entry.error = entry.error or _("its answer is neither true nor false")
