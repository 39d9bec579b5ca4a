"""The routes that phones use, on a real server on loopback."""

import csv
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from unittest.mock import Mock

import pytest

from engine.core.game import Seat
from engine.games.briefcases.commands import ChooseCase
from engine.show.phones import commands as do
from engine.show.plan import Question
from engine.store.home import games_folder
from frontends.phones import limits, timer
from frontends.phones.server import PhoneServer
from frontends.scene.phones.lobby import join_address
from tests.support.games import run, write_toml
from tests.support.phones import LOOPBACK, SMALL, Console, Phone, Room
from tests.support.xvfb import until

QUIZ = (
    Question("Capital of Peru?", "Lima", ("Quito", "Lima")),
    Question("Which animal?", "Okapi"),
)


@contextmanager
def served(*names, **settings):
    room = Room(**settings)
    with PhoneServer(room.show):
        room.address = join_address(room.crowd)
        yield room, *(Phone(room.address).join(name) for name in names)
    room.show.close()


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
        tap, seq = {"id": "deal", "ask": ana.state["ask"]}, room.show.seq
        with ThreadPoolExecutor(2) as pool:
            assert [one[0] for one in pool.map(ana.request, ["move"] * 2, [tap] * 2)] == [200] * 2
        assert room.show.seq == seq + 1
        room.close(Ana="no deal")
        room.offer(6000)
        status, body = ana.request("move", tap)
        assert status == 409 and body["error"] and room.crowd.answered == 0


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
                room.start().show.play(Seat.PLAYER, ChooseCase(1))
                ana.received = b""
                room.answer(Ben=answer)
                ana.request("")
                with ana.events() as next_state:
                    next_state()
                ana.move(ana.moves[0], text="Gnu")
                sent.append(ana.received)
        return sent

    first = bytes_sent(1, "Lima", "Okapi", ("A", "Zebra"))
    assert first == bytes_sent(987654321, "Quito", "Tapir", ("B", "Yak"))
    assert b"Quito" in first[0] and b"Which animal?" in first[1]


def test_a_whole_game_sends_no_seed_salt_hash_suggested_offer_or_typed_answer_of_another():
    with served("Ana", "Ben", seed=987654321, questions=QUIZ[1:]) as (room, ana, _ben):
        room.start().pick()
        room.close(Ben="Zebra")
        assert room.show.state.turn is Seat.BANKER and ana.moves == []
        suggested = room.view.edition.money(room.view.edition.banker.offer(1, room.view.prizes))
        room.offer(1234)
        room.answer(Ben="deal")
        assert ana.state["chosen"] is None
        room.close()
        room.finish()
        assert ana.state["text"]
        header = room.show.table.header
        hashes = [one.token_hash for one in room.show.state.crowd.people.values()]
        for secret in ("987654321", "Zebra", suggested, header.fingerprint, *hashes):
            assert secret.encode() not in ana.received
        assert ana.token not in room.show.path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("route", "body", "status", "said"),
    [
        ("join", {"name": "ana"}, 400, "is taken"),
        ("join", {"name": "x" * 25}, 400, "1 to 24 characters"),
        ("join", {"name": ["Cy"]}, 400, "must be text"),
        ("join", {"name": "\ud800"}, 400, "cannot be shown"),
        ("join", b"[" * 2000, 400, "JSON object"),
        ("join", b"\xff", 400, "JSON object"),
        ("join", {"name": "x" * 2048}, 413, "at most 2048 bytes"),
        ("move", {"id": "deal"}, 400, '"ask"'),
        ("move", {"id": "deal", "ask": 0}, 409, ""),
        *((word, {}, 404, "nothing at this address") for word in ("start", "close", "undo")),
    ],
)
def test_a_refusal_has_a_status_and_a_reason(route, body, status, said):
    with served("Ana") as (room, ana):
        seq, reply = room.show.seq, ana.request(route, body)
        assert reply[0] == status and said in reply[1]["error"] and room.show.seq == seq


def test_no_move_of_the_hosts_or_for_somebody_else_can_be_made_from_a_phone():
    with served("Ana", "Ben") as (room, ana, _ben):
        room.start().offer(5000)
        for word in ("close", "undo", "ring", "reveal", "counter 9000", "3"):
            assert ana.move(word)[0] == 400
        assert ana.move("deal", person=2, name="Ben")[0] == 200
        assert room.show.state.crowd.answers == {1: "deal"}
        stranger = Phone(room.address)
        stranger.token = room.show.state.crowd.people[2].token_hash
        assert stranger.request("move", {"id": "deal", "ask": room.show.asked_at})[0] == 401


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
            idle.enter_context(socket.create_connection((LOOPBACK, room.crowd.address.port)))
        status, body = Phone(room.address).request("join", {"name": "Ben"})
        assert (status, body["error"]) == (429, "Too many phones are connected.")
        assert ana.request("state")[0] == 200


def test_a_connection_that_says_nothing_is_closed(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_AN_IDLE_CONNECTION", 0.1)
    with served() as (room,), socket.create_connection((LOOPBACK, room.crowd.address.port)) as idle:
        idle.settimeout(20)
        assert idle.recv(1) == b""


def test_a_seat_that_is_handed_on_ends_for_the_old_phone():
    with served("Ana") as (room, ana), ana.events() as next_state:
        room.start().offer(5000)
        ana.move("deal")
        room.host(do.FreeSeat(1))
        until(lambda: next_state() is None, pause=0)
        assert ana.request("state")[0] == 401
        assert Phone(room.address).join("Ana").state["chosen"] == "deal"


def test_the_timer_closes_the_answers_and_passes_a_pick_to_the_dealer(monkeypatch):
    monkeypatch.setattr(timer, "time", clock := Mock(monotonic=lambda: 0))
    with served("Ana", timer=20) as (room, ana):
        room.start()
        assert ana.state["seconds_left"] == 20
        clock.monotonic = lambda: 21
        until(lambda: room.view.own and room.crowd.picker, pause=0.01)
        room.offer(5000)
        assert ana.move("deal")[1]["seconds_left"] == 20
        clock.monotonic = lambda: 42
        assert until(lambda: room.crowd.tally, pause=0.01).counts["deal"] == 1


def test_each_phone_has_its_own_language_and_the_page_is_small_and_whole():
    with served("Ana") as (room, ana):
        ben = Phone(room.address, "fr-CH, de-DE;q=0.9, en;q=0.8").join("Ben")
        room.start().offer(5000)
        assert "$5,000" in ana.state["text"] and "5.000\xa0$" in ben.state["text"]
        page = ben.request("")[1]
        assert '<html lang="de">' in page and "Dein Name" in page
        assert len(page.encode()) < 100_000 and "http" not in page and " src=" not in page


def test_a_busy_port_is_passed_over():
    with socket.create_server((LOOPBACK, 0)) as busy:
        room, port = Room(), busy.getsockname()[1]
        room.host(do.SetAddress(do.Address(LOOPBACK, LOOPBACK, port)))
        with PhoneServer(room.show) as server:
            assert room.crowd.address.port != port and "new address" in server.notice
            Phone(join_address(room.crowd)).join("Ana")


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
        second.wait_for("Nobody is left to answer")
        second.type("close")
        assert second.quit() == 0
    assert "<img src=x>" in second.output and "1 dealt, 1 plays on" in second.output
    (results,) = games_folder().glob("*-results.csv")
    rows = [*csv.reader(results.read_text(encoding="utf-8-sig").splitlines())]
    assert [row[:3] for row in rows[1:]] == [["<img src=x>", "700", "1"], ["'=1+1", "500", "2"]]
    run("export", games_folder(), "--out", out := tmp_path / "all.csv")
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
