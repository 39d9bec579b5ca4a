"""Terms and their definitions, as Quizlet and Gimkit copy them, with any separators."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from statistics import median
from typing import NamedTuple

from engine.quiz.formulas import FORMULA
from engine.quiz.readers.entries import LONGEST_READ, MOST_QUESTIONS, Entry, at_line, one_line
from engine.quiz.readers.markup import Placeholders
from engine.quiz.readers.sheets.headings import is_heading
from engine.words.text import quoted
from engine.words.translation import _

# Separators are regular expressions. Of two that fit equally well, the earlier is taken.
_TAB, _LINE, _COMMA, _SEMICOLON = "\t", "\n", ",(?! )", ";(?! )"
_INSIDE_CARDS = (" = ", " [-–—] ", _COMMA, _SEMICOLON, r"\|", "=")
_AFTER_QUESTION = r"(?<=\?) (?=-?[\w$£€])"  # not before a bracket, which may hold its points
_ALSO_IN_PROSE = (": ", _AFTER_QUESTION, "; ", ", ", ":", "-", "/")
_BETWEEN_CARDS = (r"\n\s*\n", _SEMICOLON, ";", r"\|", _LINE)
_USERS_OWN = re.compile(r"</?\w{1,9}>|[-=~#*+/\\|<>:;@%&^_]{2,9}|[~#@§•→⇒]| [/>] ")
_LIST_MARK = re.compile(r"([-*•]|\d+[.)])\s+")
_BOLD = re.compile(r"(?<![\w*])\*\*(?=\S)([^*\n]+)\*\*(?!\*)")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_CELL_OF_SEVERAL_LINES = re.compile(r'(?<![^\t\n])"([^"\t\n]*+\n[^"\t]*+)"(?![^\t\n])')
"""Matches a quoted cell as a spreadsheet copies it. Other quotes are part of the text."""
_SAMPLE = 20_000
"""The separators are chosen on this many characters."""


class _Layout(NamedTuple):
    inside: str
    between: str


def read_cards(text: str) -> tuple[list[Entry], list[str]]:
    """Reads the entries and any warnings. There are no entries if the text is not made of cards."""
    kept = Placeholders()
    text = FORMULA.sub(
        lambda one: one[0] if re.search("[\t\n]", one[0]) else kept.hide(one[0]), text
    )
    text = _BOLD.sub(r"\1", _FENCE.sub("", text))
    text = _CELL_OF_SEVERAL_LINES.sub(lambda cell: kept.hide(cell[1]), text)
    sample = _without_chatter(text[:_SAMPLE])
    scores = {layout: _score(sample, layout) for layout in _layouts(sample)}
    best = max(scores, key=scores.__getitem__)
    if not scores[best][0]:
        return [], []
    entries = list(islice(_entries(text, best), MOST_QUESTIONS + 2))  # one may be the headings
    for entry in entries:
        entry.text, *entry.answers = (
            one_line(kept.restore(part)[:LONGEST_READ]) for part in (entry.text, *entry.answers)
        )
    if all(re.fullmatch('".*"', side) for one in entries for side in (one.text, *one.answers)):
        for entry in entries:
            entry.text, *entry.answers = (side[1:-1] for side in (entry.text, *entry.answers))
    if is_heading([entries[0].text, *entries[0].answers]) and best.inside != _TAB:
        del entries[0]
    if all(_LIST_MARK.match(entry.text) for entry in entries if entry.answers):
        for entry in entries:
            entry.text = _LIST_MARK.sub("", entry.text, count=1) if entry.answers else entry.text
    signs = {
        one: re.findall(one.inside, sample)[0] for one in scores if scores[one] == scores[best]
    }
    has_rival = any(sign.strip() not in signs[best] for sign in signs.values())
    if not (has_rival or best.inside in _ALSO_IN_PROSE[1:]):
        return entries, []
    warning = _(
        "There are no headings, so what comes before {separator} is taken for a question, and "
        "what follows it for the answer.",
        separator=quoted(signs[best] if signs[best].strip() else "?"),
    )
    return entries, [warning]


def _without_chatter(sample: str) -> str:
    """The sample without the few words that a chat assistant writes before and after its list."""
    lines = list(filter(None, map(str.strip, sample.split("\n"))))
    listed = list(filter(_LIST_MARK.match, lines))
    return "\n".join(listed) if 2 * len(listed) > len(lines) and _TAB not in sample else sample


def _layouts(sample: str) -> list[_Layout]:
    own = [re.escape(sign) for sign, _count in Counter(_USERS_OWN.findall(sample)).most_common(5)]
    own = [sign for sign in own if not re.fullmatch(r"_+|\\\*\\\*", sign)]  # blanks and bold
    lines = list(filter(None, map(str.strip, sample.split("\n"))))
    has_tabs = 4 * sum(_TAB in line for line in lines) >= len(lines)
    insides = [_TAB] if has_tabs else [*own, *_INSIDE_CARDS, *_ALSO_IN_PROSE]
    return [
        _Layout(one, other) for one in insides for other in (*own, *_BETWEEN_CARDS) if one != other
    ]


def _score(sample: str, layout: _Layout) -> tuple[float, int]:
    """The share of the cards that have the separator just once, and their number."""
    cards = [card.strip() for card in re.split(layout.between, sample) if card.strip()]
    splits = [[part.strip() for part in re.split(layout.inside, card)] for card in cards]
    pairs = [two for two in splits if len(two) == 2 and all(two) and "\n" not in two[0]]
    is_weak = layout.inside in _ALSO_IN_PROSE
    if len(pairs) < (1 if layout.inside == _TAB else 3 if is_weak else 2):
        return 0, 0
    # A piece with no separator may be the second line of a definition, so it counts for less.
    share = len(pairs) / sum(1 if len(parts) > 1 or is_weak else 0.4 for parts in splits)
    if layout.inside != _TAB and _is_prose(pairs, layout.inside):
        return 0, 0
    return (share, len(pairs)) if share >= (0.75 if is_weak else 0.5) else (0, 0)


def _is_prose(pairs: list[list[str]], separator: str) -> bool:
    def mostly_end(side: int, signs: str) -> bool:
        return 2 * sum(pair[side][-1] in signs for pair in pairs) > len(pairs)

    if mostly_end(0, "?"):
        # On a worksheet, what follows a question is more likely "Explain your answer".
        is_long = median(len(answer.split()) for _question, answer in pairs) > 2
        return separator == _AFTER_QUESTION and (is_long or mostly_end(1, "?."))
    if mostly_end(1, "?") or (separator in (", ", "; ", "-", "/") and mostly_end(1, ".!,")):
        return True
    words = median(len(re.findall(r"[^\W\d_]+", term)) for term, _definition in pairs)
    return words > (3 if separator in _ALSO_IN_PROSE else 6)


def _entries(text: str, layout: _Layout) -> Iterator[Entry]:
    line, last, before = 1, None, ""
    pieces = re.split(f"({layout.between})", text)
    # A question may have the separator in it, as `What is 10 - 3? - 7` has.
    ending = rf"(?<=\?){layout.inside}"
    are_questions = layout.inside != _TAB and 4 * len(re.findall(ending, text)) > len(pieces)
    for card, after in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        number = line + card[: len(card) - len(card.lstrip())].count("\n")
        inside = ending if are_questions and re.search(ending, card) else layout.inside
        term, *rest = re.split(inside, card.lstrip(" \n")[:LONGEST_READ], maxsplit=1)
        if not card.strip():
            last = None
        elif not rest and last and last.answers and layout.between in (_LINE, _SEMICOLON, ";"):
            last.answers[0] = (last.answers[0] + before + card)[:LONGEST_READ]
            warning = _("{text} is taken for the rest of the answer.", text=quoted(card.strip()))
            last.warnings.append(warning)
        else:
            last = Entry(at_line(number), term, answers=list(filter(None, map(str.strip, rest))))
            if last.answers and (again := re.search(layout.inside, last.answers[0])):
                if layout.inside == _TAB:
                    last.error = _("it has more than one tab")
                else:
                    warning = _("The question is taken to end at the first {separator}.")
                    last.warnings.append(warning.format(separator=quoted(again[0])))
            yield last
        line, before = line + (card + after).count("\n"), after
