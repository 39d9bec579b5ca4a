"""Which step of a show comes next, whose turn it is, and who is asked what."""

from fractions import Fraction
from functools import lru_cache
from math import ceil

from engine.core.dealer import Draw, Stream, derive_seed
from engine.core.game import Seat
from engine.show.events import DEALER, Step, StepBegun
from engine.show.own_games import still_playing
from engine.show.state import HostedGame, MarkedQuestion, ShowState


def next_step(show: ShowState) -> StepBegun:
    if show.turn is None:
        played, planned = len(show.finished_games), show.plan.games
        was_the_last = played >= planned if planned else played == len(show.header.contestants)
        return StepBegun(Step.ENDED if was_the_last else Step.STANDINGS)
    if not show.hosting.has_shared_pick(show.view):
        return StepBegun(Step.OFFERING, _person_on_stage(show))
    if _needs_a_question(show):
        return StepBegun(Step.ASKING, _person_on_stage(show, is_asked=True), _next_question(show))
    return StepBegun(Step.PICKING, _picker(show))


def are_answers_open(show: ShowState) -> bool:
    """Whether people can each send an answer now, to a question, an offer or the swap."""
    is_deciding = show.step is Step.OFFERING and show.turn is Seat.PLAYER
    return show.plan.everybody_plays and (show.step is Step.ASKING or is_deciding)


def people_asked(show: ShowState) -> list[int]:
    """Who is asked now: everybody for a question, and those still in the game for an offer."""
    if not are_answers_open(show):
        return []
    return show.present if show.step is Step.ASKING else still_playing(show)


def people_asked_for_fun(show: ShowState) -> list[int]:
    """The people who have dealt, and are asked whether they would deal now.

    Nobody waits for them.
    """
    is_offer = len(show.game.decisions) < show.hosting.count_offers(show.game.header.rules)
    if not (is_offer and show.step is Step.OFFERING and are_answers_open(show)):
        return []
    playing = set(still_playing(show))
    return [number for number in show.present if number not in playing]


def possible_answers(show: ShowState) -> tuple[str, ...]:
    """The cases that can be picked, or the answers to an offer or the swap."""
    return tuple(show.plugin.spell(move) for move in show.plugin.legal_moves(show.view))


def team_without_quiz(show: ShowState, game: HostedGame) -> int:
    """Whose turn it is when teams play with no questions.

    With no questions, teams take turns pick by pick. Whoever picked last answers the banker.
    """
    view = show.plugin.view(game.state)
    turns = show.hosting.picks_made(view)
    if turns and not show.hosting.is_picking(view):
        turns -= 1
    return 1 + (game.number - 1 + turns) % len(show.plan.teams)


def _person_on_stage(show: ShowState, *, is_asked: bool = False) -> int | None:
    if not show.plan.takes_turns:
        return show.game.person
    if not show.plan.questions:
        return team_without_quiz(show, show.game)
    turns = len(show.marked)
    if not is_asked and show.marked and show.marked[-1].game == show.game.number:
        turns -= 1  # the team that answered last still has the turn
    return 1 + turns % len(show.plan.teams)


def _since_last_pick(show: ShowState) -> list[MarkedQuestion]:
    if not show.hosting.is_picking(show.view):
        return []
    now = show.game.number, show.hosting.picks_made(show.view)
    return [one for one in show.marked if (one.game, one.pick) == now and not one.is_withdrawn]


def _right_since_last_pick(show: ShowState) -> list[int]:
    marks = [mark for one in _since_last_pick(show) for mark in one.marks.values()]
    right = {mark.person for mark in marks if mark.is_right}
    return [number for number in show.present if number in right]


def _needs_a_question(show: ShowState) -> bool:
    plan = show.plan
    if not (plan.questions and show.present and show.hosting.is_picking(show.view)):
        return False
    if plan.asks_each_once:
        return show.questions_used < _questions_due(show)
    if plan.everybody_plays or plan.wrong == "dealer":
        return not _since_last_pick(show)
    return not _right_since_last_pick(show)


def _questions_due(show: ShowState) -> int:
    """How many questions come before the next pick, if they are spread evenly over the picks."""
    count, in_a_game = len(show.plan.questions), show.hosting.count_picks(show.game.header.rules)
    pick = in_a_game * len(show.finished_games) + show.hosting.picks_made(show.view) + 1
    return min(count, ceil(Fraction(count * pick, in_a_game * (show.plan.games or 1))))


def _next_question(show: ShowState) -> int:
    """The place of the next question. None comes again until all have been used."""
    count = len(show.plan.questions)
    place = show.questions_used % count
    if show.plan.shuffles_questions:
        return _shuffled(count, show.seed)[place]
    return place


def _picker(show: ShowState) -> int | None:
    """Who picks next. It is None if the room is empty, so that only the host can pick."""
    people = show.present
    if _since_last_pick(show):
        people = _right_since_last_pick(show)
        if not people:
            return DEALER
    if not show.plan.everybody_plays:
        return _person_on_stage(show)
    if not people:
        return None
    if not show.plan.questions:
        return _next_in_order(show)
    fewest = min(map(show.pickers.count, people))
    people = [number for number in people if show.pickers.count(number) == fewest]
    stream = Stream(show.game.header.seed or 0, "picker", len(show.pickers))
    return people[stream.below(len(people))]


def _next_in_order(show: ShowState) -> int:
    """The next person in turn.

    Each person has a place in a ring, so one who joins or leaves moves nobody else.
    """

    def place(number: int) -> int:
        return derive_seed(show.seed, "order", number)

    last = place(show.pickers[-1]) if show.pickers else -1
    later = [number for number in show.present if place(number) > last]
    return min(later or show.present, key=place)


@lru_cache(maxsize=4)
def _shuffled(count: int, seed: int) -> tuple[int, ...]:
    return Draw("questions", 0, count, count).deal(seed)
