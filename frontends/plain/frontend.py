"""The frontend `plain`: one question and one answer a line."""

from engine.core.game import Command
from engine.core.spelling import HELPS
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.words.text import listed
from engine.words.translation import _
from frontends.app.session import SavedSession
from frontends.plain.lines import ask
from frontends.reports.printing import print_line, print_message, print_sections
from frontends.reports.saved_game import how_to_reopen
from frontends.scene.presenting.game_folders import presenter_for
from frontends.scene.presenting.presentation import Moment
from frontends.scene.presenting.presenter import Presenter


def play(session: SavedSession) -> None:
    """Until the game ends or the player quits."""
    table, bot = _introduce(session), session.bot
    if not bot:
        print_line(_('Type "quit" to save and stop, or "help" for the answers that you can give.'))
    try:
        table.subscribe(lambda update: print_line(update.sentence))
        while table.turn and (command := bot() if bot else _ask_for_move(table)):
            table.play(command)
    except BaseException:
        print_message(how_to_reopen(table, session.game.path))
        raise
    print_line(how_to_reopen(table, session.game.path))


def replay(session: SavedSession) -> None:
    _introduce(session)
    for sentence in session.log_book:
        print_line(sentence)
    if not session.finished:
        print_line(_("The game was left here, unfinished."))


def _introduce(session: SavedSession) -> Table:
    table = session.game.table
    if session.game.notice:
        print_message(session.game.notice)
    print_line(f"{table.header.rules.name}: {table.game.describe(table.header.rules)}.")
    return table


def _ask_for_move(table: Table) -> Command | None:
    if wrap_up := table.game.wrap_up(table.view):
        return wrap_up
    presenter = presenter_for(table)
    shown = presenter.present(Moment(table.view, playing=True, is_players_turn=True))
    words = [f"{move.id} {_('AMOUNT')}" if move.takes_amount else move.id for move in shown.moves]
    words += ["advice"] * presenter.has_advice
    for line in shown.status:
        print_line(line)
    while (answer := ask(shown.question)) is not None:
        if answer.lower() in HELPS:
            print_line(_("Type {answers}.", answers=listed([*words, "quit"], "or")))
        elif answer.lower() == "advice" and presenter.has_advice:
            _advise(presenter, table)
        else:
            try:
                command = table.read_move(answer)
                table.game.decide(table.state, command)
                return command
            except IllegalMove as refusal:
                print_line(str(refusal))
    return None


def _advise(presenter: Presenter, table: Table) -> None:
    from frontends.app.background import results_of
    from frontends.app.preferences import remembered_taste

    if task := presenter.advice(table.view, remembered_taste()):
        print_sections([*results_of(task)][-1])
    else:
        print_line(_("Ask again when there is an offer."))
