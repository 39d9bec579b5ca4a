"""No step that a pupil takes in a real browser leads to a dead end."""

import pytest

from engine.show import commands as do
from engine.show.plan import Member
from tests.browsers.shows import ask_first_question, code_for, names_in, quick_show
from tests.support.phones import Phone

pytestmark = pytest.mark.slow

CODE_BOX = "The code on the big screen"
ASK_FOR_A_CODE = "Ask the host for a code"


def test_a_tab_of_an_earlier_show_is_told_so_and_leads_to_the_new_one(phone, relay):
    phone.open(relay.address).join("Ana")
    seated = phone.open_tab(relay.address)
    phone.shows("You are in, Ana!")
    with quick_show(teams=("Owls", "Bees")) as relay.room:
        relay.drop()
        phone.shows("That show has ended")
        phone.turn_to(seated)
        phone.shows("That show has ended")
        assert "Ana" not in phone.text and "Your name" not in phone.text
        phone.fill(CODE_BOX, relay.address[-6:].lower())
        phone.tap("Continue")
        phone.tap("Bees")
        phone.join("Ana")
        assert relay.room.seen.names == (("Ana", "Bees"),)


def test_a_form_of_an_earlier_show_goes_and_so_does_its_message(phone, relay):
    phone.open(relay.address).ask_to_join("x" * 25)
    phone.shows("1 to 24 characters")
    with quick_show() as relay.room:
        phone.shows("That show has ended")
        assert "Your name" not in phone.text and "characters" not in phone.text


def test_a_form_of_an_earlier_show_can_be_reloaded_and_uses_up_no_guesses(phone, relay):
    phone.open(relay.address).shows("Your name")
    old = relay.address
    with quick_show() as relay.room:
        for _time in range(15):
            phone.reload()
            phone.shows("That show has ended")
        assert relay.address != old and Phone(relay.room.address).join("Ana")


def test_too_many_wrong_codes_are_not_taken_for_a_lost_connection(phone, room):
    phone.open(room.address).shows("Your name")
    phone.wait_for(
        lambda: (
            [Phone(room.address).request("join", {"claim": "1"}) for _guess in range(3)]
            and "Too many wrong codes" in phone.text
        )
    )
    assert "No connection" not in phone.text
    phone.stops_showing("Too many wrong codes")


def test_two_tabs_are_one_person(phone, room):
    phone.open(room.address).shows("Your name")
    first = phone.open_tab(room.address)
    phone.join("Ana")
    phone.turn_to(first)
    phone.shows("You are in, Ana!")
    assert names_in(room) == ["Ana"]


def test_a_lost_reply_to_join_is_asked_for_again(phone, room, relay):
    relay.drops_replies_to = b"/join "
    phone.open(relay.address).ask_to_join("Ana")
    phone.wait_for(lambda: relay.losses)
    relay.drops_replies_to = None
    phone.shows("You are in, Ana!")
    assert names_in(room) == ["Ana"]


def test_a_pupil_whose_every_reply_was_lost_gets_their_seat_after_a_reload(phone, room, relay):
    relay.drops_replies_to = b"/join "
    phone.open(relay.address).ask_to_join("Ana")
    phone.shows("That did not get through")
    relay.drops_replies_to = None
    phone.reload()
    phone.join("Ana")
    assert names_in(room) == ["Ana"]


def test_a_seat_needs_no_cookies_and_no_storage(phone_without_storage, room):
    phone = phone_without_storage.open(room.address).join("Ana")
    assert phone.driver.get_cookies() == []
    assert phone.run("try { return localStorage.length } catch { return 'blocked' }") == "blocked"
    ask_first_question(room)
    phone.shows_picture("#picture")
    phone.tap("B Teal")
    phone.shows("Received: Teal")
    phone.reload()
    phone.shows_picture("#picture")
    assert phone.pressed() == ["B"] and names_in(room) == ["Ana"]


def test_the_cookie_alone_keeps_a_seat(phone, room):
    phone.open(room.address).join("Ana")
    phone.run("localStorage.clear()")
    phone.open_tab(room.address)
    phone.shows("You are in, Ana!")
    phone.wait_for(lambda: phone.run("return history.state.token"))
    room.host(do.Remove(1))
    phone.shows("The host has removed you")


def test_somebody_who_is_removed_is_told_and_their_name_stays_out(phone, room):
    phone.open(room.address).join("Rude")
    room.join("Ben")
    ask_first_question(room)
    phone.shows("Teal")
    room.host(do.Remove(room.number("Rude")))
    phone.shows("The host has removed you")
    assert not any(old in phone.text for old in ("Teal", "Rude", "Your name"))
    phone.reload()
    phone.tap("Join as somebody else")
    phone.ask_to_join("rude")
    phone.shows("from the show")
    assert names_in(room) == ["Ben"]
    phone.ask_to_join("Ana")
    phone.wait_for(lambda: names_in(room) == ["Ben", "Ana"])
    phone.stops_showing("from the show")


def test_only_the_code_takes_a_freed_seat_even_through_a_shut_door(phone, other_phone, room):
    phone.open(room.address).join("Ana")
    code = code_for(room, "Ana")
    phone.shows("handed your seat to another phone")
    other_phone.open(room.address).ask_to_join("Ana")
    other_phone.shows("is taken")
    room.host(do.ToggleDoor())
    other_phone.shows("shut the door")
    other_phone.claim(code)
    other_phone.shows("You are in, Ana!")
    phone.claim(code)
    phone.shows("has been used")
    assert room.server.notices == ["A new phone has taken the seat of Ana."]


def test_a_pupil_who_leaves_a_qr_app_is_told_how_to_get_their_seat(phone, other_phone, room):
    in_the_app = other_phone.open(room.address).join("Ana")
    ask_first_question(room)
    in_the_app.tap("B Teal")
    in_the_app.shows("Received: Teal")
    phone.open(room.address).ask_to_join("Ana")
    phone.shows("is taken")
    phone.shows(ASK_FOR_A_CODE)
    phone.claim(code_for(room, "Ana"))
    phone.shows("Received: Teal")
    in_the_app.shows("handed your seat to another phone")
    assert "is taken" not in phone.text and names_in(room) == ["Ana"]


def test_a_name_that_is_taken_leaves_the_class_list_and_its_owner_is_told_what_to_do(phone):
    with quick_show(roster=(Member("Ana"), Member("Ben"))) as room:
        phone.open(room.address).shows("Ana")
        phone.tap("Ben")
        room.join("Ana")
        phone.stops_showing("Ana")
        phone.shows(ASK_FOR_A_CODE)
        phone.tap("Join")
        phone.shows("You are in, Ben!")


def test_a_name_that_would_mislead_gets_a_message_that_goes_when_it_is_changed(phone, room):
    room.join("Ana")
    phone.open(room.address)
    for name, said in ("\u0410na", "two alphabets"), ("\ufe0f", "be seen"), ("x" * 25, "1 to 24"):
        phone.ask_to_join(name)
        phone.shows(said)
        phone.fill("Your name", "B")
        phone.stops_showing(said)
    phone.join("Анна")
    assert names_in(room) == ["Ana", "Анна"]


def test_the_whole_address_may_be_pasted_as_the_code(phone, room):
    for ending in ("", "/.", "?from=chat#top"):
        phone.open(room.address[:-6] + "WRONGX").shows("That code is wrong")
        phone.fill(CODE_BOX, room.address + ending)
        phone.tap("Continue")
        phone.shows("Your name")


def test_an_address_with_something_stuck_to_it_opens_the_same_seat(phone, room):
    phone.open(room.address.lower() + ".").join("Ana")
    for ending in ("", "/", "%"):
        phone.open(room.address + ending).shows("You are in, Ana!")


def test_a_shut_door_is_shown_in_place_of_the_form_for_as_long_as_it_is_shut(phone, room):
    room.host(do.ToggleDoor())
    phone.open(room.address).shows("shut the door")
    assert "Your name" not in phone.text
    room.host(do.ToggleDoor())
    phone.stops_showing("shut the door")
    phone.join("Ana")
