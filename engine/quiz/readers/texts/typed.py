"""A quiz that is typed or comes from a chat assistant, as text or Markdown. Aiken is one too."""

import re
from pathlib import Path

from engine.quiz.formulas import FORMULA
from engine.quiz.quantities import is_quantity
from engine.quiz.readers.answers import AnswerFormat, Hints, settle
from engine.quiz.readers.choices import split_at_letters
from engine.quiz.readers.entries import Entry, at_line, not_a_choice, one_line
from engine.quiz.readers.marks import Marked, by_letter, by_number, by_text, is_place
from engine.quiz.readers.pictures import take_pictures_from_text
from engine.quiz.readers.question_types import is_truth_value
from engine.quiz.readers.texts.drafts import Draft, group
from engine.quiz.readers.texts.keys import KeyItem, split_off_key
from engine.quiz.readers.texts.lines import Line, Role, read_lines
from engine.words.text import quoted
from engine.words.translation import _

_TICK = re.compile(
    r"[✓✔✅☑☒]\ufe0f?|^\[x\]|^\*(?=[^*]+$)|(?<=\S) \*$|(?:[(\[]|(?:←|<-+) ?)"
    r"(?:correct|right|richtig|juist|goed)(?: answer)?[)\]]?$",
    re.IGNORECASE,
)
_CROSS = re.compile(r"(?i)[❌✗✘]\ufe0f?|(?<= )[(\[](?:incorrect|wrong|falsch|fout|onjuist)[)\]]$")
_BEFORE_A_REMARK = re.compile(r" [-–—] |—|[.,:!] | (?=\()|(?<=^[A-Fa-f]\)) ")
_CHATTER = re.compile(
    r"(?i)\b(would you|do you (want|need)|want (me|more)|let me know|shall i|should i|ready"
    r"|need (more|any)|möchte\w*|soll ich|willst du|wil je|wilt u|zal ik)\b"
)
_LONGEST_CHATTER = 250
_PASSAGE = re.compile(r"(?i)\b(read|lies|lest|lesen|lees)\b.{1,30}\b(text|passage|story|tekst)")
_ALSO_RIGHT = re.compile(
    r"(?i)(.+) \((?:(?:also )?accept(?:ed|able)?|also(?=:)|or|auch|oder|ook(?: goed)?):? (.+)\)\.?"
)
_REMARK = re.compile(r"(.+?)(?:(?: [-–—] |—)(.+)| \((.+)\)\.?)")


def read_typed(path: Path, text: str, asked: AnswerFormat | None) -> list[Entry]:
    lines, key = split_off_key(read_lines(text))
    drafts = group(lines)
    for draft in drafts:
        _find_choices(draft)
    drafts = _without_chatter(drafts)
    _take_lone_bullets(drafts)
    entries = list(map(_entry, drafts))
    _apply_key(drafts, entries, key)
    pairs = list(zip(drafts, entries, strict=True))
    ticked = [_take_ticks(draft, entry) for draft, entry in pairs]
    _take_marks(path, [pair for pair in pairs if pair[0].mark and not pair[1].error], asked)
    for entry, answers in zip(entries, ticked, strict=True):
        if answers and entry.answers and set(answers) != set(entry.answers):
            entry.error = _("its answer is not the choice that is marked as right")
        entry.answers = entry.answers or answers
        take_pictures_from_text(entry)
    return entries


def _find_choices(draft: Draft) -> None:
    """Finds choices that share a line or have lost their letters. A lone `A:` is an answer."""
    last = (draft.choices or draft.lines)[-1]
    before, *rest = re.split(r"(?:^| )(?=\(?[Aa][.)] )", last.whole, maxsplit=1)
    if len(draft.choices) < 2 and rest and (texts := split_at_letters(rest[0])):
        if not draft.choices:
            draft.lines[-1] = last._replace(text=last.text.removesuffix(rest[0]) if before else "")
        draft.choices = [Line(last.number, Role.LETTERED, text, text) for text in texts]
    elif len(draft.choices) == 1 and draft.mark is None and draft.style is Role.LETTERED:
        if last.whole[1] == ":" or draft.lines[0].role is Role.QUESTION:
            draft.mark, draft.choices = last.text, []
    elif not draft.choices and draft.mark:
        end = max((place for place, line in enumerate(draft.lines, 1) if line.asks), default=1)
        bare = [line.text for line in draft.lines[end:] if line.role is Role.PLAIN]
        is_named = draft.mark in bare or (draft.asks and is_place(draft.mark))
        if len(bare) == len(draft.lines) - end > 1 and is_named:
            draft.lines, draft.choices = draft.lines[:end], draft.lines[end:]


def _take_lone_bullets(drafts: list[Draft]) -> None:
    """If every question has just one bullet under it, that is its answer."""
    asking = [draft for draft in drafts if draft.asks]
    if asking[1:] and all(
        len(one.choices) == 1 and one.style is Role.BULLETED and one.mark is None for one in asking
    ):
        for draft in asking:
            draft.mark, draft.choices = draft.choices[0].text, []


def _without_chatter(drafts: list[Draft]) -> list[Draft]:
    """Drops the text before and after the questions.

    Text between questions is kept so that a warning names it, as a question may depend on it.
    """

    def is_question(draft: Draft) -> bool:
        has_choices = draft.choices and (draft.asks or draft.style is not Role.BULLETED)
        is_ticked = any(
            _TICK.search(line.bullet) or _TICK.search(line.text) for line in draft.choices
        )
        return bool(draft.mark is not None or has_choices or is_ticked or draft.is_labelled)

    places = [place for place, draft in enumerate(drafts) if is_question(draft)]
    kept = []
    for place, draft in enumerate(drafts):
        text, first = " ".join(line.text for line in draft.lines), draft.lines[0]
        is_title = first.is_heading or first.is_bold
        is_between = bool(places) and places[0] < place < places[-1] and not is_title
        may_matter = draft.asks or draft.pictures or len(text) > _LONGEST_CHATTER
        may_matter = may_matter or bool(_PASSAGE.search(text))
        if is_question(draft) or is_between or (may_matter and not _CHATTER.search(text)):
            kept.append(draft)
    return kept


def _entry(draft: Draft) -> Entry:
    first, *others = *draft.lines, *draft.hints
    has_title = first.is_heading and others and first.text[-1:].isalpha()
    texts = (first.text + ":" * bool(has_title), *(one.text for one in (*others, *draft.pictures)))
    text = one_line(" ".join(texts))
    entry = Entry(at_line(draft.lines[0].number), text, topic=draft.topic)
    entry.explanation = draft.explanation or ""
    if draft.is_out_of_order:
        entry.error = _("the letters of its choices are not in order")
    elif len(draft.choices) == 1:
        entry.error = _("it has only one choice")
    return entry


def _apply_key(drafts: list[Draft], entries: list[Entry], key: list[KeyItem]) -> None:
    """Gives each question its answer from the key.

    A number may be used again in each part of a quiz, if the key does the same.
    """
    numbers = [draft.lines[0].label if draft.is_labelled else None for draft in drafts]
    if not any(numbers) and len(key) == len(drafts):
        numbers = list(range(1, len(drafts) + 1))
    for number in {item.number for item in key}:
        items = [item for item in key if item.number == number]
        places = [place for place, one in enumerate(numbers) if one == number]
        for place, item in zip(places, items, strict=False):
            draft, entry = drafts[place], entries[place]
            if len(places) == len(items) and not draft.mark:
                entry.explanation = entry.explanation or item.explanation
                # A key may repeat each question before its answer.
                draft.mark = re.sub(rf"^{re.escape(entry.text)} (?:[-–—→:] )?", "", item.mark)


def _take_ticks(draft: Draft, entry: Entry) -> list[str]:
    """Gives the entry its choices, and returns those that are marked as right."""
    ticked, bold = [], []
    has_star_bullets = all(line.bullet == "*" for line in draft.choices)
    for line in draft.choices:
        text = _TICK.sub("", line.text)
        if not draft.mark:  # beside an answer line, the star of `char*` is part of the choice
            text = re.sub(r"(?<=[^*])\*$", "", text)
        is_ticked = bool(text.strip()) and text != line.text
        entry.choices.append(one_line(_CROSS.sub("", text)) or line.text)
        has_star = line.bullet == "*" and not has_star_bullets
        if is_ticked or has_star or _TICK.search(line.bullet.lstrip("-*+ ")):
            ticked.append(entry.choices[-1])
        elif line.is_bold:
            bold.append(entry.choices[-1])
    if not (ticked or draft.mark) and 0 < len(bold) < len(entry.choices):
        entry.warnings.append(_("The choice in bold is taken for the right one."))
        return bold
    return ticked


def _take_marks(path: Path, pairs: list[tuple[Draft, Entry]], asked: AnswerFormat | None) -> None:
    unsettled, has_letters = list[tuple[Marked, Role | None]](), False
    for draft, entry in pairs:
        mark = re.sub("[✓✔✅]\ufe0f?", "", draft.mark or "").strip() or draft.mark or ""
        row = _without_remark(Marked(entry, draft.lines[0].number, mark, mark, entry.choices))
        if not entry.choices:
            _take_typed_answer(entry, row.mark)
            if re.fullmatch("[A-E]", row.mark) and not draft.lines[-1].asks:
                entry.error = not_a_choice(row.mark)
            elif re.fullmatch("[A-E]", row.mark):  # its choices are lost, or it is a vitamin
                warning = _("There are no choices, so the answer {answer} is read as text.")
                entry.warnings.append(warning.format(answer=quoted(row.mark)))
        elif draft.style is Role.LETTERED and by_letter(row):
            entry.answers, has_letters = by_letter(row), True
        else:
            unsettled.append((row, draft.style))
    rows = []
    uses_text = any(by_text(row) and not by_number(row, 1) for row, _style in unsettled)
    uses_numbers = any(by_number(row, 1) and not by_text(row) for row, _style in unsettled)
    for row, style in unsettled:
        text, number = by_text(row), by_number(row, 1)
        if has_letters and style is Role.LETTERED and text:
            row.entry.answers = text
        elif (
            uses_text
            and uses_numbers
            and bool(text) != bool(number)
            and (text or style is Role.NUMBERED)
        ):
            row.entry.answers = text or number  # a file that uses both cannot settle the others
        else:
            rows.append(row)
    if rows:
        settle(path, rows, Hints(is_sheet=False), asked)


def _take_typed_answer(entry: Entry, mark: str) -> None:
    """Gives an entry its typed answer, without a remark as in `Jupiter - it is the widest`."""
    entry.answers = [mark]
    if found := _ALSO_RIGHT.fullmatch(mark):
        others = re.split(r" (?:or|oder) |, ", found[2])
        entry.answers = [found[1], *(one.strip('"“”„') for one in others)]
    elif found := _REMARK.fullmatch(mark):
        answer, remark = found[1], found[2] or found[3]
        is_a_sentence = len(re.findall(r"\b[a-zäöü]{2,}\b", remark)) > 1 and len(answer.split()) < 5
        is_a_sum = found[3] and is_quantity(answer) and re.search(r"\d.*[=×÷]|[=×÷].*\d", remark)
        is_in_formula = any(one.start() < len(answer) < one.end() for one in FORMULA.finditer(mark))
        if (is_a_sentence or is_a_sum) and not is_in_formula:
            entry.answers, entry.explanation = [answer], f"{remark} {entry.explanation}".strip()


def _without_remark(row: Marked) -> Marked:
    """Moves what follows the answer, as in `B) Lima. It is a port`, to the explanation."""
    entry = row.entry

    def marked(mark: str) -> Marked:
        return row._replace(mark=mark, held_mark=mark)

    def meaning(mark: str) -> list[str]:
        if not entry.choices:
            return [mark] if is_truth_value(mark) else []
        return by_letter(marked(mark)) or by_text(marked(mark)) or by_number(marked(mark), 1)

    if meaning(row.mark):
        return row
    several = re.split(r"(?:[,;]| and| und| en) (?=[A-Fa-f][.)] )", row.mark)
    if len(several) > 1:  # as in "A) Oslo, C) Lima"
        return marked(",".join(one[0] for one in several)) if all(map(meaning, several)) else row
    for found in reversed(list(_BEFORE_A_REMARK.finditer(row.mark))[:8]):
        mark, remark = row.mark[: found.start()], row.mark[found.end() :]
        remark = remark[1:-1] if re.fullmatch(r"\([^()]*\)", remark) else remark
        if right := meaning(mark):
            others = (re.escape(one) for one in entry.choices if one not in right)
            names_another = any(re.match(rf"{one}(?!\w)", remark, re.IGNORECASE) for one in others)
            if names_another and is_place(mark):
                return row
            if remark.rstrip(".") not in right:
                entry.explanation = entry.explanation or remark
            return marked(mark)
    return row
