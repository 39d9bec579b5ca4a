"""A show on phones: moved directly, through its server, or as the real command."""

import http.client
import json
import re
import secrets
import subprocess
import threading
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from engine.core.game import Seat
from engine.games.briefcases.commands import MakeOffer
from engine.games.briefcases.view import Phase
from engine.hosting.pacer import Pacer
from engine.hosting.plans import new_phones
from engine.hosting.runner import Runner
from engine.quiz.samples import classroom_edition
from engine.show import commands as do
from engine.show.people import person_called
from engine.show.plan import Plan
from engine.show.results import results_of
from engine.show.views import own_view_of
from engine.store.rules.setups import find_setup
from frontends.phones.server import PhoneServer
from frontends.show.room_screens.lobby import join_address
from tests.support.terminal import DEALHOUSE
from tests.support.xvfb import until

LOOPBACK = "127.0.0.1"
SMALL = 'name = "Small"\nprizes = [1, 20, 300, 4000]\nrounds = [1, 1]\n'


class Room:
    """People are given by name, and amounts in whole units."""

    def __init__(self, *names, game="classic", seed=1, timer=None, pause=None, runner=None, **plan):
        plan = Plan(phones=new_phones(LOOPBACK, 0, timer, pause), **plan)
        setup = classroom_edition() if game == "classroom" else find_setup(game)
        self.runner = runner or Runner.begin(setup, [], seed, None, plan)
        for name in names:
            self.join(name)

    @property
    def show(self):
        return self.runner.snapshot.state

    @property
    def seen(self):
        """By the whole room."""
        return self.runner.snapshot.room

    @property
    def view(self):
        return self.show.view

    @property
    def results(self):
        return results_of(self.show)

    @property
    def people(self):
        return {person.name: person for person in self.results.people.values()}

    def number(self, name):
        return person_called(self.show, name).number

    def seen_by(self, name):
        return own_view_of(self.show, self.seen, self.number(name))

    def host(self, *commands):
        for command in commands:
            self.runner.submit(Seat.HOST, command)
        return self

    def join(self, name, team=""):
        self.runner.submit(Seat.PLAYER, do.Join(name, team, secrets.token_hex()))

    def start(self):
        return self.host(do.Start())

    def answer(self, **answers):
        for name, answer in answers.items():
            self.runner.submit(Seat.PLAYER, do.Answer(self.number(name), answer))

    def close(self, **answers):
        self.answer(**answers)
        self.host(do.CloseAnswers(waits=False))

    def pick(self):
        """Whoever has the pick takes the first case that is left. Returns their name."""
        name = self.seen.whose_turn
        self.answer(**{name: self.seen.possible[0]})
        return name

    def offer(self, amount):
        """After whatever picks are due."""
        while self.show.turn is not Seat.BANKER:
            self.close() if self.seen.are_answers_open else self.pick()
        self.runner.submit(Seat.BANKER, MakeOffer(100 * amount))

    def finish(self, **at_the_swap):
        while len(self.view.offers) < len(self.view.edition.rounds):
            self.offer(100)
            if self.view.phase is Phase.DECIDING:
                self.close()
        if self.show.turn:
            self.close(**at_the_swap)

    def prize_in(self, case):
        return self.view.edition.prizes[self.show.game.state.layout[case - 1]]


class Phone:
    """It speaks plain HTTP, and keeps every byte that it was sent."""

    def __init__(self, address, language=None):
        self._place, self.token, self.received = urlsplit(address), None, b""
        self.headers = {"Accept-Language": language} if language else {}

    def connection(self):
        return http.client.HTTPConnection(self._place.hostname, self._place.port, timeout=20)

    def send(self, route, body=None, code=None):
        """The response, whose body is still to be read."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= self.headers
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        connection, path = self.connection(), f"/{code or self._place.path.strip('/')}/{route}"
        connection.request("GET" if data is None else "POST", path, data, headers)
        response = connection.getresponse()
        response.connection = connection
        return response

    def request(self, route, body=None, code=None):
        response = self.send(route, body, code)
        self.received += (data := response.read())
        response.connection.close()
        is_json = "json" in response.headers["Content-Type"]
        return response.status, json.loads(data) if is_json else data.decode()

    def join(self, name, team=None, **fields):
        status, body = self.request("join", {"name": name, "team": team, **fields})
        assert status == 200, body
        self.token = body["token"]
        return self

    @property
    def state(self):
        status, body = self.request("state")
        assert status == 200, body
        return body

    @property
    def moves(self):
        return [move["id"] for move in self.state["moves"]]

    def move(self, move, **fields):
        return self.request("move", {"id": move, "ask": self.state["ask"]} | fields)

    @contextmanager
    def events(self):
        """Gives a function that waits for the next state, or returns None at the stream's end."""

        def next_state():
            while line := response.readline():
                self.received += line
                if line.startswith(b"data: "):
                    return json.loads(line[6:])
            return None

        response = self.send("events")
        try:
            yield next_state
        finally:
            response.close()
            response.connection.close()


class Console:
    """The real command with `--plain`."""

    def __init__(self, *args, env=None):
        self.output = ""
        self.process = subprocess.Popen(
            [DEALHOUSE, *map(str, args), "--plain"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=env,
        )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self._reader.join()
        self.process.__exit__(None, None, None)

    def _read(self):
        for line in self.process.stdout:
            self.output += line

    @property
    def address(self):
        return self.wait_for(r"http://\S+")

    def wait_for(self, pattern):
        def found():
            is_running = self._reader.is_alive()
            match = re.search(pattern, self.output)
            assert match or (is_running and time.monotonic() < deadline), self.output
            return match

        deadline = time.monotonic() + 30
        return until(found, pause=0.02)[0]

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines))
        self.process.stdin.flush()

    def quit(self):
        self.type("quit")
        self._reader.join(60)
        return self.process.wait(60)


@contextmanager
def served(*names, clock=time.monotonic, **settings):
    room = Room(**settings)
    room.pacer = Pacer(room.runner, clock)
    with PhoneServer(room.runner, room.pacer) as room.server:
        room.address = join_address(room.seen)
        yield room, *(Phone(room.address).join(name) for name in names)
    room.runner.close()
