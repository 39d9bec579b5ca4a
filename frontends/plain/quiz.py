"""The quiz that finds a taste for risk, a line at a time."""

from engine.core.spelling import find_spelling
from engine.words.translation import N_, _
from frontends.plain.lines import ask
from frontends.printing.text import print_line
from frontends.screens.any_game.quiz import question_of
from sims.review.quiz import Quiz
from sims.taste import Taste


def take_quiz() -> Taste | None:
    """Asks the questions and returns the taste, or None if the person quits."""
    quiz = Quiz()
    answers = dict.fromkeys(("1", N_("sure")), True)
    answers |= dict.fromkeys(("2", N_("toss"), "coin toss"), False)
    print_line(_('Answer "sure" or "toss", or 1 or 2. If you lose a toss, you get nothing.'))
    while not quiz.is_over:
        question, sure, toss = question_of(quiz)
        if (answer := ask(f"{question} 1) {sure}. 2) {toss}.")) is None:
            return None
        if (took_sure_amount := find_spelling(answers, answer)) is None:
            print_line(_("That is not one of the choices."))
        else:
            quiz = quiz.answered(took_sure_amount=took_sure_amount)
    return quiz.taste
