"""The words of the quiz that finds a player's taste for risk, and its screens."""

from collections.abc import Callable
from functools import partial

from engine.amounts.formatting import format_amount
from engine.words.translation import _
from frontends.screens.toolkit.menu import Menu, numbered
from frontends.screens.toolkit.screen import Navigator
from sims.review.quiz import PRIZES, Quiz
from sims.taste import Taste, typical_tastes


def name_of_taste(risk: float) -> str:
    """The name of the nearest of the three typical players."""
    typical = typical_tastes(0)
    return _(min(typical, key=lambda name: abs(typical[name].risk - risk)))


def question_of(quiz: Quiz) -> tuple[str, str, str]:
    """The question, and its two answers."""
    sure, prize = map(format_amount, quiz.question)
    return (
        _(
            "Question {number} of {total}: which would you take?",
            number=quiz.asked + 1,
            total=len(PRIZES),
        ),
        _("A sure {amount}", amount=sure),
        _("A coin toss for {amount}", amount=prize),
    )


def result_of(taste: Taste) -> str:
    name = name_of_taste(taste.risk)
    return _(
        "You are closest to a {kind} player. Advice and reviews will go by your answers.", kind=name
    )


def ask_quiz(
    navigator: Navigator, finish: Callable[[Taste], None], quiz: Quiz | None = None
) -> None:
    quiz = quiz or Quiz()

    def answer(took_sure_amount: bool) -> None:
        navigator.back()
        if (after := quiz.answered(took_sure_amount=took_sure_amount)).is_over:
            finish(after.taste)
        else:
            ask_quiz(navigator, finish, after)

    question, sure, toss = question_of(quiz)
    items = numbered(
        [
            (sure, _("It is yours, whatever happens"), partial(answer, True)),
            (toss, _("Heads you win it, tails you get nothing"), partial(answer, False)),
        ]
    )
    navigator.open(Menu(navigator, _("Risk quiz"), lambda: items, about=question))
