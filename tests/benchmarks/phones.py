"""Phones: a whole `us` game with a question before each case, and the room's window at 1920x1080

The host is a process of its own. It moves once the room has seen the last move. All phones are in
this process, and answer within a second of when the page would show its buttons.
"""

import asyncio
import gc
import json
import os
import random
import resource
import subprocess
import sys
import time
from statistics import quantiles

import aiohttp

from tests.benchmarks.measure import report

SECONDS_BETWEEN_MOVES = 1


def host(phones):
    """Prints the address, and at the end what it measured."""
    from engine.core.game import Seat
    from engine.show.commands import CloseAnswers, GoOn
    from engine.show.events import Step
    from frontends.phones.server import PhoneServer
    from frontends.show.room_screens.lobby import join_address
    from tests.support.hosting import host_of, quiz_plan, room_of
    from tests.support.phones import Room

    room, frames, moved_at = Room(game="us", questions=quiz_plan().questions), [], {}

    def draw_until(is_due, least=SECONDS_BETWEEN_MOVES):
        earliest = time.monotonic() + least
        while time.monotonic() < earliest or not is_due():
            start = time.monotonic()
            if window.step(1 / 60):
                frames.append(time.monotonic() - start)
            time.sleep(max(0, start + 1 / 60 - time.monotonic()))

    def move(make, *args):
        start = time.monotonic()
        make(*args)
        moved_at[room.runner.snapshot.prompt_id] = start

    seat = host_of(room.runner)
    seat.prepares_debrief = True
    with PhoneServer(room.runner, seat.pacer), seat.pacer.running():
        window = room_of(seat, (1920, 1080)).window
        print(join_address(room.seen), flush=True)
        draw_until(lambda: len(room.seen.names) == phones)
        move(room.start)
        while True:
            draw_until(lambda: room.seen.answered == len(room.seen.asked))
            if room.show.turn is None:
                break
            if room.seen.are_answers_open:
                move(room.host, CloseAnswers(waits=True))
            elif room.seen.step is Step.ANSWER:
                move(room.host, GoOn())
            elif room.show.turn is Seat.BANKER:
                move(room.offer, round(room.view.mean / 100))
            else:
                move(room.pick)
        draw_until(lambda: True, least=10)  # logs are written, and decisions graded
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(json.dumps([frames, moved_at, peak / (1e6 if sys.platform == "darwin" else 1e3)]))


async def phone(address, number, waits, seen):
    async def answer(state):
        await asyncio.sleep(state["starts_in"] + rng.random())
        ids = [move["id"] for move in state["moves"]]
        chosen = "no deal" if "deal" in ids and rng.random() < 0.9 else rng.choice(ids)
        start = time.monotonic()
        body = {"id": chosen, "ask": state["ask"], "text": "12"}
        async with session.post(f"{address}/move", json=body) as reply:
            await reply.read()
        waits.append(time.monotonic() - start)

    rng, ask = random.Random(number), None
    async with aiohttp.ClientSession(raise_for_status=True) as session, asyncio.TaskGroup() as taps:
        await asyncio.sleep(rng.random())
        async with session.post(f"{address}/join", json={"name": f"Pupil {number}"}) as reply:
            session.headers["Authorization"] = f"Bearer {(await reply.json())['token']}"
        async with session.get(f"{address}/events") as stream:
            async for line in stream.content:
                if line.startswith(b"data: ") and (state := json.loads(line[6:]))["ask"] != ask:
                    seen.append((ask := state["ask"], time.monotonic()))
                    if state["moves"] and state["kind"] != "cases" and not state["is_for_fun"]:
                        taps.create_task(answer(state))
                if line.startswith(b"data: ") and state["review"]["rows"]:
                    return


def measure(phones):
    async def all_phones():
        await asyncio.gather(*(phone(address, number, waits, seen) for number in range(phones)))

    def milliseconds(seconds):
        return 1000 * quantiles(seconds, n=100)[-1]

    waits, seen = [], []
    command = [sys.executable, "-m", "tests.benchmarks.phones", str(phones)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        address = process.stdout.readline().strip()
        try:
            asyncio.run(all_phones())
            frames, moved_at, megabytes = json.loads(process.stdout.read())
        finally:
            process.kill()
    delays = [when - moved_at[str(ask)] for ask, when in seen if str(ask) in moved_at]
    print(f"  {phones} phones: {len(waits):,} answers and {len(frames):,} frames")
    report("99% of answers are acknowledged within", milliseconds(waits), "ms", at_most=250)
    report("99% of phones see a move within", milliseconds(delays), "ms", at_most=250)
    report("99% of frames take under", milliseconds(frames), "ms", at_most=16)
    report("the host's process", megabytes, "MB", at_most=250)


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    gc.disable()  # real phones do not all stop at once
    for phones in (20, 200):
        measure(phones)


if __name__ == "__main__":
    host(int(sys.argv[1]))
