from contextlib import closing
from pathlib import Path

import click

from engine.errors import BadFile, BadRequest, DealhouseError
from engine.hosting.past_shows import PastShow, find_show, past_show_at, past_shows
from engine.hosting.runner import Runner
from engine.quiz.formulas import readable
from engine.quiz.writer import write_quiz
from engine.show.findings import hard_questions, people_behind, question_results
from engine.show.results import results_of
from engine.show.state import ShowState
from engine.store.files import write_bytes
from engine.store.home import is_show_file
from engine.store.logs.reader import read_log
from engine.store.output_files import check_writable
from engine.words.text import format_percent, joined
from engine.words.translation import _, ngettext
from frontends.cli import options
from frontends.html_pages.game import game_page
from frontends.printing.progress import progress
from frontends.printing.text import print_json, print_line, print_message, print_sections
from frontends.services.languages import use_language_for
from frontends.services.preferences import taste_in_use
from frontends.show.report.figures import report_fields, write_gradebook
from frontends.show.report.saving import (
    about_show,
    report_path,
    set_accepted,
    whole_debrief,
    write_report,
)
from frontends.show.report.spreadsheets import save_results


@click.command(
    "report",
    epilog=options.example(
        "report --open",
        "report --out grades.xlsx --missed again.csv",
        "report --accept 7=Pariss",
        "report game.jsonl",
    ),
)
@click.argument("name", metavar="[SHOW | LOG]", required=False)
@click.option(
    "--out",
    metavar="FILE",
    type=options.PATH,
    help="A page (.html), or a row for each pupil (.xlsx or .csv).",
)
@click.option(
    "--missed",
    metavar="FILE",
    type=options.PATH,
    help="Write the questions that under half got right as a quiz (.xlsx, .csv or .tsv).",
)
@click.option(
    "--accept",
    "accepted",
    metavar="N=ANSWER",
    multiple=True,
    help="First count this typed answer to question N as right.",
)
@click.option("--open", "opens", is_flag=True, help="Open what was written.")
@options.as_json
@options.language
def command(
    name: str | None,
    out: Path | None,
    missed: Path | None,
    accepted: tuple[str, ...],
    opens: bool,
    as_json: bool,
) -> None:
    """Say what a class knows, or share one game.

    SHOW is an id that `dealhouse shows` lists, or a show's folder or file. The default is the one
    that began last. For LOG, a saved game, it writes the review as a page.
    """
    is_game = name is not None and Path(name).is_file() and not is_show_file(Path(name))
    if is_game and (missed or accepted):
        raise BadRequest("--missed and --accept are for a show, and this is the log of one game.")
    _check_output("--out", out, (".html",) if is_game else (".html", ".xlsx", ".csv"))
    _check_output("--missed", missed, (".xlsx", ".csv", ".tsv", ".txt"))
    if out and missed and out.resolve() == missed.resolve():
        raise BadRequest(f"--out and --missed need different files, and both name {out}.")
    if name and is_game:
        out = _write_game_page(Path(name), out)
        fields = {"path": str(out)}
    else:
        past = _with_accepted(find_show(name) if name else _latest_show(), accepted)
        show = past.readable_state()
        use_language_for(show.game.header.rules)
        if out or opens or not as_json:
            out = _write_report(out or report_path(past.path), show)
        if missed:
            _write_missed(missed, show)
        if not as_json:
            print_line(joined(past.title, about_show(past), between=" · "))
            _print_summary(show)
        fields = report_fields(show)
    if as_json:
        print_json(fields)
    elif out and out.suffix.lower() != ".html":
        print_line(_("Saved as a spreadsheet: {path}", path=out))
    else:
        print_line(_("The report is saved as {path}", path=out))
    if opens:
        click.launch(str(out))


def _check_output(flag: str, path: Path | None, suffixes: tuple[str, ...]) -> None:
    if path and path.suffix.lower() not in suffixes:
        raise BadRequest(f"{flag} takes a file that ends in {' or '.join(suffixes)}, not {path}.")
    if path:
        check_writable(path)


def _latest_show() -> PastShow:
    if (show := next(past_shows(), None)) is None:
        raise DealhouseError(_("There is no saved show yet."))
    return show


def _with_accepted(past: PastShow, accepted: tuple[str, ...]) -> PastShow:
    parts = [text.partition("=") for text in accepted]
    if not all(number.strip().isdecimal() and answer for number, _equals, answer in parts):
        raise BadRequest('--accept takes the number of a question and an answer, as in "7=Pariss".')
    if not accepted:
        return past
    with closing(Runner.resume(past.path)) as runner:
        try:
            for number, _equals, answer in parts:
                set_accepted(runner, int(number), answer, is_accepted=True)
        finally:
            outcomes = save_results(runner)
    for outcome in outcomes:
        if isinstance(outcome, BadFile):
            raise outcome
    return past_show_at(past.path)


def _write_game_page(log: Path, out: Path | None) -> Path:
    table = read_log(log).table
    use_language_for(table.header.rules)
    with progress(_("Working it out…")) as on_progress:
        page = game_page(table, taste_in_use(), on_progress)
    write_bytes(out := out or log.with_name(f"{log.stem}-review.html"), page)
    return out


def _write_report(out: Path, show: ShowState) -> Path:
    if out.suffix.lower() == ".html":
        with progress(_("Working it out…")) as on_progress:
            write_report(out, show, whole_debrief(show, on_progress))
    elif results_of(show).people:
        write_gradebook(out, show)
    else:
        raise DealhouseError(_("Nobody has joined yet."))
    return out


def _write_missed(path: Path, show: ShowState) -> None:
    hard = sorted(
        hard_questions(question_results(show, results_of(show))), key=lambda one: one.number
    )
    if not hard:
        print_message(_("There is no question that under half got right, so no quiz is written."))
        return
    write_quiz(path, [one.question for one in hard])
    saved = ngettext(
        "{count} question is saved as {path}",
        "{count} questions are saved as {path}",
        len(hard),
        path=path,
    )
    print_message(saved)


def _print_summary(show: ShowState) -> None:
    results = results_of(show)
    questions = question_results(show, results)
    hard = [
        (format_percent(one.tally.share), f"{one.number}. {readable(one.question.text)}")
        for one in hard_questions(questions)
    ]
    behind = [(f"{one.right}/{one.asked}", one.name) for one in people_behind(results)]
    sections = (_("What to teach again"), hard), (_("Who needs help"), behind)
    print_sections(section for section in sections if section[1])
