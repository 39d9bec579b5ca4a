from pathlib import Path

import click

from engine.errors import BadFile
from engine.hosting.saved_shows import verify_show
from engine.store.home import expand_logs, is_show_file
from engine.store.logs.reader import verify_log
from frontends.cli import options
from frontends.printing.saved_game import standing
from frontends.printing.text import counted, print_json, print_message, print_paragraph


@click.command("verify", epilog=options.example("verify game.jsonl", "verify saved-games/"))
@options.logs
@options.as_json
def command(logs: tuple[Path, ...], as_json: bool) -> None:
    """Check saved games against their rules.

    Each LOG is a log, a show's file or a folder of them. Every move is decided again, and the first
    bad line of a file is named. The exit status is 1 if any file fails.
    """
    results = [_checked(path, quietly=as_json) for path in expand_logs(logs, with_shows=True)]
    failed = sum(not result["ok"] for result in results)
    if as_json:
        print_json({"ok": not failed, "logs": results})
    elif len(results) > 1:
        print_paragraph(f"{counted(len(results), 'log')} checked, {failed:,} failed.")
    if failed:
        raise click.exceptions.Exit(1)


def _checked(path: Path, *, quietly: bool) -> dict[str, object]:
    try:
        about = _checked_show(path) if is_show_file(path) else _checked_game(path)
    except BadFile as error:
        print_message(f"FAILED {error}")
        return {"log": str(path), "ok": False, "line": error.line, "error": error.cause}
    if not quietly:
        print_paragraph(f"{path}: {about}", bullet="ok     ")
    return {"log": str(path), "ok": True, "line": None, "error": None}


def _checked_game(path: Path) -> str:
    table = verify_log(path)
    rules = table.header.rules
    return f"{rules.name} ({table.game.describe(rules)}), {standing(table)}"


def _checked_show(path: Path) -> str:
    show = verify_show(path)
    games = counted(len(show.games), "game")
    marks = counted(sum(len(question.marks) for question in show.marked), "mark")
    return f"a show of {show.game.header.rules.name}, with {games} and {marks}"
