"""What was understood of a quiz file, for the host to check before the show."""

from engine.core.header import Setup
from engine.core.hostable import hosting_rules
from engine.hosting.pace import expected_minutes
from engine.quiz.asking import owner_of
from engine.quiz.files import Quiz
from engine.quiz.formula_drawing import drawing_of
from engine.quiz.formulas import Formula, readable, split_formulas
from engine.quiz.question import Question
from engine.show.plan import Plan
from engine.words.text import joined, listed, quoted
from engine.words.translation import _, ngettext
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.slide import answer_slide


def preview_sections(quiz: Quiz, *, with_answers: bool = True) -> tuple[Section, ...]:
    numbered = enumerate(quiz.questions, 1)
    questions = tuple(_section(number, one, with_answers) for number, one in numbered)
    if not (warnings := things_to_check(quiz, with_answers=with_answers)):
        return questions
    return Section(_("To check"), tuple(("", text) for text in warnings)), *questions


def about_length(plan: Plan, setup: Setup) -> str:
    """A sentence on how long a show that runs itself will take."""
    return ngettext(
        "It will take about {count} minute, if people take 15 seconds over each answer.",
        "It will take about {count} minutes, if people take 15 seconds over each answer.",
        expected_minutes(plan, hosting_rules(setup.game), setup.rules),
    )


def things_to_check(quiz: Quiz, *, with_answers: bool = True) -> list[str]:
    """The file's own warnings, and all that the room's screen will not be able to draw."""
    everything = [*quiz.warnings, *_undrawn(quiz, with_answers=True)]
    if with_answers:
        return everything
    safe = [*quiz.left_out, *_undrawn(quiz, with_answers=False)]
    if len(everything) == len(safe):
        return safe
    hidden = ngettext(
        "{count} note may give an answer away, so it is shown only with the answers.",
        "{count} notes may give answers away, so they are shown only with the answers.",
        max(1, len(everything) - len(safe)),
    )
    return [*safe, hidden]


def _undrawn(quiz: Quiz, *, with_answers: bool) -> list[str]:
    sentences = []
    for number, question in enumerate(quiz.questions, 1):
        texts = [question.text, *question.choices]
        if with_answers:
            texts += *question.answers, question.explanation
        place = _("Question {number}", number=number)
        sentences += [joined(place, fault, between=": ") for fault in _faults_in(texts)]
    return sentences


def _faults_in(texts: list[str]) -> list[str]:
    parts = list(dict.fromkeys(part for text in texts for part in split_formulas(text)))
    faults = [
        _("The formula {text} cannot be drawn, so it is shown as typed.", text=quoted(part.typed))
        for part in parts
        if isinstance(part, Formula) and drawing_of(part.latex) is None
    ]
    words = "".join(part for part in parts if isinstance(part, str))
    if max(words, default="") > "ÿ":
        from frontends.fonts import can_draw  # it loads pygame

        if boxes := [quoted(char) for char in dict.fromkeys(words) if not can_draw(char)]:
            sentence = _(
                "No font on this computer has {characters}, so the room's screen shows a box for "
                "each. Install a font for that script, such as Noto Sans."
            )
            faults.append(sentence.format(characters=listed(boxes)))
    return faults


def _section(number: int, question: Question, with_answers: bool) -> Section:
    """One question as a section. Its text is a row, since a heading is not wrapped."""
    rows = [("", question.text), ("", owner_of(question).instruction())]
    if question.picture:
        rows.append(("", _("It has a picture.")))
    rows += [(f"{letter})", choice) for letter, choice in question.lettered.items()]
    if with_answers:
        rows += [(_("Right"), answer) for answer in answer_slide("", question).right_items]
        rows.append((_("Why"), question.explanation))
    heading = joined(_("Question {number}", number=number), question.topic, between=" · ")
    return Section(heading, tuple((term, readable(text)) for term, text in rows if text))
