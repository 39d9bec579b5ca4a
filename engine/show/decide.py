"""The rules of a show: which events a command causes, or why it is refused."""

from engine.core.game import Command, Drawn, Event, Seat
from engine.core.header import Header, Show
from engine.core.turns import check_turn
from engine.errors import IllegalMove
from engine.show import commands as do
from engine.show import events as ev
from engine.show.phones.commands import COMMANDS as PHONE_COMMANDS
from engine.show.phones.decide import check_move_suits_phones, decide_for_crowd
from engine.show.phones.events import Picked, PickLeftToDealer
from engine.show.state import Showing, ShowState
from engine.words.translation import _

Events = tuple[Event, ...]


def decide(show: ShowState, seat: Seat, command: Command) -> Events:
    match seat, command:
        case Seat.HOST, do.BeginGame(header):
            _check_is_next(show, header)
            return (ev.GameBegun(header),)
        case _any if not show.games:
            raise IllegalMove("A show begins with a game.")
        case _any if isinstance(command, PHONE_COMMANDS):
            event = decide_for_crowd(show, seat, command)
            is_pick = isinstance(event, Picked | PickLeftToDealer)
            return (*_answer_put_away(show), event) if is_pick else (event,)
        case Seat.HOST, do.MarkAnswer() if show.plan.phones:
            raise IllegalMove(_("Answers from phones are marked when you close them."))
        case Seat.HOST, do.MarkAnswer(right):
            if show.question is None:
                raise IllegalMove(_("No question is waiting for a mark."))
            pick = show.hosting.picks_made(show.view)
            return ev.AnswerMarked(pick, show.question, show.team, right), ev.AnswerShown()
        case Seat.HOST, do.SkipQuestion():
            if show.question is None:
                raise IllegalMove(_("No question is waiting for a mark."))
            return *_answer_put_away(show), ev.QuestionSkipped(show.question)
        case Seat.HOST, do.PutAnswerAway():
            if not show.shows_answer:
                raise IllegalMove(_("The room is not looking at an answer."))
            return _answer_put_away(show)
        case Seat.HOST, do.ToggleFingerprint():
            return (ev.FingerprintHidden() if show.shows_fingerprint else ev.FingerprintShown(),)
        case Seat.HOST, do.ToggleMean():
            if not show.hosting.has_mean(show.view):
                raise IllegalMove(
                    _("There is no mean to show, as the prizes have no values on show.")
                )
            return (ev.MeanHidden() if show.showing is Showing.MEAN else ev.MeanShown(),)
        case Seat.HOST, do.ShowScores() | do.ShowFinale():
            if show.turn is not None:
                raise IllegalMove(_("Finish this game first."))
            is_finale = isinstance(command, do.ShowFinale) or show.has_had_its_last_contestant
            return (ev.FinaleShown() if is_finale else ev.ScoresShown(),)
        case Seat.HOST | Seat.PLAYER, do.PlayOn():
            return (ev.PlayingOn(),)
        case _any, do.ShowCommand():
            raise IllegalMove(f"The {seat} cannot do that.")
        case Seat.PLAYER | Seat.BANKER, _move if show.plan.phones and show.turn is not None:
            check_move_suits_phones(show, seat, command)
        case Seat.PLAYER, _move if show.question is not None:
            raise IllegalMove(_("The question must be answered first."))
        case Seat.PLAYER | Seat.BANKER, _move if show.turn is Seat.DEALER:
            raise IllegalMove(_("It is the dealer's move."))
        case Seat.DEALER, _move if show.turn is not Seat.DEALER:
            raise IllegalMove("The dealer has no move to make.")
        case Seat.DEALER, _move:  # he does not wait for the host, so the answer stays up
            return _decide_in_game(show, seat, command)
    return *_answer_put_away(show), *_decide_in_game(show, seat, command)


def decide_carried_over(show: ShowState, seat: Seat, command: Command) -> Events:
    """For a move from the first format, which did not keep the order of its marks and moves."""
    match seat, command:
        case Seat.HOST, do.BeginGame(header):
            return (ev.GameBegun(header),)
        case _any if not show.games:
            raise IllegalMove("A show begins with a game.")
        case Seat.HOST, do.CarryMarkOver(question, team, right):
            if not 0 <= question < len(show.plan.questions):
                raise IllegalMove(f"There is no question {question}.")
            return (ev.AnswerMarked(show.hosting.picks_made(show.view), question, team, right),)
        case _any, do.ShowCommand():
            return decide(show, seat, command)
    return _decide_in_game(show, seat, command)


def seat_in_game(seat: Seat, command: Command) -> Seat:
    """The game knows of no quiz, so it takes a pick that the dealer made for the player's."""
    if seat is Seat.DEALER and not isinstance(command, Drawn):
        return Seat.PLAYER
    return seat


def _answer_put_away(show: ShowState) -> Events:
    return (ev.AnswerPutAway(),) if show.shows_answer else ()


def _decide_in_game(show: ShowState, seat: Seat, command: Command) -> Events:
    check_turn(show.plugin, show.game.state, seat_in_game(seat, command), command)
    return show.plugin.decide(show.game.state, command)


def _check_is_next(show: ShowState, header: Header) -> None:
    if show.turn is not None:
        raise IllegalMove(_("Finish this game first."))
    expected = Show(show.header.id, show.next_number, show.header.contestants)
    if header.show != expected or header.plugin != show.header.plugin:
        raise IllegalMove(f"That is not game {expected.number} of this show.")
    if show.games and header.rules != show.hosting.next_rules(show.view):
        raise IllegalMove("That game does not have the board that the last one left.")
