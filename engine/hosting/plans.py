"""Making the plans of shows on phones. The commands and the menus all use these."""

import secrets
from collections.abc import Sequence

from attrs import evolve

from engine.core.header import checked_name
from engine.errors import BadRequest
from engine.quiz.question import Question
from engine.show.plan import Member, Phones, Plan
from engine.words import language
from engine.words.text import as_seen
from engine.words.translation import _

USUAL_TIMER, USUAL_PAUSE = 45, 5.0
"""The seconds for an answer and for a result, in a show that runs itself."""


def new_phones(
    bind: str | None = None,
    port: int | None = None,
    timer: int | None = None,
    pause: float | None = None,
) -> Phones:
    """The settings of a new show on phones.

    With a `pause`, the show runs itself, and so it always has a timer.
    """
    # The code has no vowels, so that it spells no word, and nothing that looks like a digit.
    code = "".join(secrets.choice("CDFGHJKLMNPQRTVWXY") for _letter in range(6))
    if pause is not None:
        timer = timer or USUAL_TIMER
    return Phones(code, bind, port, timer, language.decimal_mark() or ".", pause)


def lesson_plan(title: str, questions: Sequence[Question], phones: Phones, games: int = 1) -> Plan:
    return Plan(
        title,
        questions=tuple(questions),
        phones=phones,
        games=games,
        asks_each_once=True,
        one_screen=True,
    )


def with_roster(plan: Plan, members: Sequence[tuple[str, str]], teams: Sequence[str]) -> Plan:
    """Adds a class list to a plan.

    `members` are names with their teams. If they have none, people choose from `teams`.
    """
    roster = tuple(Member(name, team and checked_name(team)) for name, team in members)
    listed = tuple(dict.fromkeys(member.team for member in roster if member.team))
    if listed and teams and set(map(as_seen, listed)) != set(map(as_seen, teams)):
        raise BadRequest(_("The class list has its own teams, so no others can be named."))
    return evolve(plan, roster=roster, teams=listed or tuple(teams))


def with_prizes(plan: Plan, prizes: Sequence[str]) -> Plan:
    """Adds real prizes to a plan. They are chosen after one game, unless the plan has more."""
    return evolve(plan, prizes=tuple(prizes), games=plan.games or 1)
