"""Turning a show of an older format into one of today's, with the same marks and scores.

The old formats did not store the room's marks or the teams' scores. So the rules by which they
were worked out are kept here, and must never change.
"""

import re
import unicodedata
from collections import Counter
from fractions import Fraction
from pathlib import Path

from attrs import evolve

from engine.core.dealer import Draw
from engine.core.game import Seat
from engine.core.header import Header
from engine.errors import BadFile, IllegalMove
from engine.hosting.old_formats import OldMove, OldShow
from engine.hosting.show_file import encode_show, hosted_plugin
from engine.quiz.question import LETTERS
from engine.show import dealer
from engine.show import events as ev
from engine.show.dealer import MoveBuilder
from engine.show.events import DEALER, Mark, Showing, Step, TeamShare, Verdict
from engine.show.history import Move
from engine.show.results import GameResult, results_of
from engine.show.state import ShowState
from engine.show.steps import possible_answers
from engine.store.logs.checking import compare
from engine.store.logs.decode import Decoder, Fields, with_rules_decoded
from engine.store.strict import BadJson, structure
from engine.words.translation import _

_FRACTION = re.compile(r"(-?)(?:(\d{1,9}) )?(\d{1,9}) ?/ ?([1-9]\d{0,8})")
_DECIMAL = re.compile(r"-?(\d{1,30}([.,]\d{0,30})?|[.,]\d{1,30})")
_NOT_CARRIED_OVER = ("Picked", "PickLeftToDealer", "MeanShown", "MeanHidden", "HowToJoinSet")
"""Old events that today's format has no use for.

A pick is in the move that follows it, and the rest were on the screen for a moment.
"""


def upgrade(path: Path, old: OldShow) -> bytes:
    """The whole show, as a file of today's format has it."""
    moves: list[Move] = []
    line = None
    header = evolve(old.header, plan=evolve(old.header.plan, scores_winnings_alone=True))

    def keep(seat: Seat) -> MoveBuilder:
        if move.events:
            moves.append(Move(len(moves) + 2, seat, tuple(move.events)))
        return MoveBuilder(move.show)

    try:
        move = MoveBuilder(ShowState(header, hosted_plugin(header.plugin)))
        decoder = Decoder(move.show.plugin)
        for old_move in old.moves:
            line = old_move.line
            move = keep(_convert(move, old_move, decoder))
    except (BadJson, IllegalMove) as error:
        raise BadFile(path, str(error), line) from None
    except (LookupError, ValueError):
        raise BadFile(path, "this move does not fit what has happened so far", line) from None
    if move.show.games:
        move.add(*_old_shares(move.show, old.began_in_format_1))
        dealer.take_dealers_turns(move)
        keep(Seat.DEALER)
    return encode_show(header, moves)


def _convert(move: MoveBuilder, old: OldMove, decoder: Decoder) -> Seat:
    """Adds today's events for an old move, and returns the seat whose move it now is."""
    show = move.show
    events = [event for event in old.events if event.get("type") != "AnswerPutAway"]
    if not events:
        if show.step is Step.ANSWER and show.hosting.has_shared_pick(show.view):
            move.begin_next_step()
        else:
            move.add(ev.ShowingSet(Showing.NOTHING))
        return old.seat
    if old.command["type"] not in decoder.command_names:
        for event in events:
            _convert_event(move, event)
        return old.seat
    seat = mover = old.seat
    if seat is Seat.PLAYER and show.step is Step.ASKING:
        cause = _("marks of game {number} are missing from it. Put the whole file back to go on.")
        raise BadJson(cause.format(number=show.game.number))
    if seat is not Seat.BANKER and show.plugin.turn(show.game.state) is Seat.PLAYER:
        is_chosen = show.step is not Step.ANSWER and show.person != DEALER
        seat, mover = Seat.PLAYER if is_chosen else Seat.DEALER, Seat.PLAYER
    move.move_game(mover, decoder.command(old.command))
    for written, decided in zip(events, move.show.game.moves[-1].events, strict=True):
        compare(decoder.event(written), decided, "the rules give")
    if show.step is not Step.LOBBY or not show.plan.everybody_plays:
        move.begin_next_step()
    return seat


def _convert_event(move: MoveBuilder, event: Fields) -> None:
    show = move.show
    match event:
        case {"type": "GameBegun", "header": fields}:
            header = structure(fields, Header, "header")
            dealer.begin_game(move, with_rules_decoded(show.plugin, header))
        case {
            "type": "AnswerMarked",
            "question": int(question),
            "team": team,
            "right": bool(right),
        }:
            person = show.game.person or show.plan.teams.index(team) + 1
            move.add(ev.Marked(question, (Mark(person, _verdict(right)),)))
            move.begin_next_step()
        case {"type": "AnswerShown"}:
            move.add(ev.ShowingSet(Showing.RESULT))
        case {"type": "QuestionSkipped", "question": int(question)}:
            move.add(ev.QuestionSkipped(question))
            move.begin_next_step()
        case {"type": "Answered", "person": int(person), "answer": str(answer)}:
            move.add(ev.Answered(person, answer))
        case {"type": "AnswersClosed", "waits": bool(waits)}:
            _close_answers(move, waits)
        case {"type": "AcceptedSet", "answer": str(form), "is_accepted": bool(is_accepted)}:
            _accept(move, form, is_accepted)
        case {"type": "Started"}:
            move.begin_next_step()
        case {"type": "PickGiven", "person": int(person)}:
            move.add(ev.StepBegun(Step.PICKING, person))

        case {"type": "Joined", "person": int(person), "name": str(name), "team": str(team)}:
            move.add(ev.Joined(person, name, team, event["token_hash"]))
        case {"type": "Renamed", "person": int(person), "name": str(name)}:
            move.add(ev.Renamed(person, name))
        case {"type": "Removed", "person": int(person)}:
            move.add(ev.Removed(person))
        case {"type": "SeatFreed" | "SeatTaken", "person": int(person)}:
            move.add(ev.PhoneChanged(person, event.get("token_hash", "")))
        case {"type": "DoorSet", "is_shut": bool(is_shut)}:
            move.add(ev.DoorSet(is_shut))
        case {"type": "AddressSet", "address": fields}:
            move.add(ev.AddressSet(structure(fields, ev.Address, "address")))

        case {"type": "FinaleShown"}:
            move.add(ev.StepBegun(Step.ENDED), ev.ShowingSet(Showing.SCORES))
        case {"type": "ScoresShown"}:
            move.add(ev.ShowingSet(Showing.SCORES))
        case {"type": "FingerprintShown" | "FingerprintHidden" as kind}:
            move.add(ev.FingerprintSet(kind == "FingerprintShown"))
        case {"type": "PlayingOn"}:
            move.add(ev.PlayingOn())
        case _ if event.get("type") not in _NOT_CARRIED_OVER:
            raise BadJson("this is no event of a show, or one of its fields is wrong")


def _close_answers(move: MoveBuilder, waits: bool) -> None:
    """Adds the events that close a question or an offer.

    Whoever joined after a game's first offer had closed did not play it.
    """
    show, people = move.show, move.show.present
    if show.plan.questions and show.hosting.is_picking(show.view):
        count = len(show.plan.questions)
        question = show.questions_used % count
        if show.plan.shuffles_questions:
            question = Draw("questions", 0, count, count).deal(show.seed)[question]
        marks = tuple(_mark(show, question, person) for person in people)
        move.add(ev.Marked(question, marks), ev.StepBegun(Step.ANSWER))
        if not waits:
            move.begin_next_step()
        return
    if show.game.decisions:
        last, settles = show.game.decisions[-1].answers, show.hosting.settles
        people = [person for person in people if person in last and not settles(last[person])]
    decisions = tuple(ev.Decision(person, show.answers.get(person, "")) for person in people)
    move.add(ev.Decided(possible_answers(show), decisions), ev.StepBegun(Step.ANSWER))


def _mark(show: ShowState, place: int, person: int) -> Mark:
    question, answer = show.plan.questions[place], show.answers.get(person, "")
    if not answer:
        return Mark(person, Verdict.UNANSWERED)
    if question.choices:
        is_right = answer in [LETTERS[choice] for choice in question.right_choices]
    else:
        is_right = _old_form(show, answer) in [_old_form(show, key) for key in question.answers]
    return Mark(person, _verdict(is_right), answer)


def _accept(move: MoveBuilder, form: str, is_accepted: bool) -> None:
    show = move.show
    marks = tuple(
        Mark(mark.person, _verdict(is_accepted), mark.answer, is_accepted)
        for mark in show.marked[-1].marks.values()
        if mark.answer
        and _old_form(show, mark.answer) == form
        and (mark.is_accepted or not mark.is_right)
    )
    move.add(ev.MarksChanged(len(show.marked) - 1, marks))


def _verdict(is_right: bool) -> Verdict:
    return Verdict.RIGHT if is_right else Verdict.WRONG


def _old_form(show: ShowState, text: str) -> str:
    """A typed answer as the old formats compared it."""
    mark = show.plan.phones.decimal_mark if show.plan.phones else "."
    words = " ".join(unicodedata.normalize("NFC", text).replace("−", "-").replace("’", "'").split())
    if found := _FRACTION.fullmatch(words.removeprefix("+")):
        sign, whole, above, below = found.groups()
        size = int(whole or 0) + Fraction(int(above), int(below))
        return str(-size if sign else size)
    digits, between = words.removeprefix("+").replace(" ", ""), "," if mark == "." else "."
    if re.fullmatch(rf"-?[1-9]\d{{0,2}}([{between}]\d{{3}})+([{mark}]\d+)?", digits):
        digits = digits.replace(between, "")
    if _DECIMAL.fullmatch(digits):
        return str(Fraction(digits.replace(",", ".")))
    return words.replace(" ", "").casefold()


def _old_shares(show: ShowState, began_in_format_1: bool) -> list[ev.SharesKept]:
    games = [game for game in results_of(show).games if game.is_finished]
    if show.plan.everybody_plays and show.plan.teams:
        return [ev.SharesKept(game.number, _means_of_members(show, game)) for game in games]
    if began_in_format_1 and show.plan.takes_turns and show.plan.questions:
        return [ev.SharesKept(game.number, _by_right_answers(show, game)) for game in games]
    return []


def _means_of_members(show: ShowState, game: GameResult) -> tuple[TeamShare, ...]:
    """The teams' scores under format 2, which were the means of their members.

    A member who had not played counted too, and one who was removed did not.
    """
    shares = []
    for team in show.plan.teams:
        if members := [one for one in show.present if show.people[one].team == team]:
            cents = sum(int(game.winnings.get(member) or 0) for member in members)
            shares.append(TeamShare(team, cents, len(members)))
    return tuple(shares)


def _by_right_answers(show: ShowState, game: GameResult) -> tuple[TeamShare, ...]:
    """The teams' scores under format 1, which shared a game by each team's right answers."""
    won = int(sum(cents or 0 for cents in game.winnings.values()))
    marks = [mark for one in show.marked if one.game == game.number for mark in one.marks.values()]
    right = Counter(mark.person for mark in marks if mark.is_right) or Counter(list(show.people))
    return tuple(
        TeamShare(team.name, won * right[number] // right.total())
        for number, team in show.people.items()
    )
