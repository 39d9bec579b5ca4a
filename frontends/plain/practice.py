"""Practising a quiz, a line at a time."""

from contextlib import suppress

from engine.core.spelling import HELPS, QUITS, is_one_of
from engine.errors import DealhouseError, IllegalMove
from engine.quiz.asking import Asked
from engine.quiz.files import Quiz
from engine.quiz.formulas import readable
from engine.quiz.practice import Attempt, Practice
from engine.words.text import joined, labelled, listed
from engine.words.translation import N_, _
from frontends.plain.lines import InputEnded, ask
from frontends.printing.text import print_line, print_paragraph, print_sections
from frontends.screens.any_game import practice_words as words
from frontends.screens.toolkit.slide import question_slide
from frontends.services.practice import practice_of

_SKIP, _AGAIN, _PLAY = N_("skip"), N_("again"), N_("play")


def practise(quiz: Quiz, *, has_game: bool = False) -> bool:
    """Runs a practice, and says whether the person wants to go on to the game."""
    practice, notes = practice_of(quiz, shows_pictures=False)
    for sentence in (*notes, _how_to_answer()):
        print_paragraph(sentence)
    while not (practice := _work_through(practice)).left:
        choice = _ask_what_next(practice, has_game=has_game)
        if choice != _AGAIN:
            return choice == _PLAY
        practice = practice.again()
    return False


def _how_to_answer() -> str:
    return _('Type "skip" to pass over a question, or "quit" to stop and see your corrections.')


def _work_through(practice: Practice) -> Practice:
    """Asks questions to the end or until the person quits, and then prints the corrections."""
    try:
        while practice.left and (after := _ask_question(practice)):
            practice = after
            _print_answer(practice.attempts[-1])
    except InputEnded:
        raise DealhouseError(_("The input ended before the quiz did.")) from None
    finally:
        if practice.attempts:
            print_line()
            print_sections(words.corrections(practice))
    return practice


def _ask_question(practice: Practice) -> Practice | None:
    """Asks one question. It returns None if the person quits."""
    slide = question_slide(words.question_heading(practice), Asked.of(practice.question))
    print_line()
    print_line(slide.heading)
    print_paragraph(readable(slide.text))
    for item in slide.items:
        print_paragraph(readable(item), "  ")
    prompt = joined(slide.note, _("What is your answer?"))
    while (line := _read_answer(practice, prompt)) is not None:
        if not line or (is_one_of(line, *HELPS) and not _is_right(practice, line)):
            print_paragraph(_how_to_answer())
        elif is_one_of(line, _SKIP) and not _is_right(practice, line):
            return practice.skipped()
        else:
            try:
                return practice.answered(line)
            except IllegalMove as refusal:
                print_line(str(refusal))
    return None


def _read_answer(practice: Practice, prompt: str) -> str | None:
    """Reads an answer. One that would quit, such as "exit", must be typed in quotes."""
    may_be_meant = any(_is_right(practice, word) for word in (*QUITS, *map(_, QUITS)))
    if (line := ask(prompt)) is None and may_be_meant:
        line = ask(_('If that is your answer, type it in "quotes". To stop, type it once more.'))
    return line.strip('"') if line and may_be_meant else line


def _is_right(practice: Practice, text: str) -> bool:
    with suppress(IllegalMove):
        return practice.answered(text).attempts[-1].is_right
    return False


def _print_answer(attempt: Attempt) -> None:
    print_line(words.verdict(attempt))
    print_paragraph(labelled(_("Right answer"), words.right_answer(attempt)))
    if attempt.question.explanation:
        print_paragraph(readable(attempt.question.explanation))


def _ask_what_next(practice: Practice, *, has_game: bool) -> str | None:
    """Asks what to do after the quiz. The end of the input is no error here."""
    if not practice.missed:
        return _PLAY if has_game else None
    choices = [_AGAIN, _PLAY] if has_game else [_AGAIN]
    prompt = joined(
        _('Type "again" to try the missed ones again, or "quit" to stop.'),
        _('Type "play" to go on to the game.') if has_game else "",
    )
    print_line()
    with suppress(InputEnded):
        while (line := ask(prompt)) is not None:
            if choice := next((one for one in choices if is_one_of(line, one)), None):
                return choice
            prompt = _("Type {answers}.", answers=listed(map(_, [*choices, "quit"]), "or"))
    return None
