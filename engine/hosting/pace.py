"""How long each step of a show on phones takes. The pacer keeps the clocks that follow this."""

from typing import Any

from engine.core.hostable import Delay, HostingRules
from engine.quiz.question import Question
from engine.show.events import Showing
from engine.show.history import History
from engine.show.plan import Plan

SECONDS_AFTER_THE_LAST_ANSWER = 2.0
LONGEST_PICK = 15
"""The most seconds for a pick when a show runs itself. A pick needs no thought."""
_PAUSE_FOR_WHOLE_ANIMATIONS = 3.0
_CHARACTERS_READ_IN_A_PAUSE = 120
_USUAL_ANSWER, _USUAL_PICK, _USUAL_NEWS = 15, 5, 4.5
"""The seconds that an estimate allows for an answer, for a pick, and for seeing it opened."""


def delay_before_prompt(history: History) -> Delay:
    """The time that the room is given to see what has just happened, before any timer starts."""
    show = history.state
    if show.plan.phones is None or show.showing is Showing.SCORES:
        return Delay()
    delay = max(map(show.hosting.delay_after, history.news), default=Delay())
    pause = show.plan.phones.pause
    speed = 1.0 if pause is None else min(1.0, pause / _PAUSE_FOR_WHOLE_ANIMATIONS)
    return Delay(delay.until_known * speed, delay.until_over * speed)


def seconds_for_result(pause: float, question: Question | None) -> float:
    """How long a result stays on show. An explanation makes it up to four times as long."""
    if question is None or not question.explanation:
        return pause
    return pause * min(4.0, 1.5 + len(question.explanation) / _CHARACTERS_READ_IN_A_PAUSE)


def expected_minutes(plan: Plan, hosting: HostingRules, rules: Any) -> int:
    """How long a show should take, if people take 15 seconds over each answer."""
    assert plan.phones and plan.phones.pause is not None and plan.phones.timer
    pause, games = plan.phones.pause, plan.games or 1
    answering = min(_USUAL_ANSWER + SECONDS_AFTER_THE_LAST_ANSWER, plan.phones.timer)
    questions = sum(answering + seconds_for_result(pause, one) for one in plan.questions)
    picks = (hosting.count_picks(rules) + 1) * (_USUAL_PICK + _USUAL_NEWS)
    decisions = (hosting.count_offers(rules) + 1) * (answering + pause)
    return max(1, round((questions + games * (picks + decisions + 3 * pause)) / 60))
