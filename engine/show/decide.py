"""The rules of a show: which events a command causes, or why it is refused."""

from engine.core.game import Command, Seat
from engine.core.header import Header, Show
from engine.errors import IllegalMove
from engine.quiz.asking import owner_of
from engine.show import commands as do
from engine.show import dealer
from engine.show import events as ev
from engine.show.dealer import MoveBuilder
from engine.show.events import Showing, Step, Verdict
from engine.show.marks import mark_answers, toggle_accepted
from engine.show.people import check_is_present, decide_about_people
from engine.show.prizes import prize_called, prizes_left
from engine.show.state import ShowState
from engine.show.steps import are_answers_open, people_asked, people_asked_for_fun, possible_answers
from engine.words.text import listed
from engine.words.translation import _


def decide(show: ShowState, seat: Seat, command: Command) -> tuple[ev.ShowEvent, ...]:
    """The events that a command causes, with all that the dealer does in answer.

    There are none if nothing changes.
    """
    move = MoveBuilder(show)
    match seat, command:
        case _any, do.AboutPeople():
            move.add(*decide_about_people(show, seat, command))
        case Seat.PLAYER, do.Answer(person, text, decimal_mark):
            _answer(move, check_is_present(show, person), text, decimal_mark)
        case Seat.PLAYER | Seat.HOST, do.PlayOn():
            move.add(ev.PlayingOn())
        case Seat.HOST, do.ShowCommand():
            _obey_host(move, command)
        case Seat.PLAYER | Seat.BANKER, _move if not isinstance(command, do.ShowCommand):
            _check_game_may_move(show, seat, command)
            move.move_game(seat, command)
            move.begin_next_step()
        case _any:
            raise IllegalMove(f"The {seat} cannot do that.")
    dealer.take_dealers_turns(move)
    return tuple(move.events)


def _obey_host(move: MoveBuilder, command: do.ShowCommand) -> None:
    show = move.show
    match command:
        case do.BeginGame(header):
            _check_is_next(show, header)
            dealer.begin_game(move, header)
        case do.Start():
            _require(show.step is Step.LOBBY, _("The show has already started."))
            move.begin_next_step()
        case do.EndShow():
            _end(move)

        case do.CloseAnswers(waits):
            _require(are_answers_open(show), _("There are no answers to close now."))
            if show.question is None:
                dealer.close_decisions(move)
            else:
                move.add(mark_answers(show, show.question), ev.StepBegun(Step.ANSWER))
            _go_on_unless(waits, move)
        case do.MarkAnswer(right, waits):
            question, person = _spoken_question(show)
            mark = ev.Mark(person, Verdict.RIGHT if right else Verdict.WRONG)
            move.add(ev.Marked(question, (mark,)), ev.StepBegun(Step.ANSWER, person))
            _go_on_unless(waits, move)
        case do.ShowAnswer():
            question, person = _spoken_question(show)
            move.add(ev.StepBegun(Step.ANSWER, person, question))
        case do.SkipQuestion():
            move.add(ev.QuestionSkipped(_open_question(show)))
            move.begin_next_step()
        case do.ToggleAccepted(answer, place):
            move.add(toggle_accepted(show, answer, place))
        case do.WithdrawQuestion():
            _require(can_withdraw(show), _("There is no closed question to withdraw."))
            move.add(ev.QuestionWithdrawn(len(show.marked) - 1))
        case do.GoOn() if show.step is Step.ANSWER:
            _require(show.question is None, _("The answer must be marked first."))
            dealer.leave_result(move)
        case do.GoOn():
            _require(show.shows_result, _("The room is not looking at an answer."))
            move.add(ev.ShowingSet(Showing.NOTHING))
        case do.PickAtRandom() if show.step is Step.ENDED and show.person:
            move.add(ev.PrizeTaken(show.person, min(prizes_left(show))))
        case do.PickAtRandom():
            _require(show.step is Step.PICKING, _("It is not time to pick a case."))
            dealer.pick_at_random(move)
            move.begin_next_step()

        case do.SetPause(is_paused):
            _require(show.plan.runs_itself, _("This show goes at your pace, so it needs no pause."))
            if is_paused != show.is_paused:
                move.add(ev.PauseSet(is_paused))
        case do.ShowScores():
            _require(show.turn is None, _("Finish this game first."))
            move.add(ev.ShowingSet(Showing.SCORES))
        case do.ToggleShowing(Showing.MEAN) if not show.hosting.has_mean(show.view):
            raise IllegalMove(_("There is no mean to show, as the prizes have no values on show."))
        case do.ToggleShowing(showing):
            move.add(ev.ShowingSet(Showing.NOTHING if show.showing is showing else showing))
        case do.ToggleFingerprint():
            move.add(ev.FingerprintSet(not show.shows_fingerprint))
        case do.SetAddress(address):
            _set_address(move, address)
        case do.NoteSheet(digest):
            move.add(ev.SheetNoted(digest))
        case _:
            raise IllegalMove("The host cannot do that.")


def can_withdraw(show: ShowState) -> bool:
    """Whether the last question can be withdrawn, which is so until the next pick.

    On a stage the host takes a mark back with an undo.
    """
    is_recent = (show.shows_result or show.step is Step.PICKING) and show.last_closed is None
    has_one = bool(show.marked) and not show.marked[-1].is_withdrawn
    return show.plan.everybody_plays and is_recent and has_one


def _answer(move: MoveBuilder, person: int, text: str, decimal_mark: str) -> None:
    show = move.show
    if show.step is Step.ENDED and person == show.person:
        move.add(ev.PrizeTaken(person, prize_called(show, text)))
        return
    if show.step is Step.PICKING:
        _require(person == show.person, _("It is not your pick."))
        case = _one_of(possible_answers(show), text)
        move.move_game(Seat.PLAYER, show.plugin.parse(show.view, case))
        move.begin_next_step()
        return
    is_asked = person in people_asked(show) or person in people_asked_for_fun(show)
    _require(is_asked, _("There is nothing for you to answer now."))
    if show.question is None:
        answer = _one_of(possible_answers(show), text)
    else:
        question = show.plan.questions[show.question]
        answer = owner_of(question).read(question, text)
    if answer != show.answers.get(person):  # a double tap counts once
        move.add(ev.Answered(person, answer, decimal_mark))


def _one_of(possible: tuple[str, ...], answer: str) -> str:
    for one in possible:
        if one.casefold() == answer.strip().casefold():
            return one
    raise IllegalMove(_("Answer with {answers}.", answers=listed(possible, "or")))


def _go_on_unless(waits: bool, move: MoveBuilder) -> None:
    if not waits:
        dealer.leave_result(move)
        dealer.take_dealers_turns(move)
        move.add(ev.ShowingSet(Showing.RESULT))


def _end(move: MoveBuilder) -> None:
    if move.show.turn is not None:
        dealer.end_game(move)
    if move.show.step is not Step.ENDED:
        move.add(ev.StepBegun(Step.ENDED))
    move.add(ev.ShowingSet(Showing.SCORES))


def _set_address(move: MoveBuilder, address: ev.Address) -> None:
    """Records the server's address.

    Phones cannot follow a show that moves, so the room is shown the new code and has time.
    """
    show, before = move.show, move.show.address
    move.add(ev.AddressSet(address))
    has_moved = before and (before.shown, before.port) != (address.shown, address.port)
    if has_moved and show.step is not Step.LOBBY and show.step is not Step.ENDED:
        move.add(ev.ShowingSet(Showing.HOW_TO_JOIN))
        if show.plan.runs_itself:
            move.add(ev.PauseSet(True))


def _open_question(show: ShowState) -> int:
    if show.question is None:
        raise IllegalMove(_("No question is waiting for a mark."))
    return show.question


def _spoken_question(show: ShowState) -> tuple[int, int]:
    """The question that waits for the host's mark, and the person who was asked."""
    question = _open_question(show)
    if show.person is None:
        raise IllegalMove(_("Answers from phones are marked when you close them."))
    return question, show.person


def _check_game_may_move(show: ShowState, seat: Seat, command: Command) -> None:
    _require(show.turn is not None, _("The game is over."))
    _require(show.step is not Step.LOBBY, _("The show has not started yet."))
    _require(show.step is not Step.ANSWER, _("The room is still looking at the result."))
    if seat is Seat.BANKER and show.plan.everybody_plays:
        show.hosting.check_offer_suits_phones(show.view, command)
    if seat is Seat.PLAYER and are_answers_open(show):
        raise IllegalMove(_("People are answering on their phones. Close the answers first."))
    if seat is Seat.PLAYER and show.step is Step.ASKING:
        raise IllegalMove(_("The question must be answered first."))


def _check_is_next(show: ShowState, header: Header) -> None:
    _require(show.turn is None, _("Finish this game first."))
    _require(not show.prizes_taken, _("The prizes have been handed out, so the show is over."))
    expected = Show(show.header.id, show.next_number, show.header.contestants)
    _require(header.show == expected, f"That is not game {expected.number} of this show.")


def _require(condition: bool, refusal: str) -> None:
    if not condition:
        raise IllegalMove(refusal)
