"""What a phone tells a person of how they have done: their places, corrections and deals."""

from engine.quiz.asking import Asked
from engine.show.results import Share
from engine.show.views import Correction, OwnView, Standing
from engine.words.text import format_percent, joined
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.report import Report
from frontends.show.phone.text import answer_rows, answer_sentences, question_fields
from frontends.show.phone.types import Corrections, MissedQuestion, Page, Review, ReviewRow


def share_line(share: Share) -> str:
    if not share.questions:
        return ""
    return _(
        "{right} of {count} right, so you keep {percent}",
        right=share.right,
        count=share.questions,
        percent=format_percent(share.of(100) / 100),
    )


def places(standing: Standing | None) -> tuple[str, ...]:
    if standing is None:
        return ()
    lines = [_("You have not finished a game, so you have no place.")]
    if place := standing.place:
        lines = [_("You are in place {place} of {people}.", place=place, people=standing.out_of)]
    if place := standing.team_place:
        lines.append(_("Your team, {team}, is in place {place}.", team=standing.team, place=place))
    if standing.asked:
        lines.append(
            ngettext(
                "You got {right} of {count} question right.",
                "You got {right} of {count} questions right.",
                standing.asked,
                right=standing.right,
            )
        )
    return tuple(lines)


def corrections(own: OwnView) -> Corrections | None:
    """A person's corrections.

    There are none during a game, or for somebody who was asked nothing.
    """
    if not (own.standing and own.standing.asked):
        return None
    questions = list(map(_correction, own.corrections))
    line = joined(_("You missed nothing."), _("Well done!"))
    if questions:
        line = ngettext(
            "Here is the question that you missed.",
            "Here are the {count} questions that you missed.",
            len(questions),
        )
    paragraphs = ("\n".join(_sentences_of(one)) for one in questions)
    return {"line": line, "questions": questions, "text": "\n\n".join(paragraphs)}


def review(grades: Report | None) -> Review:
    if grades is None:
        return {"lines": [], "rows": []}
    rows: list[ReviewRow] = [
        {
            "badge": row.badge_text,
            "role": row.role,
            "text": row.text,
            "detail": joined(row.detail and f"{row.detail}.", row.reason),
        }
        for row in grades.rows
    ]
    return {"lines": [grades.headline, *grades.lines[:1]], "rows": rows}


def sentences(page: Page) -> list[str]:
    """A page's corrections, and then its review of the deals."""
    found: list[str] = []
    if missed := page["corrections"]:
        found += (
            missed["line"],
            *(line for one in missed["questions"] for line in _sentences_of(one)),
        )
    found += page["review"]["lines"]
    for row in page["review"]["rows"]:
        found.append(joined(row["badge"] and f"{row['badge']}:", f"{row['text']}.", row["detail"]))
    return found


def _correction(missed: Correction) -> MissedQuestion:
    return {
        "question": question_fields(Asked.of(missed.question)),
        "answers": answer_rows(missed.question, missed.answer, False, names_no_answer=True),
    }


def _sentences_of(correction: MissedQuestion) -> list[str]:
    return [correction["question"]["text"], *answer_sentences(correction["answers"])]
