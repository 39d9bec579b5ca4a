"""The frontend `plain`: one question and one answer a line."""

from engine.core.game import Command, GameEnded
from engine.core.spelling import HELPS, is_one_of
from engine.core.table import Table
from engine.errors import BadRequest, IllegalMove
from engine.store.settings import load_settings
from engine.words.text import listed
from engine.words.translation import _
from frontends.plain.lines import ask
from frontends.printing.saved_game import how_to_reopen
from frontends.printing.text import print_line, print_message, print_report, print_sections
from frontends.screens.presenting.game_folders import presenter_for
from frontends.screens.presenting.presentation import Moment
from frontends.screens.presenting.presenter import Presenter
from frontends.services.preferences import taste_in_use
from frontends.services.session import SavedSession, WatchedBot
from frontends.services.sharing import print_lines_to_share


def play(session: SavedSession) -> None:
    """Plays until the game ends or the player quits."""
    table, bot = _introduce(session), session.bot
    if not bot:
        print_line(_('Type "quit" to save and stop, or "help" for the answers that you can give.'))
    try:
        _narrate(table)
        while table.turn and (command := _ask_bot(bot) if bot else _ask_for_move(table)):
            before = table.seq
            try:
                table.play(command)
            finally:  # the player's move stands even if the banker fails
                _narrate(table, after=before)
    except BaseException:
        print_message(how_to_reopen(table, session.game.path))
        raise
    print_lines_to_share(table)
    print_line(how_to_reopen(table, session.game.path))


def replay(session: SavedSession) -> None:
    table = _introduce(session)
    _narrate(table)
    if not session.finished:
        print_line(_("The game was left here, unfinished."))


def _introduce(session: SavedSession) -> Table:
    table = session.game.table
    if session.game.notice:
        print_message(session.game.notice)
    print_line(f"{_(table.header.rules.name)}: {table.game.describe(table.header.rules)}.")
    return table


def _narrate(table: Table, after: int = 0) -> None:
    """Prints new events. Only they go to standard output, so that a seed always prints the same."""
    presenter, has_remarks = presenter_for(table), load_settings().remarks
    for update in table.updates(after):
        print_line(update.sentence)
        moment = Moment(update.view, update.event, playing=True, has_remarks=has_remarks)
        if isinstance(update.event, GameEnded):
            ending = presenter.dialog(moment._replace(facts=_facts(presenter)))
            for line in filter(None, ending.lines if ending else ()):
                print_message(line)
            if epilogue := presenter.epilogue(update.view, taste_in_use()):
                print_message(next(epilogue.results()))
        if remark := presenter.remark(moment):
            print_message(remark)


def _facts(presenter: Presenter) -> object:
    if (task := presenter.facts()) is None:
        return None
    return next(task.results())


def _ask_bot(bot: WatchedBot) -> Command:
    command, reason = bot()
    if reason:
        print_message(reason)
    return command


def _ask_for_move(table: Table) -> Command | None:
    if wrap_up := table.game.wrap_up(table.view):
        return wrap_up
    presenter = presenter_for(table)
    shown = presenter.present(Moment(table.view, playing=True, is_players_turn=True))
    words = [
        _(move.id) + " " + _("AMOUNT") if move.takes_amount else _(move.id) for move in shown.moves
    ]
    if presenter.has_advice and table.allows_advice:
        words += [_("advice"), _("figures")]
    words += [_("rules"), _("quit")]
    for line in shown.status:
        print_line(line)
    while (answer := ask(shown.question)) is not None:
        if is_one_of(answer, *HELPS):
            print_line(_("Type {answers}.", answers=listed(words, "or")))
        elif is_one_of(answer, "advice", "figures") and presenter.has_advice:
            _advise(presenter, table, in_figures=is_one_of(answer, "figures"))
        elif is_one_of(answer, "rules") and "rules" not in (move.id for move in shown.moves):
            print_sections(presenter.help(table.game, table.header.rules)[:1])
            print_line(presenter.in_words(_facts(presenter)))
        else:
            try:
                command = table.read_move(answer)
                table.game.decide(table.state, command)
                return command
            except IllegalMove as refusal:
                print_line(str(refusal))
    return None


def _advise(presenter: Presenter, table: Table, *, in_figures: bool) -> None:
    try:
        table.check_allows_advice()
    except BadRequest as refusal:
        print_line(str(refusal))
        return
    if task := presenter.advice(table.view, taste_in_use()):
        if in_figures:
            print_sections([*task.results()][-1].printed_terms)
        else:
            print_report(next(task.results()))
    else:
        print_line(presenter.without_advice(table.view))
