"""Putting one move of a show together, with all that the dealer does in answer to it."""

from engine.core.dealer import Stream
from engine.core.game import Command, Drawn, Seat
from engine.core.header import Header
from engine.core.turns import check_turn
from engine.show import events as ev
from engine.show.events import DEALER, Step
from engine.show.evolve import evolve
from engine.show.own_games import still_playing
from engine.show.prizes import next_to_choose
from engine.show.state import ShowState
from engine.show.steps import (
    are_answers_open,
    next_step,
    people_asked,
    people_asked_for_fun,
    possible_answers,
)


class MoveBuilder:
    """The events of one move so far, and the state that they lead to."""

    def __init__(self, show: ShowState) -> None:
        self.show = show
        self.events: list[ev.ShowEvent] = []

    def add(self, *events: ev.ShowEvent) -> None:
        for event in events:
            self.show = evolve(self.show, event)
            self.events.append(event)

    def move_game(self, seat: Seat, command: Command, picker: int | None = None) -> None:
        """Adds a move of the game. Raises `IllegalMove` if the game's own rules refuse it."""
        plugin, state = self.show.plugin, self.show.game.state
        check_turn(plugin, state, seat, command)
        if picker is None and self.show.step is Step.PICKING and seat is Seat.PLAYER:
            picker = self.show.person or DEALER
        self.add(ev.GameMoved(seat, command, plugin.decide(state, command), picker))

    def begin_next_step(self) -> None:
        self.add(next_step(self.show))
        show = self.show
        self.add(
            *(one for one in show.held_answers.get(show.question, ()) if one.person in show.present)
        )


def begin_game(move: MoveBuilder, header: Header) -> None:
    """Begins a game. On a stage, its teams or its contestant join the show's list of people."""
    plan, name, person = move.show.plan, header.contestant or "", None
    if plan.teams and not plan.everybody_plays:
        if not move.show.people:
            move.add(*(ev.Joined(number, team, team) for number, team in enumerate(plan.teams, 1)))
        if plan.game_each:
            person = plan.teams.index(name) + 1
    elif not plan.everybody_plays:
        person = len(move.show.people) + 1
        move.add(ev.Joined(person, name))
    move.add(ev.GameBegun(header, person))


def dealers_draw(show: ShowState) -> Drawn:
    return Drawn(show.plugin.draw(show.game.state).deal(show.game.header.seed or 0))


def pick_at_random(move: MoveBuilder) -> None:
    """Picks a case at random.

    The game knows of no quiz, so in its log this is the player's pick.
    """
    show = move.show
    cases = show.plugin.legal_moves(show.view)
    stream = Stream(show.game.header.seed or 0, "pick", show.hosting.picks_made(show.view))
    move.move_game(Seat.PLAYER, cases[stream.below(len(cases))], DEALER)


def close_decisions(move: MoveBuilder) -> None:
    show = move.show
    decisions = [ev.Decision(one, show.answers.get(one, "")) for one in still_playing(show)]
    others = (one for one in people_asked_for_fun(show) if one in show.answers)
    for_fun = [ev.Decision(one, show.answers[one]) for one in others]
    closed = ev.Decided(possible_answers(show), tuple(decisions), tuple(for_fun))
    move.add(closed, ev.StepBegun(Step.ANSWER))


def leave_result(move: MoveBuilder) -> None:
    """Goes on from a result.

    After an offer the shared game goes on, whatever each person has decided.
    """
    show = move.show
    if not show.hosting.has_shared_pick(show.view):
        move.move_game(Seat.PLAYER, show.hosting.move_of_the_room(show.view))
    move.begin_next_step()


def take_dealers_turns(move: MoveBuilder) -> None:
    """Moves the show on until it waits for a person."""
    while True:
        show = move.show
        is_picking = show.step is Step.PICKING
        if show.turn is Seat.DEALER:
            move.move_game(Seat.DEALER, dealers_draw(show))
            if show.step is not Step.LOBBY or not show.plan.everybody_plays:
                move.begin_next_step()
        elif is_picking and show.person == DEALER:
            pick_at_random(move)
            move.begin_next_step()
        elif (is_picking and not _has_picker(show)) or (
            show.step is Step.ASKING and not show.present
        ):
            move.begin_next_step()  # somebody was removed, or the room is no longer empty
        elif show.step is Step.OFFERING and are_answers_open(show) and not people_asked(show):
            close_decisions(move)
            leave_result(move)
        elif show.step is Step.ENDED and show.person != (chooser := next_to_choose(show)):
            move.add(ev.StepBegun(Step.ENDED, chooser), ev.ShowingSet(show.showing))
        else:
            return


def _has_picker(show: ShowState) -> bool:
    """Whether the pick is somebody's. In an empty room it is nobody's, and waits for the host."""
    return show.person in show.present if show.present else show.person is None


def end_game(move: MoveBuilder) -> None:
    """Drops a game in which no offer has been answered, and plays any other one out."""
    move.add(ev.GameCutShort() if has_answered_offer(move.show) else ev.GameDropped())
    while (show := move.show).turn is not None:
        if show.step is Step.ANSWER:
            leave_result(move)
        elif show.step is Step.OFFERING and are_answers_open(show):
            close_decisions(move)  # an answer that has been sent still counts
        else:
            if found := show.hosting.move_to_finish(show.view):
                move.move_game(*found)
            else:
                pick_at_random(move)
            move.begin_next_step()


def has_answered_offer(show: ShowState) -> bool:
    if not show.plan.everybody_plays:
        return show.hosting.has_answered_offer(show.view)
    if show.step is Step.OFFERING and show.answers:
        return True
    return any(answer for closed in show.game.decisions for answer in closed.answers.values())
