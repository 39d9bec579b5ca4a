"""Random shows of every kind. After each move the results must equal a simple count.

The count reads the show's file as another program would, and shares no code with the show.
"""

import json
import random
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

import pytest

from engine.core.game import Seat
from engine.errors import IllegalMove
from engine.games.briefcases import commands as game
from engine.hosting.plans import new_phones
from engine.hosting.runner import Runner
from engine.quiz.question import Question
from engine.show import commands as do
from engine.show.events import Step
from engine.show.plan import Plan
from engine.show.results import results_of
from engine.store.logs.reader import verify_log
from engine.store.rules.setups import find_setup
from tests.support.games import write_toml
from tests.support.sizes import slow

PRIZES = [100, 2000, 30000, 400000, 5000000]
EDITION = "prizes = [1, 20, 300, 4000, 50000]\nrounds = [1, 1, 1]\n"
QUIZ = (Question("Capital?", "Lima", ("Quito", "Lima")), Question("Animal?", "cat"))
KEYS = ["B", "cat"]
TEAMS = ("Red", "Blue", "Green")
KINDS = {
    "contestants": {},
    "contestants with a quiz": {"questions": QUIZ, "wrong": "dealer"},
    "a game each": {"teams": TEAMS, "game_each": True, "questions": QUIZ},
    "teams in turn": {"teams": TEAMS},
    "teams with a quiz": {"teams": TEAMS, "questions": QUIZ},
    "phones": {"phones": True},
    "phones with teams and a quiz": {"phones": True, "teams": TEAMS, "questions": QUIZ},
    "a lesson": {"phones": True, "questions": QUIZ * 4, "games": 2, "asks_each_once": True},
}
OUTLAST_AN_UNDO = ("Joined", "Renamed", "Removed", "MarksChanged")
parsed = lru_cache(maxsize=1024)(json.loads)  # the whole file is read again after each move


def standing_events(path, has_phones):
    moves = []
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        move = parsed(line)
        if (first := move["events"][0])["type"] == "Undone":
            for seq, events in moves:
                if seq >= first["seq"]:
                    events[:] = [e for e in events if has_phones and e["type"] in OUTLAST_AN_UNDO]
        moves.append((move["seq"], [*move["events"]]))
    return [event for _seq, events in moves for event in events]


class Game:
    def __init__(self, player):
        self.player, self.players, self.deals, self.swappers = player, set(), {}, set()
        self.layout = self.own = self.other = self.won = self.turn = None
        self.offers, self.closed, self.is_over, self.is_dropped = [], 0, False, False

    def winnings_of(self, person):
        if person in self.deals:
            return self.deals[person]
        if self.closed == 4:
            return PRIZES[self.layout[(self.other if person in self.swappers else self.own) - 1]]
        return None


def count(events, plan):
    """Each person's and each team's total and place, and each person's right answers."""
    teams, present, games, questions, answers = {}, set(), [], [], {}
    for event in events:
        now = games[-1] if games else None
        match event:
            case {"type": "Joined", "person": person}:
                teams[person] = event["team"]
                present.add(person)
                if now and now.closed < 3:
                    now.players.add(person)
            case {"type": "Removed", "person": person}:
                present.discard(person)
                if not now.is_over:
                    now.players.discard(person)
            case {"type": "GameBegun", "person": person}:
                games.append(Game(person))
                games[-1].players = set(present)
            case {"type": "GameDropped"}:
                now.is_dropped = True
            case {"type": "StepBegun", "person": person}:
                answers, now.turn = {}, person or now.turn
            case {"type": "Answered", "person": person, "answer": answer}:
                answers[person] = answer
            case {"type": "Marked", "question": question, "marks": marks}:
                right = {one["person"]: one["verdict"] == "right" for one in marks}
                if plan.phones:
                    right = {one: answers.get(one) == KEYS[question % 2] for one in present}
                questions.append((now, right))
            case {"type": "MarksChanged", "place": place, "marks": marks}:
                questions[place][1].update({one["person"]: one["is_accepted"] for one in marks})
            case {"type": "QuestionWithdrawn", "place": place}:
                questions[place] = None, {}
            case {"type": "Decided"}:
                now.closed += 1
                now.deals |= {
                    one: now.offers[-1]
                    for one in answers
                    if answers[one] == "deal" and one not in now.deals
                }
                now.swappers = {one for one in answers if answers[one] == "swap"}
            case {"type": "GameMoved"}:
                for one in event["events"]:
                    note_game_event(now, one)
    totals, ranked, team_totals, teams_ranked = {}, {}, {}, {}
    for one in (one for one in games if not one.is_dropped):
        won = winnings_in(one, plan, [right for of, right in questions if of is one])
        for person, cents in won.items():
            totals[person] = totals.get(person, 0) + (cents or 0)
        if plan.phones:
            won = scores_in(won, [right for of, right in questions if of is one])
        for person, cents in won.items():
            if one.is_over and person in present:
                ranked[person] = ranked.get(person, 0) + cents
        for team in plan.teams:
            members = [cents for person, cents in won.items() if teams[person] == team]
            if members and None not in members:
                team_totals[team] = team_totals.get(team, 0) + Fraction(sum(members), len(members))
                if one.is_over:
                    teams_ranked[team] = team_totals[team]

    def row(key, totals, ranked):
        place = 1 + sum(x > ranked[key] for x in ranked.values()) if key in ranked else None
        return int(totals.get(key, 0) + Fraction(1, 2)), place

    def marks(person):
        own = [right[person] for _game, right in questions if person in right]
        return sum(own), len(own)

    people = {person: (*row(person, totals, ranked), *marks(person)) for person in teams}
    return people, {team: row(team, team_totals, teams_ranked) for team in plan.teams}, present


def note_game_event(now, event):
    match event:
        case {"type": "CasesFilled", "layout": layout}:
            now.layout, now.closed_cases = layout, {1, 2, 3, 4, 5}
        case {"type": "CaseChosen" | "CaseOpened", "case": case}:
            now.own = now.own or case
            now.closed_cases.discard(case)
            now.other = min(now.closed_cases)
        case {"type": "OfferMade", "amount": amount}:
            now.offers.append(amount)
        case {"type": "DealAccepted", "amount": amount}:
            now.won = amount
        case {"type": "GameEnded", "winnings": winnings}:
            now.won, now.is_over = winnings, True


def scores_in(won, questions):
    def score(person, cents):
        kept = Fraction(sum(right.get(person, 0) for right in questions), len(questions))
        return int(cents * kept + Fraction(1, 2))

    return {one: cents and score(one, cents) for one, cents in won.items()} if questions else won


def winnings_in(one, plan, questions):
    if plan.phones:
        return {person: one.winnings_of(person) for person in one.players}
    if one.player:
        return {one.player: one.won}
    if one.won is None:
        return dict.fromkeys([1, 2, 3])
    if not plan.questions:
        return {team: one.won if team == one.turn else 0 for team in (1, 2, 3)}
    asked = {team: [right[team] for right in questions if team in right] for team in (1, 2, 3)}
    parts = {team: Fraction(sum(own), len(own)) for team, own in asked.items() if own}
    if not any(parts.values()):
        parts = dict.fromkeys(asked, Fraction(1))
    weights = {team: parts.get(team, sum(parts.values()) / len(parts)) for team in asked}
    return {team: one.won * weight / sum(weights.values()) for team, weight in weights.items()}


def random_command(rng, snapshot):
    """Mostly what the show is waiting for, and now and then anything at all."""
    show, room = snapshot.state, snapshot.room
    person, waits = rng.randint(1, len(show.people) or 1), rng.random() < 0.5
    if rng.random() < 0.3:
        joining = do.Join(f"P{rng.randrange(12)}", rng.choice(TEAMS), str(rng.random()))
        hosts = [do.Undo()] * 6 + [do.Remove(person), do.Rename(person, f"P{rng.randrange(12)}")]
        hosts += [do.SkipQuestion(), do.WithdrawQuestion(), do.ToggleAccepted("dog")]
        hosts += [do.ShowAnswer(), do.PickAtRandom(), do.GoOn(), do.CloseAnswers(waits)]
        return rng.choice([(Seat.PLAYER, joining)] * 5 + [(Seat.HOST, one) for one in hosts])
    if room.step is Step.LOBBY:
        return Seat.HOST, do.Start()
    if room.are_answers_open and rng.random() < 0.75:
        return Seat.PLAYER, do.Answer(person, rng.choice(room.possible or ("cat", "dog")))
    if room.are_answers_open:
        return Seat.HOST, do.CloseAnswers(waits)
    if room.question:
        return Seat.HOST, do.MarkAnswer(rng.random() < 0.6, waits)
    if room.step is Step.ANSWER:
        return Seat.HOST, do.GoOn()
    if show.turn is Seat.BANKER:
        return Seat.BANKER, game.MakeOffer(rng.randrange(1, 9999))
    return Seat.PLAYER, rng.choice(show.plugin.legal_moves(show.view) or [game.Deal()])


def check(runner):
    results = results_of(runner.snapshot.state)
    people, teams, present = count(standing_events(runner.path, runner.plan.phones), runner.plan)
    rows = {n: (p.winnings, p.place, p.right, p.asked) for n, p in results.people.items()}
    assert rows == {number: people[number] for number in {*rows, *present}}
    assert all(people[gone][0] == people[gone][2] == 0 for gone in people.keys() - rows.keys())
    assert {team.name: (team.score, team.place) for team in results.teams.values()} == teams


@pytest.mark.parametrize("seed", [0, *slow(1, 2)])
@pytest.mark.parametrize("kind", KINDS)
def test_the_results_are_true_after_every_move(tmp_path, kind, seed):
    rng, settings = random.Random(f"{kind} {seed}"), KINDS[kind]
    plan = Plan(**settings | {"phones": new_phones() if "phones" in settings else None})
    runner = Runner.begin(find_setup(write_toml(tmp_path, EDITION)), [], seed, None, plan)
    for _step in range(rng.randrange(60, 260)):
        before, chance = runner.snapshot, rng.random()
        with suppress(IllegalMove):
            if chance < 0.02:  # a kill, which may leave half a line
                runner.close()
                with runner.path.open("ab") as file:
                    file.write(b'{"seq": 99, "seat": "ho'[: rng.randrange(20)])
                runner = Runner.resume(runner.path)
                assert runner.snapshot.history == before.history
            elif chance < 0.035:
                runner.submit(Seat.HOST, do.EndShow())
            elif before.state.turn is None and chance < 0.5:
                runner.next_game()
            else:
                runner.submit(*random_command(rng, before))
        if runner.snapshot is not before:
            check(runner)
    runner.submit(Seat.HOST, do.EndShow())
    check(runner)
    assert runner.save_logs() is None and runner.snapshot.room.step is Step.ENDED
    runner.close()
    logs = [verify_log(path) for path in runner.path.parent.glob("*.jsonl")]
    won = [one.winnings.values() for one in results_of(runner.snapshot.state).games]
    assert sum(log.ending.winnings for log in logs if log.ending) == sum(map(sum, won))
