"""The routes that phones use, on a real server on loopback."""

import csv
import json
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from engine.core.game import Seat
from engine.errors import IllegalMove
from engine.games.briefcases.commands import ChooseCase
from engine.hosting.pacer import Pacer
from engine.quiz.question import Question
from engine.show import commands as do
from engine.show.events import Address
from engine.store.home import shows_folder
from frontends.phones import limits
from frontends.phones.server import PhoneServer
from frontends.plain.host_console import PlainConsole
from frontends.services.application import Application
from frontends.show.room_screens.lobby import join_address
from tests.support.games import run, write_toml
from tests.support.hosting import host_of
from tests.support.phones import LOOPBACK, SMALL, Console, Phone, Room, served
from tests.support.xvfb import until

QUIZ = (
    Question("Capital of Peru?", "Lima", ("Quito", "Lima")),
    Question("Which animal?", "Okapi"),
)


def test_a_phone_is_told_each_change_and_ends_with_its_place_and_its_grades(tmp_path):
    with served("Ana", "Ben", game=write_toml(tmp_path, SMALL)) as (room, ana, _ben):
        with ana.events() as next_state:
            assert next_state()["text"][0] == "You are in, Ana!"
            room.start().offer(3999)
            until(lambda: "$3,999" in next_state()["text"], pause=0)
        assert ana.moves == ["deal", "no deal"]
        status, state = ana.move("deal")
        assert status == 200 and "Received: Deal. You can still change it." in state["text"]
        room.close()
        assert "You took $3,999. It is looking good." in ana.state["text"]
        room.finish()
        until(lambda: ana.state["review"]["rows"])
        text = " ".join(ana.state["text"])
        assert "Best: " in text and "$3,999" in text and " of 2." in text and ana.moves == []


def test_a_double_tap_counts_once_and_a_late_one_never_answers_what_comes_next():
    with served("Ana") as (room, ana):
        room.start().offer(5000)
        tap, seq = {"id": "deal", "ask": ana.state["ask"]}, room.runner.snapshot.history.seq
        with ThreadPoolExecutor(2) as pool:
            assert [one[0] for one in pool.map(ana.request, ["move"] * 2, [tap] * 2)] == [200] * 2
        assert room.runner.snapshot.history.seq == seq + 1
        room.close(Ana="no deal")
        room.offer(6000)
        status, body = ana.request("move", tap)
        assert status == 409 and body["error"] and room.seen.answered == 0


def test_another_persons_answer_or_arrival_makes_no_tap_stale():
    with served("Ana", "Ben") as (room, ana, ben):
        room.start().offer(5000)
        before = ana.state
        ben.move("deal")
        Phone(room.address).join("Cy")
        assert ana.state == before


def test_nothing_that_is_secret_changes_a_byte_that_a_phone_is_sent():
    """Two shows differ in the layout, the seed, the right answers and what Ben answers."""

    def bytes_sent(seed, right, typed, bens):
        quiz = Question("Capital?", right, ("Quito", "Lima")), Question("Which animal?", typed)
        sent = []
        for question, answer in zip(quiz, bens, strict=True):
            with served("Ana", "Ben", seed=seed, questions=(question,)) as (room, ana, _ben):
                room.start().runner.submit(Seat.PLAYER, ChooseCase(1))
                ana.received = b""
                room.answer(Ben=answer)
                ana.request("")
                with ana.events() as next_state:
                    next_state()
                ana.move(ana.moves[0], text="Gnu")
                code = room.runner.plan.phones.code  # which is on the wall for all to see
                sent.append(ana.received.replace(code.encode(), b"CODE"))
        return sent

    first = bytes_sent(1, "Lima", "Okapi", ("A", "Zebra"))
    assert first == bytes_sent(987654321, "Quito", "Tapir", ("B", "Yak"))
    assert b"Quito" in first[0] and b"Which animal?" in first[1]


def test_a_whole_game_sends_no_seed_salt_hash_suggested_offer_or_typed_answer_of_another():
    with served("Ana", "Ben", seed=987654321, questions=QUIZ[1:]) as (room, ana, _ben):
        room.start().pick()
        room.close(Ben="Zebra")
        assert room.show.turn is Seat.BANKER and ana.moves == []
        suggested = room.view.edition.money(room.view.edition.banker.offer(1, room.view.prizes))
        room.offer(1234)
        room.answer(Ben="deal")
        assert ana.state["chosen"] is None
        room.close()
        room.finish()
        assert ana.state["text"]
        header = room.show.game.header
        hashes = [one.token_hash for one in room.show.people.values()]
        for secret in ("987654321", "Zebra", suggested, header.fingerprint, *hashes):
            assert secret.encode() not in ana.received
        assert ana.token not in room.runner.path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("route", "body", "status", "said"),
    [
        ("join", {"name": "ana"}, 400, "is taken"),
        ("join", {"name": "x" * 25}, 400, "1 to 24 characters"),
        ("join", {"name": ["Cy"]}, 400, "must be text"),
        ("join", {"name": "\ud800"}, 400, "cannot be shown"),
        ("join", b"[" * 2000, 400, "JSON object"),
        ("join", b"\xff", 400, "JSON object"),
        ("join", {"name": "x" * 4096}, 413, "at most 4096 bytes"),
        ("move", {"id": "deal"}, 400, '"ask"'),
        ("move", {"id": "deal", "ask": 0}, 409, ""),
        *((word, {}, 404, "nothing at this address") for word in ("start", "close", "undo")),
    ],
)
def test_a_refusal_has_a_status_and_a_reason(route, body, status, said):
    with served("Ana") as (room, ana):
        seq, reply = room.runner.snapshot.history.seq, ana.request(route, body)
        assert (
            reply[0] == status
            and said in reply[1]["error"]
            and room.runner.snapshot.history.seq == seq
        )


def test_no_move_of_the_hosts_or_for_somebody_else_can_be_made_from_a_phone():
    with served("Ana", "Ben") as (room, ana, _ben):
        room.start().offer(5000)
        for word in ("close", "undo", "ring", "reveal", "counter 9000", "3"):
            assert ana.move(word)[0] == 400
        assert ana.move("deal", person=2, name="Ben")[0] == 200
        assert room.show.answers == {1: "deal"}
        stranger = Phone(room.address)
        stranger.token = room.show.people[2].token_hash
        assert (
            stranger.request("move", {"id": "deal", "ask": room.runner.snapshot.prompt_id})[0]
            == 401
        )


def test_guessing_codes_is_slowed_down_but_not_for_those_who_have_joined():
    with served("Ana") as (room, ana):
        guesser = Phone(room.address)
        replies = [guesser.request("join", {"name": "Cy"}, code="AAAAAA") for _try in range(30)]
        assert replies[0][0] == 404 and "code is wrong" in replies[0][1]["error"]
        assert sum(status == 429 for status, _body in replies) >= 10
        assert ana.request("state")[0] == 200


def test_an_answer_cannot_be_changed_without_end():
    with served("Ana") as (room, ana):
        room.start().offer(5000)
        ask = ana.state["ask"]
        taps = [{"id": word, "ask": ask} for word in ["deal", "no deal"] * 16]
        assert [ana.request("move", tap)[0] for tap in taps] == [200] * 30 + [429, 200]


def test_past_the_limit_of_connections_only_those_who_have_joined_are_served(monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 3)
    with served("Ana") as (room, ana), ExitStack() as idle:
        for _connection in range(3):
            idle.enter_context(socket.create_connection((LOOPBACK, room.show.address.port)))
        status, body = Phone(room.address).request("join", {"name": "Ben"})
        assert (status, body["error"]) == (429, "Too many phones are connected.")
        assert ana.request("state")[0] == 200


def test_a_connection_that_says_nothing_is_closed(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_AN_IDLE_CONNECTION", 0.1)
    with served() as (room,), socket.create_connection((LOOPBACK, room.show.address.port)) as idle:
        idle.settimeout(20)
        assert idle.recv(1) == b""


def test_the_timer_closes_the_answers_and_passes_a_pick_to_the_dealer():
    def wait(seconds):
        room.pacer.act_if_due()
        clock.return_value += seconds
        room.pacer.act_if_due()

    with served("Ana", timer=20, clock=(clock := Mock(return_value=0))) as (room, ana):
        room.start()
        wait(19)
        assert ana.state["seconds_left"] == 1 and not room.view.own
        wait(1)
        assert room.view.own
        room.offer(5000)
        assert ana.move("deal")[1]["seconds_left"] == 20
        wait(21.5)
        assert not room.seen.tally  # the timer starts only once the phone has rung
        wait(0.5)
        assert room.seen.tally.decisions["deal"] == 1


def test_no_phone_is_told_that_an_answer_was_received_before_it_is_on_disk(monkeypatch):
    def slow_disk(descriptor):
        is_writing.set()
        may_finish.wait(20)

    is_writing, may_finish = threading.Event(), threading.Event()
    with served("Ana") as (room, ana), ThreadPoolExecutor(1) as thread:
        room.start().offer(5000)
        monkeypatch.setattr("os.fsync", slow_disk)
        reply = thread.submit(ana.move, "deal")
        is_writing.wait(20)
        with ana.events() as next_state:
            assert next_state()["receipt"] == ana.state["receipt"] == "" and not reply.done()
            may_finish.set()
            assert next_state()["receipt"].startswith("Received") and reply.result()[0] == 200


def test_a_phone_is_told_that_the_show_is_over_though_the_host_quits_at_once(tmp_path):
    flags = "--phones", "--bind", LOOPBACK, "--port", 0, "--team", "Red", "--team", "Blue"
    with Console("host", write_toml(tmp_path, SMALL), *flags) as console:
        ana = Phone(console.address).join("Ana", "Red")
        console.type("start", 1, 2, "ring 111")
        until(lambda: ana.moves == ["deal", "no deal"], pause=0.02)
        assert not ana.move("deal")[1]["is_over"]
        with ana.events() as next_state:
            console.type("close", "finale", "quit")
            *_earlier, last = iter(next_state, None)
    assert last["is_over"] and last["text"][:4] == [
        "The show is over.",
        "$111",
        "You are in place 1 of 1.",
        "Your team, Red, is in place 1.",
    ]


def test_a_double_close_does_not_skip_the_swap(tmp_path):
    room = Room("Ana", game=write_toml(tmp_path, SMALL))
    console = PlainConsole(host_of(room.runner), Application(), lambda: False)
    for line in ("start", "1", "2", "ring", "close", "3", "ring", "close"):
        console.obey(line)
    with pytest.raises(IllegalMove, match="Nobody has answered this yet"):
        console.obey("close")
    assert room.seen.possible == ("swap", "keep")
    console.obey("close")
    assert room.seen.is_between_games


def test_each_phone_has_its_own_language_and_the_page_is_small_and_whole():
    with served("Ana") as (room, ana):
        ben = Phone(room.address, "fr-CH, de-DE;q=0.9, en;q=0.8").join("Ben")
        room.start().offer(5000)
        assert "$5,000" in ana.state["text"] and "5.000\xa0$" in ben.state["text"]
        page = ben.request("")[1]
        assert '<html lang="de">' in page and "Dein Name" in page
        assert len(page.encode()) < 100_000 and "http" not in page


def test_a_busy_port_is_passed_over():
    with socket.create_server((LOOPBACK, 0)) as busy:
        room, port = Room(), busy.getsockname()[1]
        room.host(do.SetAddress(Address(LOOPBACK, LOOPBACK, port)))
        with PhoneServer(room.runner, Pacer(room.runner)) as server:
            assert room.show.address.port != port and "new address" in server.notices[0]
            Phone(join_address(room.seen)).join("Ana")


def test_a_show_from_the_plain_console_with_a_kill_in_the_middle(tmp_path):
    edition = write_toml(tmp_path, SMALL)
    with Console("host", edition, "--phones", "--bind", LOOPBACK, "--port", 0) as first:
        names = "=1+1", "<img src=x>"
        one, other = (Phone(first.address).join(name) for name in names)
        first.type("start", 1, 2, 500, "ring")
        until(lambda: one.moves == ["deal", "no deal"], pause=0.02)
        assert one.move("deal")[0] == 200
    with Console("resume") as second:
        assert second.address == first.address and one.state["chosen"] == "deal"
        second.type("close", 3, 700, "ring")
        until(lambda: other.state["figure"] == "$700", pause=0.02)
        other.move("deal")
        second.type("close")
        assert second.quit() == 0
    assert "<img src=x>" in second.output and "1 dealt, 1 plays on" in second.output
    (results,) = shows_folder().rglob("*-results.csv")
    rows = [*csv.reader(results.read_text(encoding="utf-8-sig").splitlines())]
    assert [row[:3] for row in rows[1:]] == [["<img src=x>", "700", "1"], ["'=1+1", "500", "2"]]
    run("export", shows_folder(), "--out", out := tmp_path / "all.csv")
    exported = [*csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines())]
    assert sorted((row["player"], row["offer"], row["choice"]) for row in exported) == [
        ("'=1+1", "500", "deal"),
        ("<img src=x>", "700", "deal"),
    ]


def test_nothing_of_the_server_is_imported_for_a_show_without_phones():
    program = "import sys, json, frontends.cli.hosting; print(json.dumps([*sys.modules]))"
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    loaded = json.loads(output.splitlines()[-1])
    assert not [name for name in loaded if name.startswith(("aiohttp", "frontends.phones"))]
