"""Waking: from when a phone with a dead stream wakes until it shows the new question

The browsers are real. The times include asking the browser's driver what is on show.
"""

import time
from statistics import median

from tests.benchmarks.measure import report
from tests.browsers.engines import ENGINES, started
from tests.browsers.shows import COLOUR, ask_first_question, quick_show
from tests.support.relay import Relay

ROUNDS, SECONDS_AWAY = 5, 2.5


def seconds_to_catch_up(phone, away):
    with quick_show() as room, Relay(room) as relay:
        phone.open(relay.address).join("Ana")
        with away():
            relay.black_hole()
            ask_first_question(room)
            time.sleep(SECONDS_AWAY)
            woke_at = time.perf_counter()
        phone.shows(COLOUR.text)
        seconds = time.perf_counter() - woke_at
        phone.put_away()
    return seconds


def main():
    for engine in ENGINES:
        with started(engine) as phone:
            for what, away in ("frozen", phone.asleep), ("hidden", phone.hidden):
                times = [seconds_to_catch_up(phone, away) for _ in range(ROUNDS)]
                report(f"{engine}, {what}: median", median(times), "s")
                report(f"{engine}, {what}: slowest of {ROUNDS}", max(times), "s", at_most=1)
