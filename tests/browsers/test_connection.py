"""A phone keeps up with the show through sleep, the back button and a bad network.

A page that only waits also finds a dead stream in the end, but says "No connection" first. So
`was_offline` tells whether waking was noticed, with no need of a stopwatch.
"""

import time

import pytest

from engine.show import commands as do
from tests.browsers.shows import ask_first_question, quick_show
from tests.support.relay import Relay

pytestmark = pytest.mark.slow

QUESTION = "Which <b>colour</b>?"
NOT_SENT = "That did not get through"


@pytest.fixture
def ana(phone, relay):
    return phone.open(relay.address).join("Ana")


def test_a_phone_that_wakes_with_a_dead_stream_opens_a_new_one(ana, room, relay):
    with ana.asleep():
        relay.black_hole()
        ask_first_question(room)
        time.sleep(2.5)  # The page takes a gap of two seconds for sleep.
    ana.shows(QUESTION)
    assert not ana.was_offline


def test_a_page_that_comes_into_view_with_a_dead_stream_opens_a_new_one(ana, room, relay):
    with ana.hidden():
        relay.black_hole()
        ask_first_question(room)
    ana.shows(QUESTION)
    assert not ana.was_offline


def test_a_page_from_the_back_buttons_cache_catches_up(ana, room, relay):
    ana.run("window.isTheSamePage = true")
    ana.open(relay.address[:-6]).shows("The code on the big screen")
    relay.black_hole()
    ask_first_question(room)
    ana.driver.back()
    ana.tap("B Teal")
    ana.shows("Received: Teal")
    assert ana.run("return window.isTheSamePage") and not ana.was_offline


def test_a_stream_that_dies_while_the_phone_is_awake_is_noticed(ana, room, relay):
    relay.black_hole()
    ask_first_question(room)
    ana.shows(QUESTION)
    assert ana.was_offline and "No connection" not in ana.text


def test_a_stream_that_is_cut_is_opened_again_without_a_word(ana, room, relay):
    relay.drop()
    ask_first_question(room)
    ana.shows(QUESTION)
    assert not ana.was_offline


def test_a_page_whose_script_is_lost_says_what_to_do(phone, relay):
    relay.drops_replies_to = b"/seat.js"
    phone.open(relay.address).shows("load the page again")
    relay.drops_replies_to = None
    phone.reload()
    phone.join("Ana")
    assert "load the page again" not in phone.text


def test_on_a_slow_network_that_drops_the_last_tap_counts(ana, room, relay):
    relay.delay = 0.2
    relay.drop()
    ask_first_question(room)
    ana.tap("A Red")
    relay.drop()
    ana.tap("B Teal")
    ana.shows("Received: Teal")
    room.close()
    assert room.people["Ana"].right == 1


def test_an_answer_and_a_picture_that_vanish_are_tried_again(ana, room, relay):
    relay.swallows = b"/picture/"
    ask_first_question(room)
    ana.wait_for(lambda: relay.losses == 1)
    relay.swallows = b"/move"
    ana.tap("B Teal")
    ana.wait_for(lambda: relay.losses >= 2)
    relay.swallows = None
    ana.shows("Received: Teal")
    ana.shows_picture("#picture")


def test_an_answer_that_arrived_is_not_called_lost(ana, room, relay):
    relay.drops_replies_to = b"/move"
    ask_first_question(room)
    ana.tap("A Red")
    ana.shows("Received: Red")
    relay.swallows = b"/events"  # The page asks for these once it has given up on the reply.
    ana.wait_for(lambda: relay.losses > 3)
    assert NOT_SENT not in ana.text


def test_word_of_a_lost_answer_goes_when_the_answer_turns_out_to_have_arrived(ana, room, relay):
    ask_first_question(room)
    ana.shows(QUESTION)
    relay.drops_replies_to = b"HTTP/1.1"
    relay.drop()
    ana.tap("A Red")
    ana.shows(NOT_SENT)
    ana.shows("No connection")
    relay.drops_replies_to = None
    ana.shows("Received: Red")
    assert NOT_SENT not in ana.text and "No connection" not in ana.text


def test_the_ending_stays_after_the_host_has_quit(phone, engine):
    with quick_show() as room:
        phone.open(room.address).join("Ana")
        ask_first_question(room)
        room.close(Ana="A")
        room.host(do.EndShow())
        phone.shows("The show is over.")
    time.sleep(1)  # The page has then tried to connect again.
    assert "The show is over." in phone.text and not phone.was_offline
    if engine == "chromium":  # Under its driver, WebKit keeps no pages on disk.
        phone.open_tab(room.address)
        phone.shows("The show is over.")
        assert "No connection" not in phone.text


def test_somebody_removed_after_the_end_keeps_no_ending(phone):
    with quick_show() as room, Relay(room) as relay:
        phone.open(relay.address).join("Ana")
        room.start().host(do.EndShow())
        phone.shows("The show is over.")
        room.host(do.Remove(1))
        phone.shows("removed you")
    phone.shows("No connection")
    assert "The show is over." not in phone.text
