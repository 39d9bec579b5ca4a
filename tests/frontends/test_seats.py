"""Joining, and keeping a seat: no step that a pupil takes may lead to a dead end."""

import asyncio
import re
from typing import get_type_hints, is_typeddict

import pytest

from engine.hosting.saved_shows import verify_show
from engine.quiz.question import Question
from engine.show import commands as do
from engine.show.plan import Member
from engine.show.results import results_of
from frontends.show.commands.people_actions import free_seat
from frontends.show.phone import types as phone_types
from tests.support.environments import PROJECT
from tests.support.hosting import host_of, room_of, type_lines
from tests.support.phones import Phone, Room, served
from tests.support.xvfb import until


def refusal_of(room, **fields):
    status, body = Phone(room.address).request("join", fields)
    assert status == 400
    return body["error"]


def test_tabs_of_an_earlier_show_are_told_so_and_use_up_no_guesses():
    with served() as (room,):
        for number in range(28):
            tab = Phone(room.address)
            tab.token = f"old token {number}"
            for route in ("events", "state"):
                status, body = tab.request(route, code="OLDXXX")
                assert status == 404 and "That show has ended" in body["error"]
        Phone(room.address).join("Ana")


def test_a_token_does_not_make_new_guesses_free():
    with served() as (room,):
        guesser = Phone(room.address)
        guesser.token = "made up"
        statuses = [guesser.request("state", code=f"GUESS{n}")[0] for n in range(30)]
        assert statuses.count(429) >= 10


def test_the_same_key_gives_the_same_seat_even_through_a_shut_door():
    with served() as (room,):
        first = Phone(room.address).join("Ana", key="k" * 20)
        room.host(do.ToggleDoor())
        again = Phone(room.address).join("Other", key="k" * 20)
        assert again.token == first.token and room.seen.names == (("Ana", ""),)
        assert "k" * 20 not in room.runner.path.read_text(encoding="utf-8")


def test_a_second_tab_with_the_first_ones_cookie_makes_no_second_person():
    with served("Ana") as (room, ana):
        tab = Phone(room.address)
        tab.headers["Cookie"] = f"dealhouse={ana.token}"
        assert tab.join("Another").state["name"] == "Ana" and len(room.show.people) == 1


def test_somebody_who_is_removed_is_told_and_stays_out_until_the_host_lets_them_in():
    with served(roster=(Member("Ana"), Member("Ben"))) as (room,):
        ana = Phone(room.address).join("Ana", key="anas key")
        room.host(do.Remove(1))
        status, body = ana.request("state")
        assert (status, body["reason"], body["names"]) == (401, "removed", ["Ben"])
        assert "has removed" in refusal_of(room, name="ANA", key="anas key")
        code = free_seat(host_of(room.runner), "Ana").sentence.removeprefix("Code for Ana: ")
        assert Phone(room.address).join("", claim=code).state["name"] == "Ana"


def test_a_full_stop_does_not_bring_a_removed_name_back():
    with served("Ben") as (room, _ben):
        room.host(do.Remove(1))
        assert "has removed" in refusal_of(room, name="b en.")


@pytest.mark.parametrize(("is_after_the_game", "score", "logs"), [(False, 500_00, 2), (True, 0, 1)])
def test_somebody_who_is_let_back_in_has_what_they_had_but_changes_no_finished_game(
    is_after_the_game, score, logs
):
    room = Room(
        teams=("Red", "Blue"), questions=(Question("Animal?", "cat"),), asks_each_once=True, games=1
    )
    room.join("Ana", "Blue")
    room.join("Ben", "Blue")
    room.start().pick()
    until(lambda: room.seen.question or room.offer(1), pause=0)
    room.close(Ana="cat")
    room.offer(500)
    room.close(Ana="deal")
    room.host(do.Remove(1))
    if is_after_the_game:
        room.finish()
    free_seat(host_of(room.runner), "ana")
    room.host(do.EndShow())
    room.runner.close()
    ana = results_of(verify_show(room.runner.path)).people[1]
    assert (ana.team, ana.right, ana.score) == ("Blue", 1, score)
    assert len([*room.runner.path.parent.glob("*.jsonl")]) == logs


def test_the_host_can_seat_a_removed_name_in_another_team_or_spelling():
    room = Room(teams=("Red", "Blue"))
    room.join("Ana", "Red")
    room.join("Ben", "Red")
    type_lines(host_of(room.runner), "remove Ana", "remove Ben", "add Ana = Blue", "seat Ben.")
    assert room.seen.names == (("Ana", "Blue"), ("Ben.", "Red"))


def test_the_room_sees_a_code_only_when_the_host_says_that_the_phone_is_ready():
    with served("Ana", one_screen=True) as (room, _ana):
        room.host(do.Remove(1))
        window = room_of(host_of(room.runner))
        window.press("p", "4")
        assert window.screen.qr_code and not window.screen.instructions.code and not room.seen.names
        window.press("enter")
        assert (
            Phone(room.address).join("", claim=window.screen.instructions.code).state["name"]
            == "Ana"
        )
        window.skip()
        assert len(window.navigator.screens) == 1


def test_an_open_seat_closes_when_its_own_phone_is_back():
    with served("Ana", "Ben") as (room, ana, _ben):
        room.host(do.ToggleOpenSeats())
        assert room.seen.open_seats == ("Ana", "Ben")
        with ana.events():
            until(lambda: room.seen.open_seats == ("Ben",), pause=0.02)
        assert "is taken" in refusal_of(room, name="Ana") and ana.state["name"] == "Ana"
        assert Phone(room.address).join("Ben") and room.seen.open_seats == ()


def test_only_the_code_takes_a_freed_seat_and_the_old_phone_and_the_host_are_told(capsys):
    with served("Ana") as (room, ana), ana.events() as next_state:
        room.start().offer(5000)
        ana.move("deal")
        type_lines(host_of(room.runner), "seat ana")
        (code,) = re.findall(r"Code for Ana: (\d{6})", capsys.readouterr().out)
        until(lambda: next_state() is None, pause=0)
        assert ana.request("state")[1]["reason"] == "moved"
        assert "is taken" in refusal_of(room, name="Ana")
        assert "code is wrong" in refusal_of(room, name="Ana", claim="1234567")
        room.host(do.ToggleDoor())
        assert (
            Phone(room.address).join("", claim=f"{code[:3]} {code[3:]}").state["chosen"] == "deal"
        )
        assert "has been used" in refusal_of(room, claim=code)
        assert room.server.notices == ["A new phone has taken the seat of Ana."]


def test_the_plain_consoles_help_has_every_command(capsys):
    type_lines(host_of(Room("Ana").runner), "help")
    said = capsys.readouterr().out
    assert all(re.search(rf"^ +{word} ", said, re.MULTILINE) for word in ("accept", "seats"))


def test_guessing_a_seats_code_is_slowed_down():
    with served() as (room,):
        guesses = (Phone(room.address).request("join", {"claim": n}) for n in range(1, 31))
        assert [status for status, _body in guesses].count(429) >= 10


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("\u0410na", "two alphabets"),
        ("\u0410\u041d\u0410", "is taken"),
        ("Ana\ufe0f", "is taken"),
        ("\ufe0f", "can be seen"),
        ("\u0301\u200b", "can be seen"),
        ("Z" + "\u0353" * 20, "cannot be shown"),
        ("lan", "is taken"),
        ("x" * 25, "1 to 24 characters"),
    ],
)
def test_a_name_that_would_mislead_gets_a_message(name, said):
    with served("Ana", "Aha", "Ian") as (room, *_phones):
        assert said in refusal_of(room, name=name)


def test_real_names_in_any_script_are_welcome():
    names = (
        "Ana",
        "Ана",
        "Αννα",
        "Anna Иванова",
        "Zoë",
        "Zoe",
        "Lia",
        "Lla",
        "Ian",
        "Lan",
        "น้ำผึ้ง",
        "田中ゆい",
        "🦊",
        "❤️",
    )
    assert len(Room(*names).seen.names) == len(names)


@pytest.mark.parametrize("path", ["{}.", "{}/", "{}/.", "%20{}%20", "http://127.0.0.1:8420/{}"])
def test_a_code_is_found_however_it_was_pasted(path):
    with served() as (room,):
        code, connection = room.runner.plan.phones.code, Phone(room.address).connection()
        connection.request("GET", "/" + path.format(code.lower()))
        response = connection.getresponse()
        assert response.status == 200 and '"title": "Classic"' in response.read().decode()
        connection.close()


def test_a_browser_at_a_wrong_address_gets_the_page_and_no_json():
    with served() as (room,):
        phone = Phone(room.address)
        phone.headers["Accept"] = "text/html"
        status, page = phone.request("no/such/place")
        assert status == 404 and "<html" in page and room.runner.plan.phones.code not in page


def test_a_shut_door_is_told_before_the_form_is_filled_in():
    with served() as (room,):
        room.host(do.ToggleDoor())
        body = Phone(room.address).request("state")[1]
        assert body["is_door_shut"] and not body["can_type_name"]


def test_a_click_on_a_name_in_the_lobby_leads_to_removing_that_person():
    room = Room("Ana", "Rude", one_screen=True)
    window = room_of(host_of(room.runner))
    window.click("person Rude")
    window.press("3")
    assert room.seen.names == (("Ana", ""),)


def test_one_failed_accept_stops_no_later_phone_and_the_host_is_told(monkeypatch):
    async def fail_once(loop, listener):
        if failures:
            raise failures.pop()
        return await accept(loop, listener)

    failures = [OSError(24, "Too many open files"), ConnectionAbortedError()]
    (loop := asyncio.new_event_loop()).close()
    accept = type(loop).sock_accept
    monkeypatch.setattr(type(loop), "sock_accept", fail_once)
    with served("Ana") as (room, ana):
        (notice,) = room.server.notices
        assert ana.state["name"] == "Ana" and "Too many open files" in notice


def test_the_scripts_types_have_the_fields_that_the_server_sends():
    text = (PROJECT / "frontends/phones/web/types.d.ts").read_text(encoding="utf-8")
    declared = {}
    for name, base, body in re.findall(r"interface (\w+)(?: extends (\w+))? \{(.*?)\}", text, re.S):
        declared[name] = {*declared.get(base, ()), *re.findall(r"^  (\w+):", body, re.M)}
    kinds = filter(is_typeddict, vars(phone_types).values())
    assert declared == {kind.__name__: set(get_type_hints(kind)) for kind in kinds}
