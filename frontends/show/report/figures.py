"""The report's figures, for a gradebook or a program."""

from pathlib import Path
from typing import Any, NamedTuple

from engine.amounts.cents import to_units
from engine.hosting.spreadsheets import Rows, local_csv
from engine.quiz.formulas import readable
from engine.show.findings import question_results
from engine.show.results import PersonResult, Results, results_of
from engine.show.state import ShowState
from engine.store.files import write_bytes
from engine.store.home import natural_order
from engine.store.sheets.writer import write_rows
from engine.words.translation import _, pgettext
from frontends.show.presenters import phone_presenter_for


class OfferResult(NamedTuple):
    game: int
    round: int
    offer: int
    mean: float
    dealt: int
    answered: int
    dealt_for_fun: int
    answered_for_fun: int
    """The answers of people who had dealt already. These two are in no other figure."""


def offer_results(show: ShowState) -> list[OfferResult]:
    """Where everybody plays, each offer whose answers have closed."""
    presenter, settles, rows = phone_presenter_for(show.plugin), show.hosting.settles, []
    for game in (game for game in show.games if not game.is_dropped):
        offers = presenter.offers(show.plugin.view(game.state))
        for number, (offer, closed) in enumerate(zip(offers, game.decisions, strict=False), 1):
            real, for_fun = [*filter(None, closed.answers.values())], closed.for_fun.values()
            counts = sum(map(settles, real)), len(real), sum(map(settles, for_fun)), len(for_fun)
            rows.append(OfferResult(game.number, number, *offer, *counts))
    return rows


def in_class_order(show: ShowState, results: Results) -> list[PersonResult]:
    """The people in the order of the class list, as a gradebook has them, or else by name."""
    places = {member.name: place for place, member in enumerate(show.plan.roster)}
    return sorted(
        results.people.values(),
        key=lambda one: (places.get(one.name, len(places)), natural_order(one.name.casefold())),
    )


def report_fields(show: ShowState) -> dict[str, Any]:
    results = results_of(show)
    return {
        "people": [
            {
                "name": one.name,
                "team": one.team,
                "right": one.right,
                "asked": one.asked,
                "percent": _percent(one),
                "winnings": to_units(one.winnings),
                "score": to_units(one.score),
                "place": one.place,
                "prize": one.prize,
            }
            for one in results.people.values()
        ],
        "teams": [one._asdict() | {"score": to_units(one.score)} for one in results.teams.values()],
        "questions": [
            {"text": one.question.text, "topic": one.question.topic, **one.tally._asdict()}
            for one in question_results(show, results)
        ],
        "offers": [
            one._asdict() | {"offer": to_units(one.offer), "mean": one.mean / 100}
            for one in offer_results(show)
        ],
    }


def write_gradebook(path: Path, show: ShowState) -> None:
    """Writes the gradebook as xlsx or CSV, in the form that the host's own Excel reads."""
    rows = _gradebook(show)
    if path.suffix.lower() == ".xlsx":
        write_rows(path, rows)
    else:
        write_bytes(path, local_csv(rows))


def _gradebook(show: ShowState) -> Rows:
    """A row for each pupil: the totals, and then 1 or 0 for each question that they were asked."""
    results, rows = results_of(show), []
    questions = question_results(show, results)
    for person in in_class_order(show, results):
        row: dict[str, object] = {pgettext("column", "name"): person.name}
        if show.plan.teams:
            row[pgettext("column", "team")] = person.team
        row |= {
            pgettext("column", "right"): person.right,
            pgettext("column", "out of"): person.asked,
            pgettext("column", "percent"): _percent(person),
            pgettext("column", "score"): to_units(person.score),
            pgettext("column", "place"): person.place,
        }
        if any(one.is_removed for one in results.people.values()):
            row[pgettext("column", "removed")] = _("yes") if person.is_removed else None
        for one in questions:
            marks = one.marks_of(person.number)
            heading = _("Question {number}", number=one.number) + ": " + readable(one.question.text)
            row[heading] = sum(mark.is_right for mark in marks) if marks else None
        rows.append(row)
    return rows


def _percent(person: PersonResult) -> float | None:
    if not person.asked:
        return None
    percent = round(100 * person.right / person.asked, 2)
    return int(percent) if percent.is_integer() else percent
