"""Shows for real browsers, with no delays, which move only when a test moves them."""

import io
from base64 import b64encode
from contextlib import contextmanager

from PIL import Image

from engine.quiz.question import Kind, Picture, Question
from frontends.show.commands.people_actions import free_seat
from tests.support.hosting import host_of
from tests.support.phones import served


def _picture():
    Image.new("RGB", (300, 200), "teal").save(data := io.BytesIO(), "PNG")
    return Picture("png", b64encode(data.getvalue()).decode())


COLOUR = Question("Which <b>colour</b>?", "Teal", ("Red", "Teal"), picture=_picture())
PRIMES = Question("Which are prime?", "2", ("2", "4", "3"), ("3",), Kind.SEVERAL)
FRACTION = Question(r"What is $\frac{6}{2}$?", "3", explanation="Halve it.")


@contextmanager
def quick_show(questions=(COLOUR,), **settings):
    with served(pause=0, games=1, questions=questions, **settings) as (room,):
        yield room


def ask_first_question(room):
    room.start().pick()


def code_for(room, name):
    """What the host reads out after freeing a seat."""
    return free_seat(host_of(room.runner), name).sentence.split()[-1]


def names_in(room):
    return [name for name, _team in room.seen.names]
