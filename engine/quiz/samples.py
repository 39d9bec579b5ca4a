"""The editions of a lesson and of an experiment, and a few questions to try a lesson with."""

from pathlib import Path

import tomlkit

from engine.core.header import Setup
from engine.quiz.question import Question
from engine.store.rules.setups import setup_from_text
from engine.words.translation import _, pgettext


def classroom_edition() -> Setup:
    """The edition of a lesson.

    Its board is flat, so that right answers count for more than luck. It is in points, so that the
    teacher owes nobody a prize.
    """
    rules = {
        "name": _("The Big Class Deal"),
        "currency": pgettext("currency", "points"),
        "prizes": [*range(100, 1001, 100), 2000],
        "rounds": [3, 2, 2, 1, 1],
        "banker": {"kind": "share", "percent": [75, 85, 90, 95, 100], "step": 10},
    }
    return setup_from_text(Path("classroom.toml"), tomlkit.dumps(rules))


def experiment_edition() -> Setup:
    """The edition of an experiment.

    Its first offer suits the very cautious, and its last the bold.
    """
    rules = {
        "name": _("The Risk Experiment"),
        "currency": "$",
        "prizes": [1, 10, 100, 500, 1000, 5000, 10_000, 50_000, 100_000, 250_000, 500_000, 10**6],
        "rounds": [1] * 10,
        "banker": {"kind": "share", "percent": [60, 68, 75, 82, 88, 93, 98, 102, 106, 110]},
    }
    return setup_from_text(Path("experiment.toml"), tomlkit.dumps(rules))


def sample_questions() -> tuple[Question, ...]:
    planets = _("Mars"), _("Jupiter"), _("Saturn"), _("Venus")
    oceans = _("The Atlantic"), _("The Indian Ocean"), _("The Pacific")
    colours = _("Green"), _("Orange"), _("Purple")
    return (
        Question(_("What is 7 × 8?"), "56", ("54", "56", "64")),
        Question(_("Which planet is the largest?"), planets[1], planets),
        Question(_("How many legs does a spider have?"), "8", ("6", "10", "8", "12")),
        Question(_("What is a quarter of 48?"), "12"),
        Question(_("Which colour do blue and yellow paint make?"), colours[0], colours),
        Question(_("Which ocean is the largest?"), oceans[2], oceans),
        Question(_("How many minutes are in two and a half hours?"), "150"),
        Question(_("Which fraction is the largest?"), "3/4", ("3/4", "2/3", "5/8", "7/10")),
        Question(_("What is the next prime after 23?"), "29", ("25", "27", "31", "29")),
        Question(
            _("Two coins are tossed. What is the chance of two heads?"),
            "1/4",
            ("1/2", "1/4", "1/3"),
        ),
    )
