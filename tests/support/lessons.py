"""A class in a show that runs itself, on a clock that the test turns."""

from random import Random

from engine.hosting.pacer import Pacer
from engine.quiz.question import Question
from engine.show.events import Step
from tests.support.phones import Room


def sums(count, explanation=""):
    """The right answer is always B."""
    return tuple(
        Question(f"{n} + 1?", str(n + 1), (str(n), str(n + 1)), explanation=explanation)
        for n in range(count)
    )


class PacedRoom(Room):
    def __init__(self, *names, pause=5, games=1, **settings):
        super().__init__(*names, pause=pause, games=games, **settings)
        self.now = 0.0
        self.pacer = Pacer(self.runner, lambda: self.now)

    @property
    def time_left(self):
        return self.pacer.time_left(self.runner.snapshot)

    def wait(self, seconds, step=0.25):
        self.pacer.act_if_due()
        for _tick in range(round(seconds / step)):
            self.now += step
            self.pacer.act_if_due()

    def wait_for(self, step):
        while self.seen.step is not step:
            assert self.now < 10_000
            self.wait(0.25)
        return self

    def run(self, answer_of, seconds=15):
        """To the podium, with no command of the host's. An answer takes that many seconds."""
        while not self.seen.is_over:
            assert self.now < 10_000
            asked = self.runner.snapshot.prompt_id
            self.wait(self.runner.snapshot.delay.until_over + 0.25)
            if asked != self.runner.snapshot.prompt_id:
                continue
            if self.seen.is_picking:
                self.wait(min(seconds, 5))
                choices = self.seen.possible or [str(self.seen.prizes_left[-1][0])]
                self.answer(**{self.seen.whose_turn: choices[0]})
            elif self.seen.are_answers_open and not self.seen.answered:
                self.wait(seconds)
                names = [self.show.people[number].name for number in sorted(self.seen.asked)]
                self.answer(**{name: answer_of(name, self.seen) for name in names})
        return self


def lesson(*names, questions=20, game="classroom", explanation="", **settings):
    quiz = sums(questions, explanation)
    return PacedRoom(*names, game=game, questions=quiz, asks_each_once=True, **settings)


def never_deals(name, room):
    return "B" if room.step is Step.ASKING else room.possible[-1]


def class_of_24(seed, game="classroom"):
    """They get from 30% to 95% of 20 questions right, and deal at a random round or never."""

    def answer_of(name, room):
        if room.step is Step.ASKING:
            return "B" if rng.random() < skill[name] else "A"
        if "deal" in room.possible:
            return "deal" if room.game.round == deals_at[name] else "no deal"
        return rng.choice(room.possible)

    rng = Random(seed)
    skill = {f"P{number}": 0.3 + 0.65 * number / 23 for number in range(24)}
    room = lesson(*skill, game=game, seed=seed, pause=0)
    deals_at = {name: rng.randint(1, room.view.rounds + 1) for name in skill}
    room.start().run(answer_of, seconds=0).runner.close()
    return room
